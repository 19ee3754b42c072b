#pragma once

#include "tankcity/render/paint.hpp"
#include "tankcity/render/sprite.hpp"
#include "tankcity/sim/level.hpp"
#include "tankcity/sim/rules.hpp"

#include <algorithm>
#include <utility>

// Selects the sprite and the frame for a game object.
namespace tankcity::render {

struct TankPose {
    Direction facing = Direction::Up;
    int tread = 0;

    // `variant` indexes the groups of tankPoseCount frames in a tank sprite.
    constexpr int getFrame(int variant) const {
        return variant * tankPoseCount + static_cast<int>(facing) * 2 + tread;
    }
};

enum class Flash : std::uint8_t { Off, On };

constexpr Sprite getPlayerSprite(int player, int stars, TankPose pose = {}) {
    return getSprite(SpriteId::PlayerTank, pose.getFrame(getSkinIndex(player) * (sim::maxStars + 1) + stars));
}

// `paint` must not be Paint::None.
constexpr Sprite getPaintSprite(Paint paint, Direction facing = Direction::Up) {
    return getSprite(SpriteId::Paint, (static_cast<int>(paint) - 1) * 4 + static_cast<int>(facing));
}

constexpr Sprite getObjectiveIcon(sim::Objective objective) {
    return getSprite(SpriteId::ObjectiveIcon, static_cast<int>(objective));
}

constexpr Sprite getEnemySprite(sim::EnemyKind type, TankPose pose = {}, int hitsTaken = 0,
                                Flash flash = Flash::Off) {
    return getSprite(getEnemySpriteId(type), pose.getFrame(hitsTaken * 2 + (flash == Flash::On ? 1 : 0)));
}

constexpr Sprite getTurretSprite(Direction facing = Direction::Down, int hitsTaken = 0) {
    return getSprite(SpriteId::Turret, hitsTaken * 4 + static_cast<int>(facing));
}

// An outpost ignores `pose`.
constexpr Sprite getAllySprite(sim::AllyKind kind, TankPose pose = {Direction::Down}) {
    return kind == sim::AllyKind::Convoy ? getSprite(SpriteId::Convoy, pose.getFrame(0))
                                         : getSprite(SpriteId::Outpost);
}

constexpr Sprite getAllyWreckSprite(sim::AllyKind kind) {
    return kind == sim::AllyKind::Convoy ? getSprite(SpriteId::Convoy, tankPoseCount)
                                         : getSprite(SpriteId::Outpost, 1);
}

constexpr Sprite getPowerUpSprite(sim::PowerUpKind type) {
    return getSprite(getPowerUpSpriteId(type));
}

// 8x8, for the HUD.
constexpr Sprite getPowerUpIcon(sim::PowerUpKind type) {
    return getSprite(getPowerUpIconId(type));
}

// In an arena, a base has the colors of the skin with its team index.
constexpr Sprite getBaseSprite(const sim::SpawnLayout& layout, int teamIndex, bool isIntact = true) {
    const int frame = isIntact ? 0 : 1;
    return layout.bases.size() > 1 ? getSprite(SpriteId::DuelBase, 2 * getSkinIndex(teamIndex) + frame)
                                   : getSprite(SpriteId::Base, frame);
}

// The frames of SpriteId::Emblem and SpriteId::Badge.
enum class ModeIcon : std::uint8_t {
    Campaign,
    Duel,
    Endless,
    Today,
    Easy,
    Normal,
    Hard,
    Classic,
    Tank1990,
    TwoAgainstTwo,
    FreeForAll,
    Story,
    Expedition,
    DailyExpedition,
};

constexpr ModeIcon getModeIcon(sim::Difficulty difficulty) {
    switch (difficulty) {
    case sim::Difficulty::Easy: return ModeIcon::Easy;
    case sim::Difficulty::Normal: return ModeIcon::Normal;
    case sim::Difficulty::Hard: return ModeIcon::Hard;
    }
    std::unreachable();
}

constexpr ModeIcon getModeIcon(sim::RuleSet ruleSet) {
    switch (ruleSet) {
    case sim::RuleSet::Classic: return ModeIcon::Classic;
    case sim::RuleSet::Tank1990: return ModeIcon::Tank1990;
    }
    std::unreachable();
}

constexpr Sprite getEmblemSprite(ModeIcon icon) {
    return getSprite(SpriteId::Emblem, static_cast<int>(icon));
}

constexpr Sprite getBadgeSprite(ModeIcon icon) {
    return getSprite(SpriteId::Badge, static_cast<int>(icon));
}

// The frames of SpriteId::Icon.
enum class Icon : std::uint8_t {
    Enemy,
    EnemyGone,
    Star,
    NoStar,
    Flag,
    Warning,
    Folder,
    Tick,
    ArrowUp,
    ArrowRight,
    ArrowDown,
    ArrowLeft,
    Search,
    Plus,
    Gamepad,
    Axe,
    Guard,
    Follow,
    Attack,
    Heart,
    Clock,
    Zip,
    Trash,
    Music,
    Skin,
    Export,
    Stopwatch,
};

constexpr Sprite getIconSprite(Icon icon) {
    return getSprite(SpriteId::Icon, static_cast<int>(icon));
}

constexpr Sprite getPlayerIcon(int player) {
    return getSprite(SpriteId::PlayerIcon, getSkinIndex(player));
}

enum class GearIcon : std::uint8_t { Boat, Axe };

constexpr Sprite getGearSprite(GearIcon icon) {
    return icon == GearIcon::Boat ? getPowerUpIcon(sim::PowerUpKind::Boat) : getIconSprite(Icon::Axe);
}

constexpr Sprite getPointsSprite(int points) {
    return getSprite(SpriteId::Points, points / 100 - 1);
}
static_assert(std::ranges::all_of(sim::enemyTraits,
                                  [](const sim::EnemyTraits& traits) {
                                      return traits.points % 100 == 0 && traits.points > 0 &&
                                             traits.points / 100 <=
                                                 getSpriteDefinition(SpriteId::Points).frames;
                                  }),
              "the points sprite needs a frame for each enemy's points");

// `size` is 0 to 4.
constexpr Sprite getExplosionSprite(int size) {
    constexpr int smallSizeCount = getSpriteDefinition(SpriteId::BlastSmall).frames;
    return size < smallSizeCount ? getSprite(SpriteId::BlastSmall, size)
                                 : getSprite(SpriteId::BlastLarge, size - smallSizeCount);
}

} // namespace tankcity::render
