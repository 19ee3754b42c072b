#include "support/catch.hpp"
#include "tankcity/i18n/locale_names.hpp"

using namespace tankcity;
using namespace tankcity::i18n;

TEST_CASE("a locale name selects a language in any spelling") {
    using enum Language;
    const auto checkNames = [](std::optional<Language> expected, std::initializer_list<const char*> names) {
        for (const char* name : names) {
            CAPTURE(name);
            CHECK(parseLocaleName(name) == expected);
        }
    };
    checkNames(SimplifiedChinese, {"zh", "zh-cn", "zh_CN.UTF-8", "ZH-Hans", "zh_SG", "zh-Hans-HK"});
    checkNames(TraditionalChinese, {"zh_TW", "zh_HK", "zh-mo", "zh-Hant", "zh_Hant_CN", "zh_TW.Big5"});
    checkNames(BrazilianPortuguese, {"pt", "pt-br", "pt_PT"});
    checkNames(German, {"DE", "de_AT@euro", "de.UTF-8"});
    checkNames(English, {"en_GB", "en_HK"});
    checkNames(std::nullopt, {"", "_", ".", "C", "it_IT", "z", "zhx", "english", "_de", "日本語"});
    for (const LanguageInfo& info : languageInfos) CHECK(parseLocaleName(info.name) == info.language);
}

TEST_CASE("the environment has gettext's precedence, and the system's list follows") {
    using enum Language;
    const std::vector<std::string> systemLocales{"ko_KR", "ja_JP", "en_US"};
    const auto cases = std::to_array<std::pair<LocaleEnvironment, Language>>({
        {{}, Japanese},
        {{.lang = "ru_RU.UTF-8"}, Russian},
        {{.lang = "it_IT.UTF-8"}, English},
        {{.lcMessages = "pl_PL", .lang = "ru_RU"}, Polish},
        {{.lcAll = "fr_FR", .lcMessages = "pl_PL", .lang = "ru_RU"}, French},
        {{.lcAll = "it_IT", .lang = "ru_RU"}, English},
        {{.language = "uk"}, Ukrainian},
        {{.language = "ca::es:en", .lcAll = "fr_FR"}, Spanish},
        {{.language = "en:de", .lang = "de_DE"}, English},
        {{.language = "ca", .lang = "de_DE"}, German},
        {{.language = "de", .lang = "C.UTF-8"}, German},
        {{.language = "de", .lcAll = "C"}, English},
    });
    for (const auto& [environment, expected] : cases) {
        CAPTURE(environment.language, environment.lcAll, environment.lcMessages, environment.lang);
        CHECK(selectLanguage(environment, systemLocales) == expected);
    }
    CHECK(selectLanguage({}, {}) == English);
}
