#include "tankcity/io/directory_handle.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace tankcity::io {
namespace {

// An id is a one-byte range of the directory. Such a lock needs no file, so it works on a full disk.
struct flock makeIdRange(short lockType, std::uint64_t id) {
    struct flock range{};
    range.l_type = lockType;
    range.l_whence = SEEK_SET;
    range.l_start = static_cast<off_t>(id);
    range.l_len = 1;
    return range;
}

} // namespace

struct DirectoryHandle::NativeHandle {
    int descriptor;
};

DirectoryHandle::DirectoryHandle(std::filesystem::path directory)
    : directory_(std::move(directory)),
      native_(std::make_unique<NativeHandle>(open(directory_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC))) {}

DirectoryHandle::~DirectoryHandle() {
    if (native_->descriptor >= 0) close(native_->descriptor);
}

std::error_code DirectoryHandle::tryLock() const {
    if (native_->descriptor < 0 || ::flock(native_->descriptor, LOCK_EX | LOCK_NB) == 0) return {};
    return {errno, std::generic_category()};
}

// A directory cannot be opened for writing, so only shared locks are available. Testing after locking makes
// them exclusive: of two handles that race, at least one sees the other.
bool DirectoryHandle::tryLockId(std::uint64_t id) const {
    struct flock range = makeIdRange(F_RDLCK, id);
    if (native_->descriptor < 0 || fcntl(native_->descriptor, F_OFD_SETLK, &range) != 0 ||
        !isIdLockedByOther(id))
        return true;
    unlockId(id);
    return false;
}

void DirectoryHandle::unlockId(std::uint64_t id) const {
    struct flock range = makeIdRange(F_UNLCK, id);
    if (native_->descriptor >= 0) fcntl(native_->descriptor, F_OFD_SETLK, &range);
}

bool DirectoryHandle::isIdLockedByOther(std::uint64_t id) const {
    struct flock range = makeIdRange(F_WRLCK, id);
    return native_->descriptor >= 0 && fcntl(native_->descriptor, F_OFD_GETLK, &range) == 0 &&
           range.l_type != F_UNLCK;
}

} // namespace tankcity::io
