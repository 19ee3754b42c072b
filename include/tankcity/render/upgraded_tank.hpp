#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/sim/upgrades/arsenal.hpp"

namespace tankcity::render {

inline constexpr int upgradedTankSize = getSpriteDefinition(SpriteId::Attachment).width;

// What changes the look of an upgraded tank, apart from its loadout. The default is a tank at rest.
struct TankAppearance {
    TankPose pose{};
    Paint paint = Paint::None;
    const sim::TankSystems* systems = nullptr;
    int tick = 0;
};

// Whether the rapid fire of sim::Upgrade::Frenzy is active.
bool isFrenzied(const sim::TankSystems& systems);

Sprite getChassisSprite(sim::Chassis chassis, int playerIndex, TankPose pose = {});

// Draws the chassis and the attachments of `loadout`, within upgradedTankSize pixels around `center`.
void drawUpgradedTank(DrawList& list, const sim::Loadout& loadout, int playerIndex, Point center,
                      TankPose pose = {});
void drawLiveUpgradedTank(DrawList& list, const sim::Loadout& loadout, int playerIndex, Point center,
                          const TankAppearance& appearance);

} // namespace tankcity::render
