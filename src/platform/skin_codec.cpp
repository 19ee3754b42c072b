#include "tankcity/platform/skin_codec.hpp"

#include "tankcity/platform/png_reader.hpp"
#include "tankcity/platform/png_writer.hpp"
#include "tankcity/platform/sound_reader.hpp"
#include "tankcity/platform/sprite_sheet.hpp"
#include "tankcity/platform/surface_image.hpp"

namespace tankcity::platform {

const render::SkinCodec& getSkinCodec() {
    static constexpr render::SkinCodec codec{
        .readPngSize = readPngSize,
        .decodePng = decodePng,
        .decodeSound = decodeSound,
        .encodePng = [](const render::Image& image) { return encodePng(wrapImage(image).get()); },
        .renderPng =
            [](const render::DrawList& list, Size size, const std::filesystem::path& assetDirectory) {
                return encodePng(list, size, assetDirectory);
            },
        .loadBuiltInSprites =
            [](const std::filesystem::path& assetDirectory) {
                const SpriteSheet sheet = loadSpriteSheet(assetDirectory);
                return splitSheet(toImage(sheet.image.get()), sheet.atlas);
            }};
    return codec;
}

} // namespace tankcity::platform
