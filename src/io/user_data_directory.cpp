#include "tankcity/io/user_data_directory.hpp"

#include "tankcity/core/utf8.hpp"

#include <cstdlib>

namespace tankcity::io {

namespace fs = std::filesystem;

// The XDG Base Directory Specification treats an empty or relative value as unset.
std::optional<fs::path> getAbsolutePathVariable(const char* name) {
    const char* value = std::getenv(name);
    fs::path path = pathFromUtf8(value != nullptr ? value : "");
    return path.is_absolute() ? std::optional{std::move(path)} : std::nullopt;
}

// SDL_GetPrefPath is unsuitable: it accepts any value of XDG_DATA_HOME.
fs::path createUserDataDirectory() {
    const std::optional<fs::path> dataHome = findDataHome();
    if (!dataHome) return {};
    fs::path directory = *dataHome / "tankcity";
    std::error_code error;
    if (fs::create_directories(directory, error)) fs::permissions(directory, fs::perms::owner_all, error);
    if (!fs::is_directory(directory, error)) directory.clear();
    return directory;
}

} // namespace tankcity::io
