#pragma once

#include "tankcity/ui/command_list.hpp"

namespace tankcity::ui {

// The strings of both structs are translated, or a user's text.
struct PickerItem {
    std::string title{};
    std::string subtitle{};
    CommandHandler onSelect{};
    Icon icon = Icon::Folder;
    std::function<sim::LevelPtr()> loadPreview{}; // called when the row is first shown; null leaves `icon`
    std::function<PickerItem()> loadItem{};       // replaces this item when its row is first shown
};

struct PickerContent {
    std::string_view title;
    std::string note;        // below the list
    std::string_view prompt; // for UiAction::Confirm
    std::string_view emptyText{};
    std::vector<PickerItem> items{};
    std::size_t initialIndex = 0; // of the cursor
};

// A modal, scrolling list. It closes when an item is selected.
ScenePtr createItemPickerScene(SceneIo io, PickerContent content);

} // namespace tankcity::ui
