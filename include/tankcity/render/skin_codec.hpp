#pragma once

#include "tankcity/render/skin.hpp"

#include <filesystem>

namespace tankcity::render {

inline constexpr int maxEffectSeconds = 10; // also of a loop

// The decoders and encoders that skins need, which `platform` supplies. Each is thread-safe, and needs
// neither a window nor an audio device.
struct SkinCodec {
    // These three throw FormatError. decodePng() allocates the size that readPngSize() returns, so check that
    // first.
    Size (*readPngSize)(std::string_view bytes);
    Image (*decodePng)(std::string_view bytes);
    SkinSound (*decodeSound)(std::string_view bytes, SlotKind kind);

    // These throw std::runtime_error.
    std::string (*encodePng)(const Image& image);
    std::string (*renderPng)(const DrawList& list, Size size, const std::filesystem::path& assetDirectory);

    // Returns every sprite, in the order of SpriteId. Throws FileError.
    SkinSprites (*loadBuiltInSprites)(const std::filesystem::path& assetDirectory);
};

} // namespace tankcity::render
