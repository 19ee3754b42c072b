#include "tankcity/render/image.hpp"

#include <cmath>

namespace tankcity::render {
namespace {

// `hue` is in sixths of the color wheel.
float computeHue(Color color, float maxChannel, float chroma) {
    if (chroma == 0) return 0;
    const float red = color.red;
    const float green = color.green;
    const float blue = color.blue;
    if (maxChannel == red) return (green - blue) / chroma;
    return maxChannel == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
}

// Moves `value` toward 0 for a negative `percent`, and toward `maxValue` for a positive one.
float shiftByPercent(float value, int percent, float maxValue) {
    return std::lerp(value, percent < 0 ? 0.0F : maxValue, static_cast<float>(std::abs(percent)) / 100);
}

Color shiftColor(Color color, ColorShift shift) {
    const float value = std::max({color.red, color.green, color.blue});
    const float oldChroma = value - static_cast<float>(std::min({color.red, color.green, color.blue}));
    const float hue = computeHue(color, value, oldChroma) + static_cast<float>(shift.hueDegrees % 360) / 60;
    const float chroma = shiftByPercent(oldChroma, shift.saturationPercent, value);
    const auto computeChannel = [&](float hueOffset) {
        const float sector = std::fmod(hue + hueOffset + 12, 6.0F);
        const float channel = value - chroma * std::clamp(std::min(sector, 4 - sector), 0.0F, 1.0F);
        return static_cast<std::uint8_t>(std::lround(shiftByPercent(channel, shift.brightnessPercent, 255)));
    };
    return {computeChannel(5), computeChannel(3), computeChannel(1), color.alpha};
}

} // namespace

void Image::copyFrom(const Image& source, const Rect& area, Point topLeft) {
    for (int row = 0; row < area.height; ++row)
        std::copy_n(&source[{area.x, area.y + row}], area.width, &(*this)[topLeft + Point{0, row}]);
}

Image shiftColors(Image image, ColorShift shift) {
    for (Color& color : image)
        if (color.alpha != 0) color = shiftColor(color, shift);
    return image;
}

void drawImage(DrawList& list, const Image& image, const Rect& area, const Rect& destination) {
    const int columnCount = std::min(area.width, destination.width);
    const int rowCount = std::min(area.height, destination.height);
    const auto getLeft = [&](int column) { return destination.x + column * destination.width / columnCount; };
    const auto getTop = [&](int row) { return destination.y + row * destination.height / rowCount; };
    for (int row = 0; row < rowCount; ++row) {
        const auto sampleColor = [&](int column) {
            return image[{area.x + column * area.width / columnCount, area.y + row * area.height / rowCount}];
        };
        for (int column = 0; column < columnCount;) {
            const int left = getLeft(column);
            const Color color = sampleColor(column);
            while (column < columnCount && sampleColor(column) == color) ++column;
            if (color.alpha != 0)
                list.fillRect({left, getTop(row), getLeft(column) - left, getTop(row + 1) - getTop(row)},
                              color);
        }
    }
}

} // namespace tankcity::render
