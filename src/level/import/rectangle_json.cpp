// The format of cattle-bity, and its dialect with a `width` and a `height`: terrain as rectangles.
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/base_warnings.hpp"
#include "tankcity/level/foreign_files.hpp"
#include "tankcity/level/import/json_level.hpp"

namespace tankcity::level {
namespace {

using sim::EnemyKind;
using sim::Terrain;
using Value = JsonLevel::Value;

constexpr int unitsPerPixel = 4;

template <class Enum>
using Keyword = std::pair<std::string_view, Enum>;

constexpr auto terrainKeywords = std::to_array<Keyword<Terrain>>({{"brick", Terrain::Brick},
                                                                  {"steel", Terrain::Steel},
                                                                  {"jungle", Terrain::Forest},
                                                                  {"water", Terrain::Water},
                                                                  {"ice", Terrain::Ice}});

constexpr auto enemyKeywords = std::to_array<Keyword<EnemyKind>>({{"a", EnemyKind::Basic},
                                                                  {"b", EnemyKind::Fast},
                                                                  {"c", EnemyKind::Power},
                                                                  {"d", EnemyKind::Armour},
                                                                  {"basic", EnemyKind::Basic},
                                                                  {"fast", EnemyKind::Fast},
                                                                  {"medium", EnemyKind::Power},
                                                                  {"heavy", EnemyKind::Armour}});

template <class Enum, std::size_t Count>
Enum readKeyword(const JsonLevel& file, const Value& object, const char* key,
                 const std::array<Keyword<Enum>, Count>& keywords, std::string_view choices) {
    const Value& value = file.getField(object, key);
    if (value.is_null()) file.throwError(object, translate("'{}' is missing here (use {})", key, choices));
    const std::u32string text = file.readSymbols(value, key);
    const std::string word = trimWhitespace(toLowerCase(text));
    for (const auto& [spelling, enumValue] : keywords)
        if (word == spelling || (spelling == "fast" && word.starts_with("fast_"))) return enumValue;
    file.throwError(value,
                    translate("unknown {} {} (use {})", key, TextSpan{text, {}}.toQuotedString(), choices));
}

// Returns in pixels a length in the file's units, which must be a multiple of `alignment` pixels.
int readPixels(const JsonLevel& file, const Value& object, const char* key, int alignment,
               ValueRange pixels) {
    const int units = file.getInteger(object, key, {pixels.min * unitsPerPixel, pixels.max * unitsPerPixel});
    if (units % (alignment * unitsPerPixel) != 0)
        file.throwError(object[key],
                        translate("'{}' must be a multiple of {} here", key, alignment * unitsPerPixel));
    return units / unitsPerPixel;
}

// The format's own game keeps every overlapping region, but a cell has one terrain. A region replaces only
// terrain that blocks no more than it does.
bool canReplace(Terrain existing, Terrain added) {
    const auto getPriority = [](Terrain terrain) {
        return terrain == Terrain::Steel ? 2 : static_cast<int>(!sim::terrainTraits[terrain].drivable);
    };
    return getPriority(added) >= getPriority(existing);
}

void addTerrain(const Rect& area, Terrain terrain, sim::TileMap& map) {
    forEachCellUnder(area, [&](Cell cell) {
        if (canReplace(map[cell].getTerrain(), terrain)) map[cell] = sim::Tile{terrain};
    });
}

void addBricks(const Rect& area, sim::TileMap& map) {
    forEachCellUnder(area, [&](Cell cell) {
        if (!canReplace(map[cell].getTerrain(), Terrain::Brick)) return;
        const Rect part = area.clip(cell.getRect());
        const Point last{part.getRight() - 1, part.getBottom() - 1};
        sim::Pieces pieces = map[cell].getPieces();
        for (const Point corner : {part.getTopLeft(), {last.x, part.y}, {part.x, last.y}, last})
            pieces |= sim::getPieceMask(corner);
        map[cell] = sim::Tile{Terrain::Brick}.without(~pieces);
    });
}

void readRegion(const JsonLevel& file, const Value& region, sim::TileMap& map) {
    const Terrain terrain = readKeyword(file, region, "type", terrainKeywords,
                                        translate("{} or {}", "brick, steel, jungle, water", "ice"));
    const auto read = [&](const char* key, int minSign) {
        constexpr int maxCoordinate = 100'000;
        return readPixels(file, region, key, terrain == Terrain::Brick ? pieceSize : cellSize,
                          {minSign * maxCoordinate, maxCoordinate});
    };
    const Rect area{read("x", -1), read("y", -1), read("width", 0), read("height", 0)};
    if (!map.getBounds().contains(area)) {
        file.throwError(
            region, translate("this rectangle is outside the field, which is {}x{} units (move it in)",
                              map.getBounds().width * unitsPerPixel, map.getBounds().height * unitsPerPixel));
    }
    if (area.width == 0 || area.height == 0) return;
    if (terrain == Terrain::Brick)
        addBricks(area, map);
    else
        addTerrain(area, terrain, map);
}

sim::SpawnLayout readLayout(const JsonLevel& file, const Value& spawn, const sim::TileMap& map) {
    std::vector<Marker> markers;
    std::vector<const Value*> sources;
    const auto add = [&](MarkerKind kind, const Value& position) {
        const int x = readPixels(file, position, "x", cellSize, {0, map.getBounds().width - blockSize});
        const int y = readPixels(file, position, "y", cellSize, {0, map.getBounds().height - blockSize});
        markers.push_back({kind, toCell({x, y}), {}, MarkerExtent::Block});
        sources.push_back(&position);
    };
    for (const Value& base : file.getList(spawn, "bases")) add(MarkerKind::Base, base);
    const Value& playerSpawnPoints = file.getList(file.getField(spawn, "player"), "locations");
    if (!playerSpawnPoints.empty()) add(MarkerKind::Player1, playerSpawnPoints[0]);
    if (playerSpawnPoints.size() > 1) add(MarkerKind::Player2, playerSpawnPoints[1]);
    for (const Value& spawnPoint : file.getList(file.getField(spawn, "enemy"), "locations"))
        add(MarkerKind::Entry, spawnPoint);
    return file.resolveLayout(markers, sources, map);
}

void readEnemies(const JsonLevel& file, const Value& enemy, sim::Wave& wave) {
    for (const Value& tank : file.getList(enemy, "list")) {
        if (wave.arrivals.full())
            file.throwError(tank, translate("too many enemies (use at most {})", sim::maxArrivals));
        const char* key = file.getField(tank, "tier").is_null() && tank.contains("type") ? "type" : "tier";
        const Value& drop = file.getField(tank, "drop");
        wave.arrivals.add({readKeyword(file, tank, key, enemyKeywords,
                                       translate("{}, or {}", translate("{} or {}", "a, b, c", "d"),
                                                 translate("{} or {}", "basic, fast, medium", "heavy"))),
                           drop.is_null() || drop == false ? sim::Cargo::None : sim::Cargo::PowerUp});
    }
    if (wave.arrivals.empty()) {
        wave.arrivals = sim::createDefaultArrivals(wave.pace);
        sim::markDefaultCarriers(wave.arrivals);
    }
    if (!file.getField(enemy, "maxAliveCount").is_null())
        wave.atOnce.values.fill(file.getInteger(enemy, "maxAliveCount", {1, sim::maxEnemiesAtOnce}));
}

// Other games use the keys "terrain" and "spawn" too, and their levels must not load as empty fields.
void checkRectangleSchema(const JsonLevel& file) {
    const Value& terrain = file.getField(file.getRoot(), "terrain");
    if (!terrain.is_null() && !terrain.contains("regions") && terrain != Value::object())
        throwUnsupportedFormat(
            translate("this is another game's JSON, with a 'terrain' that has no 'regions'"),
            file.getLocation(terrain));
    const Value& spawn = file.getField(file.getRoot(), "spawn");
    if (terrain.is_null() && !spawn.empty() && !spawn.contains("enemy") && !spawn.contains("player") &&
        !spawn.contains("bases"))
        throwUnsupportedFormat(translate("this is another game's JSON, with no 'terrain'"));
}

} // namespace

void readRectangleJson(const JsonLevel& file, ParsedLevel& parsed) {
    checkRectangleSchema(file);
    sim::Level& level = parsed.level;
    const Value& root = file.getRoot();
    const bool isDialect = root.contains("width") || root.contains("height");
    const auto readDimension = [&](const char* key) {
        constexpr ValueRange pixelRange{sim::minFieldCells * cellSize, sim::maxFieldCells * cellSize};
        return isDialect ? readPixels(file, root, key, cellSize, pixelRange) / cellSize
                         : sim::classicFieldCells;
    };
    level.map = {readDimension("width"), readDimension("height")};
    for (const Value& region : file.getList(file.getField(root, "terrain"), "regions"))
        readRegion(file, region, level.map);

    const Value& spawn = file.getField(root, "spawn");
    level.layout = readLayout(file, spawn, level.map);
    if (isDialect && file.getList(spawn, "bases").empty()) warnIfBaseAdded({}, parsed);
    if (!isDialect)
        for (const sim::TeamId team : level.layout.listBaseTeams())
            addTerrain(getClippedWallRect(level.layout.getBaseCell(team), level.map), Terrain::Brick,
                       level.map);
    readEnemies(file, file.getField(spawn, "enemy"), level.wave);
}

} // namespace tankcity::level
