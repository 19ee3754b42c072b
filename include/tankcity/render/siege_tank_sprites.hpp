#pragma once

#include "tankcity/render/draw_list.hpp"

// Assembles the siege tank from its sprites.
namespace tankcity::render {

// Each is in the frame order of its sprite.
enum class SiegeHullFrame : std::uint8_t { Sealed, Exposed, Wreck };
enum class SiegeTreadFrame : std::uint8_t { Rolling0, Rolling1, Damaged, Destroyed };
enum class SiegeGunFrame : std::uint8_t { Sealed, Exposed, Charging, Recoil };

struct SiegeTankPose {
    SiegeHullFrame hull = SiegeHullFrame::Sealed; // a wreck ignores the other frames
    SiegeTreadFrame leftTread = SiegeTreadFrame::Rolling0;
    SiegeTreadFrame rightTread = SiegeTreadFrame::Rolling0;
    SiegeGunFrame gun = SiegeGunFrame::Sealed;
};

constexpr Sprite getSiegeHullSprite(SiegeHullFrame frame) {
    return getSprite(SpriteId::SiegeHull, static_cast<int>(frame));
}

// `side` is Left or Right.
constexpr Sprite getSiegeTreadSprite(Direction side, SiegeTreadFrame frame) {
    constexpr int framesPerSide = getSpriteDefinition(SpriteId::SiegeTread).frames / 2;
    return getSprite(SpriteId::SiegeTread,
                     (side == Direction::Left ? 0 : framesPerSide) + static_cast<int>(frame));
}

constexpr Sprite getSiegeGunSprite(SiegeGunFrame frame) {
    return getSprite(SpriteId::SiegeGun, static_cast<int>(frame));
}

void drawSiegeTank(DrawList& list, Point topLeft, SiegeTankPose pose = {}, Color tint = {});

} // namespace tankcity::render
