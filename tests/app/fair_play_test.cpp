#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/sprites.hpp"

using namespace tankcity::input;
using namespace tankcity::render;
using namespace tankcity;
using namespace tankcity::test;
using namespace tankcity::ui;

namespace {

// Player 1 starts under the base, facing it.
std::string makeSelfDefeatLevel() {
    return formatLevelText("E. .. 1", "enemies: 1 basic");
}

int countMedals(const AppDriver& game) {
    return countSprites(game.getFrame().backgroundLayer, getSprite(SpriteId::Medal));
}

} // namespace

TEST_CASE("restarting a stage that has begun marks the game assisted") {
    AppDriver game;
    game.levels.write("campaign/1", makeSelfDefeatLevel());
    game.startGame().runTicks(60);
    if (GENERATE(false, true)) game.confirm().runUntilText("GAME OVER");
    CHECK_FALSE(game.containsText("assisted"));
    game.escape().runTicks(InputState::inputLockoutTicks).tap(PlayerAction::Down).confirm();
    if (GENERATE(false, true))
        game.relaunch().confirm();
    else
        game.skipStageIntro();
    CHECK(game.containsLabels({"000000", "assisted"}));
}

TEST_CASE("a medal is for the players who cleared the stage") {
    AppDriver game;
    game.levels.write("campaign/2", formatLevelText(""));
    game.startGame(humanWithBot).winStage().relaunch().openCampaignPack();
    CHECK(game.containsLabels({"1 player"}));
    CHECK(countMedals(game) == 0);
    CHECK(countMedals(game.sendAction(UiAction::Right)) == 0);
    CHECK(countMedals(game.sendAction(UiAction::Right)) == 1);
}

TEST_CASE("a record follows the content that was played, not the file") {
    AppDriver game;
    game.levels.write("campaign/2", formatLevelText(""));
    game.startGame();
    const std::filesystem::path file = game.levels.write("campaign/1", formatLevelText("#"));
    game.runTicks(40).winStage().relaunch();
    CHECK(countMedals(game.openCampaignPack()) == 0);

    std::filesystem::remove(file);
    game.levels.write("campaign/a-new-name", "pace: 1\n" + createCorridorLevel("Renamed"));
    CHECK(game.relaunch().selectTitleEntry(TitleEntry::Levels).containsText("1 of 2 cleared"));
    CHECK(game.confirm().sendAction(UiAction::Last).confirm().runTicks(16).containsText("best 100"));
}

TEST_CASE("tapping fire never skips the end of a game or the name entry, and never starts a game") {
    const int periodTicks = GENERATE(4, 15, 30, 60);
    const std::optional<GamepadButton> button =
        GENERATE(std::optional<GamepadButton>{}, GamepadButton::A, GamepadButton::B);
    AppDriver game;
    game.queueEvent(GamepadConnectEvent{0, "Pad"});
    const auto tapFire = [&](int tickCount) -> AppDriver& {
        for (; tickCount > 0; tickCount -= periodTicks)
            (button ? game.tapButton(*button) : game.tapKey("return")).runTicks(periodTicks - 1);
        return game;
    };

    SECTION("a victory") {
        game.startGame().finishStage().skipStageIntro().winStage();
        CHECK(tapFire(1500).containsText("Thank you for playing!"));
        game.confirm();
        CHECK(tapFire(300).containsText("Your initials"));
        game.confirm();
        CHECK(tapFire(300).isTitleShown());
    }
    SECTION("a defeat") {
        game.levels.write("campaign/2", makeSelfDefeatLevel());
        game.startGame().finishStage().skipStageIntroAndSpawn();
        CHECK(tapFire(1200).containsText("SIGN THE TOP TEN"));
    }
}

TEST_CASE("the HUD counts the enemies that are left to destroy", "[E14]") {
    AppDriver game;
    CHECK(game.startGame().runTicks(100).containsLabels({"ENEMIES", "1"}));
    game.confirm().runUntilLabels({"ENEMIES", "0"});
    CHECK(game.containsText("000100"));
}

TEST_CASE("no message covers the playfield during play", "[G10]") {
    AppDriver game;
    game.startGame(twoHumans);
    SECTION("the rewind prompt") {
        game.runUntilText("hold to rewind");
    }
    SECTION("a player who is out") {
        game.runUntilText("OUT");
    }
    SECTION("a toast") {
        game.getApp().getToast().showWarning("The game was not saved", "");
        game.runUntilText("The game was not saved");
    }
    SECTION("the restart prompt") {
        game.levels.write("campaign/1", createCorridorLevel("Changed"));
        game.runUntilText("restart with your changes");
    }
    CHECK(game.getFrame().overlayLayer.getCommands().empty());
    CHECK(std::ranges::none_of(game.getFrame().hudLayer.getCommands(), [](const DrawCommand& command) {
        return playfieldViewport.overlaps(command.destination);
    }));
}

TEST_CASE("going back from a pack closes it and then the browser, also after a game") {
    AppDriver game;
    game.openCampaignPack();
    if (GENERATE(false, true))
        game.confirm().skipStageIntro().escape().tap(PlayerAction::Up).confirm().runTicks(1);
    REQUIRE(game.containsText("Beta"));
    REQUIRE_FALSE(game.containsText("pack of 2"));
    CHECK(game.escape().containsText("pack of 2"));
    CHECK(game.escape().isTitleShown());
}

TEST_CASE("a row shows an arrow exactly if that direction changes its value") {
    AppDriver game;
    const auto [entry, rowCount] =
        GENERATE(table<TitleEntry, int>({{TitleEntry::Classic, 7}, {TitleEntry::Options, 23}}));
    game.selectTitleEntry(entry);
    const auto isArrowHighlighted = [&](Icon icon) {
        return std::ranges::any_of(
            game.getFrame().backgroundLayer.getCommands(), [&](const DrawCommand& command) {
                const auto* sprite = command.getIf<Sprite>();
                return sprite != nullptr && *sprite == getIconSprite(icon) && command.color == colors::yellow;
            });
    };
    for (int row = 0; row < rowCount; ++row, game.sendAction(UiAction::Down)) {
        for (const auto& [action, icon] :
             {std::pair{UiAction::Left, Icon::ArrowLeft}, {UiAction::Right, Icon::ArrowRight}}) {
            for (int pressCount = 0; pressCount < 12; ++pressCount) {
                INFO(game.describeScreen());
                const bool wasHighlighted = isArrowHighlighted(icon);
                const std::string textBefore = game.describeScreen();
                game.sendAction(action);
                if (const auto size = game.getSettings().window) // as the platform would
                    game.queueEvent(WindowSizeEvent{{size->width, size->height}, PlatformInfo{}.desktopSize});
                REQUIRE((game.runTicks(1).describeScreen() != textBefore) == wasHighlighted);
            }
        }
    }
}
