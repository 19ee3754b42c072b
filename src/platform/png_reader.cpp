#include "tankcity/platform/png_reader.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/platform/byte_order.hpp"
#include "tankcity/platform/png_writer.hpp"
#include "tankcity/platform/surface_image.hpp"

#include <SDL_image.h>

namespace tankcity::platform {
namespace {

constexpr std::size_t pngSignatureSize = 8;
constexpr std::size_t pngChunkOverhead = 12; // the length, the type and the checksum

// Returns the signature, and the chunks that have one of `chunkTypes`.
std::string selectPngChunks(std::string_view bytes, std::initializer_list<std::string_view> chunkTypes) {
    std::string result{bytes.substr(0, pngSignatureSize)};
    result.reserve(bytes.size());
    for (bytes.remove_prefix(result.size()); bytes.size() >= pngChunkOverhead;) {
        const std::string_view chunk = bytes.substr(0, pngChunkOverhead + readBigEndian(bytes.substr(0, 4)));
        if (std::ranges::contains(chunkTypes, chunk.substr(4, 4))) result += chunk;
        bytes.remove_prefix(chunk.size());
    }
    return result;
}

SurfacePtr loadPngSurface(std::string_view bytes) {
    SurfacePtr surface{IMG_LoadPNG_RW(openMemoryStream(bytes).get())};
    if (!surface) throw FormatError{translate("a damaged PNG file")};
    return surface;
}

// Compressed text and color profiles can expand to gigabytes, and do not affect the pixels.
SurfacePtr loadPngPixels(std::string_view bytes) {
    return loadPngSurface(selectPngChunks(bytes, {"IHDR", "PLTE", "tRNS", "IDAT", "IEND"}));
}

bool hasPngPalette(std::string_view bytes) {
    constexpr std::size_t colorTypeOffset = 25;
    constexpr char indexedColorType = 3;
    return bytes.size() > colorTypeOffset && bytes[colorTypeOffset] == indexedColorType;
}

// SDL_image 2.6 labels a gray image with a transparent shade as RGB565, although its bytes are gray and
// alpha.
render::Image convertGrayAlpha(const SDL_Surface& surface) {
    render::Image image{{surface.w, surface.h}};
    for (int y = 0; y < surface.h; ++y) {
        const Uint8* pixel = static_cast<const Uint8*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
        for (int x = 0; x < surface.w; ++x, pixel += 2)
            image[{x, y}] = {pixel[0], pixel[0], pixel[0], pixel[1]};
    }
    return image;
}

} // namespace

Size readPngSize(std::string_view bytes) {
    if (!isPng(bytes)) throw FormatError{translate("not a PNG file")};
    if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR")
        throw FormatError{translate("a damaged PNG file (no header)")};
    const auto readDimension = [&](std::size_t offset) {
        return static_cast<int>(std::min<std::size_t>(readBigEndian(bytes.substr(offset, 4)), INT32_MAX));
    };
    return {readDimension(16), readDimension(20)};
}

render::Image decodePng(std::string_view bytes) {
    const SurfacePtr surface = loadPngPixels(bytes);
    return surface->format->BytesPerPixel == 2 ? convertGrayAlpha(*surface) : toImage(surface.get());
}

// SDL_image expands a file to four bytes a pixel if its palette has a translucent color. So it is given the
// file without the alpha values, which are then set in the palette.
SurfacePtr decodePngSurface(std::string_view bytes) {
    if (!hasPngPalette(bytes)) return loadPngPixels(bytes);
    SurfacePtr surface = loadPngSurface(selectPngChunks(bytes, {"IHDR", "PLTE", "IDAT", "IEND"}));
    SDL_Palette* palette = surface->format->palette;
    if (palette == nullptr) return loadPngPixels(bytes); // its stb_image backend expands every palette
    const std::string alphas = selectPngChunks(bytes, {"tRNS"});
    constexpr std::size_t dataOffset = pngSignatureSize + 8;
    const std::ptrdiff_t alphaCount =
        std::ssize(alphas) - std::ptrdiff_t{pngSignatureSize + pngChunkOverhead};
    for (int index = 0; index < alphaCount && index < palette->ncolors; ++index) {
        SDL_Color color = palette->colors[index];
        color.a = static_cast<Uint8>(alphas[dataOffset + static_cast<std::size_t>(index)]);
        SDL_SetPaletteColors(palette, &color, index, 1);
    }
    return surface;
}

} // namespace tankcity::platform
