#include "support/catch.hpp"
#include "tankcity/i18n/catalogs.hpp"

#include <filesystem>
#include <future>
#include <ranges>
#include <set>

using namespace tankcity;
using namespace tankcity::i18n;

namespace {

class ActiveLanguageScope {
public:
    explicit ActiveLanguageScope(Language language) { activateLanguage(language); }
    ActiveLanguageScope(const ActiveLanguageScope&) = delete;
    ActiveLanguageScope& operator=(const ActiveLanguageScope&) = delete;
    ~ActiveLanguageScope() { activateLanguage(Language::English); }
};

constexpr std::array<std::int64_t, 16> pluralCounts{0,  1,  2,  4,   5,   11,  12,   14,
                                                    21, 22, 25, 101, 111, 112, 1002, -2};

// Returns the index of the plural form for each of pluralCounts, as digits.
std::string_view getExpectedFormIndices(Language language) {
    using enum Language;
    switch (language) {
    case SimplifiedChinese:
    case TraditionalChinese:
    case Japanese: return "0000000000000000";
    case English:
    case German:
    case BrazilianPortuguese:
    case Spanish: return "1011111111111111";
    case French: return "0011111111111111";
    case Russian:
    case Ukrainian: return "2011222201202211";
    case Polish: return "2011222221222211";
    }
    return {};
}

} // namespace

TEST_CASE("the languages and the .po files correspond") {
    std::set<std::string> codes{"en"};
    for (const auto& entry : std::filesystem::directory_iterator{TANKCITY_CHECKOUT "/assets/locale"})
        if (entry.path().extension() == ".po") codes.insert(entry.path().stem().string());
    CHECK(codes == std::set<std::string>(enumNames<Language>.begin(), enumNames<Language>.end()));
    for (const LanguageInfo& info : languageInfos) {
        const ActiveLanguageScope scope{info.language};
        CHECK(&languageInfos[info.language] == &info);
        CHECK(getActiveLanguage() == info.language);
    }
}

TEST_CASE("each language selects its plural forms") {
    for (const LanguageInfo& info : languageInfos | std::views::drop(1)) {
        CAPTURE(info.name);
        const ActiveLanguageScope scope{info.language};
        // The forms of a message are adjacent in the catalog's text, and two of them can be equal.
        std::set<const char*> forms;
        for (const std::int64_t count : pluralCounts)
            forms.insert(selectPluralFormat("{} kill", "{} kills", count).data());
        std::string indices;
        for (const std::int64_t count : pluralCounts)
            indices += std::to_string(std::distance(
                forms.begin(), forms.find(selectPluralFormat("{} kill", "{} kills", count).data())));
        CHECK(indices == getExpectedFormIndices(info.language));
        CHECK(translatePlural("{} kill", "{} kills", 21).contains("21"));
    }
}

TEST_CASE("a message that a catalog lacks stays in English, without its context") {
    for (const LanguageInfo& info : languageInfos) {
        const ActiveLanguageScope scope{info.language};
        CHECK(translate("no such message") == "no such message");
        CHECK(translate("").empty());
        CHECK(translate(IN_CONTEXT("no such context", "OPTIONS")) == "OPTIONS");
        CHECK(translateFixed(IN_CONTEXT("no such context", "{} of {}"), 1, 2).toView() == "1 of 2");
        CHECK(translatePlural("{} quark", "{} quarks", 1) == "1 quark");
        CHECK(translatePlural("{} quark", "{} quarks", 21) == "21 quarks");
    }
}

TEST_CASE("a message is found under its own context only, on any thread") {
    const ActiveLanguageScope scope{Language::SimplifiedChinese};
    CHECK(translate("OPTIONS") != "OPTIONS");
    CHECK(std::async(std::launch::async, [] { return translate("OPTIONS"); }).get() == translate("OPTIONS"));
    CHECK(translateInContext(levelNameContext, "Crown Jewels") != "Crown Jewels");
    CHECK(translate(IN_CONTEXT("level name", "Crown Jewels")) ==
          translateInContext(levelNameContext, "Crown Jewels"));
    CHECK(translate("Crown Jewels") == "Crown Jewels");
}

TEST_CASE("a FixedString holds a line of the virtual screen in any script") {
    // Of the narrowest glyphs: a Cyrillic letter's advance is at least 4 pixels, and a CJK character's 12.
    for (const auto& [character, advance] : {std::pair{"ж", 4}, {"坦", 12}}) {
        std::string line;
        for (int width = 0; width < 384; width += advance) line += character;
        CHECK(FixedString{"{}", line}.toView() == line);
    }
}
