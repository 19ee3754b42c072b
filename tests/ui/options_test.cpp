#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/platform/keyboard.hpp"
#include "tankcity/ui/option_table.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::match;
using namespace tankcity::render;
using namespace tankcity::store;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

std::vector<Option> listOptions() {
    std::vector<Option> options;
    for (const OptionSection& section : getOptionSections()) options.append_range(section.options);
    return options;
}

// The cursor must be on the first row.
AppDriver& selectOption(AppDriver& game, std::string_view name) {
    for (const OptionSection& section : getOptionSections()) {
        for (const Option& option : section.options) {
            if (option.name == name) return game;
            game.sendAction(UiAction::Down);
        }
        if (section.link != nullptr) game.sendAction(UiAction::Down);
    }
    return game;
}

AppDriver& openBindings(AppDriver& game) {
    return game.selectTitleEntry(TitleEntry::Options).sendAction(UiAction::Up).confirm();
}

} // namespace

TEST_CASE("every option changes the settings, and persists") {
    for (const Option& option : listOptions()) {
        INFO(option.name);
        AppDriver game;
        selectOption(game.selectTitleEntry(TitleEntry::Options), option.name).sendAction(UiAction::Left);
        CHECK(game.containsText(translate(option.helpText)));
        const Settings changed = game.getSettings();
        CHECK(changed != Settings{});
        CHECK(game.relaunch().getSettings() == changed);
    }
}

TEST_CASE("the options work with the mouse alone") {
    AppDriver game;
    constexpr Point leftArrow{268, 42};
    constexpr Point rightArrow{368, 42};
    game.clickText("Options")
        .clickText("SOUND")
        .click(leftArrow)
        .click(leftArrow)
        .click(rightArrow)
        .clickText("Music");
    CHECK(game.getSettings().musicVolume == 90);
    CHECK(game.clickText("back").isTitleShown());
}

TEST_CASE("turbo applies at once from the pause menu, and the replay still verifies", "[D6]") {
    AppDriver game;
    game.levels.write("a", formatLevelText("@@ 1"));
    game.openBrowser().confirm().skipStageIntroAndSpawn().hold(PlayerAction::Fire).audioLog.clear();
    CHECK(game.runTicks(120).countPlays(SoundEffect::Shot) == 4);
    game.release(PlayerAction::Fire).escape().clickText("OPTIONS");
    selectOption(game, "1P turbo fire").confirm().escape().escape().hold(PlayerAction::Fire).audioLog.clear();
    CHECK(game.runTicks(120).countPlays(SoundEffect::Shot) > 8);
    const auto file = game.relaunch().getStores().replays.listReplays().at(0).file;
    CHECK_FALSE(findFirstDifference(store::loadReplay(file)).has_value());
}

TEST_CASE("a change to friendly fire applies from the next stage", "[D13]") {
    AppDriver game;
    const auto loadSavedFriendlyFire = [&] {
        SaveStore& saves = game.getStores().saves;
        return saves.load(saves.listIds().at(0))->setup.rules.friendlyFire;
    };
    game.startGame().getSettings().friendlyFire = sim::FriendlyFire::PassThrough;
    game.runTicks(10).escape();
    CHECK(loadSavedFriendlyFire() == sim::FriendlyFire::Stun);
    game.escape().winStage();
    CHECK(loadSavedFriendlyFire() == sim::FriendlyFire::PassThrough);
}

TEST_CASE("a lower speed does not slow the menus") {
    AppDriver game;
    game.getSettings().speed = 50;
    CHECK(game.runTicks(1).output.tickRate == 100);
}

TEST_CASE("a lower speed slows play, and permanently marks the game as assisted") {
    AppDriver game;
    game.getSettings().speed = 50;
    CHECK(game.startGame().output.tickRate == 50);
    game.getSettings().speed = 100;
    CHECK(game.relaunch().confirm().containsLabels({"000000", "assisted"}));
}

TEST_CASE("a key can be rebound, and the prompts show it") {
    AppDriver game;
    CHECK(openBindings(game).confirm().tapKey("f5").containsText("The game needs that one"));
    CHECK(game.tapKey("t").containsText("1P Up is now T"));
    CHECK(game.relaunch().confirm().containsLabels({"T", "A", "S", "D"}));
    const auto pressKey = [&](const char* scancodeName) {
        game.getApp().handleEvents(std::array<InputEvent, 1>{KeyEvent{ButtonPhase::Press, scancodeName}});
        return game.getInput().buttons.getInput(~DeviceSet{});
    };
    CHECK(pressKey("w") == sim::Input{});
    CHECK(pressKey("t").getDirection() == Direction::Up);
}

TEST_CASE(
    "binding a key in use swaps the two bindings, the menus still work, and the defaults can be restored") {
    AppDriver game;
    CHECK(openBindings(game).confirm().tapKey("return").containsText("That was 2P Fire, which is now W"));
    CHECK(game.tapKey("return").tapKey("escape").containsText("Nothing was changed"));
    game.tapKey("up").tapKey("return");
    CHECK(game.getSettings() == Settings{});
}

TEST_CASE("a key in the settings that does not exist is reset to its default") {
    AppDriver game;
    game.getSettings().players[0].keys[PlayerAction::Up] = "any";
    game.getSettings().players[0].keys[PlayerAction::Down] = "t";
    CHECK(game.relaunch().containsText("'any' is no key"));
    CHECK(game.confirm().containsLabels({"W", "A", "T", "D"}));
}

TEST_CASE("how to play shows the keys, the terrain, the enemies, the power-ups and the modes, with nothing "
          "truncated") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::HowToPlay);
    CHECK(game.containsLabels({"W", "A", "S", "D"}));
    for (const char* text :
         {"HOW TO PLAY", "Forest", "Armour: 400", "Shovel", "Bulldozer: 300", "Amphibian: 300", "Plough: 400",
          "Turret: 400", "Weak points", "Today's run", "Mastery", "Boat", "First to three", "Free-for-all"}) {
        CHECK(game.containsText(text));
        CHECK_FALSE(game.containsText("..."));
        CHECK(std::ranges::none_of(listRenderedText(game.getFrame()), &RenderedText::isTruncated));
        game.confirm();
    }
    CHECK(game.isTitleShown());
}

TEST_CASE("an invalid key whose default is in use gets a free one, so that no key is bound twice") {
    AppDriver game;
    auto& keys = game.getSettings().players[0].keys;
    keys[PlayerAction::Up] = "no such key";
    keys[PlayerAction::Fire] = "w";
    game.getApp().handleEvents(std::array<InputEvent, 1>{KeyboardLayoutEvent{platform::getKeyLabels()}});
    CHECK(keys[PlayerAction::Fire] == "w");
    CHECK(keys[PlayerAction::Up] == "space");
}

TEST_CASE("Home, End and the wheel move the cursor of every kind of menu") {
    AppDriver game;
    const auto scrollWheel = [&](int rowDelta) -> AppDriver& {
        return game.sendEvent(MouseWheelEvent{rowDelta});
    };
    CHECK(scrollWheel(4).confirm().containsText("type to find a level"));
    CHECK(game.escape()
              .sendAction(UiAction::First)
              .sendAction(UiAction::Down)
              .confirm()
              .sendAction(UiAction::Last)
              .containsText("Six power-ups"));
    CHECK(scrollWheel(-1).containsText("Three lives"));
    CHECK(game.relaunch()
              .selectTitleEntry(TitleEntry::Options)
              .sendAction(UiAction::Last)
              .containsText("Guns flash"));
    CHECK(scrollWheel(-99).containsText("The language of all text"));
}
