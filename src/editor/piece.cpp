#include "tankcity/editor/piece.hpp"

#include <algorithm>

namespace tankcity::ui::editor {

Rect Piece::getRect() const {
    return isBoss() ? sim::BossPlacement{.cell = cell}.getBodyRect() : cell.getBlockRect();
}

std::vector<Piece> listPieces(const sim::MissionConfig& mission) {
    std::vector<Piece> pieces;
    if (mission.boss) pieces.push_back({mission.boss->kind, mission.boss->cell});
    if (mission.ally) pieces.push_back({mission.ally->kind, mission.ally->block});
    for (const Cell target : mission.targets) pieces.push_back({DepotType{}, target});
    for (const Cell turret : mission.turrets) pieces.push_back({TurretType{}, turret});
    for (const sim::PowerUp& powerUp : mission.powerUps) pieces.push_back({powerUp.kind, powerUp.block});
    return pieces;
}

std::optional<Piece> findPiece(const sim::MissionConfig& mission, Cell cell) {
    for (const Piece& piece : listPieces(mission))
        if (piece.getRect().contains(cell.getRect())) return piece;
    return std::nullopt;
}

Piece clampPiece(Piece piece, const Rect& bounds) {
    const Rect rect = piece.getRect();
    piece.cell = toCell({std::clamp(rect.x, bounds.x, bounds.getRight() - rect.width),
                         std::clamp(rect.y, bounds.y, bounds.getBottom() - rect.height)});
    return piece;
}

} // namespace tankcity::ui::editor
