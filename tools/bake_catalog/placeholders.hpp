#pragma once

#include <optional>
#include <set>
#include <string>
#include <string_view>

namespace tankcity::bake {

// Replacement fields with explicit argument indices, such as "{0}" and "{1:.18}".
using Placeholders = std::set<std::string>;

// Returns nullopt if std::format would reject the braces or the argument indices of `format`.
std::optional<Placeholders> parsePlaceholders(std::string_view format);

} // namespace tankcity::bake
