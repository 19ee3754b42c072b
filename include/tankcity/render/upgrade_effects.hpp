#pragma once

#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/events.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::render {

// The brief effects of an expedition's events: beams, arcs, blasts, rings and sparks. Each is in the color of
// the player who caused it. ParticleSystem has their debris and shake.
class UpgradeEffects {
public:
    static constexpr std::size_t maxEffectCount = 20;

    void handleEvent(const sim::Event& event, int tick);

    void draw(DrawList& list, int tick, sim::Theme theme, AccessibilityOptions accessibility) const;

    // Returns the tick of the last BaseHit event.
    std::optional<int> getBaseHitTick() const { return baseHitTick_; }

private:
    struct Effect {
        sim::Event event{};
        int startTick = 0;
        int endTick = 0;
    };

    // When none has ended, a new effect replaces the one that would end first.
    std::array<Effect, maxEffectCount> effects_{};
    std::optional<int> baseHitTick_;
};

} // namespace tankcity::render
