#include "tankcity/io/user_data_directory.hpp"

#include <fstream>

namespace tankcity::io {

namespace fs = std::filesystem;

std::optional<fs::path> findDataHome() {
    return getAbsolutePathVariable("XDG_DATA_HOME").or_else([] {
        return getAbsolutePathVariable("HOME").transform(
            [](const fs::path& home) { return home / ".local/share"; });
    });
}

// Each line of user-dirs.dirs is KEY="$HOME/NAME" or KEY="/PATH".
std::vector<fs::path> findDownloadDirectories() {
    const std::optional<fs::path> home = getAbsolutePathVariable("HOME");
    if (!home) return {};
    std::vector directories{*home / "Downloads", *home / "Desktop"};
    std::ifstream stream{getAbsolutePathVariable("XDG_CONFIG_HOME").value_or(*home / ".config") /
                         "user-dirs.dirs"};
    for (std::string key, value; std::getline(stream, key);) {
        const std::size_t start = key.find("=\"");
        if (start == std::string::npos || !key.ends_with('"')) continue;
        value = key.substr(start + 2, key.size() - start - 3);
        key.resize(start);
        if (value.starts_with("$HOME/")) value.erase(0, value.find('/') + 1);
        if (key == "XDG_DOWNLOAD_DIR") directories.front() = *home / value;
        if (key == "XDG_DESKTOP_DIR") directories.back() = *home / value;
    }
    return directories;
}

} // namespace tankcity::io
