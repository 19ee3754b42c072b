#include "tankcity/io/atomic_write.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/system_error_text.hpp"
#include "tankcity/io/system_files.hpp"
#include "tankcity/io/text_file.hpp"

#include <chrono>
#include <limits>
#include <random>

namespace tankcity::io {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view temporaryPrefix = ".tankcity-";

fs::path findUnusedBackupPath(const fs::path& file) {
    for (int number = 1;; ++number)
        if (fs::path name = fs::path{file} += formatText(".set-aside-{}", number); !pathExists(name))
            return name;
}

// Unlike weakly_canonical, it follows a link to a file that does not exist yet.
fs::path resolveSymlinks(const fs::path& file) {
    constexpr int maxLinkDepth = 40;
    fs::path target = file;
    std::error_code error;
    for (int depth = 0; fs::is_symlink(target, error); ++depth) {
        if (depth == maxLinkDepth)
            throw FileError{
                file, {}, translate("cannot write file: symbolic link depth exceeds {}", maxLinkDepth)};
        target = target.parent_path() / fs::read_symlink(target, error);
    }
    return target;
}

} // namespace

fs::path moveToBackup(const fs::path& file) {
    fs::path backup = findUnusedBackupPath(file);
    moveFile(file, backup);
    return backup;
}

fs::path copyToBackup(const fs::path& file) {
    fs::path backup = findUnusedBackupPath(file);
    writeFileAtomically(backup, readFile(file, std::numeric_limits<std::size_t>::max()));
    return backup;
}

void removeStaleTempFiles(const fs::path& directory) {
    // Another process may still be writing a newer file.
    const auto cutoffTime = fs::file_time_type::clock::now() - std::chrono::hours{1};
    std::error_code error;
    for (const fs::path& file : listFiles(directory)) {
        const bool isTemporary =
            pathToUtf8(file.filename()).starts_with(temporaryPrefix) && file.extension() == ".tmp";
        if (isTemporary && fs::last_write_time(file, error) < cutoffTime) fs::remove(file, error);
    }
}

void checkOverwriteAllowed(const fs::path& file, std::string_view mismatchText,
                           const std::function<bool()>& isOfType) {
    if (std::error_code error; !fs::is_regular_file(file, error) || fs::is_empty(file, error) || isOfType())
        return;
    throw FileError{
        file,
        {},
        // TRANSLATORS: starts with a clause such as "this file is not a replay that this release reads"
        translate("{}, so it is not replaced (choose another name)", mismatchText)};
}

void writeFileAtomically(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    std::error_code error = checkFileNames(file);
    const bool isExisting = !error && fs::exists(file, ignored);
    if (isExisting && !fs::is_regular_file(file, ignored))
        throw FileError{file, {}, translate("cannot write it: it is not an ordinary file")};

    if (isExisting) error = checkWritePermission(file);
    if (error) throw FileError{file, {}, translate("cannot write it: {}", describeSystemError(error))};

    const fs::path target = resolveSymlinks(file);
    const fs::path temporaryFile =
        target.parent_path() / formatText("{}{:08x}.tmp", temporaryPrefix, std::random_device{}());
    error = writeNewFile(temporaryFile, bytes);
    if (const fs::file_status oldStatus = fs::status(target, ignored); fs::exists(oldStatus))
        fs::permissions(temporaryFile, oldStatus.permissions(), ignored);
    if (!error) error = renamePath(temporaryFile, target);
    if (!error) return;

    fs::remove(temporaryFile, ignored);
    throw FileError{file, {}, translate("cannot write it: {}", describeSystemError(error))};
}

} // namespace tankcity::io
