#pragma once

#include "tankcity/core/format.hpp"
#include "tankcity/match/stage_setup.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/sim/world.hpp"

#include <bitset>
#include <set>
#include <string>

namespace tankcity::test {

// Tracks which modes, player counts, pieces and pairs of upgrades a soak has not yet simulated.
class SoakCoverage {
public:
    SoakCoverage() {
        forEachEnum<sim::GameMode>([&](sim::GameMode mode) {
            for (int count = sim::gameModeDefinitions[mode].minPlayers; count <= sim::maxPlayers; ++count)
                missingCases_.insert(formatPlayerCase("mode", mode, count));
        });
        // A pair that no loadout can have, such as two guns, counts as simulated.
        forEachEnum<sim::Upgrade>([&](sim::Upgrade upgrade) {
            sim::Loadout loadout;
            loadout.add(upgrade);
            forEachEnum<sim::Upgrade>([&](sim::Upgrade other) {
                upgradePairs_[upgrade][std::to_underlying(other)] = !sim::canAddUpgrade(loadout, other);
            });
        });
        for (int count = 1; count <= sim::maxPlayers; ++count) {
            expectPlayerCases<sim::Objective>("objective", count);
            expectPlayerCases<sim::BossKind>("boss", count);
            expectPlayerCases<sim::Hazard>("hazard", count);
            expectPlayerCases<sim::Chassis>("chassis", count);
            expectPlayerCases<sim::Upgrade>("upgrade", count);
            expectPlayerCases<sim::Difficulty>("difficulty", count);
            expectPlayerCases<sim::RuleSet>("rules", count);
        }
    }

    // Call it on some ticks of each game.
    void recordPieces(const sim::World& world) {
        for (const sim::Tile tile : world.map.getTiles())
            terrains_.set(std::to_underlying(tile.getTerrain()));
        for (const sim::EnemyTank& enemy : world.enemies)
            enemyKinds_.set(std::to_underlying(enemy.getKind()));
        if (world.powerUp) powerUpKinds_.set(std::to_underlying(world.powerUp->kind));
    }

    // `world` is the last of a game that began with `setup`.
    void recordGame(const match::StageSetup& setup, const sim::World& world) {
        const auto recordCase = [&](std::string_view category, auto value) {
            missingCases_.erase(formatPlayerCase(category, value, world.players.size()));
        };
        recordCase("mode", world.mode);
        recordCase("objective", setup.level.mission.getObjective());
        recordCase("difficulty", setup.rules.difficulty);
        recordCase("rules", setup.rules.ruleSet);
        if (const auto& boss = setup.level.mission.boss) recordCase("boss", boss->kind);
        if (world.mode != sim::GameMode::Expedition) return;
        forEachEnum<sim::Hazard>([&](sim::Hazard hazard) {
            if (setup.rules.expedition.hasHazard(hazard)) recordCase("hazard", hazard);
        });
        for (const sim::PlayerTank& player : world.players) {
            const sim::Loadout& loadout = player.getPlayerState().loadout;
            recordCase("chassis", loadout.chassis);
            for (const sim::Upgrade upgrade : loadout.upgrades) {
                recordCase("upgrade", upgrade);
                for (const sim::Upgrade other : loadout.upgrades)
                    upgradePairs_[upgrade].set(std::to_underlying(other));
            }
        }
    }

    std::set<std::string> listMissingCases() const {
        std::set<std::string> cases = missingCases_;
        for (std::size_t index = 0; index < terrains_.size(); ++index)
            if (!terrains_[index]) cases.insert(formatText("terrain {}", sim::terrainSymbols[index]));
        addUnsetCases<sim::EnemyKind>(cases, "enemy", enemyKinds_);
        addUnsetCases<sim::PowerUpKind>(cases, "power-up", powerUpKinds_);
        forEachEnum<sim::Upgrade>([&](sim::Upgrade upgrade) {
            addUnsetCases<sim::Upgrade>(cases, formatText("upgrade {} with", getName(upgrade)),
                                        upgradePairs_[upgrade]);
        });
        return cases;
    }

private:
    template <class Enum>
    using EnumSet = std::bitset<enumNames<Enum>.size()>;

    template <class Enum>
    static std::string_view getName(Enum value) {
        return enumNames<Enum>[std::to_underlying(value)];
    }

    template <class Enum>
    static void forEachEnum(auto action) {
        for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index) action(static_cast<Enum>(index));
    }

    static std::string formatPlayerCase(std::string_view category, auto value, int playerCount) {
        return formatText("{} {}, player count {}", category, getName(value), playerCount);
    }

    template <class Enum>
    static void addUnsetCases(std::set<std::string>& cases, std::string_view category,
                              const EnumSet<Enum>& values) {
        forEachEnum<Enum>([&](Enum value) {
            if (!values[std::to_underlying(value)])
                cases.insert(formatText("{} {}", category, getName(value)));
        });
    }

    template <class Enum>
    void expectPlayerCases(std::string_view category, int playerCount) {
        forEachEnum<Enum>(
            [&](Enum value) { missingCases_.insert(formatPlayerCase(category, value, playerCount)); });
    }

    std::set<std::string> missingCases_;
    std::bitset<sim::terrainSymbols.size()> terrains_;
    EnumSet<sim::EnemyKind> enemyKinds_;
    EnumSet<sim::PowerUpKind> powerUpKinds_;
    sim::PerUpgrade<EnumSet<sim::Upgrade>> upgradePairs_{};
};

} // namespace tankcity::test
