#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::render {

// Hides the jump of a tank that a rollback has moved: the tank is drawn at an offset, which shrinks evenly.
class CorrectionSmoother {
public:
    static constexpr int decayFrames = 8;
    static constexpr int snapDistance = 2 * blockSize; // an offset this long on an axis is dropped at once

    // `offset` is from the corrected position to the mispredicted one.
    void addCorrection(sim::TankId tank, Point offset);

    // Call it once per frame, with a copy of the predicted world. Shrinks the offsets, and moves the tanks by
    // them, within the map.
    void apply(sim::World& world);

private:
    struct Offset {
        Point initial;
        int framesLeft = 0;

        Point getCurrent() const;
    };

    void applyToTank(sim::Tank& tank, const Rect& bounds);

    EnumArray<sim::Side, EnumArray<int, Offset, sim::maxEnemiesAtOnce>, 2> offsets_{};
};

} // namespace tankcity::render
