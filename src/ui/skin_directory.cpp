#include "tankcity/ui/skin_directory.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/pack.hpp"

namespace tankcity::ui {
namespace {

constexpr auto skinDirectorySpellings =
    std::to_array<std::string_view>({store::skinDirectoryName, "Skin", "SKIN"});

// Notes, a paint program's own files, hidden files and the template's guide are left out.
std::vector<io::DirectoryEntry> listSkinEntries(const std::filesystem::path& directory) {
    std::vector<io::DirectoryEntry> entries = io::listVirtualDirectory(directory);
    std::erase_if(entries, [](const io::DirectoryEntry& entry) {
        const std::string name = formatPath(entry.path.filename());
        return name.starts_with('.') || name.starts_with('_') ||
               (entry.type == io::DirectoryEntry::Type::File &&
                getSkinFileType(entry.path) == SkinFileType::Other);
    });
    if (entries.size() > maxSkinFileCount)
        throw FileError{directory, std::nullopt,
                        translatePlural("{} file, expected at most {}", "{} files, expected at most {}",
                                        entries.size(), maxSkinFileCount)};
    std::ranges::sort(entries, {}, [](const io::DirectoryEntry& entry) {
        return std::pair{!isSheetFile(entry.path), entry.path};
    });
    return entries;
}

SkinFile loadSkinEntry(const render::SkinCodec& codec, const io::DirectoryEntry& entry,
                       const io::FileMetadata& metadata, const LoadedSkin& loadedSoFar,
                       const LoadedSkin& previous) {
    if (entry.type == io::DirectoryEntry::Type::Directory)
        return {.metadata = metadata,
                .problem =
                    std::string{translate("a folder, whose files are not used (move them up into skin)")}};
    const render::SkinSlot* slot = findFileSlot(entry.path);
    if (const SkinFile* rival = slot != nullptr ? loadedSoFar.findFile(*slot) : nullptr)
        return {.metadata = metadata,
                .slot = slot,
                .problem =
                    translate("{} replaces the same thing", formatPath(rival->metadata.path.filename()))};
    const SkinFile* cached = slot != nullptr ? previous.findFile(*slot) : nullptr;
    return cached != nullptr && cached->metadata == metadata ? *cached : readSkinFile(codec, metadata);
}

} // namespace

const SkinFile* LoadedSkin::findFile(const render::SkinSlot& slot) const {
    const auto found = std::ranges::find_if(
        files, [&](const SkinFile& file) { return file.slot == &slot && file.problem.empty(); });
    return found == files.end() ? nullptr : &*found;
}

render::SkinSprites LoadedSkin::listSprites() const {
    render::SkinSprites sprites;
    for (const SkinFile& file : files) sprites.append_range(file.sprites);
    return sprites;
}

render::SkinSounds LoadedSkin::listSounds() const {
    render::SkinSounds sounds;
    for (const SkinFile& file : files)
        if (file.sound) sounds.emplace(file.slot->name, file.sound);
    return sounds;
}

std::vector<std::string> LoadedSkin::listProblems() const {
    std::vector<std::string> problems;
    for (const SkinFile& file : files)
        if (!file.problem.empty()) problems.push_back(file.formatProblem());
    return problems;
}

std::filesystem::path findSkinDirectory(const std::filesystem::path& parentDirectory) {
    for (const std::string_view name : skinDirectorySpellings)
        if (io::isVirtualDirectory(parentDirectory / name)) return parentDirectory / name;
    return parentDirectory / store::skinDirectoryName;
}

std::filesystem::path findSkinnedPack(const std::filesystem::path& source) {
    const std::filesystem::path path = io::makeAbsolutePath(source);
    return store::findPackDirectory(io::isVirtualDirectory(path) ? path / "level" : path);
}

LoadedSkin loadSkin(const render::SkinCodec& codec, const std::filesystem::path& parentDirectory,
                    const LoadedSkin& previous, const std::stop_token& stopToken) {
    // Metadata is read before content, so a change during the load is seen by the next poll.
    LoadedSkin skin;
    const std::optional<std::filesystem::path> archive = io::findArchive(parentDirectory);
    if (archive) skin.watchedPaths.push_back(io::readFileMetadata(*archive));
    const auto watchPath = [&](const std::filesystem::path& path) {
        if (!archive) skin.watchedPaths.push_back(io::readFileMetadata(path));
    };
    for (const std::string_view name : skinDirectorySpellings) watchPath(parentDirectory / name);
    const std::filesystem::path directory = findSkinDirectory(parentDirectory);
    if (!io::isVirtualDirectory(directory)) return skin;
    try {
        std::size_t memoryBytes = 0;
        for (const io::DirectoryEntry& entry : listSkinEntries(directory)) {
            if (stopToken.stop_requested()) break;
            watchPath(entry.path);
            if (isSheetFile(entry.path)) watchPath(getSheetIndexPath(entry.path));
            SkinFile file = loadSkinEntry(codec, entry, io::readVirtualMetadata(entry.path), skin, previous);
            if (memoryBytes + file.computeMemoryBytes() > maxSkinMemoryBytes)
                file = {.metadata = file.metadata,
                        .slot = file.slot,
                        .problem =
                            translate("it takes the skin past {} MB in memory", maxSkinMemoryBytes >> 20U)};
            memoryBytes += file.computeMemoryBytes();
            skin.files.push_back(std::move(file));
        }
    } catch (const FileError& error) {
        skin.files.push_back({.metadata = {directory}, .problem = error.getMessage()});
    }
    return skin;
}

} // namespace tankcity::ui
