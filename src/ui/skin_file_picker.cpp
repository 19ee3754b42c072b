#include "tankcity/ui/skin_file_picker.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/ui/archive_picker.hpp"
#include "tankcity/ui/scenes/item_picker.hpp"

#include <ranges>

namespace tankcity::ui {

std::vector<std::filesystem::path> listPastedMediaFiles(std::string_view text) {
    constexpr std::size_t maxTextBytes = 65'536;
    std::vector<std::filesystem::path> files;
    for (const auto line : std::views::split(text.substr(0, maxTextBytes), '\n'))
        if (const std::optional<std::filesystem::path> file = parsePastedPath(std::string_view{line});
            file && getSkinFileType(*file) != SkinFileType::Other)
            files.push_back(*file);
    return files;
}

ScenePtr createSkinFilePickerScene(SceneIo io, const SkinFileRequest& request) {
    PickerContent content{
        .title = translate("USE A FILE"),
        .note = std::string{translate(
            "These are in your Downloads and Desktop. You can also drop a file on the skin's list.")},
        .prompt = translate("select")};
    const auto addFile = [&](const std::filesystem::path& file, std::string subtitle) {
        content.items.push_back({formatPath(file.filename()), std::move(subtitle),
                                 [onSelect = request.onSelect, file] {
                                     onSelect(file);
                                     return SceneTransition{};
                                 },
                                 getSkinFileType(file) == SkinFileType::Sound ? Icon::Music : Icon::Skin});
    };
    const auto isIncluded = [slot = request.slot](const std::filesystem::path& file) {
        const SkinFileType type = getSkinFileType(file);
        return type != SkinFileType::Other &&
               (slot == nullptr || slot->isSprite() == (type == SkinFileType::Image));
    };
    content.items.push_back({std::string{translate("Type a path")},
                             std::string{translate("For a file in any other folder")},
                             [onTypePath = request.onTypePath] {
                                 onTypePath();
                                 return SceneTransition{};
                             },
                             Icon::Search});
    if (io.input.clipboard != nullptr)
        for (const std::filesystem::path& file : listPastedMediaFiles(io.input.clipboard->readText()))
            if (isIncluded(file)) addFile(file, std::string{translate("from the clipboard")});
    for (const std::filesystem::path& file : listNewestFiles(request.directories, isIncluded))
        addFile(file, translate("in {}", formatPath(file.parent_path().filename())));
    content.initialIndex = content.items.size() > 1 ? 1 : 0;
    return createItemPickerScene(io, std::move(content));
}

} // namespace tankcity::ui
