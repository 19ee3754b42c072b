#pragma once

#include "tankcity/store/pack_files.hpp"

namespace tankcity::store {

// A pack as the bytes of a zip archive. Equal files give equal bytes.
struct PackArchive {
    std::string bytes;
    std::size_t levelCount = 0;
    std::vector<std::filesystem::path> omittedFiles; // neither levels, notes nor skin files
};

// `files` are those of `directory`. Throws FileError for the first invalid level or manifest, or if the
// archive would exceed a limit.
PackArchive buildPackArchive(const std::filesystem::path& directory, const PackFiles& files);

// Replaces no file but an archive that it could have written. Throws FileError.
void writePackArchive(const PackArchive& archive, const std::filesystem::path& outputFile);

struct PackExport {
    std::filesystem::path file;
    std::string version;
    std::vector<std::filesystem::path> omittedFiles;
};

// Writes TITLE-VERSION.zip in the exports directory. If that version was exported with other content, it
// first increments the manifest's, so that an installed copy is offered the update. Throws FileError.
PackExport exportPack(const std::filesystem::path& directory, const GamePaths& paths);

} // namespace tankcity::store
