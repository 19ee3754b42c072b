#include "tankcity/ui/scenes/play.hpp"

#include "tankcity/render/debug_view.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/menu.hpp"
#include "tankcity/ui/pause_panel.hpp"
#include "tankcity/ui/scenes/expedition_builds.hpp"
#include "tankcity/ui/scenes/players.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

enum class PauseItem : std::uint8_t {
    Resume,
    Restart,
    Players,
    Builds,
    Options,
    HowToPlay,
    SaveAndQuit,
    QuitTrial,
    QuitToMap
};

constexpr int levelCheckIntervalTicks = 30;

sim::PlayerStates listPlayerStates(const sim::World& world) {
    sim::PlayerStates states;
    for (const sim::PlayerTank& player : world.players) states.add(player.getPlayerState());
    return states;
}

class PlayScene final : public Scene {
public:
    PlayScene(SceneIo io, MatchController& match, const store::Settings& settings,
              GameplayController gameplay, DebugView debugView)
        : Scene(io), match_(match), settings_(settings), gameplay_(std::move(gameplay)),
          debugView_(debugView) {}

    InputMode getInputMode() const override { return pauseMenu_ ? InputMode::Paused : InputMode::Play; }
    TransitionStyle getTransitionStyle() const override {
        return pauseMenu_ ? TransitionStyle::Fade : TransitionStyle::Cut;
    }
    bool hasUnsavedState() const override { return true; }

    void onEnter() override {
        if (!pauseMenu_ && getWorld().tick > 0) pause(); // resumed from a save, or after a dropped replay
        if (pauseMenu_) getAudio().newTrack = MusicTrack::Silence;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (++elapsedTicks_ % levelCheckIntervalTicks == 0) isLevelChanged_ = match_.checkForLevelChange();
        if (canRestartWithChanges() && action == UiAction::Reload) return match_.restartStage();
        const bool isPauseRequested = getInput().pollPauseRequest();
        if (pauseMenu_) return updatePause(*pauseMenu_, action);
        if (action == UiAction::Back || isPauseRequested || !getInput().hasFocus) {
            pause();
            return {};
        }
        if (action == UiAction::Debug) debugView_.isEnabled = !debugView_.isEnabled;
        gameplay_.update();
        if (gameplay_.isOver()) return match_.finishStage();
        match_.onStageAdvanced();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        const sim::World& world = steppedWorld_ ? *steppedWorld_ : getWorld();
        gameplay_.draw(frame, world, getPrompts().makePausePrompt());
        if (debugView_.isEnabled || steppedWorld_)
            drawDebugOverlay(frame, world, debugView_.platform.frameTime);
        if (steppedWorld_)
            drawPromptBar(frame.overlayLayer, render::playfieldViewport.y + promptBarHeight,
                          {makePrompt(UiAction::Debug, translate("step")),
                           makePrompt(UiAction::Back, translate("take it back"))});
        else if (pauseMenu_)
            drawPause(frame, *pauseMenu_);
        const bool hasMessage = !pauseMenu_ && gameplay_.drawMessage(frame);
        if (!hasMessage && canRestartWithChanges())
            drawHudPrompt(frame, makePrompt(UiAction::Reload, translate("restart with your changes")),
                          colors::yellow);
    }

private:
    const sim::World& getWorld() const { return gameplay_.getWorld(); }

    bool isExpedition() const { return getWorld().mode == sim::GameMode::Expedition; }

    bool canRestartWithChanges() const {
        return isLevelChanged_ && (gameplay_.canUndo() || getWorld().phase == sim::StagePhase::Fighting);
    }

    void pause() {
        using enum PauseItem;
        std::vector<MenuItem<PauseItem>> items{{Resume, markTranslatable("RESUME")},
                                               {Players, markTranslatable("PLAYERS")},
                                               {Options, markTranslatable("OPTIONS")},
                                               {HowToPlay, markTranslatable("HOW TO PLAY")},
                                               {SaveAndQuit, markTranslatable("SAVE AND QUIT")}};
        if (isExpedition()) items.insert(items.begin() + 2, {Builds, markTranslatable("UPGRADES")});
        const bool hasRounds = getWorld().getModeDefinition().hasRounds();
        if (gameplay_.canUndo())
            items.insert(items.begin() + 1, {Restart, hasRounds ? markTranslatable("RESTART ROUND")
                                                                : markTranslatable("RESTART STAGE")});
        if (match_.isTrial()) items.push_back({QuitTrial, markTranslatable("QUIT")});
        if (gameplay_.getStage().storyStageId) items.push_back({QuitToMap, markTranslatable("QUIT TO MAP")});
        pauseMenu_.emplace(getPausePanel(items.size()), items);
        pausedTicks_ = 0;
        // The other players are still pressing keys.
        if (countHumans(gameplay_.getStage().session.getPlayers()) > 1) getInput().suppressInputUntilIdle();
        getAudio().isPaused = true;
        getAudio().play(SoundEffect::Pause);
        match_.onStagePaused();
    }

    void resume() {
        getInput().buttons.releaseFire();
        gameplay_.resume();
        pauseMenu_.reset();
    }

    SceneTransition updatePause(Menu<PauseItem>& menu, std::optional<UiAction> action) {
        ++pausedTicks_;
        getAudio().isPaused = true;
        // Stepping shows what is about to happen, which a daily expedition does not allow.
        if (steppedWorld_ || (action == UiAction::Debug && !gameplay_.isDailyExpedition())) {
            updateStepping(action);
            return {};
        }
        std::optional<PauseItem> item = menu.update(action, getMouse(), getAudio());
        if (action == UiAction::Back) item = item.value_or(PauseItem::Resume);
        if (!item) return {};
        getAudio().isPaused = false;
        switch (*item) {
        case PauseItem::Resume: resume(); break;
        case PauseItem::Restart: return gameplay_.canUndo() ? match_.restartStage() : SceneTransition{};
        case PauseItem::Players: return PushScene{createPlayersScene(getIo(), match_, gameplay_.getStage())};
        case PauseItem::Builds:
            return PushScene{createBuildsScene(getIo(), listPlayerStates(getWorld()),
                                               getBotFlags(gameplay_.getStage().session.getPlayers()))};
        case PauseItem::Options: return OpenScreen{ScreenId::Options};
        case PauseItem::HowToPlay: return OpenHowToPlay{getWorld().mode};
        case PauseItem::SaveAndQuit: return match_.saveAndQuit();
        case PauseItem::QuitTrial: return match_.quitTrial();
        case PauseItem::QuitToMap: return match_.abandonStoryStage();
        }
        return {};
    }

    // Advances a copy, since a debug key must not affect a scored game.
    void updateStepping(std::optional<UiAction> action) {
        if (action == UiAction::Back) steppedWorld_.reset();
        if (action != UiAction::Debug) return;
        if (!steppedWorld_) steppedWorld_ = getWorld();
        if (sim::Events events; !steppedWorld_->isOver())
            advanceWorld(*steppedWorld_, gameplay_.getInputs(), events);
    }

    void drawPause(SceneFrame& frame, const Menu<PauseItem>& menu) const {
        const Rect panel = getPausePanel(menu.getItems().size());
        drawPauseBackground(frame, panel, translate("PAUSED"), settings_.flashes ? pausedTicks_ : 0);
        drawChallengePanel(frame.overlayLayer, panel.getBottom() + 2, getWorld());
        drawPauseBuilds(frame, panel, getWorld(), getBotFlags(gameplay_.getStage().session.getPlayers()));
        menu.draw(frame);
    }

    MatchController& match_;
    const store::Settings& settings_;
    GameplayController gameplay_;
    DebugView debugView_;
    std::optional<Menu<PauseItem>> pauseMenu_;
    std::optional<sim::World> steppedWorld_;
    bool isLevelChanged_ = false;
    int elapsedTicks_ = 0;
    int pausedTicks_ = 0;
};

} // namespace

ScenePtr createPlayScene(SceneIo io, MatchController& match, const store::Settings& settings,
                         GameplayController gameplay, DebugView debugView) {
    return std::make_unique<PlayScene>(io, match, settings, std::move(gameplay), debugView);
}

} // namespace tankcity::ui
