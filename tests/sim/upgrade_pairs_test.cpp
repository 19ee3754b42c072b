#include "support/invariant_checker.hpp"
#include "support/random_play.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/sim/validation.hpp"

#include <deque>
#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

// What has occurred in any fight.
struct FightCoverage {
    std::set<EventType> eventTypes;
    std::set<Weapon> weapons; // that have damaged an enemy
};

// The smallest field, so that every player is near the enemies and the base.
Level createCrowdedLevel() {
    Level level =
        level::readLevel(R"(enemies: 2 basic, 1 fast, 1 armour, 2 power, 1 bulldozer, 1 armour, 40 basic
size: 16x16
*......*......*.
................
................
..#..@....@..#..
................
................
.1..3.....4..2..
................
................
..~..#....#..~..
................
................
................
......####......
......#E.#......
......#..#......
)",
                         "crowded");
    level.wave.pace = maxPace;
    level.wave.atOnce.values.fill(maxEnemiesAtOnce);
    return level;
}

// Keeps `slot` filled with an enemy that is active at once, on a random free block.
void refillEnemySlot(int slot, World& world, Random& random) {
    constexpr std::array kinds{EnemyKind::Basic, EnemyKind::Power, EnemyKind::Armour, EnemyKind::Fast};
    if (world.enemies.contains(slot)) return;
    const int column = random.nextInt(world.map.getColumnCount() - 1);
    const Cell block{column, random.nextInt(world.map.getRowCount() - 1)};
    const EnemyKind kind = kinds.at(static_cast<std::size_t>(slot) % kinds.size());
    if (world.map.canOccupy(block.getBlockRect(), Hull::Tracks) && !world.hasTankOn(block.getBlockRect()))
        world.enemies.insert(EnemyTank::createFixture(slot, kind, block, enemyTraits[kind].hitsToKill));
}

// The players stand still until every upgrade that needs a pause is ready, and then press random keys.
// Returns how often each has damaged an enemy.
PerPlayer<int> runFight(const World& initialWorld, Seed seed, FightCoverage& coverage) {
    constexpr int idleTicks = 80;
    constexpr int fightTicks = 400;
    World world = initialWorld;
    Random random{~seed};
    RandomKeys keys{seed, maxPlayers};
    InvariantChecker checker;
    PerPlayer<int> hitCounts{};
    for (Events events; world.tick < fightTicks && !world.isOver();) {
        if (world.tick >= idleTicks) refillEnemySlot(world.tick % maxEnemiesAtOnce, world, random);
        const World before = world;
        advanceWorld(world, world.tick < idleTicks ? Inputs{} : keys.next(), events);
        if (const std::string_view violation = checker.findViolation(before, world, events);
            !violation.empty())
            FAIL("tick " << world.tick << ": " << violation);
        if (const auto error = world.tick % 50 == 0 ? validateWorld(world, initialWorld) : std::nullopt)
            FAIL("tick " << world.tick << ": " << error->toString());
        for (const Event& event : events) {
            coverage.eventTypes.insert(event.type);
            if (event.source.side != Side::Players ||
                (event.type != EventType::ArmourStruck && event.type != EventType::EnemyDestroyed))
                continue;
            ++hitCounts[event.source.index];
            coverage.weapons.insert(event.weapon);
        }
    }
    return hitCounts;
}

} // namespace

// Each of four players has one pair. A pair stays in the queue until its player has damaged an enemy.
TEST_CASE("every pair of upgrades keeps the invariants in a crowded fight", "[R4][R5][property]") {
    std::deque<Loadout> pairs;
    for (std::size_t first = 0; first < allUpgrades.size(); ++first)
        for (std::size_t second = 0; second < first; ++second)
            pairs.push_back({.upgrades = {allUpgrades[first], allUpgrades[second]}});
    const std::size_t maxFightCount = pairs.size() / 2;

    const Level level = createCrowdedLevel();
    FightCoverage coverage;
    for (Seed seed = 0; !pairs.empty(); ++seed) {
        REQUIRE(seed < maxFightCount);
        PlayerStates playerStates;
        std::string description;
        for (; !playerStates.full() && !pairs.empty(); pairs.pop_front()) {
            playerStates.add({.lives = 9, .loadout = pairs.front()});
            for (const Upgrade upgrade : pairs.front().upgrades) description.append(toString(upgrade)) += ' ';
        }
        CAPTURE(seed, description);
        const PerPlayer<int> hitCounts =
            runFight({level,
                      playerStates,
                      seed,
                      {},
                      GameMode::Expedition,
                      createDefaultTeams(GameMode::Expedition, playerStates.size())},
                     seed, coverage);
        for (int index = 0; index < playerStates.size(); ++index)
            if (hitCounts[index] == 0) pairs.push_back(playerStates[index].loadout);
    }
    CHECK(coverage.weapons.size() == enumNames<Weapon>.size());
    for (auto type = std::to_underlying(EventType::BaseHit); type <= std::to_underlying(EventType::Rammed);
         ++type) {
        CAPTURE(int{type});
        CHECK(coverage.eventTypes.contains(EventType{type}));
    }
}
