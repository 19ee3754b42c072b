// A library for LD_PRELOAD, which storage_faults.sh uses. It sends SIGKILL to its process at the file
// operation whose number, from 1, is TANKCITY_KILL_AT, and first prints that operation. A write is killed
// halfway.

#include <dlfcn.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

bool isKillDue() {
    static const char* const killNumber = std::getenv("TANKCITY_KILL_AT");
    static std::atomic<long> operationCount;
    return killNumber != nullptr && ++operationCount == std::strtol(killNumber, nullptr, 10);
}

void killProcess(const char* operation, const char* path) {
    dprintf(STDERR_FILENO, "killed at %s %s\n", operation, path);
    kill(getpid(), SIGKILL);
}

std::string getDescriptorPath(int descriptor) {
    std::string path(4096, '\0');
    const std::string link = "/proc/self/fd/" + std::to_string(descriptor);
    return readlink(link.c_str(), path.data(), path.size() - 1) < 0 ? link : path;
}

template <class Function>
Function* findOriginal(const char* name) {
    return reinterpret_cast<Function*>(dlsym(RTLD_NEXT, name));
}

} // namespace

// The assembler names interpose libc's functions without redeclaring them.
std::size_t interceptWrite(const void* data, std::size_t size, std::size_t count,
                           std::FILE* stream) __asm__("fwrite");
int interceptSync(int descriptor) __asm__("fsync");
int interceptRename(const char* from, const char* to) __asm__("rename");
int interceptRemove(const char* path) __asm__("remove");

std::size_t interceptWrite(const void* data, std::size_t size, std::size_t count, std::FILE* stream) {
    const auto original = findOriginal<decltype(interceptWrite)>("fwrite");
    if (fileno(stream) > STDERR_FILENO && isKillDue()) {
        original(data, 1, size * count / 2, stream);
        std::fflush(stream);
        killProcess("write", getDescriptorPath(fileno(stream)).c_str());
    }
    return original(data, size, count, stream);
}

int interceptSync(int descriptor) {
    if (isKillDue()) killProcess("fsync", getDescriptorPath(descriptor).c_str());
    return findOriginal<decltype(interceptSync)>("fsync")(descriptor);
}

int interceptRename(const char* from, const char* to) {
    if (isKillDue()) killProcess("rename", to);
    return findOriginal<decltype(interceptRename)>("rename")(from, to);
}

int interceptRemove(const char* path) {
    if (isKillDue()) killProcess("remove", path);
    return findOriginal<decltype(interceptRemove)>("remove")(path);
}
