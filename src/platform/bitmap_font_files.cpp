#include "tankcity/platform/bitmap_font_files.hpp"

#include "tankcity/platform/sdl.hpp"
#include "tankcity/render/bitmap_font.hpp"

namespace tankcity::platform {
namespace {

StreamPtr openFontFile(const std::filesystem::path& file) {
    return StreamPtr{SDL_RWFromFile(toSdlPath(file).c_str(), "rb")};
}

std::string readFontFile(const std::filesystem::path& file) {
    const StreamPtr stream = openFontFile(file);
    std::string contents;
    if (const Sint64 byteCount = stream ? SDL_RWsize(stream.get()) : 0; byteCount > 0)
        contents.resize_and_overwrite(
            static_cast<std::size_t>(byteCount),
            [&](char* bytes, std::size_t size) { return SDL_RWread(stream.get(), bytes, 1, size); });
    return contents;
}

} // namespace

void installBitmapFonts(const std::filesystem::path& fontDirectory) {
    using namespace render;
    for (const BitmapFontSize size : {BitmapFontSize::Text, BitmapFontSize::Headline})
        for (const HanVariant variant : {HanVariant::Chinese, HanVariant::Japanese})
            if (const std::filesystem::path file = fontDirectory / getBitmapFontFileName(size, variant);
                !openFontFile(file))
                failOnAsset(file);
    setBitmapFontReader(
        [fontDirectory](std::string_view fileName) { return readFontFile(fontDirectory / fileName); });
}

} // namespace tankcity::platform
