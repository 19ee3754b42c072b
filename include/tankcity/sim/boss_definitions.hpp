#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/sim/kinds.hpp"
#include "tankcity/sim/mission_config.hpp"
#include "tankcity/sim/tile_map.hpp"

#include <array>
#include <span>
#include <string_view>

// The bosses, as rows in a table (section Z of the rules).
namespace tankcity::sim {

enum class BossMovement : std::uint8_t {
    None,
    Advance, // down
    Patrol,  // left and right
    Sweep,   // left and right, and down at each turn
    Charge,  // at a player or the base, until it meets an obstacle; it is shielded unless stunned
};

enum class BossAttack : std::uint8_t {
    Cannon,  // a line down from the middle of its front
    Cross,   // such a line from each side
    Mortar,  // a shell at each player
    Bombard, // a shell at the base's wall
    Swipe,   // the area along each side that a player is near
    Launch,  // an enemy beside each weak point
    Rebuild, // the level's brick around it
};

struct BossPhaseDefinition {
    std::string_view partPattern; // the 3x3 blocks of its body in reading order, with 'x' for a weak point
    EnemyKind partKind = EnemyKind::BossPart;
    int partHits = 0; // for one player
    BossMovement movement = BossMovement::None;
    int moveIntervalTicks = 0;
    int attackIntervalTicks = 0;
    std::span<const BossAttack> attacks; // in rotation
    EnemyKind launchedKind = EnemyKind::Basic;

    constexpr int getPartCount() const { return static_cast<int>(std::ranges::count(partPattern, 'x')); }
};

struct BossDefinition {
    std::span<const BossPhaseDefinition> phases;
    Terrain wake = Terrain::Empty; // what it leaves behind; one that leaves water moves only on water
};

namespace detail {

template <BossAttack... Attacks>
inline constexpr std::array attackCycle{Attacks...};

using enum BossAttack;

// clang-format off
inline constexpr auto siegeTankPhases = std::to_array<BossPhaseDefinition>({
    {"...x.x...", EnemyKind::BossTread, 18, BossMovement::Advance, 210, 190, attackCycle<Cannon, Mortar, Mortar>},
    {".......x.", EnemyKind::BossGun, 27, BossMovement::None, 0, 160, attackCycle<Cannon, Mortar>},
});
inline constexpr auto gunboatPhases = std::to_array<BossPhaseDefinition>({
    {"......x.x", EnemyKind::BossPart, 15, BossMovement::Patrol, 70, 180, attackCycle<Launch, Mortar, Bombard, Mortar, Mortar>, EnemyKind::Amphibian},
    {".......x.", EnemyKind::BossPart, 24, BossMovement::Patrol, 48, 150, attackCycle<Cannon, Launch, Mortar, Bombard>, EnemyKind::Amphibian},
});
inline constexpr auto loggerPhases = std::to_array<BossPhaseDefinition>({
    {".x.......", EnemyKind::BossPart, 30, BossMovement::Sweep, 60, 170, attackCycle<Cross, Launch, Swipe>, EnemyKind::Torch},
    {"...x.x...", EnemyKind::BossPart, 15, BossMovement::Advance, 170, 160, attackCycle<Cross, Swipe, Mortar>},
});
inline constexpr auto icebreakerPhases = std::to_array<BossPhaseDefinition>({
    {"...x.x...", EnemyKind::BossPart, 7, BossMovement::Charge, 110, 420, attackCycle<Bombard>},
    {".x.....x.", EnemyKind::BossPart, 7, BossMovement::Charge, 70, 300, attackCycle<Mortar, Bombard>},
});
inline constexpr auto scorpionPhases = std::to_array<BossPhaseDefinition>({
    {"......x.x", EnemyKind::BossPart, 18, BossMovement::Patrol, 80, 140, attackCycle<Swipe, Mortar, Swipe, Launch>, EnemyKind::Burrower},
    {".x.......", EnemyKind::BossPart, 24, BossMovement::Advance, 130, 130, attackCycle<Mortar, Swipe, Cannon>},
});
inline constexpr auto factoryPhases = std::to_array<BossPhaseDefinition>({
    {"...x.x.x.", EnemyKind::BossPart, 18, BossMovement::None, 0, 200, attackCycle<Launch, Mortar, Swipe>, EnemyKind::Basic},
    {"x.x......", EnemyKind::BossPart, 21, BossMovement::None, 0, 140, attackCycle<Launch, Mortar, Cross, Bombard>, EnemyKind::Bulldozer},
});
inline constexpr auto citadelPhases = std::to_array<BossPhaseDefinition>({
    {"x.x...x.x", EnemyKind::BossPart, 6, BossMovement::None, 0, 160, attackCycle<Mortar, Cross, Rebuild, Bombard>},
    {"...x.x...", EnemyKind::BossPart, 12, BossMovement::None, 0, 140, attackCycle<Rebuild, Launch, Cross, Mortar>, EnemyKind::Plough},
    {".......x.", EnemyKind::BossPart, 24, BossMovement::None, 0, 100, attackCycle<Cannon, Mortar, Swipe, Bombard>},
});
// clang-format on

} // namespace detail

inline constexpr auto bossDefinitions = makeEnumArray<BossKind, BossDefinition>({
    {detail::siegeTankPhases},
    {detail::gunboatPhases, Terrain::Water},
    {detail::loggerPhases},
    {detail::icebreakerPhases, Terrain::Ice},
    {detail::scorpionPhases, Terrain::Sand},
    {detail::factoryPhases},
    {detail::citadelPhases},
});

} // namespace tankcity::sim
