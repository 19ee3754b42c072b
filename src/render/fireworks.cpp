#include "tankcity/render/fireworks.hpp"

#include "tankcity/core/random.hpp"
#include "tankcity/render/viewport.hpp"

#include <cmath>
#include <numbers>

namespace tankcity::render {
namespace {

constexpr int launchIntervalTicks = 22;
constexpr int riseTicks = 24;
constexpr int burstTicks = 72;
constexpr int sparkCount = 20;
constexpr EnumArray<int, Color, 5> sparkColors{
    {colors::yellow, colors::mint, colors::salmon, colors::sky, colors::orange}};

void drawFireworkBurst(DrawList& list, Point center, double radius, int age, Color color) {
    color.alpha = static_cast<std::uint8_t>(std::min(255, (burstTicks - age) * 10));
    for (int trail = std::min(3, age / 2); trail >= 0; --trail) {
        const double time = age - 2.0 * trail;
        const double currentRadius = radius * (1 - std::exp(-time / 14));
        const int size = trail == 0 && age < burstTicks / 2 ? 2 : 1;
        for (int spark = 0; spark < sparkCount; ++spark) {
            const double angle = 2 * std::numbers::pi * spark / sparkCount;
            const double distance = spark % 2 == 0 ? currentRadius : currentRadius * 0.65;
            list.fillRect(
                {center.x + static_cast<int>(std::lround(distance * std::cos(angle))),
                 center.y + static_cast<int>(std::lround(distance * std::sin(angle) + time * time / 400)),
                 size, size},
                color);
        }
    }
}

} // namespace

void drawFireworks(DrawList& list, int tick) {
    for (int rocket = tick / launchIntervalTicks;
         rocket >= 0 && tick - rocket * launchIntervalTicks < riseTicks + burstTicks; --rocket) {
        Random random{static_cast<Seed>(rocket)};
        const int inset = 24 + random.nextInt(80); // from alternating sides, outside the panel
        const Point center{rocket % 2 == 0 ? inset : virtualScreen.width - inset, 26 + random.nextInt(50)};
        const int age = tick - rocket * launchIntervalTicks - riseTicks;
        if (age < 0)
            list.fillRect({center.x, center.y + age * age / 12, 1, 3}, colors::silver);
        else
            drawFireworkBurst(list, center, 20 + random.nextInt(14), age,
                              sparkColors[rocket % sparkColors.size()]);
    }
}

} // namespace tankcity::render
