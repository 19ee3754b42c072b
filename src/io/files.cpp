#include "tankcity/io/files.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/system_error_text.hpp"
#include "tankcity/io/system_files.hpp"
#include "tankcity/io/text_file.hpp"

#include <fstream>

namespace tankcity::io {

namespace fs = std::filesystem;

bool pathExists(const fs::path& path) {
    std::error_code error;
    return fs::exists(fs::symlink_status(path, error));
}

bool isDirectory(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error);
}

bool isRegularFile(const fs::path& path) {
    std::error_code error;
    return fs::is_regular_file(path, error);
}

bool isSpecialFile(const fs::path& path) {
    std::error_code error;
    return fs::is_other(path, error);
}

fs::path makeAbsolutePath(const fs::path& path) {
    std::error_code error;
    return fs::absolute(path, error).lexically_normal();
}

std::vector<fs::path> listFiles(const fs::path& directory) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::directory_iterator it{directory, error}; it != fs::directory_iterator{}; it.increment(error))
        if (it->is_regular_file(error)) files.push_back(it->path());
    return files;
}

std::string readMagicBytes(const fs::path& file) {
    if (!isRegularFile(file)) return {};
    std::string bytes(16, '\0');
    std::ifstream stream{file, std::ios::binary};
    bytes.resize(static_cast<std::size_t>(stream.read(bytes.data(), std::ssize(bytes)).gcount()));
    return bytes;
}

void createDirectories(const fs::path& directory) {
    if (directory.empty()) throw FileError{"tankcity", {}, translate("there is no data folder to save in")};
    std::error_code error;
    fs::create_directories(directory, error);
    if (error)
        throw FileError{directory, {}, translate("cannot make this folder: {}", describeSystemError(error))};
}

void tryCreateDirectories(const fs::path& directory) {
    std::error_code ignored;
    fs::create_directories(directory, ignored);
}

void moveFile(const fs::path& from, const fs::path& to) {
    if (const std::error_code error = renamePath(from, to))
        throw FileError{from, {}, translate("cannot move it: {}", describeSystemError(error))};
}

void removeFile(const fs::path& file) {
    if (const std::error_code error = removePath(file))
        throw FileError{file, {}, translate("cannot remove it: {}", describeSystemError(error))};
}

} // namespace tankcity::io
