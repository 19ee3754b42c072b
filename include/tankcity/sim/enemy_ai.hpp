#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/core/geometry.hpp"

#include <optional>

// Target selection and pathfinding for enemies: on Hard, and on any difficulty when no player can drive to
// them.
namespace tankcity::sim {

enum class EnemyIntent : std::uint8_t;
class EnemyTank;
class PlayerTank;
struct World;

inline constexpr int aimTicks = 20;         // H4
inline constexpr int replanDelayTicks = 48; // after a path has failed (H5)

// The direction for each of the next cells, in reverse order.
using Path = FixedVector<Direction, 8>;

// Returns the block of the base, or of the ally if `enemy` attacks that (O10, O11).
Cell getAttackedBlock(const EnemyTank& enemy, const World& world);

// Returns the point that `enemy` turns toward, for the intent HeadForPlayer or HeadForBase (A8).
Point selectDestination(const EnemyTank& enemy, EnemyIntent intent, const World& world);

// Returns an unshielded player who is in range, in a clear line of fire and not in forest, or null (H4).
const PlayerTank* findPlayerInSight(const EnemyTank& enemy, const World& world);

// Returns an unshielded player whom the front of `enemy` touches, or null (E17, E21).
PlayerTank* findRammedPlayer(const EnemyTank& enemy, World& world);

// Returns the direction of a shot at the base, if `enemy` targets it and it is in range behind little brick
// (H6).
std::optional<Direction> findDirectionToBase(const EnemyTank& enemy, const World& world);

// Returns the path of an aligned enemy to its target. It is empty if the enemy has no target, has arrived, or
// cannot reach it (H5, H6).
Path findPath(const EnemyTank& enemy, const World& world);

// Returns the path of an aligned bulldozer to a side of the base. It is empty if it is there or cannot get
// there (E16).
Path findPathToBase(const EnemyTank& enemy, const World& world);

// For an aligned enemy on land that no player can drive to, returns the path toward a line of fire, which is
// empty if the enemy is in one or can reach none. Returns no path for any other enemy (A11).
std::optional<Path> findPathToLineOfFire(const EnemyTank& enemy, const World& world);

} // namespace tankcity::sim
