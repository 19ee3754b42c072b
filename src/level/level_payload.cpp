#include "tankcity/level/level_payload.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/validation.hpp"

// Users keep share codes, so the order of the fields, each range's minimum and each table's order are fixed.
// A new value is appended to its table. A new field needs a new version of the code.
namespace tankcity::level {
namespace {

constexpr auto storedThemes = [] {
    using enum sim::Theme;
    return std::array{Town,     River,   Forest, Winter,    Desert, Foundry,
                      Fortress, Village, Meadow, Snowfield, Dunes};
}();

constexpr auto storedEnemyKinds = [] {
    using enum sim::EnemyKind;
    return std::array{Basic, Fast,   Power,    Armour,    Bulldozer, Amphibian, Ambusher,
                      Torch, Plough, Burrower, Minelayer, Repairer,  Mortar};
}();

constexpr auto storedPowerUpKinds = [] {
    using enum sim::PowerUpKind;
    return std::array{Star, Grenade, Helmet, Clock, Shovel, Tank, Boat, Gun};
}();

constexpr auto storedBossKinds = [] {
    using enum sim::BossKind;
    return std::array{SiegeTank, Gunboat, Logger, Icebreaker, Scorpion, Factory, Citadel};
}();

constexpr auto storedChallengeKinds = [] {
    using enum sim::ChallengeKind;
    return std::array{TimeLimit, BarrelKills, IntactWall, AllPowerUps};
}();

constexpr std::array storedAllyKinds{sim::AllyKind::Convoy, sim::AllyKind::Outpost};
constexpr std::array storedCargoes{sim::Cargo::None, sim::Cargo::PowerUp};

constexpr auto storedTerrains = [] {
    using enum sim::Terrain;
    return std::array{Empty,     Brick,     Steel,        Water,       Forest,      Ice,     Base, Barrel,
                      Bridge,    CurrentUp, CurrentRight, CurrentDown, CurrentLeft, ThinIce, Sand, BeltUp,
                      BeltRight, BeltDown,  BeltLeft,     Piston,      Gate,        Switch};
}();

// The partial bricks, with the masks 1 to 14, and then the terrains.
constexpr auto storedTiles = [] {
    std::array<sim::Tile, sim::allPieces - 1 + storedTerrains.size()> tiles{};
    std::size_t index = 0;
    for (sim::Pieces mask = 1; mask < sim::allPieces; ++mask)
        tiles[index++] = sim::Tile{sim::Terrain::Brick}.without(~mask);
    for (const sim::Terrain terrain : storedTerrains) tiles[index++] = sim::Tile{terrain};
    return tiles;
}();

template <class Enum, std::size_t Count>
constexpr bool hasEveryValue(const std::array<Enum, Count>& /*table*/) {
    return Count == enumNames<Enum>.size();
}

constexpr bool hasEveryLevelTerrain() {
    for (std::size_t index = 0; index < sim::terrainSymbols.size(); ++index)
        if (const auto terrain = static_cast<sim::Terrain>(index);
            !sim::isTransient(terrain) && !std::ranges::contains(storedTerrains, terrain))
            return false;
    return true;
}

static_assert(hasEveryValue(storedThemes) && hasEveryValue(storedRuleSets) &&
                  hasEveryValue(storedPowerUpKinds) && hasEveryValue(storedBossKinds) &&
                  hasEveryValue(storedChallengeKinds) && hasEveryValue(storedAllyKinds) &&
                  hasEveryValue(storedCargoes) && hasEveryLevelTerrain() &&
                  storedEnemyKinds.size() == sim::waveEnemyKinds.size(),
              "append the new value to its table in this file");

// Lists the fields of a level once. `Stream` is VarintWriter or VarintReader; the writer's level is a copy.
template <class Stream>
class LevelTransfer {
public:
    explicit LevelTransfer(Stream& stream) : stream_(stream) {}

    void transferLevel(sim::Level& level) {
        for (std::string* text : {&level.name, &level.author, &level.description})
            stream_.transferBytes(*text);
        stream_.transferChoice(level.theme, storedThemes);
        stream_.transferChoice(level.ruleSet, storedRuleSets);
        transferLayout(level.layout);
        transferMission(level.mission);
        transferWave(level.wave);
        transferMap(level.map);
    }

private:
    template <class T, int Capacity>
    void transferSize(FixedVector<T, Capacity>& list, int minSize) {
        int size = list.size();
        stream_.transferInteger(size, {minSize, Capacity});
        while (list.size() < size) list.add({});
    }

    // Returns null if `optional` has no value.
    template <class T>
    T* transferPresence(std::optional<T>& optional) {
        bool hasValue = optional.has_value();
        stream_.transferChoice(hasValue, std::array{false, true});
        if (!hasValue) return nullptr;
        return optional ? &*optional : &optional.emplace();
    }

    template <class T>
    void transferNumber(T& number, ValueRange range) {
        int value = number;
        stream_.transferInteger(value, range);
        number = static_cast<T>(value);
    }

    template <class T>
    void transferNumber(std::optional<T>& optional, ValueRange range) {
        if (T* number = transferPresence(optional)) transferNumber(*number, range);
    }

    void transferCell(Cell& cell) {
        transferNumber(cell.column, {0, sim::maxFieldCells - 1});
        transferNumber(cell.row, {0, sim::maxFieldCells - 1});
    }

    void transferCells(auto& cells, int minSize = 0) {
        transferSize(cells, minSize);
        for (Cell& cell : cells) transferCell(cell);
    }

    void transferLayout(sim::SpawnLayout& layout) {
        transferCells(layout.bases, 1);
        transferCells(layout.playerSpawnPoints, 2);
        transferCells(layout.enemySpawnPoints);
        for (const int index : {0, 1})
            if (Cell* cell = transferPresence(layout.extraSpawnPoints[index])) transferCell(*cell);
    }

    void transferMission(sim::MissionConfig& mission) {
        transferNumber(mission.surviveSeconds, {1, sim::maxMissionSeconds});
        transferCells(mission.targets);
        if (sim::BossPlacement* boss = transferPresence(mission.boss)) {
            stream_.transferChoice(boss->kind, storedBossKinds);
            transferCell(boss->cell);
        }
        if (sim::AllyPlacement* ally = transferPresence(mission.ally)) {
            stream_.transferChoice(ally->kind, storedAllyKinds);
            transferCell(ally->block);
        }
        transferCells(mission.turrets);
        transferSize(mission.powerUps, 0);
        for (sim::PowerUp& powerUp : mission.powerUps) {
            stream_.transferChoice(powerUp.kind, storedPowerUpKinds);
            transferCell(powerUp.block);
        }
        transferNumber(mission.startingLives, {1, sim::maxStartingLives});
        transferNumber(mission.startingStars, {0, sim::maxStars});
        if (sim::Challenge* challenge = transferPresence(mission.challenge)) {
            stream_.transferChoice(challenge->kind, storedChallengeKinds);
            transferNumber(challenge->amount, {0, sim::maxMissionSeconds});
        }
    }

    // The arrivals are stored one field at a time, which compresses better.
    void transferWave(sim::Wave& wave) {
        transferNumber(wave.pace, {1, sim::maxPace});
        for (const int index : {0, 1}) transferNumber(wave.atOnce[index], {1, sim::maxEnemiesAtOnce});
        transferSize(wave.arrivals, 1);
        for (sim::Arrival& arrival : wave.arrivals) stream_.transferChoice(arrival.kind, storedEnemyKinds);
        for (sim::Arrival& arrival : wave.arrivals) stream_.transferChoice(arrival.cargo, storedCargoes);
        for (sim::Arrival& arrival : wave.arrivals)
            transferNumber(arrival.entryIndex, {0, sim::maxEntries - 1});
        for (sim::Arrival& arrival : wave.arrivals)
            transferNumber(arrival.startSecond, {0, sim::maxMissionSeconds});
    }

    void transferMap(sim::TileMap& map) {
        int columnCount = map.getColumnCount();
        int rowCount = map.getRowCount();
        transferNumber(columnCount, {16, sim::maxFieldCells});
        transferNumber(rowCount, {16, sim::maxFieldCells});
        if (map.getTiles().empty()) map = {columnCount, rowCount};
        for (int row = 0; row < rowCount; ++row)
            for (int column = 0; column < columnCount; ++column)
                stream_.transferChoice(map[{column, row}], storedTiles);
    }

    Stream& stream_;
};

} // namespace

std::string encodeLevelPayload(const sim::Level& level) {
    VarintWriter writer;
    sim::Level copy = level;
    LevelTransfer{writer}.transferLevel(copy);
    return writer.getBytes();
}

sim::Level decodeLevelPayload(std::string_view bytes) {
    VarintReader reader{bytes};
    sim::Level level;
    LevelTransfer{reader}.transferLevel(level);
    if (!reader.getRemainingBytes().empty())
        throw FormatError{formatText("{} bytes follow the map", reader.getRemainingBytes().size())};
    // The space keeps a leading U+FEFF, which sanitizeText() would remove as a byte order mark.
    for (std::string* text : {&level.name, &level.author, &level.description}) {
        if (!isValidUtf8(*text)) throw FormatError{"a text is not UTF-8"};
        *text = sanitizeText(' ' + *text).substr(1);
    }
    if (const std::optional<sim::ValidationError> error = sim::validateLevel(level))
        throw FormatError{error->toString()};
    return level;
}

} // namespace tankcity::level
