#include "tankcity/render/siege_tank_sprites.hpp"

namespace tankcity::render {

void drawSiegeTank(DrawList& list, Point topLeft, SiegeTankPose pose, Color tint) {
    constexpr Point rightTreadOffset{32, 0};
    constexpr Point gunOffset{16, 28};
    list.drawSprite(getSiegeHullSprite(pose.hull), topLeft, tint);
    if (pose.hull == SiegeHullFrame::Wreck) return;
    list.drawSprite(getSiegeTreadSprite(Direction::Left, pose.leftTread), topLeft, tint);
    list.drawSprite(getSiegeTreadSprite(Direction::Right, pose.rightTread), topLeft + rightTreadOffset, tint);
    list.drawSprite(getSiegeGunSprite(pose.gun), topLeft + gunOffset, tint);
}

} // namespace tankcity::render
