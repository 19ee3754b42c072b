#pragma once

#include "tankcity/io/file_metadata.hpp"

#include <optional>
#include <string>
#include <vector>

// A read-only view of the file system in which a zip archive is a directory, as in `levels/pack.zip/1.txt`.
// An archive is read in place. Every function is thread-safe.
namespace tankcity::io {

// Whether `path` is a regular file with the extension .zip, in any letter case.
bool isArchive(const std::filesystem::path& path);

// Returns the archive that `path` is, or is inside.
std::optional<std::filesystem::path> findArchive(const std::filesystem::path& path);

// Both are false for an archive that cannot be opened.
bool isVirtualDirectory(const std::filesystem::path& path);
bool isVirtualFile(const std::filesystem::path& path);

struct DirectoryEntry {
    enum class Type : std::uint8_t { File, Directory };

    std::filesystem::path path;
    Type type = Type::File;
};

// Returns the entries in no particular order. An archive is a Directory, and one inside another is a File.
// Throws FileError.
std::vector<DirectoryEntry> listVirtualDirectory(const std::filesystem::path& directory);

// As readFile(). Throws FileError.
std::string readVirtualFile(const std::filesystem::path& file, std::size_t maxBytes);

// An entry of an archive has its own size, and the archive's modification time.
FileMetadata readVirtualMetadata(const std::filesystem::path& file);

// Call before moving or replacing an archive, which Windows refuses while it is open.
void closeArchives();

} // namespace tankcity::io
