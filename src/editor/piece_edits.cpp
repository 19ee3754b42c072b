#include "tankcity/editor/piece_edits.hpp"

#include "tankcity/editor/level_edits.hpp"
#include "tankcity/editor/marker_edits.hpp"

#include <algorithm>
#include <cstdlib>

namespace tankcity::ui::editor {
namespace {

// Replaces the pieces of level.mission, and stores them in reading order.
void assignPieces(sim::Level& level, std::vector<Piece> pieces) {
    std::ranges::sort(pieces, {},
                      [](const Piece& piece) { return std::pair{piece.cell.row, piece.cell.column}; });
    sim::MissionConfig& mission = level.mission;
    mission.boss.reset();
    mission.ally.reset();
    mission.targets = {};
    mission.turrets = {};
    mission.powerUps = {};
    for (const Piece& piece : pieces) {
        if (const auto* bossKind = std::get_if<sim::BossKind>(&piece.type))
            mission.boss = {*bossKind, piece.cell};
        else if (const auto* powerUpKind = std::get_if<sim::PowerUpKind>(&piece.type))
            mission.powerUps.add({*powerUpKind, piece.cell});
        else if (const auto* allyKind = std::get_if<sim::AllyKind>(&piece.type))
            mission.ally = {*allyKind, piece.cell};
        else if (std::holds_alternative<TurretType>(piece.type))
            mission.turrets.add(piece.cell);
        else
            mission.targets.add(piece.cell);
    }
}

std::vector<Rect> listOccupiedRects(const sim::Level& level) {
    std::vector<Rect> rects;
    for (const Cell marker : listMarkers(level.layout)) rects.push_back(marker.getBlockRect());
    for (const Piece& piece : listPieces(level.mission)) rects.push_back(piece.getRect());
    return rects;
}

bool isRectFree(const Rect& rect, std::span<const Rect> occupiedRects, const Rect& bounds) {
    return bounds.contains(rect) &&
           std::ranges::none_of(occupiedRects, [&](const Rect& occupied) { return occupied.overlaps(rect); });
}

// Minimizes the Manhattan distance to piece.cell. Ties go to the first cell in reading order.
std::optional<Cell> findNearestFreeCell(const sim::Level& level, const Piece& piece) {
    const std::vector<Rect> occupiedRects = listOccupiedRects(level);
    const auto getDistance = [&](Cell cell) {
        return std::abs(cell.column - piece.cell.column) + std::abs(cell.row - piece.cell.row);
    };
    std::optional<Cell> nearest;
    forEachCellUnder(level.map.getBounds(), [&](Cell cell) {
        if ((!nearest || getDistance(cell) < getDistance(*nearest)) &&
            isRectFree(Piece{piece.type, cell}.getRect(), occupiedRects, level.map.getBounds()))
            nearest = cell;
    });
    return nearest;
}

void insertPiece(sim::Level& level, const Piece& piece) {
    std::vector<Piece> pieces = listPieces(level.mission);
    pieces.push_back(piece);
    assignPieces(level, std::move(pieces));
    level.map.fill(piece.getRect(), sim::Terrain::Empty);
}

PlacementResult checkPlacement(const sim::Level& level, const Piece& piece) {
    if (const PlacementResult result = checkPieceType(level, piece.type); !result) return result;
    const Rect rect = piece.getRect();
    if (!level.map.getBounds().contains(rect)) return std::unexpected{PlacementError::OutsideMap};
    for (const Cell marker : listMarkers(level.layout))
        if (marker.getBlockRect().overlaps(rect)) return std::unexpected{PlacementError::OverlapsMarker};
    for (const Piece& other : listPieces(level.mission))
        if (other.getRect().overlaps(rect)) return std::unexpected{PlacementError::OverlapsPiece};
    return {};
}

} // namespace

PlacementResult checkPieceType(const sim::Level& level, PieceType type) {
    using enum PlacementError;
    const sim::MissionConfig& mission = level.mission;
    if (!getModeDefinition(level).hasEnemies) return std::unexpected{Arena};
    if (std::holds_alternative<sim::PowerUpKind>(type))
        return mission.powerUps.full() ? std::unexpected{PowerUpLimit} : PlacementResult{};
    if (std::holds_alternative<TurretType>(type))
        return mission.turrets.full() ? std::unexpected{TurretLimit} : PlacementResult{};
    if (mission.ally)
        return std::unexpected{mission.ally->kind == sim::AllyKind::Convoy ? HasConvoy : HasOutpost};
    if (mission.surviveSeconds) return std::unexpected{HasSurviveTime};
    if (mission.boss) return std::unexpected{HasBoss};
    if (std::holds_alternative<DepotType>(type))
        return mission.targets.full() ? std::unexpected{DepotLimit} : PlacementResult{};
    return mission.targets.empty() ? PlacementResult{} : std::unexpected{HasDepots};
}

PlacementResult addPiece(sim::Level& level, const Piece& piece) {
    const PlacementResult result = checkPlacement(level, piece);
    if (result) insertPiece(level, piece);
    return result;
}

PlacementResult movePiece(sim::Level& level, const Piece& piece, Cell target) {
    const sim::MissionConfig originalMission = level.mission;
    removePiece(level, piece);
    const PlacementResult result = addPiece(level, {piece.type, target});
    if (!result) level.mission = originalMission;
    return result;
}

void removePiece(sim::Level& level, const Piece& piece) {
    std::vector<Piece> pieces = listPieces(level.mission);
    std::erase(pieces, piece);
    assignPieces(level, std::move(pieces));
}

void relocatePieces(sim::Level& level, const std::function<Cell(Cell)>& getTarget) {
    const std::vector<Piece> pieces = listPieces(level.mission);
    assignPieces(level, {});
    for (const Piece& piece : pieces)
        if (const std::optional<Cell> cell = findNearestFreeCell(level, {piece.type, getTarget(piece.cell)}))
            insertPiece(level, {piece.type, *cell});
}

void applyMarkersAndPieces(sim::Level& level) {
    for (const Piece& piece : listPieces(level.mission)) level.map.fill(piece.getRect(), sim::Terrain::Empty);
    applyLayout(level.layout, level.map);
}

} // namespace tankcity::ui::editor
