#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/render/world_presenter.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/store/story_stage_id.hpp"
#include "tankcity/ui/hud_prompts.hpp"
#include "tankcity/ui/player_controls.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/stage_hud.hpp"

#include <memory>

namespace tankcity::ui {

// A stage in play, with its game. app::MatchFlow and the play scene share it.
struct ActiveStage {
    match::GameSession session; // as at the start of the stage
    match::StageRunner runner;
    store::Score bestScore{};
    std::optional<store::StoryStageId> storyStageId{};

    // Marks the game as assisted if a human takes over a bot's points.
    void setPlayers(const match::PlayerSlots& players);
};

// Feeds the local players' input, or a rewind, into a stage, and presents the result.
class GameplayController {
public:
    GameplayController(SceneIo io, const store::Settings& settings, GamepadRumbles& rumbles,
                       std::shared_ptr<ActiveStage> stage);

    ActiveStage& getStage() const { return *stage_; }
    const sim::World& getWorld() const { return stage_->runner.getWorld(); }

    // The inputs of the local players for this tick.
    sim::Inputs getInputs() const;

    // Runs one tick, forwards or backwards.
    void update();

    // False while a rewind key is held, so that the last tick can be undone too.
    bool isOver() const { return getWorld().isOver() && rewindHeldTicks_ == 0; }

    // Call it when play continues after a menu.
    void resume();

    // False if humans are on opposing teams, and in a daily expedition, where neither rewind nor restart is
    // offered.
    bool canUndo() const { return !hasOpposingHumans(getPlayers()) && !isDailyExpedition(); }
    bool isDailyExpedition() const { return stage_->session.getMatchInfo().isDailyExpedition(); }

    // Draws the HUD and the playfield. `world` may be a copy that was advanced for debugging.
    void draw(SceneFrame& frame, const sim::World& world, const ButtonPrompt& exitPrompt,
              JoinPrompt joinPrompt = JoinPrompt::Shown) const;

    // Draws the most urgent HUD message, and the rewind tint. Returns whether there is a message.
    bool drawMessage(SceneFrame& frame) const;

private:
    const match::PlayerSlots& getPlayers() const { return stage_->session.getPlayers(); }
    render::PresenterConfig createPresenterConfig() const;
    void updatePlayers();
    void giveOrder(int leaderIndex);
    bool areAllHumansEliminated() const;
    bool isRewinding() const;
    bool isLossCertain() const;
    void advance();
    void rewind();

    SceneIo io_;
    const store::Settings& settings_;
    GamepadRumbles& rumbles_;
    std::shared_ptr<ActiveStage> stage_;
    PlayerControls controls_;
    render::WorldPresenter presenter_;
    sim::Events events_;
    int rewindHeldTicks_ = 0;
    int rewindPromptEndTick_ = 0;
    int noRewindMessageEndTick_ = 0;
    OrderLabels orderLabels_;
};

} // namespace tankcity::ui
