#include "tankcity/render/ring.hpp"

#include <cmath>
#include <numbers>

namespace tankcity::render {

Point getRingOffset(int radius, int step) {
    static const auto sines = [] {
        EnumArray<int, double, ringStepCount> values{};
        for (int index = 0; index < ringStepCount; ++index)
            values[index] = std::sin(2 * std::numbers::pi * index / ringStepCount);
        return values;
    }();
    const auto scaleSine = [&](int index) {
        return static_cast<int>(std::lround(radius * sines[index % ringStepCount]));
    };
    return {scaleSine(step + ringStepCount / 4), scaleSine(step)};
}

void drawDot(DrawList& list, const Rect& dot, Color color, sim::Theme theme) {
    using enum sim::Theme;
    if (theme == Meadow || theme == Snowfield || theme == Dunes)
        list.fillRect({dot.x + 1, dot.y + 1, dot.width, dot.height}, colors::ink);
    list.fillRect(dot, color);
}

void drawDottedRing(DrawList& list, const DottedRing& ring, Color color, sim::Theme theme) {
    for (int step = 0; step < ringStepCount; step += ringStepCount / ring.dotCount) {
        const Point dot = ring.center + getRingOffset(ring.radius, ring.firstStep + step);
        drawDot(list, {dot.x - ring.dotSize / 2, dot.y - ring.dotSize / 2, ring.dotSize, ring.dotSize}, color,
                theme);
    }
}

} // namespace tankcity::render
