#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/sim/kinds.hpp"
#include "tankcity/sim/teams.hpp"
#include "tankcity/sim/tile_map.hpp"
#include "tankcity/sim/upgrades/weapon.hpp"

#include <optional>
#include <vector>

namespace tankcity::sim {

enum class Side : std::uint8_t { Players, Enemies };

// `index` is a player's index in World::players, an enemy's slot (E6), or that of bossId or terrainSource.
struct TankId {
    Side side = Side::Players;
    std::uint8_t index = 0;

    friend constexpr bool operator==(TankId, TankId) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("side", self.side);
        visit("number", self.index);
    }
};

// The source of a boss's strikes and events. No tank has this id.
inline constexpr TankId bossId{Side::Enemies, maxEnemiesAtOnce};

// The source of what no tank or boss caused. It earns nobody a kill, and no tank has this id.
inline constexpr TankId terrainSource{Side::Enemies, maxEnemiesAtOnce + 1};

// The size of a table that is indexed by the source of any event or the owner of any strike.
inline constexpr int sourceIndexCount = terrainSource.index + 1;

enum class EventType : std::uint8_t {
    Fired,
    Skidded,
    BrickBroken,
    SteelBroken,
    ForestCleared,
    WallStruck, // the border, or a wall that the bullet cannot damage
    ArmourStruck,
    HitAbsorbed, // by a player's boat or highest star level
    PartnerStunned,
    PlayerSpotted,
    EnemyDestroyed,
    PlayerDestroyed,
    PlayerOut,
    BaseDestroyed,
    WallStripped,
    PowerUpAppeared,
    PowerUpTaken,
    ExtraLife,
    PlayerJoined,
    ShotDeflected, // by a bulldozer's blade
    BrickCrushed,  // by a bulldozer or a strike, once for each cell
    BladePushed,   // a bulldozer has begun to push a player or the base
    BarrelLit,     // once for a group of barrels that touch
    MortarFired,   // `area` is where it will land
    CannonCharged, // `area` is the line that it will hit
    BossRevved,    // `area` is what it will crush
    BarrelBlasted, // once for each bar of each barrel's cross, which is `area`
    MortarLanded,  // on `area`
    CannonFired,   // along `area`
    BossAdvanced,  // onto `area`
    BossPhaseChanged,
    BossDestroyed,
    ObjectiveCompleted, // one under which the wave repeats
    TerrainChanged,     // a cell has become `terrain`, or has begun to creak, crack or slam as that terrain
    TerrainHit,         // `terrain` is about to damage `target`, in the next event
    Burrowed,           // from `position`
    ChargeAnnounced,    // along `area`, by a plough or a boss
    ChargeEnded,        // against an obstacle
    FlameAnnounced,     // along `area`
    FlameFired,
    SwipeAnnounced, // over `area`
    SwipeLanded,
    EnemyRepaired,
    BossStunned,
    AllyHit,
    AllyDestroyed,
    // Only in an expedition.
    BaseHit,         // and it has hit points left
    BaseShielded,    // an upgrade has absorbed a hit on it
    WallRepaired,    // once for each cell
    ShotTurned,      // by a bounce, a swerve or a return
    BulletReflected, // by a player's mirror
    BulletBlocked,   // by a shot, a blade or a tank that is dug in
    GadgetPlaced,    // a mine, a sentry or a hijacked wreck
    ShellLaunched,   // toward the center of `area`
    BlastLanded,     // on `area`
    BeamFired,       // from `position`, along `area`
    JetFired,        // the same, for a flamethrower
    ArcStruck,       // from `position` to the center of `area`
    FrostSpread,     // over `area`
    ShockwaveSpread, // over `area`
    AlarmRang,
    Rammed,
};

// An occurrence to display or play a sound for. The simulation never reads events.
struct Event {
    EventType type;
    Point position;
    TankId source; // the tank that caused it; for PlayerOut and ExtraLife, the same as `target`

    // The tank that was hit, destroyed, stunned or spotted, or that gained a life or lost its last one.
    std::optional<TankId> target{};

    PowerUpKind powerUp{};            // for PowerUpAppeared and PowerUpTaken
    std::optional<TeamId> baseTeam{}; // the base's owner, for BaseDestroyed and WallStripped
    Rect area{};                      // for the events of a strike
    Terrain terrain{};                // for TerrainChanged and TerrainHit
    Weapon weapon{};                  // for a player's Fired, ArmourStruck and EnemyDestroyed
};

using Events = std::vector<Event>;

} // namespace tankcity::sim
