#include "tankcity/core/format.hpp"
#include "tankcity/io/directory_handle.hpp"

#include <windows.h>

#include <map>

namespace tankcity::io {
namespace {

constexpr std::uint64_t directoryLockId = std::uint64_t{1} << 62U;

using HandlePtr = std::unique_ptr<void, decltype(&CloseHandle)>;

// Returns a text that is the same for each path to `directory`, or an empty one if it cannot be opened.
std::string queryDirectoryIdentity(const std::filesystem::path& directory) {
    const HANDLE handle =
        CreateFileW(directory.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                    OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    if (handle == INVALID_HANDLE_VALUE) return {};
    const HandlePtr owner{handle, CloseHandle};
    BY_HANDLE_FILE_INFORMATION info{};
    if (GetFileInformationByHandle(handle, &info) == FALSE) return {};
    return formatText("{:x}-{:x}-{:x}", info.dwVolumeSerialNumber, info.nFileIndexHigh, info.nFileIndexLow);
}

} // namespace

// Windows cannot lock a directory, and a lock file could not be created on a full disk. So a lock is a named
// kernel object, which its creator holds, and which ceases to exist with its last handle.
struct DirectoryHandle::NativeHandle {
    std::string directoryIdentity;
    std::map<std::uint64_t, HandlePtr> heldLocks{};

    bool canSkipLock(std::uint64_t id) const { return directoryIdentity.empty() || heldLocks.contains(id); }

    std::string getLockName(std::uint64_t id) const {
        return formatText("Global\\tankcity-{}-{:x}", directoryIdentity, id);
    }

    // Access is denied to an object that another user has created.
    std::error_code acquireLock(std::uint64_t id) {
        if (canSkipLock(id)) return {};
        const std::string name = getLockName(id);
        SetLastError(ERROR_SUCCESS);
        HandlePtr event{CreateEventA(nullptr, FALSE, FALSE, name.c_str()), CloseHandle};
        const DWORD error = GetLastError();
        if (error == ERROR_ALREADY_EXISTS || error == ERROR_ACCESS_DENIED)
            return make_error_code(std::errc::operation_would_block);
        if (!event) return {static_cast<int>(error), std::system_category()};
        heldLocks.emplace(id, std::move(event));
        return {};
    }
};

DirectoryHandle::DirectoryHandle(std::filesystem::path directory)
    : directory_(std::move(directory)),
      native_(std::make_unique<NativeHandle>(queryDirectoryIdentity(directory_))) {}

DirectoryHandle::~DirectoryHandle() = default;

std::error_code DirectoryHandle::tryLock() const {
    return native_->acquireLock(directoryLockId);
}

bool DirectoryHandle::tryLockId(std::uint64_t id) const {
    return native_->acquireLock(id) != std::errc::operation_would_block;
}

void DirectoryHandle::unlockId(std::uint64_t id) const {
    native_->heldLocks.erase(id);
}

bool DirectoryHandle::isIdLockedByOther(std::uint64_t id) const {
    if (native_->canSkipLock(id)) return false;
    const std::string name = native_->getLockName(id);
    const HandlePtr event{OpenEventA(SYNCHRONIZE, FALSE, name.c_str()), CloseHandle};
    return event || GetLastError() == ERROR_ACCESS_DENIED;
}

} // namespace tankcity::io
