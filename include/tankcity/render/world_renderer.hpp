#pragma once

#include "tankcity/render/match_labels.hpp"
#include "tankcity/render/paint.hpp"
#include "tankcity/render/particle_system.hpp"
#include "tankcity/render/render_frame.hpp"
#include "tankcity/render/strike_effects.hpp"
#include "tankcity/render/upgrade_effects.hpp"

namespace tankcity::render {

// Draws the playfield (section V of the rules). Its only state is the effects and the pickup label.
class WorldRenderer {
public:
    // Call it after each tick.
    void handleEvents(const sim::World& world, const sim::Events& events);
    // As handleEvents() for one event, without the effects that a tick derives from the world.
    void handleEvent(const sim::World& world, const sim::Event& event);

    void draw(RenderFrame& frame, const sim::World& world, const sim::Level& level,
              AccessibilityOptions accessibility = {}, Paint paint = Paint::None) const;

private:
    struct Pickup {
        sim::Event event;
        int tick;
    };

    // The story's pieces, between the tanks and the airborne particles, and above everything but bullets.
    void drawMissionBodies(DrawList& list, const sim::World& world, AccessibilityOptions accessibility) const;
    void drawMissionOverlays(DrawList& list, const sim::World& world,
                             AccessibilityOptions accessibility) const;
    static void drawPickupLabel(DrawList& list, const Pickup& pickup, const sim::World& world);

    ParticleSystem particles_;
    StrikeEffects strikeEffects_;
    UpgradeEffects upgradeEffects_;
    std::optional<Pickup> lastPickup_;
};

// Draws "GAME OVER", a completed objective or the round's winner, once the outcome is certain. It is drawn in
// virtual screen coordinates, so that its size does not depend on the playfield's.
void drawOutcomeBanner(RenderFrame& frame, const sim::World& world, const PlayerLabels& labels);

} // namespace tankcity::render
