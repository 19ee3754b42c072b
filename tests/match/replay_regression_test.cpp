#include "support/catch.hpp"
#include "support/random_replay.hpp"
#include "tankcity/match/replay_player.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/store/replay_file.hpp"

using namespace tankcity::match;
using namespace tankcity;
using namespace tankcity::sim;
using test::generateRandomReplay;
namespace fs = std::filesystem;

TEST_CASE("a replay of any length, from none, reads back") {
    const int ticks = GENERATE(0, 1, 119, 120, 121, 240);
    ReplayPlayer player{match::readReplay(writeReplay(generateRandomReplay(1, ticks)))};
    player.seek(1000);
    CHECK(player.isFinished());
    CHECK(player.getWorld().tick == ticks);
}

TEST_CASE("seeking to any tick gives the same world as playing to it") {
    const Replay replay = generateRandomReplay(5, 500);
    ReplayPlayer playing{replay};
    ReplayPlayer seeking{replay};
    for (Events events; !playing.isFinished(); playing.advance(events)) {
        seeking.seek(playing.getTick());
        REQUIRE(computeHash(seeking.getWorld()) == computeHash(playing.getWorld()));
    }
}

TEST_CASE("a replay plays to its recorded end after a rule has changed, and verifying names what differs") {
    // With the inputs gone, every segment simulates differently, as under new rules.
    Replay replay = generateRandomReplay(3, 1000);
    std::ranges::fill(replay.inputs, Inputs{});
    ReplayPlayer player{replay};
    for (Events events; !player.isFinished();) player.advance(events);
    CHECK(computeHash(player.getWorld()) == computeHash(replay.keyframes.back()));
    CHECK(findFirstDifference(replay).value_or("").starts_with("stored state 1 (tick 120) differs: /"));
}

// A change of rule may make a game differ: record it again, and move the old file to tests/replays/older/.
TEST_CASE("recorded games still verify, and older ones still play to their ends", "[regression]") {
    const fs::path directory = fs::path{TANKCITY_CHECKOUT} / "tests" / "replays";
    int gameCount = 0;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator{directory}) {
        if (entry.is_directory()) continue;
        INFO(entry.path());
        ++gameCount;
        const Replay replay = store::loadReplay(entry.path());
        if (entry.path().parent_path() == directory)
            CHECK(match::findFirstDifference(replay).value_or("").empty());
        ReplayPlayer player{replay};
        for (Events events; !player.isFinished();) player.advance(events);
        CHECK(player.getWorld().getOutcome(TeamId::First) == replay.header.outcome);
    }
    CHECK(gameCount >= 9);
}
