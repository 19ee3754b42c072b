#pragma once

#include "sound_definition.hpp"
#include "tankcity/core/format.hpp"

#include <charconv>
#include <stdexcept>
#include <string_view>

namespace tankcity::bake {

using Patterns = std::map<std::string, Phrase, std::less<>>;

template <typename Number>
Number parseNumber(std::string_view text, Number minimum, Number maximum) {
    Number value{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error == std::errc{} && end == text.data() + text.size() && value >= minimum && value <= maximum)
        return value;
    throw std::runtime_error(formatText("'{}' is not a number from {} to {}", text, minimum, maximum));
}

// Removes the last delimiter and description follows it from the token, and returns description followed.
std::optional<std::string_view> splitSuffix(std::string_view& token, char delimiter);

// Appends a note such as "F#4+3+7:2@0.5", a rest such as "-:4", or a pattern such as "march/G2*2".
void appendToken(Phrase& phrase, std::string_view token, const Patterns& patterns);

} // namespace tankcity::bake
