#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <system_error>

namespace tankcity::io {

inline constexpr std::chrono::seconds lockTimeout{2};

// An open directory, for locking. Its locks end with the handle or with the process. A directory
// that cannot be opened is no error here: a later write into it reports the cause.
class DirectoryHandle {
public:
    explicit DirectoryHandle(std::filesystem::path directory);
    DirectoryHandle(const DirectoryHandle&) = delete;
    DirectoryHandle& operator=(const DirectoryHandle&) = delete;
    ~DirectoryHandle();

    // Takes the directory's exclusive lock. Throws FileError if another handle still holds it after
    // lockTimeout. Returns an error, and holds no lock, if the file system does not support locking.
    [[nodiscard]] std::error_code lock() const;

    // Locks on numbers below 2^62, which are independent of each other and of lock(). Returns false if
    // another handle holds `id`. They are not thread-safe.
    [[nodiscard]] bool tryLockId(std::uint64_t id) const;
    void unlockId(std::uint64_t id) const;
    bool isIdLockedByOther(std::uint64_t id) const;

private:
    struct NativeHandle;

    // Returns std::errc::operation_would_block if another handle holds the lock.
    std::error_code tryLock() const;

    std::filesystem::path directory_;
    std::unique_ptr<NativeHandle> native_;
};

} // namespace tankcity::io
