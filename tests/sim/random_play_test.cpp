#include "support/invariant_checker.hpp"
#include "support/random_expedition.hpp"
#include "support/random_mission.hpp"
#include "support/random_play.hpp"
#include "support/seed_count.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/sim/validation.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Checks the invariants on each tick, with the inputs of getInputs(world).
void checkRandomPlay(World world, Seed seed, auto getInputs) {
    const World initialWorld = world;
    Random random{seed};
    InvariantChecker checker;
    for (Events events; world.tick < 3500 && !world.isOver();) {
        injectRandomEvents(world, random);
        const World before = world;
        advanceWorld(world, getInputs(world), events);
        if (const std::string_view violation = checker.findViolation(before, world, events);
            !violation.empty())
            FAIL("seed " << seed << ", tick " << world.tick << ": " << violation);
    }
    CHECK(world.tick > 150);
    if (const std::optional<ValidationError> error = validateWorld(world, initialWorld))
        FAIL("seed " << seed << ": " << error->toString());
}

// Plays runs of ticks twice from a copy of the world. A copy of `getInputs` must repeat its inputs.
void checkResimulation(World world, int ticksBetweenRuns, auto getInputs) {
    Events events;
    const auto computeHashes = [&](World copy, auto getCopyInputs) {
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < 50; ++tick) {
            advanceWorld(copy, getCopyInputs(copy), events);
            hashes.push_back(computeHash(copy));
        }
        return hashes;
    };
    for (int round = 0; round < 8; ++round) {
        for (int tick = 0; tick < ticksBetweenRuns; ++tick) advanceWorld(world, getInputs(world), events);
        const World saved = world;
        const auto getSavedInputs = getInputs;
        std::vector<std::uint64_t> hashes;
        for (int tick = 0; tick < 50; ++tick) {
            advanceWorld(world, getInputs(world), events);
            hashes.push_back(computeHash(world));
        }
        REQUIRE(computeHashes(saved, getSavedInputs) == hashes);
    }
}

auto createInputGenerator(Seed seed) {
    return [keys = RandomKeys{seed}](const World& /*world*/) mutable { return keys.next(); };
}

auto createInputGenerator(Seed seed, const match::StageSetup& setup) {
    return [keys = RandomMultiplayerKeys{seed, setup}](const World& world) mutable {
        return keys.generateInputs(world);
    };
}

} // namespace

TEST_CASE("random play in every mode keeps every tank where a tank can be",
          "[D3][D4][D11][M6][X2][property]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(72)));
    checkRandomPlay(generateRandomSetup(seed).createWorld(), seed, createInputGenerator(seed));
}

TEST_CASE("random play of up to four players, with joins and help, keeps the invariants",
          "[F15][G18][H8][U11][property]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(48)));
    const match::StageSetup setup = generateRandomMultiplayerSetup(seed);
    checkRandomPlay(setup.createWorld(), seed, createInputGenerator(seed, setup));
}

TEST_CASE("random play with every piece of Story keeps the invariants, and repeats from a copy",
          "[story][sync][property]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(56)));
    const match::StageSetup setup = generateRandomMissionSetup(seed);
    REQUIRE_FALSE(validateLevel(setup.level));
    checkRandomPlay(setup.createWorld(), seed, createInputGenerator(seed, setup));
    checkResimulation(setup.createWorld(), 60, createInputGenerator(seed, setup));
}

TEST_CASE("random play of expeditions with random builds keeps the invariants, and repeats from a copy",
          "[R2][R4][R5][sync][property]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(18)));
    const match::StageSetup setup = generateRandomExpeditionSetup(seed);
    checkRandomPlay(setup.createWorld(), seed, createInputGenerator(seed, setup));
    checkResimulation(setup.createWorld(), 60, createInputGenerator(seed, setup));
}

TEST_CASE("the random multiplayer setups cover every mode and player count, with and without a join") {
    std::set<std::pair<GameMode, bool>> modes;
    std::set<int> playerCounts;
    for (Seed seed = 0; seed < 48; ++seed) {
        const match::StageSetup setup = generateRandomMultiplayerSetup(seed);
        REQUIRE_FALSE(validateLevel(setup.level));
        modes.emplace(setup.matchInfo.mode, setup.playerStates.size() < setup.matchInfo.players.size());
        playerCounts.insert(setup.playerStates.size());
    }
    CHECK(modes.size() == 7); // a free-for-all starts full
    CHECK(playerCounts == std::set{1, 2, 3, 4});
}

TEST_CASE("going back to a copy of the world and playing again gives the same hashes, in every mode",
          "[sync][property]") {
    const Seed seed = GENERATE(range(100U, 100 + scaleSeedCount(24)));
    checkResimulation(generateRandomSetup(seed).createWorld(), 300, createInputGenerator(seed));
    const match::StageSetup setup = generateRandomMultiplayerSetup(seed);
    checkResimulation(setup.createWorld(), 30,
                      createInputGenerator(seed, setup)); // so that runs include joins
}

TEST_CASE("the hash tells apart worlds that differ in any one way") {
    const std::vector<std::function<void(World&)>> changes{
        [](World&) {},
        [](World& world) { ++world.tick; },
        [](World& world) { world.random.nextInt(2); },
        [](World& world) { world.map[{25, 25}] = Tile{Terrain::Ice}; },
        [](World& world) { world.players[0].gainStars(1, world); },
        [](World& world) { world.enemies.insert(EnemyTank{0, {}, {4, 4}}); },
        [](World& world) { world.enemies.insert(EnemyTank{1, {}, {4, 4}}); },
        [](World& world) { world.bullets.insert({}); },
        [](World& world) { world.powerUp = PowerUp{}; },
        [](World& world) { world.bases[TeamId::First].destroy(); },
        [](World& world) { world.layout.extraSpawnPoints[0] = Cell{4, 4}; },
        [](World& world) { world.layout.extraSpawnPoints[1] = Cell{4, 4}; },
        [](World& world) { world.spawner.setPlayerCount(3); },
        [](World& world) { world.mode = GameMode::Endless; },
        [](World& world) { world.teams[0] = TeamId::Second; },
        [](World& world) { world.rules.friendlyFire = FriendlyFire::PassThrough; },
    };
    std::set<std::uint64_t> hashes;
    for (const auto& change : changes) {
        World world = WorldFixture::stage("").world;
        change(world);
        hashes.insert(computeHash(world));
    }
    CHECK(hashes.size() == changes.size());
}

TEST_CASE("the generator is SplitMix64, on every toolchain") {
    // The top 30 bits of the algorithm's first two outputs for seed 0: e220a8397b1dcdaf, 6e789e6aa1b965f4.
    Random random{0};
    CHECK(random.nextInt(1 << 30) == 0xe220a839U >> 2U);
    CHECK(random.nextInt(1 << 30) == 0x6e789e6aU >> 2U);
}
