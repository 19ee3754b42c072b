#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string_view>
#include <system_error>

namespace tankcity::io {

// The file operations that differ between operating systems. They are implemented in posix/ and windows/.

struct FileCloser {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using FilePtr = std::unique_ptr<std::FILE, FileCloser>;

// Opens a binary stream that does not prevent renaming or removing the file. On failure, returns null and
// sets `errno`.
FilePtr openForReading(const std::filesystem::path& file);

// Returns an error if a component of `path` is a name that the operating system reserves or would alter.
std::error_code checkFileNames(const std::filesystem::path& path);

// Returns an error if this process may not modify `file`, which exists.
std::error_code checkWritePermission(const std::filesystem::path& file);

// Creates `file`, which must not exist, and flushes it to the disk.
std::error_code writeNewFile(const std::filesystem::path& file, std::string_view bytes);

// Atomically replaces any file at `to`, and flushes the change to the disk.
std::error_code renamePath(const std::filesystem::path& from, const std::filesystem::path& to);

// A missing file is no error.
std::error_code removePath(const std::filesystem::path& path);

struct FileStatus {
    std::filesystem::file_time_type modified = std::filesystem::file_time_type::min();
    std::uintmax_t size = static_cast<std::uintmax_t>(-1); // for all but a regular file
};

// It does not allocate. The time has the file system's full resolution.
FileStatus queryFileStatus(const std::filesystem::path& file);

} // namespace tankcity::io
