#include "tankcity/store/pack_export.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/io/zip_limits.hpp"
#include "tankcity/io/zip_writer.hpp"
#include "tankcity/level/pack_version.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/store/pack_files.hpp"

#include <algorithm>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

void requireValidLevels(const PackFiles& files, const fs::path& directory) {
    for (const LevelFile& file : files.levels)
        if (file.error) throw FileError{*file.error};
    if (files.levels.empty()) throw FileError{directory, {}, translate("this folder has no levels")};
}

// The name has the version's last number, so it changes when that is incremented.
fs::path getExportFile(const Pack& pack, const GamePaths& paths) {
    constexpr std::size_t maxVersionLength = 30;
    std::string numbers;
    for (const char character : pack.manifest.version) {
        if (isDigit(static_cast<unsigned char>(character)))
            numbers += character;
        else if (!numbers.empty() && numbers.back() != '.')
            numbers += '.';
    }
    if (numbers.ends_with('.')) numbers.pop_back();
    numbers.erase(0, numbers.size() - std::min(numbers.size(), maxVersionLength));
    return paths.getExportDirectory() / pathFromUtf8(formatText("{}-{}.zip", makeFileStem(pack.getTitle()),
                                                                numbers.empty() ? "1" : numbers));
}

// A document or a project can be a zip too, and can even have a level in it.
bool isExportedPack(const fs::path& file) {
    if (!io::isArchive(file)) return false;
    const PackFiles files = listPackFiles(file);
    return !selectFirstPack(files.levels).empty() && files.omittedFiles.empty();
}

} // namespace

PackArchive buildPackArchive(const fs::path& directory, const PackFiles& files) {
    requireValidLevels(files, directory);
    std::vector<fs::path> paths = files.otherFiles;
    for (const LevelFile& file : files.levels) paths.push_back(file.getPath());
    io::checkZipEntryCount(directory, paths.size());
    std::uint64_t unpackedBytes = 0;
    for (const fs::path& path : paths)
        io::checkZipSize(directory, unpackedBytes += io::readVirtualMetadata(path).size);

    std::vector<io::ZipEntry> entries;
    entries.reserve(paths.size());
    for (const fs::path& path : paths)
        entries.push_back({getNameInPack(path, directory), io::readVirtualFile(path, io::maxZipBytes),
                           isCompressedMedia(path) ? io::Compression::None : io::Compression::Deflate});
    return {io::createZip(entries, directory), files.levels.size(), files.omittedFiles};
}

void writePackArchive(const PackArchive& archive, const fs::path& outputFile) {
    io::checkOverwriteAllowed(outputFile,
                              translate("this file is not a zip of only levels, notes and a skin"),
                              [&] { return isExportedPack(outputFile); });
    io::closeArchives();
    io::writeFileAtomically(outputFile, archive.bytes);
}

PackExport exportPack(const fs::path& directory, const GamePaths& paths) {
    io::createDirectories(paths.getExportDirectory());
    if (isEditableDirectory(directory, paths))
        editManifest(directory, [](level::PackManifest& manifest) {
            if (manifest.version.empty()) manifest.version = "1";
        });
    const PackFiles files = listPackFiles(directory);
    PackArchive archive = buildPackArchive(directory, files);
    Pack pack = readPack(directory);
    const auto isNameInUse = [&] { return io::pathExists(getExportFile(pack, paths)); };
    if (isNameInUse() && io::readFile(getExportFile(pack, paths), io::maxZipBytes) != archive.bytes &&
        isEditableDirectory(directory, paths)) {
        while (isNameInUse()) pack.manifest.version = level::incrementVersion(pack.manifest.version);
        editManifest(directory,
                     [&](level::PackManifest& manifest) { manifest.version = pack.manifest.version; });
        archive = buildPackArchive(directory, files);
    }
    writePackArchive(archive, getExportFile(pack, paths));
    return {getExportFile(pack, paths), pack.manifest.version, std::move(archive.omittedFiles)};
}

} // namespace tankcity::store
