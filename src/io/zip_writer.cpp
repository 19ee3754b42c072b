#include "tankcity/io/zip_writer.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/zip_limits.hpp"

#include <zip.h>

#include <memory>

namespace tankcity::io {
namespace {

using ZipSourcePtr = std::unique_ptr<zip_source_t, void (*)(zip_source_t*)>;

ZipSourcePtr createBufferSource(std::string_view bytes) {
    return {zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free};
}

void checkZipEntries(std::span<const ZipEntry> entries, const std::filesystem::path& source) {
    checkZipEntryCount(source, entries.size());
    std::uint64_t unpackedBytes = 0;
    for (const ZipEntry& entry : entries) {
        unpackedBytes += entry.bytes.size();
        if (!isValidUtf8(entry.name) || normalizeEntryName(entry.name) != entry.name)
            throw FileError{source / pathFromUtf8(entry.name),
                            {},
                            translate("a zip cannot hold this name (use UTF-8, and no \\ or :)")};
    }
    checkZipSize(source, unpackedBytes);
}

bool addZipEntry(zip_t* archive, const ZipEntry& entry) {
    constexpr zip_uint16_t firstDosDate = 0x21; // 1 January 1980
    constexpr zip_uint32_t regularFileMode = 0100644U;
    ZipSourcePtr content = createBufferSource(entry.bytes);
    const zip_int64_t result = zip_file_add(archive, entry.name.c_str(), content.get(), ZIP_FL_ENC_UTF_8);
    if (result < 0) return false;
    std::ignore = content.release(); // the archive owns it
    const auto index = static_cast<zip_uint64_t>(result);
    const zip_int32_t method = entry.compression == Compression::Deflate ? ZIP_CM_DEFLATE : ZIP_CM_STORE;
    return zip_set_file_compression(archive, index, method, 6) == 0 &&
           zip_file_set_dostime(archive, index, 0, firstDosDate, 0) == 0 &&
           zip_file_set_external_attributes(archive, index, 0, ZIP_OPSYS_UNIX, regularFileMode << 16U) == 0;
}

} // namespace

std::string createZip(std::span<const ZipEntry> entries, const std::filesystem::path& source) {
    checkZipEntries(entries, source);
    const ZipSourcePtr output = createBufferSource({});
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive{
        zip_open_from_source(output.get(), ZIP_TRUNCATE, nullptr), zip_discard};
    if (!archive) throw std::bad_alloc{};
    zip_source_keep(output.get()); // closing the archive releases one reference

    const auto addEntry = [&](const ZipEntry& entry) { return addZipEntry(archive.get(), entry); };
    if (!std::ranges::all_of(entries, addEntry) || zip_close(archive.get()) != 0)
        throw FileError{source, {}, translate("cannot make a zip of it: {}", zip_strerror(archive.get()))};
    std::ignore = archive.release(); // zip_close has freed it

    zip_stat_t status;
    zip_stat_init(&status);
    zip_source_stat(output.get(), &status);
    checkZipSize(source, status.size);
    std::string bytes(status.size, '\0');
    if (zip_source_open(output.get()) != 0 ||
        zip_source_read(output.get(), bytes.data(), bytes.size()) != std::ssize(bytes))
        throw FileError{source, {}, translate("cannot make a zip of it: it has no files")};
    return bytes;
}

} // namespace tankcity::io
