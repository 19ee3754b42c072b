#include "tankcity/store/pack_files.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/unique_id.hpp"
#include "tankcity/io/directory_scan.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/system_error_text.hpp"
#include "tankcity/io/system_files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/io/zip_limits.hpp"
#include "tankcity/store/file_naming.hpp"

#include <algorithm>
#include <fstream>
#include <set>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

bool hasAnySuffix(const fs::path& file, std::initializer_list<std::string_view> suffixes) {
    return std::ranges::any_of(suffixes, [name = getLowerCaseName(file)](std::string_view suffix) {
        return name.ends_with(suffix);
    });
}

bool isNoteName(const fs::path& file) {
    const std::string name = getLowerCaseName(file);
    return hasAnySuffix(file, {".txt", ".md"}) || name == "readme" || name == "license" ||
           name == "licence" || name == "copying";
}

bool isSkinName(const fs::path& file) {
    return isMediaFile(file) || hasAnySuffix(file, {".json"}) || isNoteName(file);
}

// Whether `file`, or a directory between it and `root`, is a symbolic link.
bool isBehindLink(const fs::path& file, const fs::path& root) {
    fs::path path = root;
    std::error_code error;
    return std::ranges::any_of(file.lexically_relative(root), [&](const fs::path& component) {
        return fs::is_symlink(path /= component, error);
    });
}

// Returns the levels, and adds each directory that has any, or a manifest, to `packDirectories`.
std::vector<LevelFile> readOwnLevels(const fs::path& root, std::set<fs::path>& packDirectories) {
    std::vector<LevelFile> levels;
    const bool isArchive = io::findArchive(root).has_value();
    walkPacks(root, [&](PackListing listing) {
        const Pack& pack = *listing.pack;
        if (pack.isInArchive != isArchive) return true;
        for (LevelFile& file : listing.files)
            if (!pack.hasManifestFile) file.role = FileRole::LevelOrNote;
        readListedFiles(listing);
        if (pack.hasManifestFile) packDirectories.insert(pack.directory);
        if (pack.manifestError) levels.push_back(createManifestErrorEntry(listing.pack));
        for (LevelFile& file : listing.files) {
            packDirectories.insert(file.getPath().parent_path());
            levels.push_back(std::move(file));
        }
        return true;
    });
    return levels;
}

// Returns every file but the hidden ones and backups. Another archive is one file.
std::set<fs::path> listVisibleFiles(const fs::path& root) {
    std::set<fs::path> files;
    io::walkLevelDirectories(root, [&](io::DirectoryListing& listing) {
        listing.subdirectories.clear();
        if (std::ranges::contains(listing.files, listing.directory)) return true; // it cannot be listed
        for (auto& [path, type] : io::listVirtualDirectory(listing.directory)) {
            if (io::isHiddenOrBackup(path)) continue;
            if (type == io::DirectoryEntry::Type::File || io::isArchive(path))
                files.insert(std::move(path));
            else
                listing.subdirectories.push_back(std::move(path));
        }
        return true;
    });
    return files;
}

// It does not flush, which would take seconds for a large pack.
void copyVirtualFile(const fs::path& file, const fs::path& target) {
    const std::string bytes = io::readVirtualFile(file, io::maxZipBytes);
    // An archive can have a name that Windows reserves, or two that differ only in letter case.
    std::error_code error = io::checkFileNames(target);
    if (!error && io::pathExists(target)) error = make_error_code(std::errc::file_exists);
    if (error) throw FileError{file, {}, translate("cannot write it: {}", io::describeSystemError(error))};
    io::createDirectories(target.parent_path());
    std::ofstream stream{target, std::ios::binary};
    stream.write(bytes.data(), std::ssize(bytes));
    stream.close();
    if (!stream) throw FileError{target, {}, translate("cannot write it: {}", io::describeErrno())};
}

} // namespace

PackFiles listPackFiles(const fs::path& directory) {
    std::set<fs::path> packDirectories{directory, (directory / "").parent_path()};
    PackFiles files{readOwnLevels(directory, packDirectories), {}, {}};
    std::set<fs::path> otherFiles = listVisibleFiles(directory);
    for (const LevelFile& level : files.levels) otherFiles.erase(level.getPath());

    for (const fs::path& file : otherFiles) {
        const fs::path parent = file.parent_path();
        const bool isNote = packDirectories.contains(parent) && isNoteName(file);
        const bool isSkin = getLowerCaseName(parent) == skinDirectoryName &&
                            packDirectories.contains(parent.parent_path()) && isSkinName(file);
        // A link that came with a stranger's pack could lead to a private file.
        const bool isKept = (isNote || isSkin) && io::isVirtualFile(file) && !isBehindLink(file, directory);
        (isKept ? files.otherFiles : files.omittedFiles).push_back(file);
    }
    return files;
}

fs::path makeTemporaryPath(const fs::path& directory) {
    return directory / formatText(".tankcity-{:x}.tmp", generateUniqueId());
}

std::size_t copyPackFiles(const fs::path& directory, const fs::path& target) {
    PackFiles files = listPackFiles(directory);
    for (const LevelFile& file : files.levels) files.otherFiles.push_back(file.getPath());
    const fs::path temporaryDirectory = makeTemporaryPath(target.parent_path());
    try {
        io::createDirectories(temporaryDirectory);
        for (const fs::path& file : files.otherFiles)
            copyVirtualFile(file, temporaryDirectory / file.lexically_relative(directory));
        io::moveFile(temporaryDirectory, target);
    } catch (const FileError&) {
        std::error_code ignored;
        fs::remove_all(temporaryDirectory, ignored);
        throw;
    }
    return files.levels.size();
}

bool isMediaFile(const fs::path& file) {
    return isCompressedMedia(file) || hasAnySuffix(file, {".wav"});
}

bool isCompressedMedia(const fs::path& file) {
    return hasAnySuffix(file, {".png", ".ogg", ".oga", ".mp3", ".flac"});
}

} // namespace tankcity::store
