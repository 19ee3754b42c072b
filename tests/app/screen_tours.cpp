#include "app/screen_tours.hpp"

#include "app/screen_state_setups.hpp"
#include "app/story_fixtures.hpp"
#include "support/catch.hpp"
#include "tankcity/editor/panel_layout.hpp"
#include "tankcity/editor/tools.hpp"
#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/render/skin_slot.hpp"

namespace tankcity::test {
namespace {

constexpr int arrowStepCount = 4 * 22;
constexpr int idleStepCount = 24;
constexpr int gamepadIdleStepCount = 3; // until a scene's prompts have appeared

bool isDownStep(int stepIndex) {
    return stepIndex % 4 == 3;
}

// Presses right three times on each row, and then lets the scene animate.
void runKeyboardStep(AppDriver& game, int stepIndex) {
    if (stepIndex >= arrowStepCount)
        game.runTicks(40);
    else
        game.sendAction(isDownStep(stepIndex) ? input::UiAction::Down : input::UiAction::Right);
}

void runGamepadStep(AppDriver& game, int stepIndex) {
    if (stepIndex >= arrowStepCount)
        game.runTicks(40);
    else
        game.tapButton(isDownStep(stepIndex) ? input::GamepadButton::Down : input::GamepadButton::Right);
}

void runDownStep(AppDriver& game, int /*stepIndex*/) {
    game.sendAction(input::UiAction::Down);
}

void runConfirmStep(AppDriver& game, int /*stepIndex*/) {
    game.sendAction(input::UiAction::Confirm);
}

// A grid in a pack, of a size that does not imply its scale.
void dropAmbiguousGrid(AppDriver& game) {
    std::string grid;
    for (int row = 0; row < 18; ++row) grid += "0,1,0,2,0,0,3,0,0,2,0,1,0,0,1,0,0,0\n";
    game.data.write("levels/pack/pack.txt", "title: Gift\n");
    game.dropFile(game.data.write("levels/pack/grid.txt", grid));
}

// Its error is the longest toast.
void dropRaggedGrid(AppDriver& game) {
    std::string grid;
    for (int row = 0; row < 9; ++row) grid += "00990099 900990099\n990099009900990099\n";
    game.dropFile(game.data.write("levels/pack/grid.txt", grid));
}

void runOptionStep(AppDriver& game, int stepIndex) {
    game.sendAction(isDownStep(stepIndex) ? input::UiAction::Down : input::UiAction::Right);
}

void runAchievementStep(AppDriver& game, int stepIndex) {
    if (stepIndex % match::achievementsPerCategory == 0) game.sendAction(input::UiAction::Down);
    game.sendAction(input::UiAction::Right);
}

void openDailyExpedition(AppDriver& game, int dayIndex) {
    constexpr std::uint64_t secondsPerDay = std::uint64_t{24} * 60 * 60;
    game.unixTime = 1'800'000'000 + static_cast<std::uint64_t>(dayIndex) * secondsPerDay;
    game.getApp().handleRequest(ui::OpenScreen{ui::ScreenId::DailyExpedition});
    game.runTicks(10);
}

// The shipped stages, with every medal.
void openCompletedStoryMap(AppDriver& game) {
    std::filesystem::copy(TANKCITY_CHECKOUT "/levels/story", game.levels.getPath() / "story");
    game.relaunch().getStores().scores.update([](store::Progress& progress) {
        for (int chapter = 1; chapter <= store::storyChapterCount; ++chapter)
            for (int stage = 1; stage <= store::secretStageNumber; ++stage)
                progress.story.addMedals({chapter, stage}, {true, true, true});
    });
    openStoryMap(game);
}

// Moves left along each row, to the values that precede the defaults.
void runReverseStep(AppDriver& game, int stepIndex) {
    game.sendAction(isDownStep(stepIndex) ? input::UiAction::Down : input::UiAction::Left);
}

// The pointer visits a grid on both of the editor's panels, with a pitch below the size of any button.
constexpr int hoverPitch = 9;
constexpr int hoverColumnCount = ui::editor::toolPanel.width / hoverPitch;
constexpr int hoverStepCount = 2 * hoverColumnCount * (ui::editor::toolPanel.height / hoverPitch);

void runHoverStep(AppDriver& game, int stepIndex) {
    const Rect panel = stepIndex % 2 == 0 ? ui::editor::toolPanel : ui::editor::statusPanel;
    const int cellIndex = stepIndex / 2;
    const Point position{panel.x + 4 + cellIndex % hoverColumnCount * hoverPitch,
                         panel.y + 4 + cellIndex / hoverColumnCount * hoverPitch};
    game.sendEvent(input::MouseMoveEvent{{position, {-1, -1}}});
}

std::function<void(AppDriver&)> makeRequestSetup(ui::AppRequest request, int rightCount = 0) {
    return [request = std::move(request), rightCount](AppDriver& game) {
        game.getApp().handleRequest(request);
        game.runTicks(1);
        for (int count = 0; count < rightCount; ++count) game.sendAction(input::UiAction::Right);
    };
}

} // namespace

std::vector<ScreenTour> listScreenTours() {
    std::vector<SceneSetup> setups{std::from_range, getSceneSetups()};
    setups.append_range(getStateSetups());
    std::vector<ScreenTour> tours;
    tours.reserve(2 * setups.size());
    for (const SceneSetup& setup : setups)
        tours.push_back(
            {std::string{setup.sceneFile}, setup.open, arrowStepCount + idleStepCount, runKeyboardStep});
    const auto slotCount = static_cast<int>(render::getSpriteSlots().size() + render::getSoundSlots().size());
    tours.append_range(std::to_array<ScreenTour>({
        {"options", makeRequestSetup(ui::OpenScreen{ui::ScreenId::Options}), 4 * 50, runOptionStep},
        {"achievements", makeRequestSetup(ui::OpenScreen{ui::ScreenId::Achievements}),
         match::achievementCount, runAchievementStep},
        {"daily_expedition", [](AppDriver& game) { openDailyExpedition(game, 0); },
         static_cast<int>(match::listTwists().size()),
         [](AppDriver& game, int stepIndex) { openDailyExpedition(game.escape(), stepIndex + 1); }},
        {"skin", makeRequestSetup(ui::OpenSkin{}, 1), slotCount, runDownStep},
        {"skin", makeRequestSetup(ui::OpenSkin{}, 2), slotCount, runDownStep},
        {"story_map", openCompletedStoryMap, store::storyChapterCount * store::secretStageNumber,
         [](AppDriver& game, int /*stepIndex*/) { game.sendAction(input::UiAction::Left); }},
        {"setup", [](AppDriver& game) { game.selectTitleEntry(TitleEntry::Classic); }, arrowStepCount,
         runReverseStep},
        {"editor", makeRequestSetup(ui::OpenEditor{}), static_cast<int>(ui::editor::toolInfos.size()),
         [](AppDriver& game, int stepIndex) { game.tapKey(std::to_string(stepIndex + 1)); }},
        {"editor", makeRequestSetup(ui::OpenEditor{}), hoverStepCount, runHoverStep},
        {"legend", [](AppDriver& game) { openSceneSetup(game, "legend"); }, 24, runConfirmStep},
        {"legend", dropAmbiguousGrid, 24, runConfirmStep},
        {"title", dropRaggedGrid},
        {"legend", dropAmbiguousGrid, 8, runDownStep},
        {"pack_properties", [](AppDriver& game) { openSceneSetup(game, "pack_properties"); }, 4,
         [](AppDriver& game, int /*stepIndex*/) {
             game.confirm()
                 .tapKey("backspace")
                 .sendAction(input::UiAction::Confirm)
                 .runTicks(2)
                 .sendAction(input::UiAction::Down);
         }},
        {"enemy_list", [](AppDriver& game) { openSceneSetup(game, "enemy_list"); }, 20,
         [](AppDriver& game, int /*stepIndex*/) { game.sendAction(input::UiAction::Secondary); }},
        {"bindings", [](AppDriver& game) { openSceneSetup(game, "bindings").confirm().tapKey("f5"); }},
        {"bindings",
         [](AppDriver& game) { openSceneSetup(game, "bindings").sendAction(input::UiAction::Up).confirm(); }},
        {"bindings",
         [](AppDriver& game) {
             openSceneSetup(game, "bindings").sendAction(input::UiAction::Left).confirm();
         }},
        {"achievements",
         [](AppDriver& game) {
             game.startGame().finishStage().relaunch().getApp().handleRequest(
                 ui::OpenScreen{ui::ScreenId::Achievements});
         },
         match::achievementCount, runAchievementStep},
        {"load_game",
         [](AppDriver& game) {
             for (const TitleEntry entry : {TitleEntry::Versus, TitleEntry::Endless})
                 game.selectTitleEntry(entry).confirm().skipStageIntro().runTicks(10).relaunch();
             game.sendAction(input::UiAction::Secondary);
         }},
        {"game_over",
         [](AppDriver& game) {
             game.getSettings().gameOptions.difficulty = sim::Difficulty::Easy;
             openSceneSetup(game, "game_over");
         }},
        {"legend", [](AppDriver& game) { openSceneSetup(game, "legend"); }, 8, runDownStep},
        {"replay_list",
         [](AppDriver& game) {
             std::filesystem::remove_all(game.data.getPath() / "replays");
             openSceneSetup(game, "replay_list");
         }},
        {"editor", [](AppDriver& game) { openSceneSetup(game, "playtest_report").escape(); }},
    }));
    for (const SceneSetup& setup : setups) {
        const auto open = [setup](AppDriver& game) {
            setup.open(game);
            game.queueEvent(input::GamepadConnectEvent{0, "Pad"});
        };
        tours.push_back({formatText("{}-gamepad", setup.sceneFile), open,
                         arrowStepCount + gamepadIdleStepCount, runGamepadStep});
    }
    for (const SceneSetup& setup : getMessageSetups())
        tours.push_back({std::string{setup.sceneFile}, setup.open});
    return tours;
}

} // namespace tankcity::test
