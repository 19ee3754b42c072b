#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::render {

// The flames and fireballs of strikes that have landed. ParticleSystem has their debris, scorch marks and
// shake.
class StrikeEffects {
public:
    void handleEvent(const sim::Event& event, const sim::World& world);

    void draw(DrawList& list, int tick, AccessibilityOptions accessibility) const;

    // Draws the shell of each pending mortar strike, on an arc from where it was fired.
    void drawMortarShells(DrawList& list, const sim::World& world) const;

    // Returns the tick of the last CannonFired event.
    std::optional<int> getLastCannonTick() const { return lastCannonTick_; }

private:
    struct Blast {
        sim::StrikeKind kind = sim::StrikeKind::Barrel;
        Rect area;
        Point origin; // the flames spread from here
        int startTick = 0;
        Direction direction = Direction::Down; // of a line or a swipe
    };

    static void drawFlames(DrawList& list, const Blast& blast, int ageTicks,
                           AccessibilityOptions accessibility);
    static void drawFireball(DrawList& list, const Blast& blast, int ageTicks,
                             AccessibilityOptions accessibility);

    static void drawSlashes(DrawList& list, const Blast& blast, int ageTicks);

    // A ring buffer: when it is full, a new blast overwrites the oldest. A barrel has two.
    std::array<Blast, std::size_t{2} * sim::maxStrikes> blasts_{};
    std::size_t addedCount_ = 0;
    int endTick_ = 0; // of the last blast
    std::optional<int> lastCannonTick_;
    EnumArray<int, std::optional<Point>, sim::sourceIndexCount>
        launchPoints_{}; // of the last shell of each owner
};

} // namespace tankcity::render
