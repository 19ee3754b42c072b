#pragma once

#include "tankcity/render/skin_codec.hpp"

namespace tankcity::ui {

// Writes each built-in sprite, a labelled guide, a list of the sounds and a read-me into `outputDirectory`.
// It skips every file that exists. Throws std::runtime_error.
void exportSkinTemplate(const render::SkinCodec& codec, const std::filesystem::path& assetDirectory,
                        const std::filesystem::path& outputDirectory);

} // namespace tankcity::ui
