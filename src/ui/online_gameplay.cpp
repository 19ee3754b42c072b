#include "tankcity/ui/online_gameplay.hpp"

#include "tankcity/render/gameplay_audio.hpp"
#include "tankcity/render/sound_bank.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr int nameLabelTicks = 2 * sim::ticksPerSecond;
constexpr int minMarkerIntervalTicks = sim::ticksPerSecond / 2;

} // namespace

OnlineGameplay::OnlineGameplay(SceneIo io, const store::Settings& settings, net::OnlineSession& session,
                               const net::OnlineStage& stage, const OnlinePlayers& players,
                               const OnlineStageInfo& info)
    : io_(io), settings_(settings), session_(session), players_(players), info_(info),
      game_(stage.getSession()), controls_(io.input, settings, players.listLocalIndices()),
      presenter_(stage.getPredictedWorld(), stage.getConfirmedWorld()),
      introTicksLeft_(stage.getIntroTicksLeft()), nameTicksLeft_(nameLabelTicks) {}

std::optional<int> OnlineGameplay::findCountdownTicks() const {
    return pause_ && pause_->isEnding ? std::optional{pauseStateTicks_} : std::nullopt;
}

bool OnlineGameplay::canJoin() const {
    return !players_.isSpectating() && getWorld().phase == sim::StagePhase::Fighting &&
           session_.getRoom().canAddPlayer(session_.getLocalId());
}

sim::Inputs OnlineGameplay::pollInputs() {
    const bool isInPlay = io_.input.mode == InputMode::Play && !players_.isSpectating();
    if (!isInPlay || pause_) controls_.lockJoining();
    if (!isInPlay) return {};

    const input::HumanPlayers localIndices = players_.listLocalIndices();
    const net::SlotIndices& localPlayers = players_.getLocalPlayers();
    if (const std::optional<input::DeviceId> device = controls_.update(localIndices); device && canJoin()) {
        joiningDevice_ = device;
        session_.sendRequest(net::SetPlayerCount{localPlayers.size() + 1});
    }
    for (const int localIndex : controls_.listPressing(input::PlayerAction::Order, localIndices))
        session_.sendRequest(net::CycleOrder{localPlayers[localIndex]});
    for (const int localIndex : controls_.listPressing(input::PlayerAction::Rewind, localIndices))
        if (const int index = localPlayers[localIndex];
            index < getWorld().players.size() && getWorld().players[index].isSolid())
            placeMarker(index, render::findLineOfFireEnd(getWorld().players[index], getWorld()));

    const sim::Inputs localInputs = controls_.getInputs(localIndices);
    sim::Inputs inputs{};
    for (const int localIndex : localIndices) inputs[localPlayers[localIndex]] = localInputs[localIndex];
    return inputs;
}

void OnlineGameplay::update(const net::OnlineStage& stage, const net::RollbackOutput& output,
                            GamepadRumbles& rumbles) {
    updateOrders(stage.getSession().getPlayers());
    game_ = stage.getSession();
    introTicksLeft_ = stage.getIntroTicksLeft();
    updatePause();
    markers_.update();
    markerCooldownTicks_ = std::max(markerCooldownTicks_ - 1, 0);

    const match::PlayerSlots& slots = game_.getPlayers();
    for (const net::Correction& correction : output.corrections)
        presenter_.addCorrection(correction.tank, correction.offset);
    presenter_.update({.predicted = stage.getPredictedWorld(),
                       .confirmed = stage.getConfirmedWorld(),
                       .events = output.events,
                       .isDiscontinuous = output.isDiscontinuous,
                       .hasBreachWarning = !hasOpposingHumans(slots) && hasHuman(slots, sim::TeamId::First)},
                      io_.audio);
    const net::SlotIndices& localPlayers = players_.getLocalPlayers();
    controls_.setRumbles(rumbles, [&](int localIndex) {
        return localIndex < localPlayers.size()
                   ? render::computeRumble(localPlayers[localIndex], output.events)
                   : render::Rumble::None;
    });
    if (output.isDiscontinuous || pause_) nameTicksLeft_ = nameLabelTicks;
    io_.audio.bank = render::selectSoundBank(getWorld(), game_.getLevel());
    if (pause_ || introTicksLeft_ > 0) return;

    ++playedTicks_;
    nameTicksLeft_ = std::max(nameTicksLeft_ - 1, 0);
    if (session_.getStatus() == net::SessionStatus::Connected) render::setEngineLoops(getWorld(), io_.audio);
    if (settings_.battleMusic)
        io_.audio.battleMusic = render::selectBattleMusic(stage.getConfirmedWorld(), game_.getLevel());
}

void OnlineGameplay::updateOrders(const match::PlayerSlots& slots) {
    orderLabels_.update();
    const match::PlayerSlots& previous = game_.getPlayers();
    for (int index = 0; index < std::min(slots.size(), previous.size()); ++index) {
        const match::PlayerSlot& slot = slots[index];
        const bool isOwnTeam = std::ranges::any_of(players_.getLocalPlayers(), [&](int localPlayer) {
            return localPlayer < slots.size() && slots[localPlayer].team == slot.team;
        });
        if (!slot.isBot() || !slot.order || slot.order == previous[index].order || !isOwnTeam) continue;
        orderLabels_.showOrder(slot.team);
        io_.audio.play(SoundEffect::MenuSelect);
    }
}

void OnlineGameplay::updatePause() {
    const std::optional<net::Pause> pause = session_.getRoom().pause;
    pauseStateTicks_ = std::exchange(pause_, pause) == pause ? pauseStateTicks_ + 1 : 0;
    if (const std::optional<int> ticks = findCountdownTicks();
        ticks && *ticks % countdownStepTicks == 0 && *ticks / countdownStepTicks < countdownStepCount)
        io_.audio.play(SoundEffect::Countdown);
}

void OnlineGameplay::onLocalPlayersChanged() {
    nameTicksLeft_ = nameLabelTicks;
    const net::SlotIndices& localPlayers = players_.getLocalPlayers();
    const std::optional<input::DeviceId> device = std::exchange(joiningDevice_, std::nullopt);
    if (!device || localPlayers.empty()) return;
    const int localIndex = localPlayers.size() - 1;
    io_.input.assignment.assign(*device, localIndex);
    io_.toast.showInfo(translate("{}P has joined", localPlayers[localIndex] + 1), {});
}

void OnlineGameplay::placeMarker(Point position) {
    if (!players_.isSpectating()) placeMarker(players_.getLocalPlayers()[0], position);
}

// A local marker is shown at once, and not when the host returns it.
void OnlineGameplay::placeMarker(int playerIndex, Point position) {
    if (markerCooldownTicks_ > 0) return;
    markerCooldownTicks_ = minMarkerIntervalTicks;
    hasPlacedMarker_ = true;
    const net::PlaceMarker marker{playerIndex, position};
    session_.sendRequest(marker);
    showMarker(marker);
}

void OnlineGameplay::onMarkerPlaced(const net::PlaceMarker& marker) {
    if (0 <= marker.playerIndex && marker.playerIndex < sim::maxPlayers &&
        !players_.isLocal(marker.playerIndex))
        showMarker(marker);
}

void OnlineGameplay::showMarker(const net::PlaceMarker& marker) {
    markers_.placeMarker(marker.playerIndex, marker.position);
    io_.audio.play(SoundEffect::Marker);
}

} // namespace tankcity::ui
