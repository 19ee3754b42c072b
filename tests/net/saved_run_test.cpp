#include "match/expedition_fixtures.hpp"
#include "support/online_expedition.hpp"
#include "support/online_room.hpp"
#include "tankcity/net/bot_choices.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::test {

TEST_CASE("a room continues a saved run from its tick, and every member has the win of its last stage") {
    net::GameOffer offer = createSafeRunOffer(2, level::expeditionStageCount);
    match::StageRunner runner{offer.session.createStageSetup()};
    for (Events events; runner.getWorld().tick < 70;)
        runner.advance({{sim::Input{Direction::Up, sim::Trigger::Released}}}, events);
    offer.savedProgress = std::make_shared<const match::StageProgress>(runner.getProgress());
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(offer);
    for (const int playerCount : {1, 1, 0}) // the second has no saved tank
        room.addGuest({.name = {}, .playerCount = playerCount, .target = {}});
    REQUIRE(room.startGame());
    room.runFrames(60);
    for (const OnlinePeer& peer : room.getPeers()) {
        CHECK(peer.session->getRoom().pause.has_value());
        CHECK(computeHash(peer.getStage().getConfirmedWorld()) == computeHash(runner.getWorld()));
    }

    host.session->sendRequest(net::SetPaused{false});
    REQUIRE(room.runUntilFinished());
    room.runFrames(30);

    CHECK(room.findDisagreement().value_or("").empty());
    for (const OnlinePeer& peer : room.getPeers()) {
        const net::StageFinished finished = peer.listEvents<net::StageFinished>().at(0);
        const match::StageCompletion completion = finished.session.finishStage(*finished.runner);
        CHECK(completion.transition == match::StageTransition::Ending);
        CHECK(completion.after.getPlayerStates().size() == 3);
        CHECK(getRunState(completion.after).runId == getRunState(offer.session).runId);
        const net::Room& lobby = peer.session->getRoom();
        CHECK((lobby.phase == net::RoomPhase::Lobby && !lobby.game.isSavedRun));
        CHECK(lobby.game.stageNumber == 1);
    }
}

TEST_CASE("a run that was saved between stages opens its ballot, which survives the loss of the host") {
    const net::GameOffer offer = createSavedRunOffer(2);
    const sim::PerPlayer<match::UpgradeOffer> savedOffers = createIntermission(offer.session).offers;
    OnlineRoom room;
    OnlinePeer& host = room.addHost(offer);
    const OnlinePeer& first = room.addGuest();
    REQUIRE(room.startGame());
    const OnlinePeer& lateGuest = room.addGuest();
    room.runFrames(60);
    for (const OnlinePeer& peer : room.getPeers()) {
        const match::GameSession* pending = peer.session->findChoiceSession();
        REQUIRE(pending != nullptr);
        CHECK(pending->getPlayers().size() == 3);
        for (const int index : {0, 1})
            CHECK(createIntermission(*pending).offers[index] == savedOffers[index]);
    }

    if (GENERATE(false, true)) host.kill();
    for (int round = 0; round < 100 && lateGuest.getStage().isFinished(); ++round) {
        for (const OnlinePeer& peer : room.getPeers())
            if (peer.session) submitBotChoices(*peer.session);
        room.runFrames(30);
    }

    for (const OnlinePeer* peer : {&first, &lateGuest}) {
        const match::GameSession& session = peer->getStage().getSession();
        CHECK((session.getStageNumber() == 3 && !isChoicePending(session)));
        for (const PlayerState& playerState : session.getPlayerStates())
            CHECK(playerState.loadout.upgrades.size() == 2);
        CHECK(peer->listEvents<net::StageFinished>().empty());
    }
}

TEST_CASE("members get a saved run's human tanks first, and only a bot's score makes it assisted") {
    net::GameOffer offer = createSavedRunOffer(1, 3);
    offer.session = changeRunState(offer.session, [](match::SessionState& state, match::ExpeditionState&) {
        for (const int index : {0, 1}) state.matchInfo.players[index].controller = match::ControllerType::Bot;
        state.stats.wasRemote[1] = true;
    });
    const int guestCount = GENERATE(0, 1, 2);
    OnlineRoom room;
    const OnlinePeer& host = room.addHost(offer);
    for (int count = 0; count < guestCount; ++count) {
        room.addGuest();
        room.runFrames(30);
    }
    REQUIRE(room.startGame());
    room.runFrames(30);

    CHECK(host.session->getRoom().slots.size() == 3);
    CHECK(host.session->getRoom().isAssisted == (guestCount == 2));
    for (int expectedIndex = 2; const OnlinePeer& peer : room.getPeers())
        CHECK(peer.session->listLocalSlots() == net::SlotIndices{expectedIndex--});
}

} // namespace tankcity::test
