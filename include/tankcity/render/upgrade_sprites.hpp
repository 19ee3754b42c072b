#pragma once

#include "tankcity/render/colors.hpp"
#include "tankcity/render/sprite.hpp"
#include "tankcity/sim/expedition_rules.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

// Selects the sprites and the accent colors of upgrades, families, chassis and hazards.
namespace tankcity::render {

// Each is the main color of the family's sprites in assets/source/art.
inline constexpr auto familyColors = makeEnumArray<sim::UpgradeFamily, Color>({
    colors::mint,       // Trickshot
    colors::yellow,     // Barrage
    colors::pink,       // Marksman
    colors::red,        // Brawler
    colors::orange,     // Demolition
    {0xb4, 0xe6, 0x6e}, // Engineer: lime
    colors::sky,        // Control
});
static_assert(familyColors.size() == sim::upgradeFamilyCount, "each family needs a color");

constexpr Color getFamilyColor(sim::UpgradeFamily family) {
    return familyColors[family];
}

constexpr Sprite getUpgradePicture(sim::Upgrade upgrade) {
    return getSprite(SpriteId::UpgradePicture, static_cast<int>(upgrade));
}

constexpr Sprite getUpgradeIcon(sim::Upgrade upgrade) {
    return getSprite(SpriteId::UpgradeIcon, static_cast<int>(upgrade));
}

constexpr Sprite getFamilyIcon(sim::UpgradeFamily family) {
    return getSprite(SpriteId::FamilyIcon, static_cast<int>(family));
}

constexpr Sprite getChassisPicture(sim::Chassis chassis) {
    return getSprite(SpriteId::ChassisPicture, static_cast<int>(chassis));
}

constexpr Sprite getHazardIcon(sim::Hazard hazard) {
    return getSprite(SpriteId::HazardIcon, static_cast<int>(hazard));
}

static_assert(getSpriteDefinition(SpriteId::UpgradePicture).frames == sim::upgradeCount &&
                  getSpriteDefinition(SpriteId::UpgradeIcon).frames == sim::upgradeCount &&
                  getSpriteDefinition(SpriteId::FamilyIcon).frames == sim::upgradeFamilyCount &&
                  getSpriteDefinition(SpriteId::ChassisPicture).frames == sim::chassisCount &&
                  getSpriteDefinition(SpriteId::HazardIcon).frames == sim::hazardCount,
              "each upgrade, family, chassis and hazard needs a frame");

} // namespace tankcity::render
