#pragma once

#include <filesystem>
#include <span>
#include <string>

namespace tankcity::io {

enum class Compression : std::uint8_t { Deflate, None };

struct ZipEntry {
    std::string name; // UTF-8, with '/' between its components
    std::string bytes;
    Compression compression = Compression::Deflate;
};

// Returns an archive that has no timestamps, so equal entries give equal bytes. Throws FileError, which names
// `source`, if ZipReader would refuse the archive or would change a name.
std::string createZip(std::span<const ZipEntry> entries, const std::filesystem::path& source);

} // namespace tankcity::io
