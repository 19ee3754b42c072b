#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/render/rollback_presenter.hpp"
#include "tankcity/render/spot_markers.hpp"
#include "tankcity/ui/online_players.hpp"
#include "tankcity/ui/player_controls.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/stage_hud.hpp"

namespace tankcity::ui {

// What the local stores know of an online stage.
struct OnlineStageInfo {
    store::LevelRecord record;
    store::Score bestScore{};
    std::optional<store::StoryStageId> storyStageId{};
    bool teachesMarker = false; // the HUD names the marker key at first
};

// As GameplayController, for an online stage: it reads the local players' input, and presents the session's
// output. It is updated on every tick, whatever scene is open.
class OnlineGameplay {
public:
    // `stage` is the session's. `players` is updated by the caller.
    OnlineGameplay(SceneIo io, const store::Settings& settings, net::OnlineSession& session,
                   const net::OnlineStage& stage, const OnlinePlayers& players, const OnlineStageInfo& info);

    net::OnlineSession& getOnlineSession() const { return session_; }
    const OnlinePlayers& getPlayers() const { return players_; }
    const OnlineStageInfo& getInfo() const { return info_; }
    const match::GameSession& getGame() const { return game_; }
    const sim::World& getWorld() const { return presenter_.getDisplayedWorld(); }
    int getIntroTicksLeft() const { return introTicksLeft_; }

    // Whether the room is paused and not counting down.
    bool isPaused() const { return pause_ && !pause_->isEnding; }
    // Returns the ticks since the countdown after a pause began, or nullopt if there is none.
    std::optional<int> findCountdownTicks() const;

    // Returns the inputs by player index, which are neutral outside InputMode::Play. It also sends the
    // requests for joining, orders and markers.
    sim::Inputs pollInputs();
    void update(const net::OnlineStage& stage, const net::RollbackOutput& output, GamepadRumbles& rumbles);
    // Call it when OnlinePlayers::update() reports a change.
    void onLocalPlayersChanged();
    void onMarkerPlaced(const net::PlaceMarker& marker);

    // Marks `position` on the playfield, for the first local player.
    void placeMarker(Point position);
    bool hasPlacedMarker() const { return hasPlacedMarker_; }
    // Call it when the player closes a menu.
    void resume() { controls_.resume(players_.listLocalIndices()); }

    // In online_gameplay_view.cpp. The first draws the HUD and the playfield.
    void draw(SceneFrame& frame, const ButtonPrompt& exitPrompt) const;
    void drawMessage(SceneFrame& frame) const;
    ButtonPrompt makeMarkerPrompt() const;

private:
    bool canJoin() const;
    void placeMarker(int playerIndex, Point position);
    void showMarker(const net::PlaceMarker& marker);
    void updateOrders(const match::PlayerSlots& slots);
    void updatePause();

    render::HudInfo createHudInfo() const;
    void drawTankLabels(DrawList& list, const render::HudInfo& info) const;

    SceneIo io_;
    const store::Settings& settings_;
    net::OnlineSession& session_;
    const OnlinePlayers& players_;
    OnlineStageInfo info_;
    match::GameSession game_;
    PlayerControls controls_;
    render::RollbackPresenter presenter_;
    render::SpotMarkers markers_;
    OrderLabels orderLabels_;
    std::optional<net::Pause> pause_;
    std::optional<input::DeviceId> joiningDevice_; // which waits for its slot
    int introTicksLeft_ = 0;
    int playedTicks_ = 0; // on this machine, unpaused
    int pauseStateTicks_ = 0;
    int nameTicksLeft_ = 0; // for which every human's tank is labeled
    int markerCooldownTicks_ = 0;
    bool hasPlacedMarker_ = false;
};

inline constexpr int countdownStepCount = 3;
inline constexpr int countdownStepTicks =
    static_cast<int>(net::resumeCountdown * sim::ticksPerSecond / std::chrono::seconds{1}) /
    countdownStepCount;

} // namespace tankcity::ui
