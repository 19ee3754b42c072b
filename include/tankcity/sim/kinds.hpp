#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

// The game's guns, enemies and power-ups, as rows in tables.
namespace tankcity::sim {

// The value is pixels a tick.
enum class BulletSpeed : std::uint8_t { Slow = 2, Fast = 4 };
enum class Strength : std::uint8_t { Normal, BreaksSteel, ClearsForest }; // each includes the previous one

struct Gun {
    BulletSpeed speed = BulletSpeed::Slow;
    int atOnce = 1;
    Strength strength = Strength::Normal;
};

inline constexpr int maxStars = 3;

// B1-B4, by stars.
inline constexpr EnumArray<int, Gun, maxStars + 1> playerGuns{{{
    {BulletSpeed::Slow, 1, Strength::Normal},
    {BulletSpeed::Fast, 1, Strength::Normal},
    {BulletSpeed::Fast, 2, Strength::Normal},
    {BulletSpeed::Fast, 2, Strength::BreaksSteel},
}}};

enum class EnemyKind : std::uint8_t {
    Basic,
    Fast,
    Power,
    Armour,
    Bulldozer,
    Depot,
    BossTread,
    BossGun,
    Amphibian,
    Ambusher,
    Torch,
    Plough,
    Burrower,
    Minelayer,
    Repairer,
    Mortar,
    Turret,
    BossPart,
};

enum class MoveRate : std::uint8_t { EveryTick, EverySecondTick };

enum class EnemyBehavior : std::uint8_t {
    Gunner,    // roams, and fires at random (section A)
    Roamer,    // roams, and has only its ability
    Bulldozer, // pushes toward the base, unarmed and armoured in front (E16)
    Fixture,   // is placed by the level, and does not drive (O4)
};

// E18-E26
enum class EnemyAbility : std::uint8_t {
    None,
    Swim,
    Cloak,
    Flame,
    Charge,
    Burrow,
    LayMines,
    Repair,
    Lob,
    Sentry
};

struct EnemyTraits {
    EnemyKind kind;
    std::string_view name;
    MoveRate moveRate;
    BulletSpeed bulletSpeed;
    int hitsToKill;
    int points;
    EnemyBehavior behavior = EnemyBehavior::Gunner;
    EnemyAbility ability = EnemyAbility::None;

    constexpr bool isFixture() const { return behavior == EnemyBehavior::Fixture; } // never in a wave
    constexpr int getTicksPerStep() const { return moveRate == MoveRate::EveryTick ? 1 : 2; } // M2
};

// E1-E4
inline constexpr auto enemyTraits = makeEnumArray<EnemyKind, EnemyTraits>({
    {EnemyKind::Basic, "basic", MoveRate::EverySecondTick, BulletSpeed::Slow, 1, 100},
    {EnemyKind::Fast, "fast", MoveRate::EveryTick, BulletSpeed::Slow, 1, 200},
    {EnemyKind::Power, "power", MoveRate::EverySecondTick, BulletSpeed::Fast, 1, 300},
    {EnemyKind::Armour, "armour", MoveRate::EverySecondTick, BulletSpeed::Slow, 4, 400},
    {EnemyKind::Bulldozer, "bulldozer", MoveRate::EverySecondTick, BulletSpeed::Slow, 1, 300,
     EnemyBehavior::Bulldozer},
    {EnemyKind::Depot, "depot", MoveRate::EverySecondTick, BulletSpeed::Slow, 4, 500, EnemyBehavior::Fixture},
    {EnemyKind::BossTread, "bossTread", MoveRate::EverySecondTick, BulletSpeed::Slow, 12, 500,
     EnemyBehavior::Fixture},
    {EnemyKind::BossGun, "bossGun", MoveRate::EverySecondTick, BulletSpeed::Slow, 20, 500,
     EnemyBehavior::Fixture},
    {EnemyKind::Amphibian, "amphibian", MoveRate::EverySecondTick, BulletSpeed::Fast, 2, 300,
     EnemyBehavior::Gunner, EnemyAbility::Swim},
    {EnemyKind::Ambusher, "ambusher", MoveRate::EverySecondTick, BulletSpeed::Fast, 1, 400,
     EnemyBehavior::Roamer, EnemyAbility::Cloak},
    {EnemyKind::Torch, "torch", MoveRate::EverySecondTick, BulletSpeed::Slow, 2, 300, EnemyBehavior::Roamer,
     EnemyAbility::Flame},
    {EnemyKind::Plough, "plough", MoveRate::EverySecondTick, BulletSpeed::Slow, 2, 400, EnemyBehavior::Roamer,
     EnemyAbility::Charge},
    {EnemyKind::Burrower, "burrower", MoveRate::EverySecondTick, BulletSpeed::Slow, 1, 400,
     EnemyBehavior::Gunner, EnemyAbility::Burrow},
    {EnemyKind::Minelayer, "minelayer", MoveRate::EveryTick, BulletSpeed::Slow, 1, 300, EnemyBehavior::Roamer,
     EnemyAbility::LayMines},
    {EnemyKind::Repairer, "repairer", MoveRate::EverySecondTick, BulletSpeed::Slow, 2, 400,
     EnemyBehavior::Roamer, EnemyAbility::Repair},
    {EnemyKind::Mortar, "mortar", MoveRate::EverySecondTick, BulletSpeed::Slow, 1, 500, EnemyBehavior::Roamer,
     EnemyAbility::Lob},
    {EnemyKind::Turret, "turret", MoveRate::EverySecondTick, BulletSpeed::Fast, 3, 400,
     EnemyBehavior::Fixture, EnemyAbility::Sentry},
    {EnemyKind::BossPart, "bossPart", MoveRate::EverySecondTick, BulletSpeed::Slow, 10, 500,
     EnemyBehavior::Fixture},
});

template <class Row>
using PerEnemyKind = EnumArray<EnemyKind, Row, enemyTraits.values.size()>;

// A weak point's hits come from its boss's definition, and not from its row above.
constexpr bool isBossPart(EnemyKind kind) {
    return kind == EnemyKind::BossTread || kind == EnemyKind::BossGun || kind == EnemyKind::BossPart;
}

// The kinds that a wave may hold.
inline constexpr auto waveEnemyKinds = [] {
    std::array<EnemyKind, std::ranges::count(enemyTraits, false, &EnemyTraits::isFixture)> kinds{};
    for (std::size_t index = 0; const EnemyTraits& traits : enemyTraits)
        if (!traits.isFixture()) kinds[index++] = traits.kind;
    return kinds;
}();

enum class RuleSet : std::uint8_t { Classic, Tank1990 };

enum class PowerUpKind : std::uint8_t { Star, Grenade, Helmet, Clock, Shovel, Tank, Boat, Gun };

struct PowerUpTraits {
    std::string_view name;
    EnumArray<RuleSet, int, 2> odds; // against the others' (P4-P9, X1)
    std::string_view enemyGain;      // the label shown when an enemy collects it (X5)
};

inline constexpr auto powerUpTraits = makeEnumArray<PowerUpKind, PowerUpTraits>({
    {"star", {{2, 2}}, markTranslatable("FAST SHOTS")},
    {"grenade", {{2, 1}}, markTranslatable("GRENADE")},
    {"helmet", {{1, 1}}, markTranslatable("ARMOUR")},
    {"clock", {{1, 1}}, markTranslatable("STUNNED")},
    {"shovel", {{1, 1}}, markTranslatable("NO WALL")},
    {"tank", {{1, 1}}, markTranslatable("ARMOUR")},
    {"boat", {{0, 1}}, markTranslatable("BOAT")},
    {"gun", {{0, 1}}, markTranslatable("BIG GUN")},
});

} // namespace tankcity::sim
