#include "tankcity/io/directory_handle.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/translation.hpp"

#include <thread>

namespace tankcity::io {

std::error_code DirectoryHandle::lock() const {
    const auto deadline = std::chrono::steady_clock::now() + lockTimeout;
    for (;; std::this_thread::sleep_for(std::chrono::milliseconds{2})) {
        if (const std::error_code error = tryLock(); error != std::errc::operation_would_block) return error;
        if (std::chrono::steady_clock::now() >= deadline)
            throw FileError{directory_,
                            {},
                            translate("another process has locked this folder (timed out after {} s)",
                                      lockTimeout.count())};
    }
}

} // namespace tankcity::io
