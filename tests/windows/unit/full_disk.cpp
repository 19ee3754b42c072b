#include "support/storage_faults.hpp"

#include <windows.h>

#include <atomic>

namespace {

std::atomic<bool> isDiskFull = false;

} // namespace

// Windows has no limit on a process's file size, so the linker's --wrap replaces the import of WriteFile.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming, *-static-initialization)
extern "C" {
extern decltype(&WriteFile) __real___imp_WriteFile;

decltype(&WriteFile) __wrap___imp_WriteFile = [](HANDLE file, LPCVOID bytes, DWORD byteCount,
                                                 LPDWORD writtenCount, LPOVERLAPPED overlapped) -> BOOL {
    if (!isDiskFull) return __real___imp_WriteFile(file, bytes, byteCount, writtenCount, overlapped);
    SetLastError(ERROR_DISK_FULL);
    return FALSE;
};
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming, *-static-initialization)

namespace tankcity::test {

FullDisk::FullDisk() {
    isDiskFull = true;
}

FullDisk::~FullDisk() {
    isDiskFull = false;
}

} // namespace tankcity::test
