#pragma once

#include "tankcity/sim/mission_config.hpp"

#include <variant>
#include <vector>

namespace tankcity::ui::editor {

struct DepotType {
    friend bool operator==(DepotType, DepotType) = default;
};

struct TurretType {
    friend bool operator==(TurretType, TurretType) = default;
};

using PieceType = std::variant<DepotType, TurretType, sim::BossKind, sim::AllyKind, sim::PowerUpKind>;

// An object that a level's mission places on the map: a depot, a turret, the boss, the ally or a power-up.
struct Piece {
    PieceType type;
    Cell cell; // its top left

    bool isBoss() const { return std::holds_alternative<sim::BossKind>(type); }
    // Whether a level has at most one of its type.
    bool isUnique() const { return isBoss() || std::holds_alternative<sim::AllyKind>(type); }
    Rect getRect() const;
    friend bool operator==(const Piece&, const Piece&) = default;
};

// Returns the boss, the ally, the depots, the turrets and the power-ups, in that order.
std::vector<Piece> listPieces(const sim::MissionConfig& mission);

// Returns the piece that covers `cell`.
std::optional<Piece> findPiece(const sim::MissionConfig& mission, Cell cell);

// Returns `piece`, moved by the least distance that puts it inside `bounds`.
Piece clampPiece(Piece piece, const Rect& bounds);

} // namespace tankcity::ui::editor
