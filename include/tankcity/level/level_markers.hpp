#pragma once

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level {

enum class MarkerKind : std::uint8_t {
    Base,
    Player1,
    Player2,
    Player3,
    Player4,
    Entry,
    Depot,
    Boss,
    Turret,
    Convoy,
    Outpost,
    PowerUp
};

// Whether markers of `kind` belong to a level's sim::MissionConfig, rather than to its sim::SpawnLayout.
constexpr bool isMissionMarker(MarkerKind kind) {
    return kind >= MarkerKind::Depot;
}

// A grid may spell a marker in each of its four cells. A list of coordinates gives each block once.
enum class MarkerExtent : std::uint8_t { Cell, Block };

struct Marker {
    MarkerKind kind;
    Cell cell;
    SourceLocation location;
    MarkerExtent extent = MarkerExtent::Cell;
    sim::PowerUpKind powerUp{};  // for MarkerKind::PowerUp
    std::string writtenSymbol{}; // empty: the standard symbol of `kind`
};

// `symbol` is a canonical symbol (grid_symbols.hpp).
std::optional<MarkerKind> parseMarkerSymbol(char32_t symbol);

int getMaxMarkerCount(MarkerKind kind);

// Returns the cells that `marker` covers as the top left of its piece.
Rect getMarkerRect(const Marker& marker);

// Returns text such as "'D' (a depot)".
std::string describeMarker(const Marker& marker);

// Returns one marker for each piece that `markers` spell, in the same order. Throws ParseError.
std::vector<Marker> mergeMarkers(const std::vector<Marker>& markers, const sim::TileMap& map);

// Merges `markers`, and places each absent one on its classic cell or the nearest free one in that row.
// Throws ParseError.
sim::SpawnLayout resolveMarkers(const std::vector<Marker>& markers, const sim::TileMap& map);

} // namespace tankcity::level
