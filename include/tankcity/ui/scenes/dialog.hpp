#pragma once

#include "tankcity/ui/command_list.hpp"
#include "tankcity/ui/menu.hpp"

#include <functional>
#include <string>
#include <vector>

namespace tankcity::ui {

struct DialogOption {
    MenuLabel label;
    std::function<void()> onSelect{};
    CommandHandler getTransition{}; // returns what follows the dialog
};

// What a dialog shows above its question.
struct DialogHeader {
    static constexpr int width = 300;

    int height = 0;
    std::function<void(DrawList&, const Rect&)> draw{};
};

// A modal question, already translated. UiAction::Back closes it without selecting an option.
ScenePtr createDialogScene(SceneIo io, std::string question, std::vector<DialogOption> options,
                           DialogHeader header = {});

} // namespace tankcity::ui
