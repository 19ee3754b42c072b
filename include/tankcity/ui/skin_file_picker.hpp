#pragma once

#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/skin_file.hpp"

#include <functional>

namespace tankcity::ui {

// Returns the paths of pictures and sounds in `text`, which has one on each line.
std::vector<std::filesystem::path> listPastedMediaFiles(std::string_view text);

struct SkinFileRequest {
    std::vector<std::filesystem::path> directories;
    const render::SkinSlot* slot = nullptr; // if null, both pictures and sounds are listed
    std::function<void(const std::filesystem::path&)> onSelect;
    std::function<void()> onTypePath;
};

// Lists a row for typing a path, the files on the clipboard, and those of request.directories, the newest
// first.
ScenePtr createSkinFilePickerScene(SceneIo io, const SkinFileRequest& request);

} // namespace tankcity::ui
