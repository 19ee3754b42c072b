#include "tankcity/ui/gameplay_controller.hpp"

#include "tankcity/match/slot_changes.hpp"
#include "tankcity/render/gameplay_audio.hpp"
#include "tankcity/render/hud_messages.hpp"
#include "tankcity/render/sound_bank.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/hud_prompts.hpp"
#include "tankcity/ui/story_info.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui {
namespace {

// The rewind keys are next to the fire keys, so an accidental tap must do nothing.
constexpr int rewindDelayTicks = sim::ticksPerSecond / 4;
constexpr int slowRewindTicks = sim::ticksPerSecond; // after which the speed doubles
constexpr int rewindPromptTicks = 150;

constexpr int noRewindMessageTicks = 90;
constexpr int eliminatedSpeedFactor = 3; // U11

} // namespace

void ActiveStage::setPlayers(const match::PlayerSlots& players) {
    if (takesOverBotScore(session.getPlayers(), players, runner.getWorld())) session.markAssisted();
    for (int index = 0; index < session.getPlayers().size(); ++index)
        if (session.getPlayers()[index].isBot() && !players[index].isBot())
            session.markTakeover(index, runner.getWorld().tick);
    session.setPlayers(players);
    runner.setPlayers(players);
}

GameplayController::GameplayController(SceneIo io, const store::Settings& settings, GamepadRumbles& rumbles,
                                       std::shared_ptr<ActiveStage> stage)
    : io_(io), settings_(settings), rumbles_(rumbles), stage_(std::move(stage)),
      controls_(io.input, settings, listHumans(getPlayers())), presenter_(createPresenterConfig()) {
    events_.reserve(4 * std::size_t{sim::bulletSlots});
    presenter_.setPaint(paintInfos[settings_.paint].decal);
}

void GameplayController::resume() {
    rewindHeldTicks_ = 0;
    controls_.resume(listHumans(getPlayers()));
}

render::PresenterConfig GameplayController::createPresenterConfig() const {
    return {.botFlags = getBotFlags(getPlayers()),
            .hasBreachWarning =
                !hasOpposingHumans(getPlayers()) && hasHuman(getPlayers(), sim::TeamId::First)};
}

bool GameplayController::isRewinding() const {
    return rewindHeldTicks_ > rewindDelayTicks;
}

bool GameplayController::isLossCertain() const {
    return std::ranges::any_of(listHumans(getPlayers()),
                               [&](int index) { return getWorld().isLossCertain(getPlayers()[index].team); });
}

bool GameplayController::areAllHumansEliminated() const {
    const sim::World& world = getWorld();
    return world.mode == sim::GameMode::FreeForAll && !world.getWinningTeam() &&
           countHumans(getPlayers()) > 0 && std::ranges::all_of(listHumans(getPlayers()), [&](int index) {
               return sim::VersusMode::isEliminated(index, world);
           });
}

sim::Inputs GameplayController::getInputs() const {
    return controls_.getInputs(listHumans(getPlayers()));
}

// Assigns devices, and handles the presses that join the game or give an order.
void GameplayController::updatePlayers() {
    input::DeviceAssignment& assignment = io_.input.assignment;
    const input::HumanPlayers humans = listHumans(getPlayers());
    const std::optional<input::DeviceId> joiningDevice = controls_.update(humans);
    if (joiningDevice && getWorld().phase == sim::StagePhase::Fighting) {
        match::PlayerSlots players = getPlayers();
        if (const std::optional<int> index =
                addHuman(players, getWorld().mode, assignment.findRetiredPlayer(*joiningDevice))) {
            assignment.assign(*joiningDevice, *index);
            stage_->setPlayers(players);
            io_.toast.showInfo(translate("{}P has joined", *index + 1), {});
        }
    }

    orderLabels_.update();
    for (const int index : controls_.listPressing(input::PlayerAction::Order, humans)) giveOrder(index);
    stage_->runner.setPartnerSkill(settings_.partnerSkill);
    presenter_.setConfig(createPresenterConfig());
}

void GameplayController::giveOrder(int leaderIndex) {
    match::PlayerSlots players = getPlayers();
    if (!cycleOrder(players, getWorld().mode, leaderIndex)) return;
    stage_->setPlayers(players);
    orderLabels_.showOrder(players[leaderIndex].team);
    io_.audio.play(SoundEffect::MenuSelect);
}

void GameplayController::update() {
    updatePlayers();
    rewindHeldTicks_ = io_.input.buttons.isRewindHeld() && canUndo() ? rewindHeldTicks_ + 1 : 0;
    if (io_.input.buttons.isRewindHeld() && isDailyExpedition())
        noRewindMessageEndTick_ = getWorld().tick + noRewindMessageTicks;
    if (isRewinding())
        rewind();
    else
        advance();
    io_.audio.bank = render::selectSoundBank(getWorld(), stage_->runner.getLevel());
    if (settings_.battleMusic)
        io_.audio.battleMusic = render::selectBattleMusic(getWorld(), stage_->runner.getLevel());
}

void GameplayController::advance() {
    const sim::World& world = getWorld();
    if (settings_.speed < store::speedRange.max ||
        std::ranges::contains(getPlayers(), sim::Help::On, &match::PlayerSlot::help))
        stage_->session.markAssisted();
    for (int count = 1; count < eliminatedSpeedFactor && areAllHumansEliminated(); ++count) {
        stage_->runner.advance({}, events_);
        presenter_.handleTick(world, events_, io_.audio, render::AudioMode::EffectsOnly);
    }
    stage_->runner.advance(getInputs(), events_);
    presenter_.handleTick(world, events_, io_.audio);
    controls_.setRumbles(rumbles_, [&](int index) { return presenter_.getRumble(index); });
    for (const sim::PlayerTank& player : world.players)
        if (world.getModeDefinition().countsLives && player.getState() == sim::TankState::Exploding &&
            !getPlayers()[player.getIndex()].isBot() && !player.hasHelp())
            rewindPromptEndTick_ = world.tick + rewindPromptTicks;
}

void GameplayController::rewind() {
    if (stage_->runner.getRewindableTicks() == 0) return;
    stage_->runner.rewind(rewindHeldTicks_ > rewindDelayTicks + slowRewindTicks ? 2 : 1);
    stage_->session.markAssisted();
    presenter_.reset();
    rewindPromptEndTick_ = 0;
    io_.audio.loops[render::LoopedSound::Rewind] = true;
}

void GameplayController::draw(SceneFrame& frame, const sim::World& world, const ButtonPrompt& exitPrompt,
                              JoinPrompt joinPrompt) const {
    const sim::Level& level = stage_->runner.getLevel();
    const match::MatchInfo& matchInfo = stage_->session.getMatchInfo();
    const render::HudInfo info = makeStageHudInfo(matchInfo, level, stage_->bestScore, stage_->storyStageId);
    const render::HudLayout layout = drawHud(frame, world, info);
    const input::HumanPlayers humans = listHumans(getPlayers());
    drawHudPrompts(frame, layout, io_,
                   {getPlayers(), humans, humans, exitPrompt,
                    world.phase == sim::StagePhase::Fighting ? joinPrompt : JoinPrompt::Hidden, world.mode,
                    world.tick});
    presenter_.draw(frame, world, level, getAccessibilityOptions(settings_));
    orderLabels_.draw(frame.entityLayer, world, info);
}

bool GameplayController::drawMessage(SceneFrame& frame) const {
    const sim::World& world = getWorld();
    const std::optional<int> breachTicks = presenter_.getBreachWarningTicks(world);
    const bool isSpectating =
        areAllHumansEliminated() && isHudMessageInline(frame); // the bar is needed for that
    if (isRewinding()) {
        drawRewindTint(frame, rewindHeldTicks_);
        drawRewindGauge(frame, stage_->runner.getRewindableTicks(), match::maxRewindTicks);
    } else if (drawStageWarning(frame, world, breachTicks, settings_)) {
        return true;
    } else if (world.tick < noRewindMessageEndTick_) {
        drawHudMessage(frame, translate("No rewind in a daily run"), colors::sky);
    } else if (canUndo() && ((isLossCertain() && !isSpectating) ||
                             (world.tick < rewindPromptEndTick_ && !world.mission.isCompleted))) {
        drawHudPrompt(frame, io_.prompts.makeRewindPrompt(translate("hold to rewind")), colors::sky);
    } else {
        return false;
    }
    return true;
}

} // namespace tankcity::ui
