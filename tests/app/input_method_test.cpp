#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "tankcity/render/text.hpp"

using namespace tankcity;
using namespace tankcity::test;

TEST_CASE("a text field shows an input method's composition, and takes only what it commits") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Levels).runTicks(60);
    const Rect caret = game.getFrame().textInputRect.value_or(Rect{-1, -1, 0, 0});
    game.sendEvent(input::CompositionEvent{"huang he", 8});
    CHECK((game.containsText("huang he") && !game.containsText("type to find a level")));
    CHECK(game.getFrame().textInputRect.value_or(Rect{-1, -1, 0, 0}).getTopLeft() == caret.getTopLeft());

    // These belong to the input method.
    game.tapKey("return").tapKey("backspace").tapKey("down").runTicks(60);
    CHECK(game.containsText("huang he"));

    game.typeText("黄河");
    CHECK((game.containsText("黄河") && !game.containsText("huang he")));
    CHECK(game.getFrame().textInputRect.value_or(Rect{-1, -1, 0, 0}).x ==
          caret.x + render::measureText("黄河"));
}

TEST_CASE("a composition that never ends does not hold the keys") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Levels).runTicks(60);
    game.sendEvent(input::CompositionEvent{std::string(5000, 'w'), 9000});
    CHECK(render::virtualScreen.contains(game.getFrame().textInputRect.value_or(Rect{-1, -1, 0, 0})));
    if (GENERATE(false, true))
        game.escape();
    else
        game.sendEvent(input::FocusEvent{.hasFocus = false});
    CHECK(game.output.isTextInputEnabled);
    CHECK_FALSE(game.escape().runTicks(60).output.isTextInputEnabled);
}

TEST_CASE("a seed is typed with the digit keys, without text input") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Endless).runTicks(60);
    REQUIRE(game.getInput().mode == input::InputMode::Digits);
    CHECK_FALSE(game.output.isTextInputEnabled);
    CHECK(game.tapKey("4").tapKey("keypad 7").tapKey("f1").tapKey("0").containsText("470"));
}
