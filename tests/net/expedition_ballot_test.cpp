#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/online_expedition.hpp"
#include "support/online_room.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/json_serializer.hpp"
#include "tankcity/net/bot_choices.hpp"
#include "tankcity/net/choice_arbiter.hpp"
#include "tankcity/net/stage_state.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::test {
namespace {

using level::Road;
using match::Pick;
using net::BallotStep;

// A guest can stop a few ticks after its host at a pause, so the host's world first catches up.
bool hasWorldOfHost(const OnlinePeer& peer, const OnlinePeer& host) {
    const net::OnlineStage& stage = peer.getStage();
    World world = host.getStage().getConfirmedWorld();
    for (Events events; world.tick < stage.getConfirmedWorld().tick && !world.isOver();)
        advanceWorld(world, stage.getRollback().getFinalInputs().getTickInputs(world.tick), events);
    return computeHash(world) == computeHash(stage.getConfirmedWorld());
}

// An online expedition of a host and two guests, which have slots 0 to 2.
class BallotFixture {
public:
    bool holdsForAll(const std::function<bool(const net::OnlineSession&)>& condition) {
        return std::ranges::all_of(room.getPeers(), [&](const OnlinePeer& peer) {
            return !peer.session || condition(*peer.session);
        });
    }

    void runUntilAll(const std::function<bool(const net::OnlineSession&)>& condition, int maxSeconds = 20) {
        REQUIRE(room.runUntil([&] { return holdsForAll(condition); }, maxSeconds * sim::ticksPerSecond));
    }

    void runUntilStage(int stageNumber, int maxSeconds = 20) {
        runUntilAll(
            [&](const net::OnlineSession& session) {
                return session.findStage() != nullptr &&
                       session.findStage()->getSession().getStageNumber() == stageNumber;
            },
            maxSeconds);
    }

    void runUntilBallot() {
        runUntilAll([](const net::OnlineSession& session) {
            return session.getRoom().ballot && session.findChoiceSession() != nullptr;
        });
    }

    void winStage(int stageNumber) {
        runUntilStage(stageNumber);
        for (const OnlinePeer& peer : room.getPeers())
            if (peer.session) decideStageInIntro(*peer.session);
        runUntilBallot();
    }

    void reachFirstBallot() {
        room.runFrames(60);
        REQUIRE(room.startGame());
        winStage(1);
    }

    void chooseAsBots(int nextStageNumber) {
        for (int round = 0; round < 40 && room.getHost().getStage().isFinished(); ++round) {
            for (const OnlinePeer& peer : room.getPeers())
                if (peer.session) submitBotChoices(*peer.session);
            room.runFrames(30);
        }
        runUntilStage(nextStageNumber, 2);
    }

    void pick(const OnlinePeer& peer, int playerIndex, Pick choice) {
        peer.session->sendRequest(net::SubmitPick{peer.session->getRoom().stageId, playerIndex, choice});
    }

    void vote(const OnlinePeer& peer, int playerIndex, Road road) {
        peer.session->sendRequest(net::SubmitVote{peer.session->getRoom().stageId, playerIndex, road});
    }

    net::Ballot getBallot() { return room.getHost().session->getRoom().ballot.value(); }

    // Requires that every member derives them too.
    sim::PerPlayer<match::UpgradeOffer> getOffers() {
        const auto offers = createIntermission(*room.getHost().session->findChoiceSession()).offers;
        REQUIRE(holdsForAll([&](const net::OnlineSession& session) {
            return createIntermission(*session.findChoiceSession()).offers == offers;
        }));
        return offers;
    }

    bool isOwnedOnAllMachines(int playerIndex, sim::Upgrade upgrade) {
        return holdsForAll([&](const net::OnlineSession& session) {
            return session.findStage()->getSession().getPlayerStates()[playerIndex].loadout.contains(upgrade);
        });
    }

    OnlinePeer& addGuest(net::JoinConfig config = {}) {
        OnlinePeer& peer = room.addGuest(std::move(config));
        room.runFrames(20);
        return peer;
    }

    OnlineRoom room;
    OnlinePeer& host = room.addHost(createExpeditionOffer());
    OnlinePeer& first = addGuest();
    OnlinePeer& second = addGuest({.name = "Second", .target = {}});
};

} // namespace

TEST_CASE_METHOD(BallotFixture,
                 "four players and a spectator on lossy links play an expedition with equal hashes") {
    addGuest();
    addGuest({.name = {}, .playerCount = 0, .target = {}});
    first.session->sendRequest(net::SetChassis{0, sim::Chassis::Tinker});
    first.session->sendRequest(net::SetChassis{1, sim::Chassis::Scout}); // it has no second player
    for (OnlinePeer& peer : room.getPeers()) peer.machine.setLink(makeLink(60, 8, 5, 2));
    reachFirstBallot();
    for (int stageNumber = 2; stageNumber <= 4; ++stageNumber) {
        getOffers();
        chooseAsBots(stageNumber);
        if (stageNumber < 4) winStage(stageNumber);
    }
    room.runFrames(net::stageIntroTicks + 400);
    host.session->sendRequest(net::SetPaused{});
    room.runFrames(90);

    const sim::World& world = host.getStage().getConfirmedWorld();
    CHECK(world.tick > 300);
    CHECK(world.players[1].getPlayerState().loadout.chassis == sim::Chassis::Tinker);
    CHECK(world.players[2].getPlayerState().loadout.chassis == sim::Chassis::Standard);
    CHECK_FALSE(world.players[0].getPlayerState().loadout.upgrades.empty());
    for (const OnlinePeer& peer : room.getPeers()) {
        CHECK(hasWorldOfHost(peer, host));
        CHECK(peer.listEvents<net::DesyncHealed>().empty());
        CHECK(peer.listEvents<net::StageFinished>().size() == 3);
    }
}

TEST_CASE_METHOD(BallotFixture, "the host accepts only a player's own choices, in their step") {
    OnlinePeer& spectator = addGuest({.name = {}, .playerCount = 0, .target = {}});
    pick(first, 1, Pick::First); // in the lobby
    reachFirstBallot();
    const auto offers = getOffers();
    pick(first, 0, Pick::First);
    pick(first, 3, Pick::First);
    pick(spectator, 2, Pick::First);
    vote(first, 1, Road::Safe);
    first.session->sendRequest(net::SubmitPick{net::StageId{}, 1, Pick::First});
    first.session->sendRequest(net::SetChassis{0, sim::Chassis::Scout});
    room.runFrames(20);
    CHECK((getBallot().choices == match::ExpeditionChoices{}));
    CHECK(host.session->getRoom().listChassis()[1] == sim::Chassis::Standard);

    pick(first, 1, Pick::Repair);
    pick(second, 2, Pick::Repair);
    pick(host, 0, Pick::Second);
    pick(host, 0, Pick::Third);
    room.runFrames(20);
    REQUIRE(std::ranges::count(getBallot().choices.picks, Pick::Repair) == 1);
    CHECK(getBallot().step == BallotStep::Picking);
    const int refusedIndex = getBallot().choices.picks[1] ? 2 : 1;
    pick(refusedIndex == 1 ? first : second, refusedIndex, Pick::Third);
    room.runFrames(20);

    vote(first, 1, Road::Safe);
    vote(first, 1, Road::Risky);
    vote(first, 2, Road::Safe);
    vote(host, 0, Road::Safe);
    room.runFrames(20);
    CHECK(getBallot().step == BallotStep::Voting);
    CHECK((spectator.session->getRoom().ballot.value().choices == getBallot().choices));
    vote(second, 2, Road::Risky);
    runUntilStage(2, 3);
    CHECK(isOwnedOnAllMachines(0, offers[0][Pick::Second]));
    CHECK(isOwnedOnAllMachines(refusedIndex, offers[refusedIndex][Pick::Third]));
    const match::ExpeditionState expedition =
        spectator.getStage().getSession().getMatchInfo().expedition.value();
    CHECK(expedition.base.isIntact());
    CHECK(expedition.getCurrentStep().road == Road::Risky);
}

TEST_CASE_METHOD(BallotFixture,
                 "an idle player delays a ballot until its timeouts, and an absent one does not") {
    reachFirstBallot();
    pick(host, 0, Pick::First);
    pick(first, 1, Pick::First);
    const bool isAbsent = GENERATE(false, true);
    if (isAbsent) {
        second.kill();
    } else {
        room.runFrames((static_cast<int>(net::pickTimeout.count()) - 2) * sim::ticksPerSecond);
        CHECK(getBallot().step == BallotStep::Picking);
        CHECK(first.session->getRoom().ballot.value().secondsLeft <= 3);
    }
    room.runFrames(3 * sim::ticksPerSecond);
    REQUIRE(getBallot().step == BallotStep::Voting);
    CHECK(getBallot().choices.picks[2].has_value());
    vote(host, 0, Road::Risky);
    vote(first, 1, Road::Risky);
    room.runFrames(30);
    CHECK(getBallot().step == (isAbsent ? BallotStep::Closed : BallotStep::Voting));
    runUntilStage(2, isAbsent ? 2 : static_cast<int>(net::voteTimeout.count()) + 2);
    CHECK(first.getStage().getSession().getMatchInfo().expedition.value().getCurrentStep().road ==
          Road::Risky);
}

TEST_CASE_METHOD(BallotFixture, "a new host continues the ballot with its choices") {
    reachFirstBallot();
    const auto offers = getOffers();
    pick(host, 0, Pick::Third);
    pick(second, 2, Pick::Second);
    room.runFrames(30);
    if (GENERATE(false, true))
        host.kill();
    else
        host.session.reset();
    runUntilAll([&](const net::OnlineSession& session) {
        return session.getRoom().hostId == first.session->getLocalId();
    });
    CHECK(getBallot().step == BallotStep::Picking);
    CHECK((getOffers() == offers));
    chooseAsBots(2);
    CHECK(isOwnedOnAllMachines(0, offers[0][Pick::Third]));
    CHECK(isOwnedOnAllMachines(2, offers[2][Pick::Second]));
    CHECK(second.listEvents<net::StageFinished>().size() == 1);
}

TEST_CASE_METHOD(BallotFixture, "members that arrive during a ballot have its offers, and no result") {
    reachFirstBallot();
    const auto earlierOffers = getOffers();
    second.kill();
    const OnlinePeer& rejoiner = addGuest({.name = "Second", .target = {}});
    room.runFrames(60);
    const OnlinePeer& joiner = addGuest();
    addGuest({.name = {}, .playerCount = 0, .target = {}});
    runUntilBallot();
    const auto offers = getOffers();
    CHECK(std::equal(offers.begin(), offers.begin() + 3, earlierOffers.begin()));

    pick(rejoiner, 2, Pick::Second);
    pick(joiner, 3, Pick::Third);
    room.runFrames(30);
    chooseAsBots(2);
    CHECK(isOwnedOnAllMachines(2, offers[2][Pick::Second]));
    CHECK(isOwnedOnAllMachines(3, offers[3][Pick::Third]));
    CHECK(joiner.listEvents<net::StageFinished>().empty());
    CHECK(joiner.listEvents<net::StageStarted>().size() == 1);
}

TEST_CASE_METHOD(BallotFixture, "a joiner and a new host in mid-stage have the whole expedition") {
    reachFirstBallot();
    chooseAsBots(2);
    const std::string expectedState =
        net::writeStageState(host.getStage().getSession(), host.getStage().getConfirmedWorld());
    room.runFrames(net::stageIntroTicks + 200);
    const OnlinePeer& joiner = addGuest();
    host.session.reset();
    room.runFrames(150);
    joiner.session->sendRequest(net::SetPaused{});
    room.runFrames(60);

    REQUIRE(first.session->isHost());
    CHECK(joiner.getStage().getConfirmedWorld().players.size() == 4);
    CHECK(hasWorldOfHost(joiner, first));
    CHECK(joiner.listEvents<net::DesyncHealed>().empty());
    CHECK(match::toJson(joiner.getStage().getSession().getMatchInfo().expedition) ==
          match::toJson(net::readStageState(expectedState).session.getMatchInfo().expedition));
}

TEST_CASE_METHOD(BallotFixture, "a room whose ballot or expedition contradicts its game is refused") {
    reachFirstBallot();
    using Damage = void (*)(net::Room&);
    for (const Damage damage :
         std::initializer_list<Damage>{[](net::Room& state) { state.ballot.reset(); },
                                       [](net::Room& state) { state.phase = net::RoomPhase::Lobby; },
                                       [](net::Room& state) { state.game.expedition.reset(); },
                                       [](net::Room& state) { state.game.mode = GameMode::Endless; },
                                       [](net::Room& state) {
                                           state.game.expedition =
                                               match::ExpeditionConfig{.dailyDate = 2027'02'30};
                                       }}) {
        net::Room state = host.session->getRoom();
        REQUIRE_NOTHROW(checkRoom(state));
        damage(state);
        CHECK_THROWS_AS(checkRoom(state), FormatError);
    }
    const match::GameSession& pending = *host.session->findChoiceSession();
    CHECK_THROWS_AS(
        net::readStageState(net::writeStageState(pending, pending.createStageSetup().createWorld())),
        FormatError);
}

TEST_CASE("a stage's result lists the ticks that a member has not driven") {
    OnlineRoom room;
    room.addHost(createSafeOffer(8));
    const OnlinePeer& steady = room.addGuest();
    room.runFrames(20);
    const OnlinePeer& interrupted = room.addGuest();
    REQUIRE(room.startGame());
    room.runFrames(net::stageIntroTicks + 120);
    interrupted.machine.setConnected(false);
    room.runFrames(2 * sim::ticksPerSecond);
    interrupted.machine.setConnected(true);
    REQUIRE(room.runUntilFinished());

    CHECK(steady.listEvents<net::StageFinished>()[0].absences[1].empty());
    CHECK_FALSE(steady.listEvents<net::StageFinished>()[0].absences[0].empty());
    CHECK_FALSE(interrupted.listEvents<net::StageFinished>()[0].absences[2].empty());
}

} // namespace tankcity::test
