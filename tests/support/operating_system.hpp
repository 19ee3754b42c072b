#pragma once

#include <string>

namespace tankcity::test {

// There, libstdc++ has no symbolic links, a file has no mode but read-only, and names are UTF-16.
#ifdef _WIN32
inline constexpr bool isWindows = true;
#else
inline constexpr bool isWindows = false;
#endif

// Returns what precedes the first slash of an absolute path.
inline std::string getRootName() {
    return isWindows ? "C:" : "";
}

} // namespace tankcity::test
