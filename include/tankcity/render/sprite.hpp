#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/render/keyed_table.hpp"
#include "tankcity/render/player_skin.hpp"
#include "tankcity/sim/kinds.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <cstdint>
#include <string_view>
#include <utility>

// The sprites that the game needs. Their positions in the sheet come from the index: see SpriteAtlas.
namespace tankcity::render {

// The enemies and the power-ups have ids after these: see getEnemySpriteId() and its neighbors.
enum class SpriteId : std::uint8_t {
    // Terrain
    Ground,
    Brick,
    BrickEdge,
    Steel,
    Forest,
    Water,
    Shore,
    Ice,
    IceEdge,
    Rubble,
    Barrel,
    Bridge,
    Current,
    Belt,
    Fire,
    ThinIce,
    Sand,
    Mine,
    Piston,
    Gate,
    Switch,
    // Entities
    PlayerTank,
    Paint,
    TankOutline,
    TeamFlag,
    EnemyGear,
    Boat,
    Shield,
    Bullet,
    Base,
    DuelBase,
    Depot,
    Turret,
    Convoy,
    Outpost,
    SiegeHull,
    SiegeTread,
    SiegeGun,
    Gunboat,
    GunboatPart,
    Logger,
    LoggerPart,
    Icebreaker,
    IcebreakerPart,
    Scorpion,
    ScorpionPart,
    Factory,
    FactoryPart,
    Citadel,
    CitadelPart,
    // Effects
    BlastSmall,
    BlastLarge,
    Sparkle,
    MuzzleFlash,
    Smoke,
    Debris,
    Leaf,
    Scorch,
    Points,
    Alert,
    Flame,
    Reticle,
    Shell,
    Tracks,
    Mound,
    // Interface
    WindowIcon,
    TitleBackdrop,
    EndingBackdrop,
    Logo,
    Plating,
    Card,
    Bezel,
    Shutter,
    KeyCap,
    PadCap,
    Icon,
    ToolIcon,
    PlayerIcon,
    Emblem,
    Badge,
    Pip,
    Trophy,
    Medal,
    Award,
    LanguageSymbol,
    // Story
    ObjectiveIcon,
    StoryMedal,
    CityMap,
    Beacon,
    StoryPicture,
    // Expedition: the playfield
    ChassisTank,
    Attachment,
    Pod,
    PlayerShot,
    ShotTrail,
    HostileBullet,
    Gadget,
    BaseGear,
    IceShell,
    FriendlyBlast,
    Spark,
    Heart,
    // Expedition: the interface
    UpgradePicture,
    UpgradeIcon,
    RepairPicture,
    ChassisPicture,
    FamilyIcon,
    HazardIcon,
    PrizeIcon,
    RoadSign,
    RouteNode,
    StreakFlame,
    Padlock,
    ExpeditionBanner,
    ExpeditionOutcome,
    // Achievements
    AchievementIcon,
    AchievementIconLocked,
    AchievementFrame,
    // Fonts
    HeadlineFont,
    BoldFont,
    TextFont,
    NarrowFont,
    HeadlineFontExtra,
    BoldFontExtra,
    TextFontExtra,
    NarrowFontExtra,
    HeadlineFontMarks,
    BoldFontMarks,
    TextFontMarks,
    NarrowFontMarks,
};

// A sprite is a sequence of frames of one size.
struct SpriteDefinition {
    SpriteId id{};
    std::string_view name; // in assets/source/art and in the index
    int width = 0;
    int height = 0;
    int frames = 0;
};

inline constexpr int tankPoseCount = 4 * 2; // facing, tread
inline constexpr int themeSpriteCount = 11;

namespace detail {

// Facings run up, right, down, left. An edge mask has a bit for each open side, in that order from 1.
// Themes run town, river, forest, winter, desert, foundry, fortress, village, meadow, snowfield, dunes.
// Where frames have several indices, the last one changes fastest.
inline constexpr auto commonSprites = makeKeyedTable<SpriteDefinition>({
    {SpriteId::Ground, "ground", 64, 64, themeSpriteCount}, // theme
    {SpriteId::Brick, "brick", 32, 32, themeSpriteCount},   // theme
    {SpriteId::BrickEdge, "brick-edge", 4, 4, 16},          // edge mask
    {SpriteId::Steel, "steel", 8, 8, 1},
    // theme; edge mask; quadrant of the block, row-major
    {SpriteId::Forest, "forest", 8, 8, themeSpriteCount * 16 * 4},
    {SpriteId::Water, "water", 32, 32, 4},
    {SpriteId::Shore, "shore", 8, 8, 16}, // edge mask
    {SpriteId::Ice, "ice", 32, 32, 1},
    {SpriteId::IceEdge, "ice-edge", 8, 8, 16}, // edge mask
    {SpriteId::Rubble, "rubble", 8, 8, 4},
    {SpriteId::Barrel, "barrel", 8, 8, 2}, // plain, lit
    // intact, creaking, wreck (drawn over water); for north-south traffic, for east-west traffic
    {SpriteId::Bridge, "bridge", 8, 8, 3 * 2},
    {SpriteId::Current, "current", 8, 8, 4 * 4}, // direction; animation frame, 2 px apart
    {SpriteId::Belt, "belt", 8, 8, 4 * 4},       // direction; animation frame, 2 px apart
    {SpriteId::Fire, "fire", 8, 8, 2 + 4},       // two smouldering frames, then four burning frames
    {SpriteId::ThinIce, "thin-ice", 8, 8, 5},    // by age
    {SpriteId::Sand, "sand", 16, 16, 1},
    {SpriteId::Mine, "mine", 8, 8, 2},       // unlit, lit
    {SpriteId::Piston, "piston", 16, 16, 4}, // raised, warning 0, warning 1, slammed
    {SpriteId::Gate, "gate", 8, 8, 3},       // closed, open, about to close
    {SpriteId::Switch, "switch", 16, 16, 2}, // released, pressed

    // player; stars; pose
    {SpriteId::PlayerTank, "player-tank", 16, 16, (sim::maxStars + 1) * playerSkinCount * tankPoseCount},
    {SpriteId::Paint, "paint", 16, 16, 3 * 4},          // stripes, flames, laurels; facing
    {SpriteId::TankOutline, "tank-outline", 16, 16, 4}, // facing
    {SpriteId::TeamFlag, "team-flag", 8, 8, 2},         // team
    {SpriteId::EnemyGear, "enemy-gear", 16, 16, 2 * 4}, // armour plates, heavy gun; facing
    {SpriteId::Boat, "boat", 24, 24, 4 * 2},            // facing; without, with foam
    {SpriteId::Shield, "shield", 24, 24, 2},
    {SpriteId::Bullet, "bullet", 8, 8, 2 * 4},                      // player's, enemy's; facing
    {SpriteId::Base, "base", 16, 16, 2},                            // intact, destroyed
    {SpriteId::DuelBase, "duel-base", 16, 16, 2 * playerSkinCount}, // player; intact, destroyed
    {SpriteId::Depot, "depot", 16, 16, 4},                          // hits taken
    {SpriteId::Turret, "turret", 16, 16, 3 * 4},                    // hits taken; facing
    {SpriteId::Convoy, "convoy", 16, 16, tankPoseCount + 1},        // each pose, then the wreck
    {SpriteId::Outpost, "outpost", 16, 16, 2},                      // intact, destroyed
    {SpriteId::SiegeHull, "siege-hull", 48, 48, 3},                 // gun sealed, gun exposed, wreck
    // left, right; rolling 0, rolling 1, damaged, destroyed
    {SpriteId::SiegeTread, "siege-tread", 16, 48, 2 * 4},
    {SpriteId::SiegeGun, "siege-gun", 16, 24, 4}, // sealed, exposed, charging, recoil

    // A boss's hull has two animation frames for each phase, then the wreck. Its part sprite has four frames
    // (open, damaged, shielded, destroyed) for each weak point, in the order of phases and of partPattern.
    {SpriteId::Gunboat, "gunboat", 48, 48, 2 * 2 + 1},
    {SpriteId::GunboatPart, "gunboat-part", 16, 16, 3 * 4},
    {SpriteId::Logger, "logger", 48, 48, 2 * 2 + 1},
    {SpriteId::LoggerPart, "logger-part", 16, 16, 3 * 4},
    {SpriteId::Icebreaker, "icebreaker", 48, 48, 2 * 2 + 1},
    {SpriteId::IcebreakerPart, "icebreaker-part", 16, 16, 4 * 4},
    {SpriteId::Scorpion, "scorpion", 48, 48, 2 * 2 + 1},
    {SpriteId::ScorpionPart, "scorpion-part", 16, 16, 3 * 4},
    {SpriteId::Factory, "factory", 48, 48, 2 * 2 + 1},
    {SpriteId::FactoryPart, "factory-part", 16, 16, 5 * 4},
    {SpriteId::Citadel, "citadel", 48, 48, 3 * 2 + 1},
    {SpriteId::CitadelPart, "citadel-part", 16, 16, 7 * 4},

    {SpriteId::BlastSmall, "blast-small", 16, 16, 3},
    {SpriteId::BlastLarge, "blast-large", 32, 32, 2},
    {SpriteId::Sparkle, "sparkle", 16, 16, 4},            // smallest first
    {SpriteId::MuzzleFlash, "muzzle-flash", 8, 8, 2 * 4}, // large, small; facing
    {SpriteId::Smoke, "smoke", 8, 8, 4},                  // by age
    {SpriteId::Debris, "debris", 4, 4, 4},
    {SpriteId::Leaf, "leaf", 4, 4, 4},
    {SpriteId::Scorch, "scorch", 24, 24, 2},
    {SpriteId::Points, "points", 16, 8, 5}, // 100 to 500
    {SpriteId::Alert, "alert", 8, 8, 1},
    {SpriteId::Flame, "flame", 8, 8, 4},       // by age
    {SpriteId::Reticle, "reticle", 24, 24, 2}, // the two phases of its blink
    {SpriteId::Shell, "shell", 8, 8, 1},
    {SpriteId::Tracks, "tracks", 8, 8, 2}, // vertical, horizontal
    {SpriteId::Mound, "mound", 16, 16, 4}, // smallest first

    {SpriteId::WindowIcon, "window-icon", 64, 64, 1},
    {SpriteId::TitleBackdrop, "title-backdrop", 384, 216, 1},
    {SpriteId::EndingBackdrop, "ending-backdrop", 384, 216, 1},
    {SpriteId::Logo, "logo", 256, 64, 1},
    {SpriteId::Plating, "plating", 48, 48, 1},     // the tiled background
    {SpriteId::Card, "card", 24, 24, 1},           // the nine-slice of a panel
    {SpriteId::Bezel, "bezel", 12, 12, 1},         // the nine-slice around the playfield
    {SpriteId::Shutter, "shutter", 16, 16, 2},     // the fill of the stage wipe, its leading edge
    {SpriteId::KeyCap, "key-cap", 12, 13, 1},      // three 4 px slices
    {SpriteId::PadCap, "pad-cap", 12, 13, 1},      // three 4 px slices
    {SpriteId::Icon, "icon", 8, 8, 27},            // Icon
    {SpriteId::Emblem, "emblem", 32, 32, 14},      // ModeIcon
    {SpriteId::Badge, "badge", 12, 12, 14},        // ModeIcon
    {SpriteId::ToolIcon, "tool-icon", 11, 11, 22}, // ui::editor::ToolIcon
    {SpriteId::PlayerIcon, "player-icon", 8, 8, playerSkinCount}, // player
    {SpriteId::Pip, "pip", 8, 8, 1 + playerSkinCount}, // a round not yet won, then won by each player
    {SpriteId::Trophy, "trophy", 48, 48, 1},
    {SpriteId::Medal, "medal", 16, 16, 1},
    // most kills, best accuracy, most power-ups, never destroyed, kills near the base, most bricks broken,
    // furthest driven, most shots fired, destroyed a rival's base, never gave up
    {SpriteId::Award, "award", 16, 16, 10},
    {SpriteId::LanguageSymbol, "language-symbol", 20, 11, 1},

    {SpriteId::ObjectiveIcon, "objective-icon", 8, 8, 6}, // sim::Objective
    {SpriteId::StoryMedal, "story-medal", 12, 12, 3 * 2}, // win, no tank lost, challenge; unearned, earned
    {SpriteId::CityMap, "city-map", 384, 216, 1},
    {SpriteId::Beacon, "map-beacon", 16, 24, 3},           // dark, lit 0, lit 1
    {SpriteId::StoryPicture, "story-picture", 192, 96, 9}, // the opening, each district relit, the ending

    // chassis after Standard; player; pose
    {SpriteId::ChassisTank, "chassis-tank", 16, 16, 4 * playerSkinCount * tankPoseCount},
    {SpriteId::Attachment, "attachment", 24, 24, 26 * 4},                 // Attachment; facing
    {SpriteId::Pod, "pod", 6, 6, 13},                                     // Pod
    {SpriteId::PlayerShot, "player-shot", 8, 8, playerSkinCount * 5 * 4}, // player; sim::ShotKind; facing
    {SpriteId::ShotTrail, "shot-trail", 8, 8, 7 * 4},                     // ShotTrail; facing
    {SpriteId::HostileBullet, "hostile-bullet", 12, 12, 4},               // facing
    {SpriteId::Gadget, "gadget", 16, 16, playerSkinCount * 24},           // player; GadgetFrame
    {SpriteId::BaseGear, "base-gear", 24, 24, 10},                        // BaseGear
    {SpriteId::IceShell, "ice-shell", 16, 16, 2},                         // solid, thawing
    {SpriteId::FriendlyBlast, "friendly-blast", 32, 32, 3},               // by age
    // star, snowflake, plus, ring; large, small
    {SpriteId::Spark, "spark", 8, 8, 4 * 2},
    {SpriteId::Heart, "heart", 8, 8, 2}, // full, lost

    {SpriteId::UpgradePicture, "upgrade-picture", 32, 32, 42}, // sim::Upgrade
    {SpriteId::UpgradeIcon, "upgrade-icon", 12, 12, 42},       // sim::Upgrade
    {SpriteId::RepairPicture, "repair-picture", 32, 32, 1},
    {SpriteId::ChassisPicture, "chassis-picture", 32, 32, 5}, // sim::Chassis
    {SpriteId::FamilyIcon, "family-icon", 8, 8, 7},           // sim::UpgradeFamily
    {SpriteId::HazardIcon, "hazard-icon", 12, 12, 11},        // sim::Hazard
    {SpriteId::PrizeIcon, "prize-icon", 12, 12, 5},           // match::PrizeKind
    {SpriteId::RoadSign, "road-sign", 16, 16, 2},             // safe, risky
    // ahead, won on the safe road, won on the risky road, boss ahead, boss beaten, lost
    {SpriteId::RouteNode, "route-node", 12, 12, 6},
    {SpriteId::StreakFlame, "streak-flame", 12, 12, 3}, // unlit, burning 0, burning 1
    {SpriteId::Padlock, "padlock", 12, 12, 1},
    {SpriteId::ExpeditionBanner, "expedition-banner", 160, 48, 1},
    {SpriteId::ExpeditionOutcome, "expedition-outcome", 64, 48, 2}, // victory, defeat

    {SpriteId::AchievementIcon, "achievement-icon", 20, 20, 60},
    {SpriteId::AchievementIconLocked, "achievement-icon-locked", 20, 20, 60},
    {SpriteId::AchievementFrame, "achievement-frame", 24, 24, 2}, // not earned, earned

    {SpriteId::HeadlineFont, "headline-font", 14, 16, 64}, // U+0020 to U+005F
    {SpriteId::BoldFont, "bold-font", 8, 8, 64},           // U+0020 to U+005F
    {SpriteId::TextFont, "text-font", 6, 11, 3 * 96},      // 96 code points from U+0020, U+00A0 and U+0400
    {SpriteId::NarrowFont, "narrow-font", 6, 11, 3 * 96},  // as the text font
    // font_characters.hpp lists the frames of these.
    {SpriteId::HeadlineFontExtra, "headline-font-extra", 18, 16, 72},
    {SpriteId::BoldFontExtra, "bold-font-extra", 10, 8, 72},
    {SpriteId::TextFontExtra, "text-font-extra", 8, 11, 208},
    {SpriteId::NarrowFontExtra, "narrow-font-extra", 8, 11, 208},
    {SpriteId::HeadlineFontMarks, "headline-font-marks", 14, 6, 18},
    {SpriteId::BoldFontMarks, "bold-font-marks", 8, 3, 18},
    {SpriteId::TextFontMarks, "text-font-marks", 6, 3, 5},
    {SpriteId::NarrowFontMarks, "narrow-font-marks", 4, 3, 5},
});

struct EnemySpriteRow {
    sim::EnemyKind id{};
    std::string_view name;
};

// The frames of each: hits taken; without, with flash; pose.
inline constexpr auto enemySprites = std::to_array<EnemySpriteRow>({
    {sim::EnemyKind::Basic, "enemy-basic"},
    {sim::EnemyKind::Fast, "enemy-fast"},
    {sim::EnemyKind::Power, "enemy-power"},
    {sim::EnemyKind::Armour, "enemy-armour"},
    {sim::EnemyKind::Bulldozer, "enemy-bulldozer"},
    {sim::EnemyKind::Amphibian, "enemy-amphibian"},
    {sim::EnemyKind::Ambusher, "enemy-ambusher"},
    {sim::EnemyKind::Torch, "enemy-torch"},
    {sim::EnemyKind::Plough, "enemy-plough"},
    {sim::EnemyKind::Burrower, "enemy-burrower"},
    {sim::EnemyKind::Minelayer, "enemy-minelayer"},
    {sim::EnemyKind::Repairer, "enemy-repairer"},
    {sim::EnemyKind::Mortar, "enemy-mortar"},
});
static_assert(std::ranges::equal(enemySprites, sim::waveEnemyKinds, {}, &EnemySpriteRow::id),
              "enemySprites needs one row for each of sim::waveEnemyKinds, in the same order");

struct PowerUpSpriteRow {
    sim::PowerUpKind id{};
    std::string_view name;
    std::string_view iconName;
};

inline constexpr auto powerUpSprites = makeKeyedTable<PowerUpSpriteRow>({
    {sim::PowerUpKind::Star, "power-up-star", "icon-star"},
    {sim::PowerUpKind::Grenade, "power-up-grenade", "icon-grenade"},
    {sim::PowerUpKind::Helmet, "power-up-helmet", "icon-helmet"},
    {sim::PowerUpKind::Clock, "power-up-clock", "icon-clock"},
    {sim::PowerUpKind::Shovel, "power-up-shovel", "icon-shovel"},
    {sim::PowerUpKind::Tank, "power-up-tank", "icon-tank"},
    {sim::PowerUpKind::Boat, "power-up-boat", "icon-boat"},
    {sim::PowerUpKind::Gun, "power-up-gun", "icon-gun"},
});
static_assert(powerUpSprites.size() == sim::powerUpTraits.size(), "each power-up type needs a row");

inline constexpr int firstEnemyId = commonSprites.size();
inline constexpr int firstPowerUpId = firstEnemyId + enemySprites.size();
inline constexpr int firstPowerUpIconId = firstPowerUpId + powerUpSprites.size();

} // namespace detail

inline constexpr std::size_t spriteCount = detail::firstPowerUpIconId + detail::powerUpSprites.size();

// `type` must be in sim::waveEnemyKinds: a fixture has a SpriteId of its own.
constexpr SpriteId getEnemySpriteId(sim::EnemyKind type) {
    assert(!sim::enemyTraits[type].isFixture());
    const auto index = std::ranges::find(sim::waveEnemyKinds, type) - sim::waveEnemyKinds.begin();
    return static_cast<SpriteId>(detail::firstEnemyId + index);
}

constexpr SpriteId getPowerUpSpriteId(sim::PowerUpKind type) {
    return static_cast<SpriteId>(detail::firstPowerUpId + static_cast<int>(type));
}

constexpr SpriteId getPowerUpIconId(sim::PowerUpKind type) {
    return static_cast<SpriteId>(detail::firstPowerUpIconId + static_cast<int>(type));
}

inline constexpr auto spriteDefinitions = [] {
    EnumArray<SpriteId, SpriteDefinition, spriteCount> table{};
    const auto addRow = [&](const SpriteDefinition& row) { table[row.id] = row; };
    for (const SpriteDefinition& row : detail::commonSprites) addRow(row);
    for (const auto& [type, name] : detail::enemySprites)
        addRow({getEnemySpriteId(type), name, 16, 16, sim::enemyTraits[type].hitsToKill * 2 * tankPoseCount});
    for (const auto& [type, name, iconName] : detail::powerUpSprites) {
        addRow({getPowerUpSpriteId(type), name, 16, 16, 1});
        addRow({getPowerUpIconId(type), iconName, 8, 8, 1});
    }
    return table;
}();

constexpr const SpriteDefinition& getSpriteDefinition(SpriteId id) {
    return spriteDefinitions[id];
}

// One frame of a sprite, or a rectangle within that frame.
struct Sprite {
    SpriteId id{};
    int frame = 0;
    Point offset; // within the frame
    int width = 0;
    int height = 0;

    // `part` is relative to the top left of this sprite.
    constexpr Sprite getPart(const Rect& part) const {
        return {id, frame, offset + part.getTopLeft(), part.width, part.height};
    }

    friend constexpr bool operator==(const Sprite&, const Sprite&) = default;
};

constexpr Sprite getSprite(SpriteId id, int frame = 0) {
    const SpriteDefinition& definition = getSpriteDefinition(id);
    assert(0 <= frame && frame < definition.frames);
    return {id, frame, {}, definition.width, definition.height};
}

} // namespace tankcity::render
