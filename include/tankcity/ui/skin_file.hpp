#pragma once

#include "tankcity/io/file_metadata.hpp"
#include "tankcity/render/skin_codec.hpp"

// One file of a skin: what its name means, and its decoded content (docs/skins.md).
namespace tankcity::ui {

inline constexpr std::size_t maxSkinImageBytes = std::size_t{4} << 20U;
inline constexpr std::size_t maxSkinEffectBytes = std::size_t{8} << 20U; // also of a loop
inline constexpr std::size_t maxSkinMusicBytes = std::size_t{48} << 20U;

enum class SkinFileType : std::uint8_t { Image, Sound, Other };

// By its extension. Images and sounds include common formats that the game cannot read, so that they are
// reported.
SkinFileType getSkinFileType(const std::filesystem::path& file);

// Returns the slots that a file of `type` can replace.
std::span<const render::SkinSlot> getSlotsFor(SkinFileType type);

// Returns the stem of `file` in lower case, with dashes for spaces and underscores.
std::string normalizeSlotName(const std::filesystem::path& file);

// Returns null if the name of `file` is that of no slot.
const render::SkinSlot* findFileSlot(const std::filesystem::path& file);

struct SkinFile {
    io::FileMetadata metadata;
    const render::SkinSlot* slot = nullptr; // null for a whole sheet, and for an unknown name
    render::SkinSprites sprites{};
    render::SkinSoundPtr sound{};
    std::string problem{}; // why the file is not used

    // Returns the file name and the problem.
    std::string formatProblem() const;
    std::size_t computeMemoryBytes() const;
};

// Decodes the virtual path `file` as what its name says. A failure is the result's `problem`.
SkinFile readSkinFile(const render::SkinCodec& codec, const io::FileMetadata& file);

// Reads the virtual path `file`, and decodes it for `slot`. Returns the bytes too. Throws FileError.
std::pair<SkinFile, std::string> readFileForSlot(const render::SkinCodec& codec,
                                                 const std::filesystem::path& file,
                                                 const render::SkinSlot& slot);

// The whole-sheet form: `sprites.png`, with its index in `sprites.json`.
bool isSheetFile(const std::filesystem::path& file);
std::filesystem::path getSheetIndexPath(std::filesystem::path sheetFile);

// Throws FileError, also for a FIFO or a device, which could block the read forever.
std::string readSkinBytes(const std::filesystem::path& file, std::size_t maxBytes);

} // namespace tankcity::ui
