#include "support/catch.hpp"
#include "tankcity/level/search_text.hpp"

using namespace tankcity;

TEST_CASE("a search ignores case, accents, character width and the kind of kana") {
    const auto [name, query, isMatch] = GENERATE(table<std::string, std::string, bool>({
        {"Łódź", "lodz", true},
        {"Lodz", "ŁÓDŹ", true},
        {"Cafe\u0301 du Cœur", "coeur CAFÉ", true},
        {"Große Straße", "strasse", true},
        {"Ёлки", "елк", true},
        {"ΟΔΌΣ", "οδος", true},
        {"İstanbul", "istanbul", true},
        {"黄河渡口", "渡口　黄河", true},
        {"Tank 90", "ｔａｎｋ９０", false},
        {"Tank90", "ｔａｎｋ９０", true},
        {"タンク", "たんく", true},
        {"한강", "한", true},
        {"한강", "하", false},
        {"黄河渡口", "长江", false},
        {"bad \xFF byte", "byte", true},
    }));
    CAPTURE(name, query);
    CHECK(level::SearchQuery{query}.matches(level::foldForSearch(name)) == isMatch);
}
