#include "sheet_writer.hpp"

#include "tankcity/core/format.hpp"

#include <SDL_image.h>

#include <algorithm>
#include <fstream>
#include <memory>
#include <ranges>
#include <stdexcept>

namespace tankcity::bake {
namespace {

constexpr int sheetWidth = 512;

struct SheetLayout {
    EnumArray<render::SpriteId, std::vector<Point>, render::spriteCount> framePositions{};
    int height = 0;
};

// Shelf packing, tallest first. Sorting by name within a height makes the layout independent of the ids.
SheetLayout packFrames() {
    auto definitions = render::spriteDefinitions.values;
    std::ranges::sort(definitions, {}, [](const render::SpriteDefinition& definition) {
        return std::pair{-definition.height, definition.name};
    });

    SheetLayout layout;
    Point cursor;
    for (const render::SpriteDefinition& definition : definitions) {
        std::vector<Point>& positions = layout.framePositions[definition.id];
        positions.resize(static_cast<std::size_t>(definition.frames));
        for (Point& position : positions) {
            if (cursor.x + definition.width > sheetWidth) cursor = {0, layout.height};
            position = cursor;
            cursor.x += definition.width;
            layout.height = std::max(layout.height, cursor.y + definition.height);
        }
    }
    return layout;
}

void copyFrame(const IndexedImage& frame, const Palette& palette, SDL_Surface& sheet, Point topLeft) {
    std::ptrdiff_t y = topLeft.y;
    for (const std::string& row : frame) {
        Uint8* pixel = static_cast<Uint8*>(sheet.pixels) + y++ * sheet.pitch + topLeft.x;
        for (const char symbol : row) *pixel++ = static_cast<Uint8>(palette.symbols.find(symbol));
    }
}

void writeImage(const SpriteSet& sprites, const Palette& palette, const SheetLayout& layout,
                const std::filesystem::path& file) {
    const std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)> sheet(
        SDL_CreateRGBSurfaceWithFormat(0, sheetWidth, layout.height, 8, SDL_PIXELFORMAT_INDEX8),
        SDL_FreeSurface);
    if (!sheet) throw std::runtime_error(SDL_GetError());
    SDL_SetPaletteColors(sheet->format->palette, palette.colors.data(), 0,
                         static_cast<int>(palette.colors.size()));

    for (const render::SpriteDefinition& definition : render::spriteDefinitions)
        for (const auto& [frame, position] :
             std::views::zip(sprites[definition.id].frames, layout.framePositions[definition.id]))
            copyFrame(frame, palette, *sheet, position);
    if (IMG_SavePNG(sheet.get(), file.string().c_str()) != 0)
        throw std::runtime_error(formatText("{}: {}", file.string(), IMG_GetError()));
}

// One line per sprite, so that a skin's index can be made by deleting lines.
void writeIndex(const SheetLayout& layout, const std::filesystem::path& file) {
    std::string entries;
    for (const render::SpriteDefinition& definition : render::spriteDefinitions) {
        std::string frames;
        for (const Point position : layout.framePositions[definition.id])
            frames += formatText("{}[{},{}]", frames.empty() ? "" : ", ", position.x, position.y);
        entries +=
            formatText(R"({}  "{}": {{"size": [{},{}], "frames": [{}]}})", entries.empty() ? "" : ",\n",
                       definition.name, definition.width, definition.height, frames);
    }
    std::ofstream output(file, std::ios::binary);
    output << "{\"sprites\": {\n" << entries << "\n}}\n" << std::flush;
    if (!output) throw std::runtime_error(formatText("{}: cannot be written", file.string()));
}

} // namespace

void writeSheet(const SpriteSet& sprites, const Palette& palette, const std::filesystem::path& imageFile) {
    const SheetLayout layout = packFrames();
    writeImage(sprites, palette, layout, imageFile);
    writeIndex(layout, std::filesystem::path{imageFile}.replace_extension(".json"));
}

} // namespace tankcity::bake
