#pragma once

#include "tankcity/app/cli/arguments.hpp"
#include "tankcity/core/enum_names.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/text_scanner.hpp"

#include <CLI/CLI.hpp>

#include <charconv>
#include <limits>

// CLI11 options whose values are parsed strictly, after unescapeArgument().
namespace tankcity::app {

// Adds an option that passes its one value to `onValue`, exactly as it was typed.
inline CLI::Option* addValueOption(CLI::App& app, const std::string& option,
                                   std::function<void(const std::string&)> onValue, const std::string& help) {
    return app.add_option_function<std::string>(
        option, [onValue = std::move(onValue)](const std::string& text) { onValue(unescapeArgument(text)); },
        help);
}

// Decimal only: CLI11 by itself reads "010" as 8, and "-1" as a huge seed.
template <class Number>
Number parseNumber(const std::string& option, std::string_view text, Number min, Number max) {
    Number number{};
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || end != text.data() + text.size() || number < min || number > max)
        throw CLI::ValidationError{option,
                                   formatText("'{}' is not a whole number from {} to {}", text, min, max)};
    return number;
}

template <class Number>
CLI::Option* addNumberOption(CLI::App& app, const std::string& option, auto& target, const std::string& help,
                             Number min, Number max = std::numeric_limits<Number>::max()) {
    const auto onValue = [&target, option, min, max](const std::string& text) {
        target = parseNumber(option, text, min, max);
    };
    return addValueOption(app, option, onValue, help)->type_name("N");
}

CLI::Option* addPathOption(CLI::App& app, const std::string& option, auto& target, const std::string& help) {
    return addValueOption(
               app, option, [&target](const std::string& text) { target = pathFromUtf8(text); }, help)
        ->type_name("FILE");
}

template <class Enum>
CLI::Option* addEnumOption(CLI::App& app, const std::string& option, auto& target, const std::string& help) {
    const std::string names = joinText(enumNames<Enum>, "|");
    const auto onValue = [&target, option, names](const std::string& text) {
        const std::optional<Enum> value = parseEnum<Enum>(text);
        if (!value) throw CLI::ValidationError{option, formatText("'{}' is none of {}", text, names)};
        target = Enum{*value}; // `target` may be an optional
    };
    return addValueOption(app, option, onValue, help)->type_name(names);
}

} // namespace tankcity::app
