#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/ui/skin_file.hpp"

#include <stop_token>

namespace tankcity::ui {

inline constexpr std::size_t maxSkinFileCount = 500;
inline constexpr std::size_t maxSkinMemoryBytes = std::size_t{128} << 20U;

// The decoded files of one skin directory.
struct LoadedSkin {
    std::vector<SkinFile> files;                // a whole sheet first, and then by name
    std::vector<io::FileMetadata> watchedPaths; // a change to one makes this object outdated
    Language language = getActiveLanguage();    // of the files' problems

    // Returns the file that is used for `slot`, or null.
    const SkinFile* findFile(const render::SkinSlot& slot) const;

    render::SkinSprites listSprites() const;
    render::SkinSounds listSounds() const;
    std::vector<std::string> listProblems() const;
};

// Returns the skin directory in `parentDirectory`, which is a pack's or the data directory. It may not exist.
std::filesystem::path findSkinDirectory(const std::filesystem::path& parentDirectory);

// Returns the directory of the pack that has `source`, which is a level file or a directory of levels.
std::filesystem::path findSkinnedPack(const std::filesystem::path& source);

// Reads the skin in `parentDirectory`, and reuses the unchanged files of `previous`. It never throws:
// whatever cannot be used has a problem. After a stop request the result is incomplete.
LoadedSkin loadSkin(const render::SkinCodec& codec, const std::filesystem::path& parentDirectory,
                    const LoadedSkin& previous = {}, const std::stop_token& stopToken = {});

} // namespace tankcity::ui
