#pragma once

#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/particle_system.hpp"
#include "tankcity/render/siege_tank_sprites.hpp"

namespace tankcity::render {

// Draws one frame of a boss of any kind. It refers to its constructor's arguments.
class BossView {
public:
    BossView(const sim::Boss& boss, const sim::World& world, const ParticleSystem& particles,
             std::optional<int> lastCannonTick, AccessibilityOptions accessibility);

    // Draws the body, the glow of its weak points and the charge of its gun.
    void drawBody(DrawList& list) const;

    // Draws what covers the other entities: the markers of the weak points, the health bar and the stun, or
    // else the explosion.
    void drawOverlays(DrawList& list) const;

private:
    std::optional<int> findStrikeTicksLeft(sim::StrikeKind kind) const;
    const sim::EnemyTank* findWeakPoint(Cell block) const;
    void forEachWeakPoint(auto action) const;
    Direction selectArrowSide(Point partOffset) const;
    int getGlideOffset() const;
    Rect getGlidingRect() const;
    Rect getHealthBarRect() const;
    bool isRecoiling() const;
    bool isRevving() const;
    bool isWreck() const;
    Point getVibrationOffset() const;
    int getAnimationFrame() const;
    BossPartFrame getPartFrame(Cell block) const;
    SiegeTreadFrame getTreadFrame(Direction side) const;
    SiegeGunFrame getGunFrame() const;
    SiegeTankPose getSiegeTankPose() const;
    void drawHull(DrawList& list, Point topLeft, Color tint) const;
    void drawWeakPointGlow(DrawList& list, const sim::EnemyTank& weakPoint, const Rect& box) const;
    void drawGunCharge(DrawList& list, const sim::Strike& strike) const;

    const sim::Boss& boss_;
    const sim::World& world_;
    const ParticleSystem& particles_;
    std::optional<int> lastCannonTick_;
    AccessibilityOptions accessibility_;
};

} // namespace tankcity::render
