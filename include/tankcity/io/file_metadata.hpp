#pragma once

#include <cstdint>
#include <filesystem>

namespace tankcity::io {

inline constexpr auto unknownFileSize = static_cast<std::uintmax_t>(-1); // of all but a regular file

// The values that show whether a file has changed.
struct FileMetadata {
    std::filesystem::path path;
    std::filesystem::file_time_type modified{};
    std::uintmax_t size = 0;

    friend bool operator==(const FileMetadata&, const FileMetadata&) = default;
};

// Whether the file now differs from `metadata`. It does not allocate, so it can run in any frame.
bool hasChanged(const FileMetadata& metadata);

FileMetadata readFileMetadata(const std::filesystem::path& file);

} // namespace tankcity::io
