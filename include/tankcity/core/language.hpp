#pragma once

#include "tankcity/core/enum_names.hpp"

#include <cstdint>

namespace tankcity {

// In the order of the options screen.
enum class Language : std::uint8_t {
    English,
    SimplifiedChinese,
    TraditionalChinese,
    Japanese,
    Russian,
    Ukrainian,
    Spanish,
    BrazilianPortuguese,
    German,
    French,
    Polish,
};

struct LanguageInfo {
    Language language;
    // The code in settings.json, and the stem of the .po file.
    std::string_view name;
    // The language's name in that language. It is never translated.
    std::string_view nativeName;
};

inline constexpr auto languageInfos = makeEnumArray<Language, LanguageInfo>({
    {Language::English, "en", "English"},
    {Language::SimplifiedChinese, "zh_CN", "简体中文"},
    {Language::TraditionalChinese, "zh_TW", "繁體中文"},
    {Language::Japanese, "ja", "日本語"},
    {Language::Russian, "ru", "Русский"},
    {Language::Ukrainian, "uk", "Українська"},
    {Language::Spanish, "es", "Español"},
    {Language::BrazilianPortuguese, "pt_BR", "Português (Brasil)"},
    {Language::German, "de", "Deutsch"},
    {Language::French, "fr", "Français"},
    {Language::Polish, "pl", "Polski"},
});

template <>
inline constexpr auto enumNames<Language> = collectNames(languageInfos);

} // namespace tankcity
