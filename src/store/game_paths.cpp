#include "tankcity/store/game_paths.hpp"

#include "tankcity/core/hex.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/user_data_directory.hpp"

#include <array>

namespace tankcity::store {
namespace {

constexpr std::string_view hexIdPrefix = "hex:"; // for an id that is not printable UTF-8

namespace fs = std::filesystem;

std::array<std::pair<std::string_view, fs::path>, 2> listLevelRoots(const GamePaths& paths) {
    return {{{"game:", paths.gameLevels / ""}, {"own:", paths.getUserLevelDirectory() / ""}}};
}

} // namespace

std::string GamePaths::makeLevelId(const fs::path& path) const {
    std::string levelId = pathToUtf8(io::makeAbsolutePath(path));
    for (const auto& [prefix, root] : listLevelRoots(*this))
        if (const std::string rootText = pathToUtf8(root); !root.empty() && levelId.starts_with(rootText))
            levelId.replace(0, rootText.size(), prefix);
    return levelId == sanitizeText(levelId) ? levelId : std::string{hexIdPrefix} + encodeHex(levelId);
}

fs::path GamePaths::resolveLevelId(std::string_view levelId) const {
    std::string bytes = levelId.starts_with(hexIdPrefix)
                            ? decodeHex(levelId.substr(hexIdPrefix.size())).value_or("")
                            : std::string{levelId};
    for (const auto& [prefix, root] : listLevelRoots(*this))
        if (bytes.starts_with(prefix)) return root / pathFromUtf8(bytes.substr(prefix.size()));
    return pathFromUtf8(bytes);
}

GamePaths createGamePaths(fs::path gameLevels) {
    GamePaths paths{std::move(gameLevels), io::createUserDataDirectory(), io::findDownloadDirectories()};
    io::tryCreateDirectories(paths.getUserLevelDirectory()); // the level browser reports a failure
    return paths;
}

} // namespace tankcity::store
