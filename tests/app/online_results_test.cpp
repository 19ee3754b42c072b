#include "app/online_match_fixture.hpp"
#include "app/story_fixtures.hpp"
#include "support/catch.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/ui/story_info.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::PlayerAction;

namespace {

// Returns the final hash of each stored replay, after verifying it.
std::set<std::uint64_t> listVerifiedReplayHashes(AppDriver& game) {
    std::set<std::uint64_t> hashes;
    for (const store::ReplayEntry& entry : game.getStores().replays.listReplays()) {
        const match::Replay replay = store::loadReplay(entry.file);
        CHECK(match::findFirstDifference(replay).value_or("").empty());
        hashes.insert(sim::computeHash(replay.keyframes.back()));
    }
    return hashes;
}

const store::Progress& getStoredProgress(AppDriver& game) {
    return game.getStores().scores.getProgress();
}

void leaveByMenu(AppDriver& game) {
    game.escape().runTicks(30).clickText("LEAVE").runTicks(20).clickText("LEAVE").runTicks(2);
}

// From the title to the first tick of the only saved game, which opens paused.
void continueOnlySave(AppDriver& game) {
    const std::vector<match::SessionId> ids = game.getStores().saves.listIds();
    REQUIRE(ids.size() == 1);
    game.getApp().handleRequest(ui::ContinueMatch{ids.front()});
    game.runTicks(1);
}

} // namespace

TEST_CASE("each member of a co-op game gets its replays, and each player its records", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    AppDriver spectator{host.network};
    joinHost(guest, hostLevels(host, host.levels.getPath() / "campaign"), "Bob");
    joinHost(spectator, host, "Cy", 0);
    runUntilOnlineSpawn(startWhenReady(host)).winStage().runTicks(30);
    for (const AppDriver* game : {&host, &guest, &spectator}) CHECK(game->containsText("STAGE 1 CLEAR"));
    CHECK(spectator.containsText("Bob"));

    guest.escape().escape().runTicks(30);
    CHECK(guest.containsLabels({"Ann", "not ready yet", "Bob", "ready"}));
    host.escape().escape().runUntilLabels({"STAGE 2", "Beta"});
    runUntilOnlineSpawn(host).winStage().runTicks(30);

    const std::set<std::uint64_t> hashes = listVerifiedReplayHashes(host);
    CHECK(hashes.size() == 2);
    for (AppDriver* game : {&guest, &spectator}) CHECK(listVerifiedReplayHashes(*game) == hashes);
    for (AppDriver* game : {&host, &guest}) {
        CHECK(getStoredProgress(*game).stages.size() == 2);
        REQUIRE(getStoredProgress(*game).tables.size() == 1);
        CHECK_FALSE(getStoredProgress(*game).tables[0].name.empty());
    }
    CHECK(getStoredProgress(guest).tables[0].packId == getStoredProgress(host).tables[0].packId);
    CHECK(getStoredProgress(spectator).stages.empty());
    for (AppDriver* game : {&host, &guest, &spectator}) CHECK_FALSE(game->getStores().saves.hasSavedGame());

    guest.escape().escape().escape().escape().runUntilText("Your initials");
    guest.runTicks(30).typeText("bob").escape().runTicks(1);
    CHECK(getStoredProgress(guest).tables[0].scores[0].initials == "BOB");
    CHECK(guest.containsText("Ann"));
    CHECK(getOnlineSession(guest).getRoom().phase == net::RoomPhase::Lobby);
}

TEST_CASE("an online duel is recorded only for its winner", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.start(host.levels.write("range", formatLevelText("E.@2.@ ..@..@ ..@@@@ .. 1. .. .. E")));
    for (int round = 1; round <= sim::roundsToWin; ++round) {
        if (round > 1) runUntilOnlineSpawn(host);
        host.hold(PlayerAction::Fire).runUntilText(formatText("ROUND {} TO Ann", round));
        host.release(PlayerAction::Fire).runTicks(120).escape();
        guest.escape();
    }
    CHECK(guest.containsText("Ann WINS!"));
    CHECK(host.countPlays(render::MusicTrack::Victory) == 1);
    CHECK(guest.countPlays(render::MusicTrack::RoundWon) == 0);
    CHECK(guest.countPlays(render::MusicTrack::GameOver) == 1);
    CHECK(getStoredProgress(host).tables.size() == 1);
    CHECK(getStoredProgress(guest).tables.empty());
    CHECK(getStoredProgress(guest).stages.empty());
    CHECK(listVerifiedReplayHashes(guest) == listVerifiedReplayHashes(host));

    CHECK_FALSE(guest.containsText("REMATCH"));
    CHECK_FALSE(guest.clickText("BACK TO THE LOBBY").containsText("WINS"));
    CHECK(getOnlineSession(guest).getRoom().members.size() == 2);
}

TEST_CASE("a guest earns Story's medals only for a stage whose content it has", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    installStory(host);
    installStory(guest);
    const bool isEdited = GENERATE(false, true);
    if (isEdited) host.levels.write("story/1-2-street.txt", createStoryLevel("Street 2", 600));

    pair.start(host.levels.getPath() / "story/1-2-street.txt");
    host.winStage().runTicks(30);
    CHECK(getStoredProgress(host).story.getMedals({1, 2}).getCount() == 3);
    CHECK(getStoredProgress(guest).story.getMedals({1, 2}).getCount() == (isEdited ? 0 : 3));
    CHECK(guest.containsText(isEdited ? "STAGE 1 CLEAR" : "STAGE 1-2 CLEAR"));
}

TEST_CASE("a boss that is beaten online is followed by its district's page", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    installStory(host);
    installStory(guest);
    pair.start(host.levels.getPath() / "story/1-5-street.txt");
    host.winStage().runTicks(30);
    guest.escape().escape().runUntilText(ui::getChapterInfo(1).ending.lines[3]);
    CHECK(guest.escape().runTicks(30).containsText("LOBBY"));
}

TEST_CASE("hosting a copy of a Story stage earns its host no medal", "[online]") {
    OnlinePair pair;
    installStory(pair.host);
    pair.start(pair.host.levels.write("copy.txt", createStoryLevel("Street 2")));
    REQUIRE(pair.host.winStage().runTicks(30).containsText("CLEAR"));
    CHECK(getStoredProgress(pair.host).story.getMedals({1, 2}).getCount() == 0);
}

TEST_CASE("a guest continues alone, into the later stages, after its host vanishes", "[online]") {
    AppDriver guest;
    {
        AppDriver host{guest.network};
        joinHost(guest, hostLevels(host, host.levels.getPath() / "campaign"), "Bob");
        runUntilOnlineSpawn(startWhenReady(host));
        host.machine.setConnected(false);
    }
    std::filesystem::remove_all(guest.levels.getPath() / "campaign");
    guest.runUntilText("Reconnecting...");
    const int savedTick = getOnlineStage(guest).getConfirmedWorld().tick;
    leaveByMenu(guest);

    continueOnlySave(guest.relaunch());
    const store::SaveGamePtr save = guest.getStores().saves.load(guest.getStores().saves.listIds().front());
    REQUIRE(save != nullptr);
    CHECK(save->stageProgress.world.transform([](const sim::World& world) { return world.tick; }) ==
          savedTick);
    CHECK(save->setup.matchInfo.players[0].isBot());
    CHECK_FALSE(save->setup.matchInfo.players[1].isBot());
    guest.escape().runUntilText("STAGE 1 CLEAR"); // the computer drives the tank in the corridor
    guest.runUntilLabels({"STAGE 2", "Beta"});
}

TEST_CASE("a guest's save of a duel or of a Story stage continues as one", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    installStory(host);
    installStory(guest);
    host.levels.write("range", formatLevelText("E.@2.@ ..@..@ ..@@@@ .. 1. .. .. E"));
    const auto [file, menuItem] = GENERATE(table<std::string, std::string>(
        {{"range", "RESTART ROUND"}, {"story/1-2-street.txt", "QUIT TO MAP"}}));
    pair.start(host.levels.getPath() / file);
    leaveByMenu(guest);
    continueOnlySave(guest.relaunch());
    CHECK(guest.containsText(menuItem));
    CHECK(guest.containsText("CPU"));
}

TEST_CASE("a player who leaves and joins again keeps one save of the game", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    leaveByMenu(guest);
    CHECK(guest.getStores().saves.listIds().size() == 1);
    CHECK(listVerifiedReplayHashes(guest).size() == 1);

    host.runTicks(30).escape().runTicks(120);
    runUntilOnlineSpawn(joinHost(guest, host, "Bob"));
    leaveByMenu(guest);
    CHECK(guest.getStores().saves.listIds().size() == 1);
}

TEST_CASE("joining again never replaces a save that was continued alone", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    leaveByMenu(guest);
    continueOnlySave(guest);
    const match::SessionId continuedId = guest.getStores().saves.listIds().front();
    guest.relaunch();

    host.runTicks(30).escape().runTicks(120);
    runUntilOnlineSpawn(joinHost(guest, host, "Bob"));
    leaveByMenu(guest);
    CHECK(guest.getStores().saves.listIds().size() == 2);
    CHECK(guest.getStores().saves.load(continuedId)->kind == store::SaveKind::Permanent);
}

TEST_CASE("a guest finishes with a game's results although its host has left", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.start(host.levels.write("street.txt", createStoryLevel("Street")));
    host.winStage().runTicks(30);
    host.getApp().handleRequest(ui::LeaveRoom{});
    guest.runTicks(60);
    REQUIRE(getOnlineSession(guest).getEnd().has_value());
    CHECK(guest.containsText("STAGE 1 CLEAR"));

    guest.getApp().handleRequest(ui::OpenLobby{});
    CHECK(guest.runTicks(30).containsText("The host has left"));
    CHECK(guest.getApp().findOnlineSession() == nullptr);
}

TEST_CASE("joining again in a later stage updates the same save", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startCampaign();
    leaveByMenu(guest);
    host.runTicks(30).escape().runTicks(90).winStage().escape().escape().runUntilLabels({"STAGE 2", "Beta"});
    runUntilOnlineSpawn(joinHost(guest, host, "Bob"));
    leaveByMenu(guest);
    continueOnlySave(guest);
    CHECK(guest.containsText("Beta"));
}

TEST_CASE("an online game is autosaved, and kept when the host returns to the lobby", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    CHECK(guest.runTicks(app::autosaveIntervalTicks).getStores().saves.hasSavedGame());

    host.escape().runTicks(30).clickText("BACK TO THE LOBBY").runTicks(20).clickText("END IT").runTicks(30);
    for (AppDriver* game : {&host, &guest}) {
        CHECK(game->containsText("The game is kept under CONTINUE."));
        CHECK_FALSE(game->getFrame().playfield);
        CHECK(game->getStores().saves.listIds().size() == 1);
    }
}
