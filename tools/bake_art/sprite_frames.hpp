#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace tankcity::bake {

// Rows of equal length, with one palette symbol per pixel. Symbols become colors only when the sheet is
// written.
using IndexedImage = std::vector<std::string>;
using Frames = std::vector<IndexedImage>;

// The frames of a sprite or of a shape.
struct SpriteFrames {
    std::size_t width = 0;
    std::size_t height = 0;
    Frames frames;
};

} // namespace tankcity::bake
