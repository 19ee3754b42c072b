#include "app/expedition_screens.hpp"
#include "app/online_match_fixture.hpp"
#include "support/catch.hpp"
#include "support/online_expedition.hpp"
#include "support/online_room.hpp"

namespace tankcity::test {
namespace {

void decideOnlineStage(OnlinePair& pair, int stageNumber, sim::StagePhase phase) {
    runUntilTrue(pair.host, [&] {
        return std::ranges::all_of(std::array{&pair.host, &pair.guest}, [&](AppDriver* game) {
            const net::OnlineStage* stage = getOnlineSession(*game).findStage();
            return stage != nullptr && !stage->isFinished() &&
                   stage->getSession().getStageNumber() == stageNumber;
        });
    });
    for (AppDriver* game : {&pair.host, &pair.guest}) decideStageInIntro(getOnlineSession(*game), phase);
    runUntilTrue(pair.host, [&] { return getOnlineStage(pair.guest).isFinished(); });
}

void winFirstOnlineStage(OnlinePair& pair) {
    auto& [host, guest] = pair;
    hostLobby(host).getApp().handleRequest(ui::StartMatch{createExpeditionOffer().session});
    joinHost(guest, host, "Bob");
    startWhenReady(host);
    decideOnlineStage(pair, 1, sim::StagePhase::Cleared);
}

// From the host's lobby, with the newest save.
void offerSavedRun(AppDriver& host) {
    host.runTicks(60).clickText("Choose the game").runTicks(30).clickText("SAVED RUN").runTicks(30).confirm();
    host.runTicks(30);
}

} // namespace

TEST_CASE("an online daily expedition is each member's counted try, and ends in the lobby") {
    constexpr match::DayNumber date = 2027'01'31;
    OnlinePair pair;
    auto& [host, guest] = pair;
    hostLobby(host).getApp().handleRequest(
        ui::StartMatch{createExpeditionOffer(1, {.dailyDate = date}).session});
    joinHost(guest, host, "Bob");
    startWhenReady(host);
    decideOnlineStage(pair, 1, sim::StagePhase::Cleared);

    for (int attempt = 0; attempt < 20 && getOnlineStage(host).isFinished(); ++attempt)
        for (AppDriver* game : {&host, &guest})
            game->runTicks(40).sendAction(input::UiAction::Left).confirm();
    decideOnlineStage(pair, 2, sim::StagePhase::GameOver);

    for (AppDriver* game : {&host, &guest}) {
        const store::ExpeditionResult* result =
            game->getStores().scores.getProgress().expedition.findDaily(date);
        REQUIRE(result != nullptr);
        CHECK(result->outcome == store::ExpeditionOutcome::Lost);
        CHECK(result->countWonStages() == 1);
        game->runTicks(240).clickText("TO THE LOBBY").runUntilText("Who is here");
        CHECK_FALSE(game->getStores().saves.hasSavedGame());
    }
}

TEST_CASE("the win of an online expedition gives each member the same result, unlocks and screen") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    host.getStores().saves.save(createSafeRunOffer(1, level::expeditionStageCount).session, {});
    offerSavedRun(hostLobby(host));
    joinHost(guest, host, "Bob").runTicks(30);
    CHECK(guest.containsText("stage 15 of 15"));
    startWhenReady(host);

    for (AppDriver* game : {&host, &guest}) game->runUntilText("EXPEDITION WON!");
    host.runTicks(240);
    const auto& hostBests = host.getStores().scores.getProgress().expedition.bests;
    REQUIRE(hostBests.size() == 1);
    for (AppDriver* game : {&host, &guest}) {
        INFO(game->describeScreen());
        const store::ExpeditionProgress& progress = game->getStores().scores.getProgress().expedition;
        CHECK(progress.getUnlockedTierCount() == 2);
        CHECK(progress.getUnlockedChassisCount() == 2);
        CHECK(progress.winIds == std::vector{hostBests[0].sessionId});
        const store::ExpeditionResult& best = progress.bests.at(0);
        CHECK(best.countWonStages() == level::expeditionStageCount);
        CHECK((best.points == hostBests[0].points && best.ticks == hostBests[0].ticks));
        CHECK(game->containsText("Unlocked: tier 2, Scout"));
        CHECK_FALSE(game->getStores().saves.hasSavedGame());
    }
}

TEST_CASE("a former guest hosts its save of an online expedition, and each member keeps one save") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    winFirstOnlineStage(pair);
    for (AppDriver* game : {&host, &guest}) game->relaunch();

    offerSavedRun(hostLobby(guest, "Bob"));
    joinHost(host, guest, "Anna");
    startWhenReady(guest);
    CHECK(getOnlineSession(guest).listLocalSlots() == net::SlotIndices{1});
    for (int attempt = 0; attempt < 20 && getOnlineStage(guest).isFinished(); ++attempt)
        for (AppDriver* game : {&host, &guest})
            game->runTicks(40).sendAction(input::UiAction::Left).confirm();
    decideOnlineStage(pair, 2, sim::StagePhase::Cleared);
    host.runTicks(30);

    for (AppDriver* game : {&host, &guest}) {
        store::SaveStore& saves = game->relaunch().getStores().saves;
        REQUIRE(saves.listIds().size() == 1);
        CHECK(saves.load(saves.listIds().front())->setup.matchInfo.stageNumber == 3);
    }
}

TEST_CASE("a room refuses a saved game that is no expedition") {
    AppDriver host;
    host.getStores().saves.save(createEndlessGame(1), {});
    offerSavedRun(hostLobby(host));
    CHECK(host.containsText("Only an expedition can be continued online"));
    CHECK_FALSE(getOnlineSession(host).getRoom().game.isSavedRun);
}

TEST_CASE("each member picks a chassis in the lobby, from those that it has unlocked") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    winLastRunStage(guest).relaunch();
    hostLobby(host).getApp().handleRequest(ui::StartMatch{createExpeditionOffer().session});
    joinHost(guest, host, "Bob").runTicks(30);
    for (AppDriver* game : {&host, &guest}) {
        game->sendAction(input::UiAction::Down);
        for (int count = 0; count < 3; ++count) game->sendAction(input::UiAction::Right).runTicks(30);
    }
    startWhenReady(host);

    const sim::PlayerStates& states = getOnlineStage(host).getSession().getPlayerStates();
    CHECK(states[0].loadout.chassis == sim::Chassis::Standard);
    CHECK(states[1].loadout.chassis == sim::Chassis::Scout);
}

TEST_CASE("a guest that leaves an online expedition between two stages keeps a save with its choice") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    winFirstOnlineStage(pair);

    store::SaveStore& saves = guest.relaunch().getStores().saves;
    REQUIRE(saves.listIds().size() == 1);
    const store::SaveGamePtr save = saves.load(saves.listIds().front());
    REQUIRE(save != nullptr);
    CHECK(save->setup.matchInfo.expedition.value().isChoicePending);
    CHECK(save->setup.matchInfo.players[0].isBot());

    joinHost(guest, host, "Bob").runTicks(60);
    CHECK_FALSE(guest.containsText("LOBBY"));
    guest.sendAction(input::UiAction::Left).confirm().runTicks(30);
    CHECK(getOnlineSession(host).getRoom().ballot.value().choices.picks[1].has_value());
}

} // namespace tankcity::test
