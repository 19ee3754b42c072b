#include "tankcity/i18n/locale_names.hpp"

#include <algorithm>
#include <ranges>
#include <vector>

namespace tankcity::i18n {
namespace {

// Returns the language, script and region in lower case, without the codeset and the modifier.
std::vector<std::string> splitSubtags(std::string_view name) {
    std::vector<std::string> subtags(1);
    for (const char character : name.substr(0, name.find_first_of(".@"))) {
        if (character == '-' || character == '_')
            subtags.emplace_back();
        else
            subtags.back() +=
                character >= 'A' && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
    }
    return subtags;
}

// The script has precedence over the region, as in zh-Hans-HK.
Language selectChineseScript(std::span<const std::string> subtags) {
    const auto isTraditional = [](std::string_view subtag) {
        return subtag == "hant" || subtag == "tw" || subtag == "hk" || subtag == "mo";
    };
    return std::ranges::any_of(subtags, isTraditional) && !std::ranges::contains(subtags, "hans")
               ? Language::TraditionalChinese
               : Language::SimplifiedChinese;
}

Language findFirstLanguage(auto&& localeNames) {
    for (const auto& name : localeNames)
        if (const std::optional<Language> language = parseLocaleName(std::string_view{name}))
            return *language;
    return Language::English;
}

} // namespace

std::optional<Language> parseLocaleName(std::string_view name) {
    const std::vector<std::string> subtags = splitSubtags(name);
    if (subtags.front() == "zh") return selectChineseScript(subtags);
    for (const LanguageInfo& info : languageInfos)
        if (info.name.substr(0, info.name.find('_')) == subtags.front()) return info.language;
    return std::nullopt;
}

Language selectLanguage(const LocaleEnvironment& environment, std::span<const std::string> systemLocales) {
    std::string_view locale = environment.lcAll;
    if (locale.empty()) locale = environment.lcMessages;
    if (locale.empty()) locale = environment.lang;
    if (locale.empty() && environment.language.empty()) return findFirstLanguage(systemLocales);
    // As in gettext, LC_ALL=C asks for untranslated messages whatever LANGUAGE is.
    if (locale == "C" || locale == "POSIX") return Language::English;
    const std::string localeNames = std::string{environment.language}.append(":").append(locale);
    return findFirstLanguage(std::views::split(localeNames, ':'));
}

} // namespace tankcity::i18n
