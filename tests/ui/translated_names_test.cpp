#include "support/bracket_catalog.hpp"
#include "support/catch.hpp"
#include "tankcity/store/level_catalog.hpp"
#include "tankcity/ui/key_labels.hpp"
#include "tankcity/ui/online_text.hpp"

using namespace tankcity;

TEST_CASE("a room's title and default names are formatted in the reader's language", "[translation]") {
    using net::TitleKind;
    const test::BracketCatalog catalog;
    const auto [title, expected] = GENERATE(table<net::GameTitle, std::string>({
        {{"Classic {}"}, "Classic {}"},
        {{"Classic", TitleKind::BuiltIn}, "«Classic»"},
        {{"Towpath", TitleKind::Story, "2-3"}, "«Story 2-3: «Towpath»»"},
        {{"", TitleKind::Seed, "7"}, "«Seed 7»"},
        {{"", TitleKind::Daily}, "«Today's run»"},
        {{"", TitleKind::Rotation}, "«13 arenas in turn»"},
    }));
    CHECK(ui::formatGameTitle({.title = title, .stageCount = 13}) == expected);
    CHECK(ui::formatMemberName(net::makeMemberName("") + " 2").toView() == "«Player» 2");
    CHECK(ui::formatMemberName("Player One").toView() == "Player One");
}

TEST_CASE("each key of a shortcut is translated, and a letter or a symbol is not", "[translation]") {
    const test::BracketCatalog catalog;
    CHECK(ui::translateKeyLabel("Ctrl+Shift+C").toView() == "«Ctrl»+«Shift»+C");
    CHECK(ui::translateKeyLabel("Keypad +").toView() == "«Keypad +»");
    for (const std::string_view label : {"", "+", "A", "{", "LB"})
        CHECK(ui::translateKeyLabel(label).toView() == label);
}

TEST_CASE("search finds a level by its shown name after a change of language", "[translation]") {
    store::LevelCatalog levels{{std::filesystem::path{TANKCITY_CHECKOUT} / "levels" / "examples"}};
    const auto countMatches = [&](std::string_view query) {
        while (levels.loadNextBatch()) {
        }
        return levels.search(query).size();
    };
    CHECK(countMatches("«The Island»") == 0);
    const test::BracketCatalog catalog;
    CHECK(levels.refresh());
    CHECK(countMatches("«The Island»") == 1);
    CHECK(countMatches("island") == 1);
}
