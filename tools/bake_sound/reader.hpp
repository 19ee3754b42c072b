#pragma once

#include "sound_definition.hpp"

namespace tankcity::bake {

// Reads every .txt file in the directory. Each may use description instruments.txt defines.
// Throws std::runtime_error, as "file:line: cause".
std::vector<Sound> readSounds(const std::filesystem::path& directory);

} // namespace tankcity::bake
