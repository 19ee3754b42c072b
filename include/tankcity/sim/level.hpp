#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/sim/game_mode.hpp"
#include "tankcity/sim/mission_config.hpp"
#include "tankcity/sim/rules.hpp"
#include "tankcity/sim/tile_map.hpp"

#include <memory>
#include <optional>
#include <string>

namespace tankcity::sim {

inline constexpr int levelSpawnPointCount = 2; // the player spawn points that every level has
inline constexpr int enemyLimitCount = 2;      // a wave's `at-once` values: for one player, and for several
inline constexpr int maxEntries = 8;
inline constexpr int maxArrivals = 200;
inline constexpr int maxPace = 35;

// The spawn points that a level marks for players 3 and 4 (F15).
using ExtraSpawnPoints = EnumArray<int, std::optional<Cell>, maxPlayers - levelSpawnPointCount>;

// The positions of the bases and spawn points, each a 2x2 block.
struct SpawnLayout {
    FixedVector<Cell, maxTeams> bases{Cell{}}; // indexed by team
    // A level has levelSpawnPointCount. A world adds one for each further player.
    FixedVector<Cell, maxPlayers> playerSpawnPoints{Cell{}, Cell{}};
    FixedVector<Cell, maxEntries> enemySpawnPoints; // in reading order
    ExtraSpawnPoints extraSpawnPoints{};

    std::span<const TeamId> listBaseTeams() const { return listFirstTeams(bases.size()); }

    // Returns the only base if `team` has none of its own.
    Cell getBaseCell(TeamId team) const { return bases[toIndex(team) < bases.size() ? toIndex(team) : 0]; }

    // Returns nullopt for player 3 or 4 if the level does not mark that player and no world has placed it.
    std::optional<Cell> findSpawnPoint(int playerIndex) const {
        if (playerIndex < std::max(playerSpawnPoints.size(), levelSpawnPointCount))
            return playerSpawnPoints[playerIndex];
        return extraSpawnPoints[playerIndex - levelSpawnPointCount];
    }

    // Calls action(playerIndex, cell) for each result of findSpawnPoint().
    void forEachSpawnPoint(auto action) const {
        for (int playerIndex = 0; playerIndex < maxPlayers; ++playerIndex)
            if (const std::optional<Cell> cell = findSpawnPoint(playerIndex)) action(playerIndex, *cell);
    }

    // Whether a start or an entry overlaps `area`.
    bool hasSpawnPointOn(const Rect& area) const;

    // Returns the direction of the other teams' bases, or Up if there are none.
    Direction getSpawnDirection(TeamId team) const;

    friend bool operator==(const SpawnLayout&, const SpawnLayout&) = default;

    // The first two bases have keys of their own.
    template <class Self>
    static void visitFields(Self& self, auto& visit) {
        std::optional<Cell> secondBase;
        FixedVector<Cell, maxTeams - 2> otherBases;
        if (self.bases.size() > 1) secondBase = self.bases[1];
        for (int index = 2; index < self.bases.size(); ++index) otherBases.add(self.bases[index]);

        visit("base", self.bases[0]);
        visit("starts", self.playerSpawnPoints);
        visit("entries", self.enemySpawnPoints);
        visit("secondBase", secondBase);
        visit("otherBases", otherBases);
        visit("extraStarts", self.extraSpawnPoints);
        if constexpr (!std::is_const_v<Self>) {
            self.bases = {self.bases[0]};
            if (secondBase) self.bases.add(*secondBase);
            for (const Cell base : otherBases) self.bases.add(base);
        }
    }
};

enum class Cargo : std::uint8_t { None, PowerUp };

struct Arrival {
    EnemyKind kind = EnemyKind::Basic;
    Cargo cargo = Cargo::None;
    std::optional<std::uint8_t>
        entryIndex{};              // in SpawnLayout::enemySpawnPoints; absent: the next in turn (O6)
    std::uint16_t startSecond = 0; // it and all after it wait until then

    friend bool operator==(Arrival, Arrival) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("cargo", self.cargo);
        visit("entryIndex", self.entryIndex, ValueRange{0, maxEntries - 1});
        visit("startSecond", self.startSecond, ValueRange{0, maxMissionSeconds});
    }
};

using Arrivals = FixedVector<Arrival, maxArrivals>;

using EnemyLimits = EnumArray<int, int, enemyLimitCount>;

// The enemies of a stage, and their spawn rate.
struct Wave {
    Arrivals arrivals;
    int pace = 10;
    EnemyLimits atOnce{{4, 6}}; // E6

    friend bool operator==(const Wave&, const Wave&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("arrivals", self.arrivals);
        visit("pace", self.pace, ValueRange{1, maxPace});
        visit("atOnce", self.atOnce, ValueRange{1, maxEnemiesAtOnce});
    }
};

// How a level looks. It changes no rule.
enum class Theme : std::uint8_t {
    Town,
    River,
    Forest,
    Winter,
    Desert,
    Foundry,
    Fortress,
    Village,
    Meadow,
    Snowfield,
    Dunes
};

struct Level {
    std::string name;
    std::string author;
    std::string description; // a line of briefing
    TileMap map;
    SpawnLayout layout;
    Wave wave;
    MissionConfig mission;
    Theme theme = Theme::Town;
    RuleSet ruleSet = RuleSet::Classic; // unless the players choose one

    // An arena has a base for each team (U1).
    GameMode getMode() const {
        if (layout.bases.size() == 1) return GameMode::Campaign;
        return layout.bases.size() == maxTeams ? GameMode::FreeForAll : GameMode::Duel;
    }

    friend bool operator==(const Level&, const Level&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("name", self.name);
        visit("author", self.author);
        visit("description", self.description);
        visit("map", self.map);
        visit("layout", self.layout);
        visit("wave", self.wave);
        visit("mission", self.mission);
        visit("theme", self.theme);
        visit("ruleSet", self.ruleSet);
    }
};

// A level is immutable once it is loaded, so catalogs and sessions share it.
using LevelPtr = std::shared_ptr<const Level>;

// How the players have chosen to play. Each has its own scores.
struct GameOptions {
    std::optional<RuleSet> ruleSet{}; // absent: classic, unless a level asks for another
    Difficulty difficulty = Difficulty::Normal;

    StageRules getStageRules(const Level& level, FriendlyFire partnerHits = FriendlyFire::Stun) const {
        return {partnerHits, ruleSet.value_or(level.ruleSet), difficulty};
    }
    friend bool operator==(const GameOptions&, const GameOptions&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("ruleSet", self.ruleSet);
        visit("difficulty", self.difficulty);
    }
};

// A base with the ring of cells around it (F4).
constexpr Rect getBaseWallRect(Cell base) {
    return base.getBlockRect().inflate(cellSize);
}

// As much of that as is on the field.
inline Rect getClippedWallRect(Cell base, const TileMap& map) {
    return map.getBounds().clip(getBaseWallRect(base));
}

// Of two bases, gives the first team the lower one, or else the left one. Of four, gives each player the one
// that is nearest to its spawn point (U1).
void orderBases(SpawnLayout& layout);

// F4-F6, for a field of any size.
SpawnLayout createClassicLayout(const TileMap& map);

// Stamps the bases into the map, and clears the terrain under the starts and entries (D8).
void applyLayout(const SpawnLayout& layout, TileMap& map);

// Twenty enemies in a mix that suits the pace (E13), none of them a carrier yet.
Arrivals createDefaultArrivals(int pace);

PerEnemyKind<int> countByKind(const Arrivals& arrivals);

// The 4th arrival, and every 7th after it (E10).
void markDefaultCarriers(Arrivals& arrivals);

} // namespace tankcity::sim
