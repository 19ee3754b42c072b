#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/render/draw_list.hpp"

#include <vector>

namespace tankcity::render {

// Row-major RGBA pixels in memory.
class Image {
public:
    Image() = default;

    // Every pixel is transparent.
    explicit Image(Size size)
        : size_(size), pixels_(static_cast<std::size_t>(size.width * size.height), Color{0, 0, 0, 0}) {}

    Size getSize() const { return size_; }
    Color& operator[](Point pixel) { return pixels_[toIndex(pixel)]; }
    const Color& operator[](Point pixel) const { return pixels_[toIndex(pixel)]; }

    auto begin() { return pixels_.begin(); }
    auto end() { return pixels_.end(); }

    // `area` must be within `source`, and within this image at `topLeft`.
    void copyFrom(const Image& source, const Rect& area, Point topLeft);

    friend bool operator==(const Image&, const Image&) = default;

private:
    std::size_t toIndex(Point pixel) const {
        return static_cast<std::size_t>(pixel.y) * static_cast<std::size_t>(size_.width) +
               static_cast<std::size_t>(pixel.x);
    }

    Size size_;
    std::vector<Color> pixels_;
};

// All zeros change nothing.
struct ColorShift {
    int hueDegrees = 0;
    int saturationPercent = 0; // -100 (gray) to 100, which also tints gray pixels
    int brightnessPercent = 0; // -100 (black) to 100 (white)

    friend bool operator==(ColorShift, ColorShift) = default;
};

// Keeps the alpha channel.
Image shiftColors(Image image, ColorShift shift);

// Draws `area` of `image`, scaled to `destination`, as one fill for each run of a color. It suits a preview.
void drawImage(DrawList& list, const Image& image, const Rect& area, const Rect& destination);

} // namespace tankcity::render
