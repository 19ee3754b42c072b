#include "tankcity/platform/system_paths.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/platform/sdl.hpp"

namespace tankcity::platform {
namespace {

namespace fs = std::filesystem;

// The candidates are those of an unpacked archive, an installation and a build tree.
fs::path findResourceRoot(const fs::path& executableDirectory) {
    for (const char* relativePath : {".", TANKCITY_DATA_FROM_BIN, TANKCITY_SOURCE_FROM_BUILD}) {
        fs::path candidate = (executableDirectory / relativePath).lexically_normal();
        if (std::error_code error; fs::is_directory(candidate / "assets", error)) return candidate;
    }
    return executableDirectory;
}

// Windows opens a native path, and would not decode the UTF-8 escapes of a URL.
std::string makeDirectoryUrl(fs::path directory) {
    if (directory.has_root_name()) return directory.make_preferred().string();
    std::string url = "file://";
    for (const char byte : toSdlPath(directory))
        url += byte == '/' || SDL_isalnum(static_cast<unsigned char>(byte)) != 0
                   ? std::string{byte}
                   : formatText("%{:02X}", static_cast<unsigned char>(byte));
    return url;
}

} // namespace

ResourcePaths findResourcePaths() {
    const fs::path executableDirectory = adoptSdlPath(SDL_GetBasePath());
    if (executableDirectory.empty()) failWithSdlError("cannot determine the executable's directory");
    const fs::path root = findResourceRoot(executableDirectory);
    // A build tree has the baked fonts beside the executable, and the rest in the checkout.
    std::error_code error;
    const fs::path& fontRoot = fs::is_directory(root / "fonts", error) ? root : executableDirectory;
    return {root / "assets", root / "levels", fontRoot / "fonts"};
}

bool openInFileManager(const fs::path& directory) {
    std::error_code error;
    fs::create_directories(directory, error);
    return !error && SDL_OpenURL(makeDirectoryUrl(directory).c_str()) == 0;
}

} // namespace tankcity::platform
