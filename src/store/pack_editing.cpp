#include "tankcity/store/pack_editing.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/unique_id.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/directory_handle.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/exact_text.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_files.hpp"

#include <algorithm>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

std::string generatePackId(std::string_view title) {
    return formatText("{}-{:012x}", makeFileStem(title), generateUniqueId());
}

fs::path findUnusedPackDirectory(const GamePaths& paths, std::string_view title) {
    io::createDirectories(paths.getUserLevelDirectory());
    return findUnusedPath(paths.getUserLevelDirectory(), makeFileStem(title), "");
}

std::vector<fs::path> listLevelPaths(const fs::path& directory) {
    PackListing listing = listPack(directory);
    std::vector<fs::path> paths;
    for (LevelFile& file : listing.files) {
        if (file.role == FileRole::LevelOrNote) file.read();
        if (file.role != FileRole::Note) paths.push_back(file.getPath());
    }
    return paths;
}

// A directory whose manifest is absent or invalid keeps its natural order.
bool hasValidManifest(const fs::path& directory) {
    const Pack pack = readPack(directory);
    return pack.hasManifestFile && !pack.manifestError;
}

// `index` is clamped.
void moveLevelTo(const fs::path& file, std::size_t index) {
    const fs::path directory = findPackDirectory(file);
    std::vector<fs::path> paths = listLevelPaths(directory);
    std::erase(paths, file);
    paths.insert(paths.begin() + static_cast<std::ptrdiff_t>(std::min(index, paths.size())), file);
    setLevelOrder(directory, paths);
}

std::size_t findLevelIndex(const std::vector<fs::path>& paths, const fs::path& file) {
    return static_cast<std::size_t>(std::ranges::find(paths, file) - paths.begin());
}

// Runs `action`, and if that throws, `rollBack` too.
void runOrRollBack(auto action, auto rollBack) {
    try {
        action();
    } catch (const FileError&) {
        rollBack();
        throw;
    }
}

// Returns the text of `source` with only the changes that `level` needs in a file called `fileStem` in
// `pack`.
std::optional<std::string> patchLevelFile(const LevelFile& source, const sim::Level& level,
                                          std::string_view fileStem, const Pack& pack) {
    return level::rewriteNativeLevel(io::readVirtualFile(source.getPath(), level::maxLevelBytes), level,
                                     fileStem, source.authorTime, pack.manifest.legend);
}

// Returns the file as it now is. Throws its error.
LevelFile readValidLevel(const fs::path& path) {
    LevelFile file{{path}};
    file.read();
    if (file.error) throw FileError{*file.error};
    return file;
}

sim::Level copyWithName(const sim::Level& source, std::string_view name) {
    sim::Level level = source;
    if (std::string trimmed = trimWhitespace(sanitizeText(name)); !trimmed.empty())
        level.name = std::move(trimmed);
    return level;
}

// As editManifest(), but removes `directory`, which the caller has just created, if that throws.
void editNewPackManifest(const fs::path& directory, const std::function<void(level::PackManifest&)>& change) {
    std::error_code ignored;
    runOrRollBack([&] { editManifest(directory, change); }, [&] { fs::remove_all(directory, ignored); });
}

} // namespace

fs::path createPack(const GamePaths& paths, std::string_view title, std::string_view author) {
    fs::path directory = findUnusedPackDirectory(paths, title);
    io::createDirectories(directory);
    editNewPackManifest(directory, [&](level::PackManifest& manifest) {
        manifest = {.id = generatePackId(title), .title{title}, .author{author}, .version = "1"};
    });
    return directory;
}

fs::path copyPack(const fs::path& directory, const GamePaths& paths, std::string_view title) {
    fs::path copy = findUnusedPackDirectory(paths, title);
    copyPackFiles(directory, copy);
    if (readPack(copy).manifestError) return copy;
    editNewPackManifest(copy, [&](level::PackManifest& manifest) {
        manifest.id = generatePackId(title);
        manifest.title = title;
    });
    return copy;
}

void editManifest(const fs::path& directory, const std::function<void(level::PackManifest&)>& change) {
    const io::DirectoryHandle handle{directory};
    std::ignore = handle.lock(); // where locks are unsupported, the stores report that
    Pack pack = readPack(directory);
    const fs::path file = pack.getManifestPath();
    if (pack.manifestError) throw FileError{*pack.manifestError};
    if (!pack.hasManifestFile && io::pathExists(file))
        throw FileError{
            file, {}, translate("a pack needs this name for its details (rename this level's file)")};

    const std::string original = pack.hasManifestFile ? io::readFile(file, level::maxManifestBytes) : "";
    if (!pack.hasManifestFile) {
        pack.manifest.title = pack.getTitle();
        pack.manifest.id = generatePackId(pack.manifest.title);
    }
    change(pack.manifest);
    const std::string text = io::parseFileContent(
        file, original, [&](std::string_view bytes) { return level::rewriteManifest(bytes, pack.manifest); });
    if (text.size() > level::maxManifestBytes) io::throwFileTooLarge(file, level::maxManifestBytes);
    io::parseFileContent(file, text, level::parseManifest); // a value may exceed its limit
    if (text != original) io::writeFileAtomically(file, text);
}

void setLevelOrder(const fs::path& directory, const std::vector<fs::path>& levelFiles) {
    editManifest(directory, [&](level::PackManifest& manifest) {
        manifest.order.clear();
        for (const fs::path& file : levelFiles) manifest.order.push_back(getNameInPack(file, directory));
    });
}

fs::path addLevel(const fs::path& directory, std::string_view levelName, std::string_view text) {
    fs::path file = writeNewLevelFile(directory, levelName, text);
    if (hasValidManifest(directory))
        runOrRollBack([&] { moveLevelTo(file, std::numeric_limits<std::size_t>::max()); },
                      [&] { io::removeFile(file); });
    return file;
}

fs::path copyLevel(const LevelFile& source, const fs::path& directory, std::string_view newName) {
    const LevelFile current = readValidLevel(source.getPath());
    const sim::Level level = copyWithName(*current.level, newName);
    const std::string fileStem =
        formatPath(findUnusedPath(directory, makeFileStem(level.name), ".txt").stem());
    const std::optional<std::string> text = patchLevelFile(current, level, fileStem, readPack(directory));
    fs::path file =
        addLevel(directory, level.name, text ? *text : level::writeExactLevel(level, current.authorTime));
    if (current.pack->directory == directory && hasValidManifest(directory))
        moveLevelTo(file, findLevelIndex(listLevelPaths(directory), source.getPath()) + 1);
    return file;
}

void renameLevel(const LevelFile& file, std::string_view newName) {
    const fs::path& path = file.getPath();
    const LevelFile current = readValidLevel(path);
    const sim::Level level = copyWithName(*current.level, newName);
    if (const std::optional<std::string> text =
            patchLevelFile(current, level, formatPath(path.stem()), *current.pack)) {
        io::writeFileAtomically(path, *text);
        return;
    }
    // Another format would lose what only it holds, so the original is kept.
    const TrashEntry backup = moveToTrash(path, std::numeric_limits<int>::max());
    runOrRollBack([&] { io::writeFileAtomically(path, level::writeExactLevel(level, current.authorTime)); },
                  [&] { restoreFromTrash(backup); });
}

TrashEntry deleteLevel(const fs::path& levelFile) {
    const fs::path directory = findPackDirectory(levelFile);
    if (!hasValidManifest(directory)) return moveToTrash(levelFile);
    std::vector<fs::path> paths = listLevelPaths(directory);
    TrashEntry entry = moveToTrash(levelFile, findLevelIndex(paths, levelFile));
    std::erase(paths, levelFile);
    runOrRollBack([&] { setLevelOrder(directory, paths); }, [&] { restoreFromTrash(entry); });
    return entry;
}

fs::path restoreLevel(const TrashEntry& entry) {
    fs::path file = restoreFromTrash(entry);
    if (io::isVirtualFile(file) && hasValidManifest(findPackDirectory(file)))
        runOrRollBack([&] { moveLevelTo(file, entry.orderIndex); },
                      [&] { moveToTrash(file, entry.orderIndex); });
    return file;
}

std::vector<Pack> listEditablePacks(const GamePaths& paths) {
    std::vector<Pack> packs;
    for (const fs::path& root : {paths.getUserLevelDirectory(), paths.gameLevels})
        for (const PackListing& listing : listPacks(root))
            if (listing.pack->directory != root && isEditableDirectory(listing.pack->directory, paths))
                packs.push_back(*listing.pack);
    std::ranges::stable_sort(packs, {},
                             [](const Pack& pack) { return toLowerCase(decodeUtf8Lossy(pack.getTitle())); });
    return packs;
}

} // namespace tankcity::store
