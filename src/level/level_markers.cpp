#include "tankcity/level/level_markers.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/marker_placement.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::level {
namespace {

using Blocks = std::vector<Marker>;

struct MarkerDefinition {
    char32_t symbol; // canonical
    std::string_view description;
    int maxCount;
    int size = blockSize; // the side of its square, in pixels
};

constexpr auto markerDefinitions = makeEnumArray<MarkerKind, MarkerDefinition>({
    // TRANSLATORS: these say what a grid's symbol marks, as in: 'E' (the base)
    {U'E', markTranslatable("the base"), sim::maxTeams},
    {U'1', markTranslatable("player 1's start"), 1},
    {U'2', markTranslatable("player 2's start"), 1},
    {U'3', markTranslatable("player 3's start"), 1},
    {U'4', markTranslatable("player 4's start"), 1},
    {U'*', markTranslatable("an enemy entry"), sim::maxEntries},
    {depotSymbol, IN_CONTEXT("what a symbol marks", "a depot"), sim::maxTargets},
    {bossSymbol, IN_CONTEXT("what a symbol marks", "the boss"), 1, sim::bossSize},
    {turretSymbol, IN_CONTEXT("what a symbol marks", "a turret"), sim::maxTurrets},
    {convoySymbol, markTranslatable("the convoy"), 1},
    {outpostSymbol, markTranslatable("the outpost"), 1},
    {firstPowerUpSymbol, markTranslatable("a power-up"), sim::maxPlacedPowerUps},
});

std::string getWrittenSymbol(const Marker& marker) {
    if (!marker.writtenSymbol.empty()) return marker.writtenSymbol;
    return {getSymbolDefinition(markerDefinitions[marker.kind].symbol).standardSymbol};
}

const Marker* findOverlap(const Blocks& blocks, const Rect& area) {
    const auto found = std::ranges::find_if(
        blocks, [&](const Marker& block) { return getMarkerRect(block).overlaps(area); });
    return found == blocks.end() ? nullptr : &*found;
}

int countMarkers(MarkerKind kind, const Blocks& blocks) {
    return static_cast<int>(std::ranges::count(blocks, kind, &Marker::kind));
}

std::string formatMarkerSize(const Marker& marker) {
    return formatText("{0}x{0}", markerDefinitions[marker.kind].size / cellSize);
}

// Throws ParseError if `marker` cannot start a piece in addition to `blocks`.
void checkMarkerFits(const Marker& marker, const Blocks& blocks, const sim::TileMap& map) {
    const std::string description = describeMarker(marker);
    const auto throwError = [&](const std::string& message) { throw ParseError{marker.location, message}; };
    const std::string size = formatMarkerSize(marker);
    if (const Marker* other = findOverlap(blocks, getMarkerRect(marker))) {
        const std::string otherSize = formatMarkerSize(*other);
        const std::string otherSymbol = getWrittenSymbol(*other);
        const auto [line, column] = other->location;
        throwError(
            size == otherSize
                // TRANSLATORS: the first argument here and below is a symbol and what it marks: 'E' (the
                // base)
                ? translate("{} overlaps the '{}' at line {}, column {} (each takes {} cells: move one)",
                            description, otherSymbol, line, column, size)
                : translate(
                      "{} overlaps the '{}' at line {}, column {} (they take {} and {} cells: move one)",
                      description, otherSymbol, line, column, size, otherSize));
    }
    if (!map.getBounds().contains(getMarkerRect(marker)))
        throwError(
            translate("{} sticks out of the field (it takes {} cells, to the right and down: move it in)",
                      description, size));
    if (const int maxCount = markerDefinitions[marker.kind].maxCount;
        countMarkers(marker.kind, blocks) == maxCount)
        throwError(
            translate("{} is one too many (a level has at most {}: remove one)", description, maxCount));
}

void checkArenaMarkers(const Blocks& blocks) {
    const int baseCount = countMarkers(MarkerKind::Base, blocks);
    if (baseCount < 2) return;
    const SourceLocation location =
        std::ranges::find_last(blocks, MarkerKind::Base, &Marker::kind).front().location;
    if (baseCount == 3)
        throw ParseError{location, translate("this is a third base, but an arena has two, or four for a "
                                             "free-for-all (add or remove an 'E')")};
    if (countMarkers(MarkerKind::Player1, blocks) + countMarkers(MarkerKind::Player2, blocks) < 2)
        throw ParseError{location, translate("a second base makes this an arena for a duel, which must mark "
                                             "both starts (write '1' and '2', or remove an 'E')")};
}

Blocks listDefaultMarkers(const Blocks& markers, const sim::TileMap& map) {
    const sim::SpawnLayout classic = sim::createClassicLayout(map);
    Blocks absent;
    const auto addIfAbsent = [&](MarkerKind kind, Cell cell) {
        if (countMarkers(kind, markers) == 0) absent.push_back({kind, cell, {}});
    };
    addIfAbsent(MarkerKind::Base, classic.bases[0]);
    addIfAbsent(MarkerKind::Player1, classic.playerSpawnPoints[0]);
    addIfAbsent(MarkerKind::Player2, classic.playerSpawnPoints[1]);
    if (countMarkers(MarkerKind::Base, markers) > 1) return absent; // an arena has no enemies
    for (const Cell spawnPoint : classic.enemySpawnPoints) addIfAbsent(MarkerKind::Entry, spawnPoint);
    return absent;
}

// Returns `marker`, which overlaps one of `placed`, moved to the nearest free block in its row.
Marker moveToFreeBlock(const Marker& marker, const Blocks& placed, const sim::TileMap& map) {
    const SourceLocation location = findOverlap(placed, marker.cell.getBlockRect())->location;
    std::vector<Cell> occupiedBlocks;
    for (const Marker& other : placed) {
        const Rect rect = getMarkerRect(other);
        forEachCellUnder({rect.x, rect.y, rect.width - cellSize, rect.height - cellSize},
                         [&](Cell block) { occupiedBlocks.push_back(block); });
    }
    const Rect rowBounds{0, marker.cell.getTopLeft().y, map.getBounds().width, blockSize};
    if (const std::optional<Cell> cell = findNearestFreeBlock(marker.cell, occupiedBlocks, rowBounds))
        return {marker.kind, *cell, location};

    throw ParseError{location,
                     // TRANSLATORS: the first argument is a noun phrase in the nominative, such as "the base"
                     translate("this row leaves no room for {} (write '{}' where it should be)",
                               translate(markerDefinitions[marker.kind].description),
                               getWrittenSymbol(marker))};
}

} // namespace

std::optional<MarkerKind> parseMarkerSymbol(char32_t symbol) {
    if (isPieceSymbol(symbol) && symbol >= firstPowerUpSymbol) return MarkerKind::PowerUp;
    const auto* found =
        std::ranges::find(markerDefinitions, symbol == U'e' ? U'E' : symbol, &MarkerDefinition::symbol);
    if (found == markerDefinitions.end()) return std::nullopt;
    return static_cast<MarkerKind>(found - markerDefinitions.begin());
}

int getMaxMarkerCount(MarkerKind kind) {
    return markerDefinitions[kind].maxCount;
}

Rect getMarkerRect(const Marker& marker) {
    const Point topLeft = marker.cell.getTopLeft();
    const int size = markerDefinitions[marker.kind].size;
    return {topLeft.x, topLeft.y, size, size};
}

std::string describeMarker(const Marker& marker) {
    return formatText("'{}' ({})", getWrittenSymbol(marker),
                      translate(markerDefinitions[marker.kind].description));
}

std::vector<Marker> mergeMarkers(const std::vector<Marker>& markers, const sim::TileMap& map) {
    Blocks blocks;
    for (const Marker& marker : markers) {
        const Marker* covering = findOverlap(blocks, marker.cell.getRect());
        if (covering != nullptr && covering->kind == marker.kind && covering->powerUp == marker.powerUp &&
            (marker.extent == MarkerExtent::Cell || covering->cell == marker.cell))
            continue;
        checkMarkerFits(marker, blocks, map);
        blocks.push_back(marker);
    }
    return blocks;
}

sim::SpawnLayout resolveMarkers(const std::vector<Marker>& markers, const sim::TileMap& map) {
    Blocks blocks = mergeMarkers(markers, map);
    checkArenaMarkers(blocks);

    // Markers whose classic cells are free are placed first, so that moving one never displaces another.
    Blocks displaced;
    for (const Marker& marker : listDefaultMarkers(blocks, map))
        (findOverlap(blocks, marker.cell.getBlockRect()) == nullptr ? blocks : displaced).push_back(marker);
    for (const Marker& marker : displaced) blocks.push_back(moveToFreeBlock(marker, blocks, map));

    std::ranges::sort(blocks, {},
                      [](const Marker& block) { return std::pair{block.cell.row, block.cell.column}; });
    sim::SpawnLayout layout;
    layout.bases = {};
    for (const Marker& block : blocks) {
        switch (block.kind) {
        case MarkerKind::Base: layout.bases.add(block.cell); break;
        case MarkerKind::Player1: layout.playerSpawnPoints[0] = block.cell; break;
        case MarkerKind::Player2: layout.playerSpawnPoints[1] = block.cell; break;
        case MarkerKind::Player3: layout.extraSpawnPoints[0] = block.cell; break;
        case MarkerKind::Player4: layout.extraSpawnPoints[1] = block.cell; break;
        case MarkerKind::Entry: layout.enemySpawnPoints.add(block.cell); break;
        case MarkerKind::Depot:
        case MarkerKind::Turret:
        case MarkerKind::Convoy:
        case MarkerKind::Outpost:
        case MarkerKind::Boss:
        case MarkerKind::PowerUp: break;
        }
    }
    orderBases(layout);
    return layout;
}

} // namespace tankcity::level
