#include "editor/editor_driver.hpp"
#include "support/catch.hpp"
#include "tankcity/editor/number_entry.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::UiAction;

TEST_CASE("a typed number is parsed by its format and range") {
    using enum ui::editor::NumberFormat;
    using ui::editor::parseTypedNumber;
    CHECK(parseTypedNumber(" 064 ", {Integer, {8, 64}}) == 64);
    for (const char* text : {"", "7", "65", "-9", "+9", "9.5", "9x", "0:10", "4294967305"})
        CHECK_FALSE(parseTypedNumber(text, {Integer, {8, 64}}).has_value());
    CHECK(parseTypedNumber("", {OptionalInteger, {-1, 3}}) == -1);
    CHECK(parseTypedNumber("0", {OptionalInteger, {-1, 3}}) == 0);
    CHECK_FALSE(parseTypedNumber("0", {OptionalInteger, {0, 9}}).has_value());
    CHECK(parseTypedNumber("1:30", {Seconds, {0, 600}}) == 90);
    CHECK(parseTypedNumber("90", {Seconds, {0, 600}}) == 90);
    CHECK(parseTypedNumber("", {Seconds, {0, 600}}) == 0);
    for (const char* text : {"1:60", "1:", ":5", "10:01", "1:2:3", "71582789:0"})
        CHECK_FALSE(parseTypedNumber(text, {Seconds, {0, 600}}).has_value());
}

TEST_CASE("the level's size and mission can be typed") {
    EditorDriver editor;
    editor.tapKey("e").clickText("Width").typeText("4").typeText("0").confirm().typeText("30").confirm();
    editor.clickText("Mission").clickText("Survive").typeText("1:33").sendAction(UiAction::Down);
    editor.typeText("7").clickText("Enemies").typeText("12").confirm().escape();
    const Level level = editor.saveAndReload();
    CHECK(level.map.getColumnCount() == 40);
    CHECK(level.map.getRowCount() == 30);
    CHECK(level.mission.surviveSeconds == 93);
    CHECK(level.mission.startingLives == 7);
    CHECK(level.wave.pace == 12);
}

TEST_CASE("a typed number out of range is refused with the range, and Esc drops it") {
    EditorDriver editor;
    editor.tapKey("e").clickText("Width").typeText("99").confirm();
    CHECK(editor.containsText(
        formatText("\"99\" is not from {} to {}", sim::minFieldCells, sim::maxFieldCells)));
    const bool isCorrected = GENERATE(false, true);
    if (isCorrected)
        editor.typeText("33").confirm();
    else
        editor.escape();
    CHECK(editor.containsText("LEVEL SETTINGS"));
    editor.escape();
    CHECK(editor.saveAndReload().map.getColumnCount() == (isCorrected ? 33 : 26));
}

TEST_CASE("a run's entry, start and count can be typed") {
    EditorDriver editor{"enemies: 3 basic\n" + createEmptyRows(26)};
    editor.tapKeys({"e"}).sendActions({UiAction::Up, UiAction::Up, UiAction::Confirm});
    CHECK(editor.typeText("4").sendAction(UiAction::Confirm).containsText("is not from 1 to 3"));
    for (const char* text : {"2", "0:42", "50"}) editor.typeText(text).sendAction(UiAction::Confirm);
    editor.escape().escape();
    const sim::Arrivals arrivals = editor.saveAndReload().wave.arrivals;
    REQUIRE(arrivals.size() == 50);
    CHECK(arrivals[49].entryIndex == 1);
    CHECK(arrivals[0].startSecond == 42);
}

TEST_CASE("a level's name is edited at the cursor, and takes a paste") {
    EditorDriver editor;
    editor.clipboard.text = "Gold\nsecond line";
    editor.tapKey("e").tapKey("home").tapKey("v", withControl).tapKey("end").typeText("s").escape();
    CHECK(editor.saveAndReload().name == "Goldmines");
}

TEST_CASE("the typed author is remembered for new levels only") {
    EditorDriver editor;
    CHECK(editor.getSettings().authorName.empty());
    editor.tapKey("e").sendAction(UiAction::Down).typeText("Ада ").escape().tapKey("s", withControl);
    CHECK(editor.relaunch().getSettings().authorName == "Ада");

    editor.getApp().handleRequest(ui::OpenEditor{});
    editor.runTicks(1).tapKey("s", withControl);
    CHECK(store::loadLevel(editor.data.getPath() / "levels" / "new-level.txt")->author == "Ада");

    const std::string author = GENERATE("", "Bob");
    editor.file = editor.data.write("levels/other.txt", "author: " + author + "\n" + createEmptyRows(26));
    editor.getApp().handleRequest(ui::OpenEditor{editor.file});
    editor.runTicks(1);
    CHECK(editor.drag({2, 4}, {2, 4}).saveAndReload().author == author);
    editor.tapKey("e").sendAction(UiAction::Down).tapKey("backspace", withControl).escape();
    CHECK(editor.getSettings().authorName == "Ада");
}
