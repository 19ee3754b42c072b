#include "tankcity/io/zip_limits.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

#include <fstream>
#include <ranges>

namespace tankcity::io {
namespace {

// The records at the end of an archive (PKWARE's APPNOTE, 4.3.14 to 4.3.16).
constexpr std::string_view endRecordSignature = "PK\5\6";
constexpr std::string_view zip64LocatorSignature = "PK\6\7";
constexpr std::string_view zip64EndRecordSignature = "PK\6\6";
constexpr std::uint64_t maxEndRecordsBytes = 66'000; // with the longest comment
constexpr std::uint64_t zip64EndRecordBytes = 56;

struct RecordField {
    std::size_t offset;
    std::size_t byteCount;
};

// Returns 0 if the field is truncated, or has all its bits set to defer to the Zip64 record.
std::uint64_t readRecordField(std::string_view record, RecordField field) {
    if (record.size() < field.offset + field.byteCount) return 0;
    const std::string_view bytes = record.substr(field.offset, field.byteCount);
    if (bytes.size() < sizeof(std::uint64_t) && bytes.find_first_not_of('\xFF') == std::string_view::npos)
        return 0;
    std::uint64_t value = 0;
    for (const char byte : bytes | std::views::reverse)
        value = value << 8U | static_cast<unsigned char>(byte);
    return value;
}

std::string readByteRange(std::ifstream& stream, std::uint64_t offset, std::uint64_t byteCount) {
    std::string bytes(byteCount, '\0');
    stream.clear();
    stream.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
    bytes.resize(static_cast<std::size_t>(stream.gcount()));
    return bytes;
}

void checkIndexClaim(const std::filesystem::path& file, std::uint64_t entryCount, std::uint64_t indexBytes) {
    checkZipEntryCount(file, entryCount);
    if (indexBytes > maxZipIndexBytes)
        throw FileError{
            file,
            {},
            translate("this zip's list of files is too long (the limit is {} MiB)", maxZipIndexBytes >> 20U)};
}

} // namespace

std::optional<std::string> normalizeEntryName(std::string_view name) {
    std::string normalized;
    while (!name.empty()) {
        const std::string_view component = name.substr(0, name.find_first_of("/\\"));
        name.remove_prefix(std::min(component.size() + 1, name.size()));
        if (component.empty() || component == ".") continue;
        // Windows drops trailing spaces, so ".. " is a parent too.
        if (component.find_first_not_of(". ") == std::string_view::npos || component.find(':') == 1)
            return std::nullopt;
        if (!normalized.empty()) normalized += '/';
        normalized += component;
    }
    return normalized;
}

void checkZipSize(const std::filesystem::path& file, std::uint64_t byteCount) {
    if (byteCount > maxZipBytes)
        throw FileError{file,
                        {},
                        translate("this pack is too large (the limit is {} MiB, packed or unpacked)",
                                  maxZipBytes >> 20U)};
}

void checkZipEntryCount(const std::filesystem::path& file, std::uint64_t entryCount) {
    if (entryCount > maxZipEntryCount)
        throw FileError{
            file, {}, translate("this pack has too many files (the limit is {})", maxZipEntryCount)};
}

void checkZipIndex(const std::filesystem::path& file) {
    std::error_code error;
    const std::uint64_t fileBytes = std::filesystem::file_size(file, error);
    if (error) return; // opening it reports the cause
    checkZipSize(file, fileBytes);

    std::ifstream stream{file, std::ios::binary};
    const std::string tail =
        readByteRange(stream, fileBytes - std::min(fileBytes, maxEndRecordsBytes), maxEndRecordsBytes);
    // libzip tries every end record that it finds. It skips one whose index would end after the record
    // itself, as that of a signature that occurs by chance nearly always does.
    for (std::size_t offset = tail.find("PK"); offset != std::string::npos;
         offset = tail.find("PK", offset + 1)) {
        const std::string_view record = std::string_view{tail}.substr(offset);
        if (record.starts_with(endRecordSignature)) {
            if (const std::uint64_t indexBytes = readRecordField(record, {12, 4}); indexBytes <= fileBytes)
                checkIndexClaim(file, readRecordField(record, {10, 2}), indexBytes);
        } else if (record.starts_with(zip64LocatorSignature)) {
            const std::string zip64Record = readByteRange(
                stream, std::min(readRecordField(record, {8, 8}), fileBytes), zip64EndRecordBytes);
            if (zip64Record.starts_with(zip64EndRecordSignature))
                checkIndexClaim(file, readRecordField(zip64Record, {32, 8}),
                                readRecordField(zip64Record, {40, 8}));
        }
    }
}

} // namespace tankcity::io
