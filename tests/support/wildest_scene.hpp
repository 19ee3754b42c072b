#pragma once

#include "tankcity/level/level_reader.hpp"
#include "tankcity/match/stage_setup.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

// The busiest stage of an expedition: four tanks that each have every upgrade, against 16 enemies at once.
namespace tankcity::test {

inline constexpr int wildestSceneTicks = 60 * sim::ticksPerSecond;

// The river keeps the players from the enemies' entries, so that the enemies reach their limit. The steel
// keeps the base alive.
inline sim::Level createWildestLevel() {
    constexpr auto blockRows = std::to_array<std::string_view>({
        "*.*.*.*.*.*.*",
        ".............",
        ".............",
        ".............",
        ".#..%...%..#.",
        ".............",
        "~~~~~~~~~~~~~",
        ".............",
        ".#..@...@..#.",
        ".#.........#.",
        "...%.....%...",
        ".....@@@.....",
        ".....@E@.....",
    });
    std::string text = "name: Wildest\nsize: 26x26\npace: 35\nat-once: 16, 16\nenemies: 200 armour\n\n";
    for (const std::string_view blockRow : blockRows) {
        std::string row;
        for (const char symbol : blockRow) row.append(2, symbol);
        row += '\n';
        text.append(row).append(row);
    }
    return level::readLevel(text, "Wildest");
}

// Each player's picks start at another upgrade, so each has another gun, and other pods and trails.
inline match::StageSetup createWildestSetup() {
    using enum sim::Chassis;
    constexpr sim::PerPlayer<sim::Chassis> chassis{{Standard, Scout, Bulwark, Tinker}}; // none crosses water
    match::StageSetup setup = match::createInitialSetup(
        createWildestLevel(), match::createMatchConfig(sim::GameMode::Expedition,
                                                       match::Roster{.humanCount = sim::maxPlayers}, {}, 1));
    for (int playerIndex = 0; playerIndex < sim::maxPlayers; ++playerIndex) {
        sim::PlayerState& state = setup.playerStates[playerIndex];
        state.lives = 50;
        state.loadout.chassis = chassis[playerIndex];
        auto upgrades = sim::allUpgrades;
        std::ranges::rotate(upgrades, upgrades.begin() + std::ptrdiff_t{5} * playerIndex);
        for (const sim::Upgrade upgrade : upgrades) state.loadout.add(upgrade);
    }
    setup.rules.expedition.hazards = {sim::Hazard::Plating};
    return setup;
}

// The players kill faster than enemies arrive, so they wait 5 seconds, until the enemies are at their limit.
// Then they hold fire, and turn at random twice a second.
inline std::vector<sim::Inputs> createWildestInputs(int tickCount = wildestSceneTicks) {
    Random random{1};
    std::vector<sim::Inputs> log;
    for (sim::Inputs inputs{}; std::ssize(log) < tickCount; log.push_back(inputs)) {
        if (log.size() < 300 || log.size() % 30 != 0) continue;
        for (sim::Input& input : inputs.values)
            input = {static_cast<Direction>(random.nextInt(4)), sim::Trigger::Held};
    }
    return log;
}

} // namespace tankcity::test
