#pragma once

#include <filesystem>
#include <functional>
#include <string_view>

namespace tankcity::io {

// Writes a temporary file, flushes it to the disk and renames it, so that a crash or a full disk leaves
// the old file or the new one, never a partial one. A file keeps its permissions, and a read-only one is
// refused. Throws FileError.
void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

// Removes the temporary files of interrupted writes.
void removeStaleTempFiles(const std::filesystem::path& directory);

// For a path that the user gave: throws FileError if it names a non-empty file for which `isOfType` is false.
void checkOverwriteAllowed(const std::filesystem::path& file, std::string_view mismatchText,
                           const std::function<bool()>& isOfType);

// These rename or copy a file to an unused backup path, and return that. They throw FileError.
std::filesystem::path moveToBackup(const std::filesystem::path& file);
std::filesystem::path copyToBackup(const std::filesystem::path& file);

} // namespace tankcity::io
