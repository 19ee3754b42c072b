#include "tankcity/io/system_files.hpp"

#include "tankcity/core/utf8.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <thread>

namespace tankcity::io {

namespace fs = std::filesystem;

namespace {

std::error_code getErrorUnless(BOOL isSuccess) {
    if (isSuccess != FALSE) return {};
    return {static_cast<int>(GetLastError()), std::system_category()};
}

// Virus scanners, the search indexer and other readers open a file briefly, and it cannot be renamed,
// replaced or removed meanwhile. `operation` returns a Windows error code.
std::error_code retryWhileInUse(const auto& operation) {
    using namespace std::chrono_literals;
    const auto deadline = std::chrono::steady_clock::now() + 500ms;
    for (;; std::this_thread::sleep_for(2ms)) {
        const std::error_code error = operation();
        if (error.value() != ERROR_SHARING_VIOLATION && error.value() != ERROR_ACCESS_DENIED) return error;
        if (std::chrono::steady_clock::now() >= deadline)
            return make_error_code(std::errc::permission_denied);
    }
}

// A device's name is reserved with any extension, as in "nul.txt".
bool isDeviceName(std::string_view lowerCaseName) {
    std::string_view stem = lowerCaseName.substr(0, lowerCaseName.find('.'));
    while (stem.ends_with(' ')) stem.remove_suffix(1);
    constexpr auto portNumbers =
        std::to_array<std::string_view>({"1", "2", "3", "4", "5", "6", "7", "8", "9", "¹", "²", "³"});
    if (stem.starts_with("com") || stem.starts_with("lpt"))
        return std::ranges::contains(portNumbers, stem.substr(3));
    return std::ranges::contains(std::array{"con", "prn", "aux", "nul", "conin$", "conout$"}, stem);
}

// A colon would select an alternate data stream, and a trailing dot or space would be dropped.
bool isValidFileName(const fs::path& name) {
    if (name == "." || name == "..") return true;
    const std::string text = pathToUtf8(name);
    return text.find_first_of(":*?\"<>|") == std::string::npos && !text.ends_with('.') &&
           !text.ends_with(' ') && !isDeviceName(toLowerCase(decodeUtf8Lossy(text)));
}

fs::file_time_type toFileTime(FILETIME time) {
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days windowsEpoch{std::chrono::year{1601} / 1 / 1};
    const std::chrono::sys_time<Ticks> systemTime =
        windowsEpoch + Ticks{std::int64_t{time.dwHighDateTime} << 32U | time.dwLowDateTime};
    // Nanoseconds overflow outside this range.
    constexpr std::chrono::sys_time<Ticks> maxTime = std::chrono::sys_days{std::chrono::year{2200} / 1 / 1};
    return std::chrono::file_clock::from_sys(std::clamp(systemTime, {}, maxTime));
}

} // namespace

FilePtr openForReading(const fs::path& file) {
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) {
        const std::error_condition cause = getErrorUnless(FALSE).default_error_condition();
        std::error_code ignored;
        errno = fs::is_directory(file, ignored)               ? EISDIR
                : cause.category() == std::generic_category() ? cause.value()
                                                              : EIO;
        return nullptr;
    }
    // Each call takes over its argument only if it succeeds.
    const int descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY | _O_BINARY);
    if (descriptor < 0) {
        CloseHandle(handle);
        return nullptr;
    }
    FilePtr stream{_fdopen(descriptor, "rb")};
    if (!stream) _close(descriptor);
    return stream;
}

std::error_code checkFileNames(const fs::path& path) {
    if (std::ranges::all_of(path.relative_path(), isValidFileName)) return {};
    return make_error_code(std::errc::invalid_argument);
}

std::error_code checkWritePermission(const fs::path& file) {
    constexpr int writeMode = 2;
    return {_waccess(file.c_str(), writeMode) == 0 ? 0 : errno, std::generic_category()};
}

std::error_code writeNewFile(const fs::path& file, std::string_view bytes) {
    if (bytes.size() > MAXDWORD) return make_error_code(std::errc::file_too_large);
    const HANDLE handle =
        CreateFileW(file.c_str(), GENERIC_WRITE, 0, nullptr, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return getErrorUnless(FALSE);
    DWORD writtenCount = 0;
    std::error_code error = getErrorUnless(
        WriteFile(handle, bytes.data(), static_cast<DWORD>(bytes.size()), &writtenCount, nullptr));
    if (!error && writtenCount != bytes.size()) error = make_error_code(std::errc::no_space_on_device);
    if (!error) error = getErrorUnless(FlushFileBuffers(handle));
    CloseHandle(handle);
    return error;
}

std::error_code renamePath(const fs::path& from, const fs::path& to) {
    return retryWhileInUse([&] {
        return getErrorUnless(
            MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
    });
}

std::error_code removePath(const fs::path& path) {
    return retryWhileInUse([&] {
        std::error_code error;
        fs::remove(path, error);
        return error;
    });
}

// std::filesystem::last_write_time has only whole seconds here.
FileStatus queryFileStatus(const fs::path& file) {
    WIN32_FILE_ATTRIBUTE_DATA attributes{};
    if (GetFileAttributesExW(file.c_str(), GetFileExInfoStandard, &attributes) == FALSE) return {};
    FileStatus status{.modified = toFileTime(attributes.ftLastWriteTime)};
    if ((attributes.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) == 0)
        status.size = std::uintmax_t{attributes.nFileSizeHigh} << 32U | attributes.nFileSizeLow;
    return status;
}

} // namespace tankcity::io
