#pragma once

#include <filesystem>

namespace tankcity::platform {

// Makes the renderer read its bitmap fonts from `fontDirectory`, each on its first use. Throws FileError if
// one is missing.
void installBitmapFonts(const std::filesystem::path& fontDirectory);

} // namespace tankcity::platform
