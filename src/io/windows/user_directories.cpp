#include "tankcity/io/user_data_directory.hpp"

#include <shlobj.h>

namespace tankcity::io {

// A roaming profile can put APPDATA at a UNC path, which libstdc++ does not support.
std::optional<std::filesystem::path> findDataHome() {
    return getAbsolutePathVariable("APPDATA").or_else([] { return getAbsolutePathVariable("LOCALAPPDATA"); });
}

std::vector<std::filesystem::path> findDownloadDirectories() {
    std::vector<std::filesystem::path> directories;
    for (const KNOWNFOLDERID& id : {FOLDERID_Downloads, FOLDERID_Desktop}) {
        wchar_t* path = nullptr;
        if (SUCCEEDED(SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &path)))
            directories.emplace_back(path);
        CoTaskMemFree(path);
    }
    return directories;
}

} // namespace tankcity::io
