#include "tankcity/ui/skin_editing.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"

namespace tankcity::ui {
namespace {

// The name is hidden, so that a failed write displaces nothing and the watcher never sees a partial change.
constexpr std::string_view stagingFileName = ".incoming";

void trashSlotFiles(const std::filesystem::path& directory, const render::SkinSlot& slot) {
    for (const std::filesystem::path& file : io::listFiles(directory))
        if (findFileSlot(file) == &slot) store::moveToTrash(file);
}

void writeSlotFile(const std::filesystem::path& directory, const render::SkinSlot& slot,
                   std::string_view extension, std::string_view bytes) {
    io::createDirectories(directory);
    const std::filesystem::path file = directory / formatText("{}{}", slot.name, extension);
    try {
        io::writeFileAtomically(directory / stagingFileName, bytes);
    } catch (const FileError& error) {
        throw FileError{file, {}, error.getMessage()};
    }
    trashSlotFiles(directory, slot);
    io::moveFile(directory / stagingFileName, file);
}

// The content decides, since the source's own extension may be wrong.
std::string_view selectSkinExtension(const SkinFile& file, std::string_view bytes) {
    if (!file.sound) return ".png";
    if (file.sound->format == render::SoundFormat::Mp3) return ".mp3";
    if (file.sound->format == render::SoundFormat::Flac) return ".flac";
    return bytes.starts_with("OggS") ? ".ogg" : ".wav";
}

} // namespace

void saveSkinSprite(const render::SkinCodec& codec, const std::filesystem::path& directory,
                    const render::SkinSlot& slot, const render::Image& image) {
    writeSlotFile(directory, slot, ".png", codec.encodePng(image));
}

void addSkinFile(const render::SkinCodec& codec, const std::filesystem::path& directory,
                 const render::SkinSlot& slot, const std::filesystem::path& source, SourcePolicy policy) {
    const auto [file, bytes] = readFileForSlot(codec, source, slot);
    writeSlotFile(directory, slot, selectSkinExtension(file, bytes), bytes);
    // A `source` that is named after `slot` is already in the trash.
    if (policy == SourcePolicy::Rename && findFileSlot(source) != &slot) io::removeFile(source);
}

void restoreSkinFile(const std::filesystem::path& directory, const store::TrashEntry& entry) {
    if (const render::SkinSlot* slot = findFileSlot(entry.path)) trashSlotFiles(directory, *slot);
    store::restoreFromTrash(entry);
}

} // namespace tankcity::ui
