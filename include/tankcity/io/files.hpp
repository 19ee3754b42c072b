#pragma once

#include <filesystem>
#include <string>
#include <vector>

// Operations on whole files. Those that modify the file system throw FileError, and the others do not throw.
namespace tankcity::io {

// True also for a dangling symbolic link.
bool pathExists(const std::filesystem::path& path);

// These follow symbolic links. A special file is a FIFO, a device or a socket.
bool isDirectory(const std::filesystem::path& path);
bool isRegularFile(const std::filesystem::path& path);
bool isSpecialFile(const std::filesystem::path& path);

// The result is lexically normal. Symbolic links are not resolved.
std::filesystem::path makeAbsolutePath(const std::filesystem::path& path);

// Returns the regular files in `directory` in no particular order, or none if it cannot be listed.
std::vector<std::filesystem::path> listFiles(const std::filesystem::path& directory);

// Returns the first bytes of a regular file, and otherwise nothing, since reading a pipe would consume them.
std::string readMagicBytes(const std::filesystem::path& file);

// Creates the parents too. An empty path stands for a user data directory that could not be created.
void createDirectories(const std::filesystem::path& directory);

// As createDirectories(), but ignores a failure.
void tryCreateDirectories(const std::filesystem::path& directory);

void moveFile(const std::filesystem::path& from, const std::filesystem::path& to);

// A missing file is no error.
void removeFile(const std::filesystem::path& file);

} // namespace tankcity::io
