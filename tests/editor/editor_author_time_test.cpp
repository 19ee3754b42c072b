#include "editor/editor_driver.hpp"
#include "support/catch.hpp"
#include "tankcity/match/author_run.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::PlayerAction;

namespace {

// Wins a corridor level in the editor, with the first shot after `delayTicks`.
EditorDriver& winEditorPlay(EditorDriver& editor, int delayTicks = 0) {
    editor.tapKey("p").runTicks(1 + delayTicks).hold(PlayerAction::Fire);
    for (int tick = 0; tick < 2000 && editor.getInput().mode == input::InputMode::Play; tick += 10)
        editor.runTicks(10);
    editor.release(PlayerAction::Fire).runTicks(input::InputState::confirmLockoutTicks);
    return editor;
}

std::optional<level::AuthorTime> saveAndReadAuthorTime(EditorDriver& editor) {
    editor.tapKey("s", withControl);
    return store::parseLevelFile(editor.file).authorTime;
}

} // namespace

TEST_CASE("a win in the editor sets the author time, which follows the playable content") {
    EditorDriver editor{createCorridorLevel("Range")};
    CHECK(winEditorPlay(editor).containsText("Author's time"));
    CHECK(editor.getApp().getTopScene().hasUnsavedState());
    const level::AuthorTime authorTime = saveAndReadAuthorTime(editor).value();
    CHECK(match::verifyAuthorTime(*store::loadLevel(editor.file), authorTime).has_value());
    CHECK_FALSE(editor.getApp().getTopScene().hasUnsavedState());

    editor.tapKey("e").typeText(" two");
    CHECK(editor.containsText(level::formatRunTime(authorTime.tickCount)));
    editor.escape();
    CHECK(saveAndReadAuthorTime(editor) == authorTime);

    editor.tapKey("e").clickText("Mission").clickText("Survive").typeText("600").confirm().escape();
    CHECK_FALSE(saveAndReadAuthorTime(editor).has_value());
    CHECK(saveAndReadAuthorTime(editor.tapKeys({"z"}, withControl)) == authorTime);

    editor.tapKey("e").clickText("Author's time").clickText("REMOVE IT").escape();
    CHECK_FALSE(saveAndReadAuthorTime(editor).has_value());
}

TEST_CASE("only a faster win replaces the author time") {
    EditorDriver editor{createCorridorLevel("Range")};
    const level::AuthorTime slow = saveAndReadAuthorTime(winEditorPlay(editor, 120)).value();
    const level::AuthorTime fast = saveAndReadAuthorTime(winEditorPlay(editor)).value();
    CHECK(fast.tickCount < slow.tickCount);
    CHECK(winEditorPlay(editor, 120).containsText("is still"));
    CHECK(saveAndReadAuthorTime(editor) == fast);
}

TEST_CASE("an assisted win sets no author time") {
    EditorDriver editor{createCorridorLevel("Range")};
    editor.getSettings().speed = 50;
    CHECK(winEditorPlay(editor).containsText("at full speed"));
    CHECK_FALSE(saveAndReadAuthorTime(editor).has_value());
}

TEST_CASE("another author's time is replaced only with consent") {
    EditorDriver original{createCorridorLevel("Range")};
    const level::AuthorTime theirs = saveAndReadAuthorTime(winEditorPlay(original, 120)).value();
    original.tapKey("e").sendAction(input::UiAction::Down).typeText(GENERATE("", "Ada")).escape();
    original.tapKey("s", withControl);
    EditorDriver editor{original.readFileText()};
    CHECK(winEditorPlay(editor).containsText("Replace the author's time"));
    const bool isAccepted = GENERATE(false, true);
    editor.clickText(isAccepted ? "YES, USE MY TIME" : "NO, LEAVE IT");
    CHECK((saveAndReadAuthorTime(editor).value() == theirs) == !isAccepted);
}

TEST_CASE("the author time survives an autosave and a share code") {
    EditorDriver editor{createCorridorLevel("Range")};
    winEditorPlay(editor.drag({20, 4}, {20, 4})).relaunch();
    editor.selectTitleEntry(TitleEntry::Editor).runTicks(1).clickText("BRING IT BACK").runTicks(1);
    const level::AuthorTime authorTime = saveAndReadAuthorTime(editor).value();

    EditorDriver target;
    target.clipboard.text =
        "try " + editor.tapKey("c", {.control = true, .shift = true}).clipboard.text + " !";
    CHECK(target.tapKey("v", withControl).containsText("Pasted as a new level"));
    target.file = target.data.getPath() / "levels" / "range.txt";
    CHECK(saveAndReadAuthorTime(target) == authorTime);
    CHECK(*store::loadLevel(target.file) == *store::loadLevel(editor.file));
}
