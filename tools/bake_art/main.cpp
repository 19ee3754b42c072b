// Bakes the text files of assets/source/art into the sprite sheet and its index; docs/art.md has the format.
#include "sheet_writer.hpp"
#include "tankcity/core/format.hpp"

#include <cstdio>
#include <cstdlib>
#include <set>
#include <utility>

namespace tankcity::bake {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view paletteFileName = "palette.txt";

// Sorted, so that a sprite that spans files bakes the same on every file system.
std::set<fs::path> listSourceFiles(const fs::path& directory) {
    std::set<fs::path> files;
    for (const fs::path& file : fs::directory_iterator(directory))
        if (file.extension() == ".txt" && file.filename() != paletteFileName) files.insert(file);
    return files;
}

int reportMissingFrames(const SpriteSet& sprites) {
    int status = EXIT_SUCCESS;
    for (const render::SpriteDefinition& definition : render::spriteDefinitions) {
        const std::size_t frameCount = sprites[definition.id].frames.size();
        if (std::cmp_equal(frameCount, definition.frames)) continue;
        printError("strip {} has {} of {} frames\n", definition.name, frameCount, definition.frames);
        status = EXIT_FAILURE;
    }
    return status;
}

SpriteSet parseSpriteDirectory(const fs::path& directory, const Palette& palette) {
    SpriteSet sprites{};
    for (const fs::path& file : listSourceFiles(directory)) parseSpriteFile(file, palette, sprites);
    return sprites;
}

} // namespace
} // namespace tankcity::bake

int main(int argc, char** argv) {
    using namespace tankcity::bake;
    try {
        if (argc != 3) throw std::invalid_argument("usage: bake-art SOURCE_DIR OUT.png");
        const fs::path sourceDirectory = argv[1];
        const Palette palette = readPalette(sourceDirectory / paletteFileName);
        const SpriteSet sprites = parseSpriteDirectory(sourceDirectory, palette);
        // An incomplete sheet is still written, so that it can be tried in the game.
        writeSheet(sprites, palette, argv[2]);
        return reportMissingFrames(sprites);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return EXIT_FAILURE;
    }
}
