#include "transforms.hpp"

#include "source_file.hpp"
#include "tankcity/core/format.hpp"

#include <cstdint>
#include <sstream>

namespace tankcity::bake {
namespace {

IndexedImage transpose(const IndexedImage& image) {
    IndexedImage transposed(image.front().size());
    for (const std::string& row : image)
        for (std::size_t x = 0; x < row.size(); ++x) transposed[x] += row[x];
    return transposed;
}

// Unlike a rotation, a transposition keeps the light source at the top left.
Frames generateFacings(const Frames& frames) {
    if (frames.size() % 2 != 0) throw LineError("'facings' needs pairs of frames: up, down");
    Frames result;
    for (std::size_t i = 0; i < frames.size(); i += 2) {
        const IndexedImage& up = frames[i];
        const IndexedImage& down = frames[i + 1];
        result.insert(result.end(), {up, transpose(down), down, transpose(up)});
    }
    return result;
}

// A quadrant of a tile touches two sides, so four variants contain every quadrant of all sixteen masks.
IndexedImage composeEdgeTile(unsigned mask, std::span<const IndexedImage, 4> variants) {
    enum Side : std::uint8_t { Top = 1, Right = 2, Bottom = 4, Left = 8 };
    IndexedImage tile = variants.front();
    for (std::size_t y = 0; y < tile.size(); ++y) {
        const bool isRowOpen = (mask & (y < tile.size() / 2 ? Top : Bottom)) != 0;
        for (std::size_t x = 0; x < tile[y].size(); ++x) {
            const bool isColumnOpen = (mask & (x < tile[y].size() / 2 ? Left : Right)) != 0;
            tile[y][x] = variants[(isRowOpen ? 1U : 0U) + (isColumnOpen ? 2U : 0U)][y][x];
        }
    }
    return tile;
}

Frames generateEdgeTiles(const Frames& frames) {
    if (frames.size() % 4 != 0) throw LineError("'edges' needs frames in fours");
    constexpr unsigned maskCount = 16;
    Frames result;
    for (unsigned mask = 0; mask < maskCount; ++mask)
        for (std::size_t i = 0; i < frames.size(); i += 4)
            result.push_back(composeEdgeTile(mask, std::span(frames).subspan(i).first<4>()));
    return result;
}

IndexedImage recolor(IndexedImage image, std::string_view from, std::string_view to) {
    if (from.size() != to.size()) throw LineError(formatText("'{}' and '{}' differ in length", from, to));
    for (std::string& row : image)
        for (char& symbol : row)
            if (const std::size_t index = from.find(symbol); index != std::string_view::npos)
                symbol = to[index];
    return image;
}

Frames generateRecolorings(const Frames& frames, std::string_view step) {
    const std::size_t equals = step.find('=');
    if (equals == std::string_view::npos) throw LineError(formatText("'{}' is not a step", step));
    const std::string_view from = step.substr(0, equals);
    Frames result;
    for (const IndexedImage& image : frames) {
        std::istringstream list(std::string(step.substr(equals + 1)) + ',');
        for (std::string to; std::getline(list, to, ',');) result.push_back(recolor(image, from, to));
    }
    return result;
}

} // namespace

Frames applyTransform(std::string_view step, const Frames& frames) {
    if (step == "facings") return generateFacings(frames);
    if (step == "edges") return generateEdgeTiles(frames);
    return generateRecolorings(frames, step);
}

} // namespace tankcity::bake
