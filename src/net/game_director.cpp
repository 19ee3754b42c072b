#include "tankcity/net/game_director.hpp"

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/slot_changes.hpp"
#include "tankcity/net/desync_report.hpp"
#include "tankcity/net/saved_run.hpp"
#include "tankcity/net/seating.hpp"
#include "tankcity/net/stage_state.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::net {
namespace {

constexpr transport::Time minWorldCheckInterval = std::chrono::seconds{1};

GameSummary summarizeGame(const match::GameSession& session, const GameTitle& title) {
    return {{limitText(title.name, maxTitleLength), title.kind, title.code},
            session.getMode(),
            session.getMatchInfo().options,
            session.getStageNumber(),
            session.getStageCount(),
            session.getMatchInfo().expedition.transform(
                [](const match::ExpeditionState& state) { return state.config; })};
}

GameOffer createOffer(const OnlineStage& stage, const Room& room) {
    const match::PlayerSlots& slots = stage.getSession().getPlayers();
    return {.session = stage.getSession(),
            .title = room.game.title,
            .roster = {.partnerCount = slots.size() - countHumans(slots),
                       .teamSize = std::max(slots.size() / 2, 1)},
            .friendlyFire = stage.getConfirmedWorld().rules.friendlyFire};
}

} // namespace

GameDirector::GameDirector(SessionContext& context, GameOffer offer)
    : context_(context), offer_(offer), phaseStartTime_(context.getTime()) {
    setOffer(std::move(offer));
}

GameDirector::GameDirector(SessionContext& context, const OnlineStage& stage)
    : context_(context), offer_(createOffer(stage, context.room)),
      stageList_(writeStageList(stage.getSession())), authority_(std::in_place, stage, offer_.partnerSkill),
      phaseStartTime_(context.getTime()) {
    // The room can be ahead of this member's stage, and a ballot must follow the stage that it has finished.
    Room& room = context.room;
    const bool isExpedition = room.game.expedition || stage.getSession().getMatchInfo().expedition;
    const bool isRoomAhead =
        room.stageId != stage.getKey().stage || (room.ballot && stage.findChoiceSession() == nullptr);
    if (!isExpedition || !isRoomAhead) return;
    room.stageId = stage.getKey().stage;
    room.game = summarizeGame(stage.getSession(), offer_.title);
    enterPhase(RoomPhase::Playing);
}

void GameDirector::setOffer(GameOffer offer) {
    Room& room = context_.room;
    if (room.phase != RoomPhase::Lobby) return;
    offer_ = std::move(offer);
    GameSummary summary = summarizeGame(offer_.session, offer_.title);
    summary.isSavedRun = offer_.savedProgress != nullptr;
    if (std::exchange(room.game, summary) != summary) enterPhase(RoomPhase::Lobby);
    assignSlots();
}

void GameDirector::assignSlots() {
    if (offer_.savedProgress)
        assignSavedSlots(context_.room, offer_.session);
    else
        assignLobbySlots(context_.room, offer_.roster);
}

void GameDirector::startGame() {
    const Room& room = context_.room;
    if (room.phase != RoomPhase::Lobby) return;
    if (const auto progress = std::exchange(offer_.savedProgress, nullptr)) {
        resumeSavedRun(*progress);
        return;
    }
    const match::MatchInfo& info = offer_.session.getMatchInfo();
    match::MatchConfig config{info.mode, room.slots,
                              match::resolveGameOptions(info.mode, room.slots, info.options),
                              info.endlessSeed.value_or(offer_.session.getSeed()), info.arenaOrder};
    if (info.expedition) {
        config.seed = info.expedition->seed;
        config.expedition = info.expedition->config;
        config.expedition.chassis = room.listChassis();
    }
    match::GameSession session = offer_.session.createRestartedSession(config);
    stageList_ = writeStageList(session);
    const StageId id = generateStageId();
    startStage(std::move(session), {id, id}, offer_.friendlyFire);
}

void GameDirector::resumeSavedRun(const match::StageProgress& progress) {
    Room& room = context_.room;
    const StageId id = generateStageId();
    const OnlineStage& stage =
        context_.stage.emplace(createResumedStage({id, id}, offer_.session, progress, room.slots));
    stageList_ = writeStageList(stage.getSession());
    authority_.emplace(stage, offer_.partnerSkill);
    publishStage(stage.getSession(), id, stage.isFinished() ? RoomPhase::Intermission : RoomPhase::Playing);
    if (stage.isFinished()) {
        choiceArbiter_.emplace(room, context_.getTime());
        return;
    }
    if (stage.getIntroTicksLeft() == 0) pauseArbiter_.requestPause(room, room.hostId, context_.getTime());
    context_.output.events.emplace_back(StageStarted{});
}

void GameDirector::returnToLobby() {
    if (context_.room.phase != RoomPhase::Lobby && context_.stage) offerAgain(context_.stage->getSession());
}

void GameDirector::acceptInputs(MemberId member, const GuestInputPacket& packet) {
    if (context_.room.phase == RoomPhase::Playing && context_.stage && authority_ &&
        packet.stageTag == toStageTag(context_.room.stageId))
        authority_->acceptInputs(*context_.stage, context_.room.listSlots(member), packet.inputs,
                                 packet.clock);
}

void GameDirector::setPaused(MemberId member, SetPaused request) {
    if (request.isPaused)
        pauseArbiter_.requestPause(context_.room, member, context_.getTime());
    else
        pauseArbiter_.requestResume(context_.room, member, context_.getTime());
}

void GameDirector::acceptPick(const SubmitPick& request) {
    if (!context_.stage) return;
    context_.stage->applyRoom(context_.room);
    if (const match::GameSession* session = context_.stage->findChoiceSession())
        ChoiceArbiter::acceptPick(context_.room, *session, request);
}

void GameDirector::checkWorld() {
    if (!context_.stage || context_.stage->isFinished() || context_.getTime() < nextWorldCheckTime_) return;
    nextWorldCheckTime_ = context_.getTime() + minWorldCheckInterval;
    OnlineStage& stage = *context_.stage;
    const sim::World previous = stage.getConfirmedWorld();
    stage.getRollback().rebuildWorlds();
    if (sim::computeHash(previous) == sim::computeHash(stage.getConfirmedWorld())) return;

    stage.countResync();
    context_.output.stage.isDiscontinuous = true;
    context_.output.events.emplace_back(DesyncHealed{
        formatDesyncReport(previous, stage.getConfirmedWorld(), stage.getSession().getLevel().name)});
}

void GameDirector::update(const sim::Inputs& localInputs, transport::Time roundTrip) {
    Room& room = context_.room;
    if (room.phase == RoomPhase::Lobby || !context_.stage || !authority_) {
        assignSlots();
        return;
    }
    OnlineStage& stage = *context_.stage;
    // The previous host's inputs can join a player whose slot this member was never told of.
    for (const match::PlayerSlots& slots = stage.getSession().getPlayers(); room.slots.size() < slots.size();)
        room.slots.add({match::ControllerType::Bot, slots[room.slots.size()].team});
    room.isAssisted |=
        takesOverBotScore(stage.getSession().getPlayers(), room.slots, stage.getConfirmedWorld());
    if (room.phase == RoomPhase::Playing) {
        stage.updateInputDelay(roundTrip);
        stage.setLocalInputs(localInputs);
        updateStage(stage, *authority_);
    } else {
        updateIntermission(stage);
    }
}

void GameDirector::updateIntermission(OnlineStage& finishedStage) {
    Room& room = context_.room;
    const transport::Time now = context_.getTime();
    finishedStage.applyRoom(room);
    if (const match::GameSession* pending = finishedStage.findChoiceSession()) {
        if (!choiceArbiter_) choiceArbiter_.emplace(room, now); // after a takeover
        const std::optional<match::ExpeditionChoices> choices = choiceArbiter_->update(room, *pending, now);
        if (choices && !room.isHostProvisional)
            startNextStage(finishedStage, applyChoices(*pending, *choices));
    } else if (!room.isHostProvisional &&
               (room.areAllReady() || now >= phaseStartTime_ + intermissionTimeout)) {
        match::GameSession session =
            finishedStage.getSession().finishStage(sim::StageResult{finishedStage.getConfirmedWorld()}).after;
        session.setPlayers(room.slots);
        session.beginNextAttempt(); // gives a state to those who have joined in the intermission
        startNextStage(finishedStage, std::move(session));
    }
}

// Each host has a step of its own, so that a new one does not repeat an id that the last has just used.
StageId GameDirector::generateStageId() const {
    constexpr std::uint32_t stepCount = 127; // the low byte must differ too
    return StageId{std::to_underlying(context_.room.stageId) + 1 +
                   std::to_underlying(context_.localId) % stepCount};
}

void GameDirector::publishStage(const match::GameSession& session, StageId id, RoomPhase phase) {
    Room& room = context_.room;
    room.stageId = id;
    room.game = summarizeGame(session, offer_.title);
    room.isAssisted = session.getMatchInfo().isAssisted;
    enterPhase(phase);
}

void GameDirector::startStage(match::GameSession session, StageKey key, sim::FriendlyFire friendlyFire) {
    publishStage(session, key.stage, RoomPhase::Playing);

    const sim::World world = session.createStageSetup(friendlyFire).createWorld();
    authority_.emplace(context_.stage.emplace(key, std::move(session), world, -stageIntroTicks),
                       offer_.partnerSkill);
    context_.output.events.emplace_back(StageStarted{});
}

void GameDirector::startNextStage(const OnlineStage& finishedStage, match::GameSession session) {
    if (context_.room.isAssisted) session.markAssisted();
    startStage(std::move(session), {generateStageId(), finishedStage.getKey().game},
               finishedStage.getConfirmedWorld().rules.friendlyFire);
}

void GameDirector::updateStage(OnlineStage& stage, InputAuthority& authority) {
    Room& room = context_.room;
    pauseArbiter_.update(room, context_.getTime());
    stage.applyRoom(room);
    stage.synchronize(context_.output.stage);
    if (stage.getConfirmedWorld().isOver()) {
        if (!room.isHostProvisional) finishStage(stage); // a result cannot be taken back
        return;
    }
    if (room.pause) return;

    const SlotIndices localSlots = room.listSlots(context_.localId);
    stage.addLocalInputs(localSlots);
    authority.acceptInputs(stage, localSlots, stage.getRollback().getLocalInputs(), stage.getClock());
    authority.fillInputs(stage);
    stage.advance(context_.output.stage);
}

void GameDirector::finishStage(OnlineStage& stage) {
    stage.finish(context_.output.events);
    if (stage.findChoiceSession() != nullptr) {
        enterPhase(RoomPhase::Intermission);
        choiceArbiter_.emplace(context_.room, context_.getTime());
        return;
    }
    match::StageCompletion completion =
        stage.getSession().finishStage(sim::StageResult{stage.getConfirmedWorld()});
    if (completion.transition == match::StageTransition::Ending &&
        sim::getStageSource(completion.after.getMode()) == sim::StageSource::List)
        completion.after.goToStage(1);
    if (completion.isGameFinished())
        offerAgain(completion.after);
    else
        enterPhase(RoomPhase::Intermission);
}

void GameDirector::offerAgain(const match::GameSession& session) {
    GameOffer offer = offer_;
    const Seed seed = Random::mixBits(session.getSeed());
    // An expedition shows its seed.
    offer.session =
        session.createRestartedSession(session.getMatchInfo().expedition ? match::makeShortSeed(seed) : seed);
    enterPhase(RoomPhase::Lobby);
    setOffer(std::move(offer));
}

void GameDirector::enterPhase(RoomPhase phase) {
    Room& room = context_.room;
    room.phase = phase;
    room.pause.reset();
    room.ballot.reset();
    choiceArbiter_.reset();
    for (Member& member : room.members) member.isReady = false;
    pauseArbiter_ = {};
    phaseStartTime_ = context_.getTime();
}

} // namespace tankcity::net
