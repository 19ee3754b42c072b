#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

// What reading and writing an archive have in common.
namespace tankcity::io {

inline constexpr std::uint64_t maxZipBytes = std::uint64_t{256} << 20U; // packed, and also unpacked
inline constexpr std::uint64_t maxZipEntryCount = 25'000;               // files and directories
inline constexpr std::uint64_t maxZipIndexBytes = std::uint64_t{4} << 20U;

// Returns `name` with '/' between its components, and without empty and "." ones. Returns nullopt if it names
// a drive or a parent directory.
std::optional<std::string> normalizeEntryName(std::string_view name);

// Each throws FileError if its limit is exceeded.
void checkZipSize(const std::filesystem::path& file, std::uint64_t byteCount);
void checkZipEntryCount(const std::filesystem::path& file, std::uint64_t entryCount);

// libzip loads an archive's whole index on opening it, so this first checks the size that the index claims.
// Throws FileError.
void checkZipIndex(const std::filesystem::path& file);

} // namespace tankcity::io
