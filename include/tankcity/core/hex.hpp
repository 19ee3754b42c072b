#pragma once

#include <optional>
#include <string>
#include <string_view>

// For storing arbitrary bytes, such as a path that is not UTF-8, in a JSON string.
namespace tankcity {

std::string encodeHex(std::string_view bytes);

// Returns nullopt unless `hex` consists of pairs of hexadecimal digits.
std::optional<std::string> decodeHex(std::string_view hex);

} // namespace tankcity
