#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

// What is on the playfield only in an expedition. All of it follows from the world, so it is correct after a
// rollback, a rewind or a seek.
namespace tankcity::render {

class ArsenalView {
public:
    ArsenalView(const sim::World& world, const sim::ExpeditionMode& expedition, sim::Theme theme,
                AccessibilityOptions accessibility)
        : world_(world), arsenal_(expedition.arsenal), theme_(theme), accessibility_(accessibility) {}

    // The time fields, mines, flames and standing guns, which tanks drive over.
    void drawGroundLayer(DrawList& list) const;

    // The other gadgets, and the players' shots.
    void drawAirLayer(DrawList& list) const;

private:
    void drawTimeFields(DrawList& list) const;
    void drawGroundGadget(DrawList& list, const sim::Gadget& gadget) const;
    void drawShots(DrawList& list) const;

    const sim::World& world_;
    const sim::Arsenal& arsenal_;
    sim::Theme theme_;
    AccessibilityOptions accessibility_;
};

// Returns the tint of an enemy that a time field slows, or else colors::untinted.
Color getEnemyTint(const sim::EnemyTank& enemy, const sim::World& world);

// Draws the enemies' flying bullets in an expedition, and nothing in another mode. Call it last.
void drawHostileBullets(DrawList& list, const sim::World& world);

} // namespace tankcity::render
