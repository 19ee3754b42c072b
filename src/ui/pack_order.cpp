#include "tankcity/ui/pack_order.hpp"

#include "tankcity/store/pack_editing.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

// A note that the order lists would count as an invalid level, so each file that may be one is read first.
LibraryEditor::Change makeOrderChange(PackLevelList& levels, const std::vector<std::size_t>& fileIndices) {
    store::LevelCatalog& catalog = levels.getCatalog();
    std::vector<std::filesystem::path> paths;
    for (const std::size_t index : fileIndices) {
        const store::LevelFile& file = catalog.getFiles()[index];
        if (file.role == store::FileRole::LevelOrNote) catalog.readFile(index);
        if (file.role != store::FileRole::Note) paths.push_back(file.getPath());
    }
    return [directory = levels.getPack().directory, paths = std::move(paths)] {
        store::setLevelOrder(directory, paths);
        return std::filesystem::path{};
    };
}

} // namespace

bool saveLevelOrder(LibraryEditor& editor, PackLevelList& levels, const std::vector<std::size_t>& fileIndices,
                    std::string_view undoLabel) {
    std::vector<std::size_t> oldIndices = fileIndices;
    std::ranges::sort(oldIndices); // the catalog still has the old order
    if (!editor.applyChange(translate("The order cannot be saved"), makeOrderChange(levels, fileIndices)))
        return false;
    editor.pushUndoStep(undoLabel, std::string{translate("Changing the order of the levels")},
                        makeOrderChange(levels, oldIndices));
    return true;
}

} // namespace tankcity::ui
