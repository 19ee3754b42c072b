#include "tankcity/io/stored_file.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"

namespace tankcity::io {

namespace fs = std::filesystem;

std::optional<std::string> readStoredBytes(const fs::path& file, std::size_t maxBytes) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found) return std::nullopt;
    // Opening a FIFO would block until a writer came.
    if (!error && !fs::is_regular_file(status))
        throw FileError{file, {}, translate("cannot read it: it is not a regular file")};
    return readFile(file, maxBytes);
}

void moveDamagedFile(const fs::path& file, const DamagedFileError& error, BackgroundTaskQueue& queue) {
    queue.reportError(
        {markTranslatable("A damaged file was set aside"),
         translate("{}. The old file is {}", error.getShortMessage(), formatPath(moveToBackup(file)))});
}

void writeStoredFile(const fs::path& file, std::string_view bytes, std::size_t maxBytes) {
    if (bytes.size() > maxBytes)
        throw FileError{
            file, {}, translate("it would be too large to read (the limit is {} MiB)", maxBytes >> 20U)};
    createDirectories(file.parent_path());
    writeFileAtomically(file, bytes);
}

} // namespace tankcity::io
