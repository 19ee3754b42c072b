#include "tankcity/io/system_files.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>

namespace tankcity::io {

namespace fs = std::filesystem;

FilePtr openForReading(const fs::path& file) {
    return FilePtr{std::fopen(file.c_str(), "rbe")};
}

std::error_code checkFileNames(const fs::path& /*path*/) {
    return {};
}

std::error_code checkWritePermission(const fs::path& file) {
    return {faccessat(AT_FDCWD, file.c_str(), W_OK, AT_EACCESS) == 0 ? 0 : errno, std::generic_category()};
}

std::error_code writeNewFile(const fs::path& file, std::string_view bytes) {
    std::FILE* stream = std::fopen(file.c_str(), "wbx");
    if (stream == nullptr) return {errno, std::generic_category()};
    const bool isWritten = std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
                           std::fflush(stream) == 0 && fsync(fileno(stream)) == 0;
    const int writeError = isWritten ? 0 : errno;
    const int closeError = std::fclose(stream) == 0 ? 0 : errno;
    return {isWritten ? closeError : writeError, std::generic_category()};
}

std::error_code renamePath(const fs::path& from, const fs::path& to) {
    std::error_code error;
    fs::rename(from, to, error);
    if (error) return error;
    if (const int directory = open(("." / to.parent_path()).c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
        directory >= 0) {
        fsync(directory);
        close(directory);
    }
    return {};
}

std::error_code removePath(const fs::path& path) {
    std::error_code error;
    fs::remove(path, error);
    return error;
}

FileStatus queryFileStatus(const fs::path& file) {
    std::error_code ignored;
    return {fs::last_write_time(file, ignored), fs::file_size(file, ignored)};
}

} // namespace tankcity::io
