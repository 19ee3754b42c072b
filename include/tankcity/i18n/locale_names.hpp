#pragma once

#include "tankcity/core/language.hpp"

#include <span>
#include <string>

// Selects a language from locale names. It needs no installed locale.
namespace tankcity::i18n {

// Accepts a POSIX locale name or a BCP 47 tag in any case, such as "pt", "zh_CN.UTF-8" or "ZH-Hant". Returns
// nullopt if the game lacks that language.
std::optional<Language> parseLocaleName(std::string_view name);

// The values of the environment variables. An unset one is empty.
struct LocaleEnvironment {
    std::string_view language{};   // LANGUAGE, a list separated by colons
    std::string_view lcAll{};      // LC_ALL
    std::string_view lcMessages{}; // LC_MESSAGES
    std::string_view lang{};       // LANG
};

// Returns the first language of the game that `environment` names, with gettext's precedence. If no variable
// is set, it uses `systemLocales`, which is in order of preference. The default is English.
Language selectLanguage(const LocaleEnvironment& environment, std::span<const std::string> systemLocales);

} // namespace tankcity::i18n
