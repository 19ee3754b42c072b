#include "tankcity/ui/archive_picker.hpp"

#include "tankcity/core/hex.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/ui/level_launcher.hpp"
#include "tankcity/ui/pack_view.hpp"
#include "tankcity/ui/scenes/item_picker.hpp"

#include <algorithm>
#include <cstdlib>
#include <ranges>

namespace tankcity::ui {
namespace {

std::string decodePercentEscapes(std::string_view text) {
    std::string bytes;
    while (!text.empty()) {
        const bool hasEscape = text.front() == '%' && text.size() >= 3;
        const std::optional<std::string> decoded = hasEscape ? decodeHex(text.substr(1, 2)) : std::nullopt;
        bytes += decoded.value_or(std::string{text.front()});
        text.remove_prefix(decoded ? 3 : 1);
    }
    return bytes;
}

std::string_view trimPathLine(std::string_view line) {
    constexpr std::string_view padding = " \t\r\"'";
    line.remove_prefix(std::min(line.find_first_not_of(padding), line.size()));
    return line.substr(0, line.find_last_not_of(padding) + 1);
}

// `uriPath` follows the URI's host.
std::filesystem::path convertUriPath(std::string_view uriPath) {
    const std::string text = decodePercentEscapes(uriPath);
    std::filesystem::path withDrive = pathFromUtf8(text.substr(1)); // as in file:///C:/pack.zip
    return withDrive.has_root_name() ? withDrive : pathFromUtf8(text);
}

} // namespace

std::vector<std::filesystem::path>
listNewestFiles(const std::vector<std::filesystem::path>& directories,
                const std::function<bool(const std::filesystem::path&)>& isIncluded) {
    std::vector<io::FileMetadata> files;
    for (const std::filesystem::path& directory : directories)
        for (const std::filesystem::path& file : io::listFiles(directory))
            if (isIncluded(file)) files.push_back(io::readFileMetadata(file));
    std::ranges::sort(files, [](const io::FileMetadata& left, const io::FileMetadata& right) {
        return std::tie(right.modified, left.path) < std::tie(left.modified, right.path);
    });
    files.erase(std::ranges::unique(files).begin(), files.end());
    return {std::from_range, files | std::views::transform(&io::FileMetadata::path)};
}

ScenePtr createArchivePickerScene(SceneIo io, const LibraryServices& services) {
    PickerContent content{
        .title = translate("INSTALL A PACK"),
        .note = std::string{translate(
            "Or drop a zip on the window. Or copy it, and press Ctrl+V in the list of levels.")},
        .prompt = translate("open"),
        .emptyText = translate("There is no zip in your Downloads, Desktop or exports folder.")};
    std::vector<std::filesystem::path> directories = services.paths.downloadDirectories;
    directories.push_back(services.paths.getExportDirectory());
    for (const std::filesystem::path& file : listNewestFiles(directories, io::isArchive)) {
        content.items.push_back(
            {formatPath(file.filename()), translate("in {}", formatPath(file.parent_path().filename())),
             [io, services, file] { return prepareLaunch(io, services, file).transition; }, Icon::Zip,
             [file] { return loadPackPreview(file); }});
    }
    return createItemPickerScene(io, std::move(content));
}

std::optional<std::filesystem::path> parsePastedPath(std::string_view text) {
    constexpr std::string_view scheme = "file://";
    for (const auto range : text | std::views::split('\n')) {
        const std::string_view line = trimPathLine(std::string_view{range});
        if (line.empty() || line == "copy" || line == "cut") continue;
        if (const char* home = std::getenv("HOME"); home != nullptr && line.starts_with("~/"))
            return home / pathFromUtf8(line.substr(2));
        const std::size_t pathIndex = line.starts_with(scheme) ? line.find('/', scheme.size()) : line.npos;
        std::filesystem::path path =
            pathIndex != line.npos ? convertUriPath(line.substr(pathIndex)) : pathFromUtf8(line);
        return path.is_absolute() ? std::optional{std::move(path)} : std::nullopt;
    }
    return std::nullopt;
}

} // namespace tankcity::ui
