#include "tankcity/store/pack.hpp"

#include "tankcity/io/files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/store/file_naming.hpp"

#include <algorithm>
#include <array>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

// The last is what Windows saves while it hides extensions.
constexpr auto manifestFileNames = std::to_array<std::string_view>(
    {level::manifestFileName, "Pack.txt", "pack.TXT", "PACK.TXT", "pack.txt.txt"});

// Returns an absolute path whose last component is the name of `directory`, even if that is "" or ".".
fs::path makeNamedPath(const fs::path& directory) {
    return io::makeAbsolutePath("." / directory / "").parent_path();
}

// A manifest's description may quote a code.
bool isValidLevel(std::string_view bytes) {
    try {
        level::parseLevel(bytes, "");
        return !level::findSharedLevel(bytes) ||
               level::parseManifest(bytes).manifest == level::PackManifest{};
    } catch (const FormatError&) {
        return false;
    }
}

// Does nothing if `file` is a level that has the manifest's name.
void readManifestFile(const fs::path& file, Pack& pack) {
    try {
        const std::string bytes = io::readVirtualFile(file, level::maxManifestBytes);
        if (isValidLevel(bytes)) return;
        level::ParsedManifest parsed = io::parseFileContent(file, bytes, level::parseManifest);
        pack.manifest = std::move(parsed.manifest);
        pack.warnings = std::move(parsed.warnings);
    } catch (const FileError& error) {
        pack.manifestError = error;
    }
    pack.hasManifestFile = true;
    pack.manifestFileName = file.filename();
}

} // namespace

std::string Pack::getTitle() const {
    if (!manifest.title.empty()) return manifest.title;
    const fs::path path = makeNamedPath(directory);
    return formatPath(io::isArchive(path) ? path.stem() : path.filename());
}

bool operator==(const Pack& left, const Pack& right) {
    const auto getFields = [](const Pack& pack) {
        return std::tuple_cat(
            std::tie(pack.directory, pack.manifest, pack.warnings, pack.hasManifestFile, pack.isInArchive),
            std::tuple{std::string_view{pack.manifestError ? pack.manifestError->what() : ""}});
    };
    return getFields(left) == getFields(right);
}

Pack readPack(const fs::path& directory) {
    Pack pack{.directory = directory, .isInArchive = io::findArchive(directory).has_value()};
    for (const std::string_view name : manifestFileNames)
        if (!pack.hasManifestFile && io::isVirtualFile(directory / name))
            readManifestFile(directory / name, pack);
    return pack;
}

std::optional<fs::path> findEnclosingPack(const fs::path& directory) {
    const bool isNamed =
        directory.has_filename() && directory.filename() != "." && directory.filename() != "..";
    const fs::path named = isNamed ? directory : makeNamedPath(directory);
    if (getLowerCaseName(named) != "levels" || !readPack(named.parent_path()).hasManifestFile ||
        readPack(named).hasManifestFile)
        return std::nullopt;
    return named.parent_path();
}

fs::path findPackDirectory(const fs::path& levelFile) {
    return findEnclosingPack(levelFile.parent_path()).value_or(levelFile.parent_path());
}

std::optional<std::ptrdiff_t> findDepthInLevels(const fs::path& file, const GamePaths& paths) {
    for (const fs::path& root : {paths.getUserLevelDirectory(), paths.gameLevels}) {
        if (root.empty()) continue;
        const fs::path relative = io::makeAbsolutePath(file).lexically_relative(io::makeAbsolutePath(root));
        if (!relative.empty() && *relative.begin() != "..") return std::ranges::distance(relative) - 1;
    }
    return std::nullopt;
}

bool isEditableDirectory(const fs::path& directory, const GamePaths& paths) {
    const auto isSameDirectory = [&](const fs::path& other) {
        std::error_code error;
        return fs::equivalent(directory, other, error);
    };
    return !io::findArchive(directory) &&
           std::ranges::none_of(std::array{paths.getCampaignDirectory(), paths.getStoryDirectory(),
                                           paths.getArenaDirectory(), paths.gameLevels / "examples"},
                                isSameDirectory);
}

} // namespace tankcity::store
