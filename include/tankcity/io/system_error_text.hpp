#pragma once

#include <string>
#include <system_error>

namespace tankcity::io {

// Returns the translated message of `error`, or the system's own for an uncommon one.
std::string describeSystemError(std::error_code error);

// As describeSystemError(), for the current `errno`.
std::string describeErrno();

} // namespace tankcity::io
