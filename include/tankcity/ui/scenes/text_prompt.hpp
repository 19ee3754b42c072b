#pragma once

#include "tankcity/ui/scene.hpp"

#include <functional>
#include <string>

namespace tankcity::ui {

struct TextPrompt {
    std::string question;      // translated
    std::string initialText{}; // selected, so that typing replaces it
    int maxLength = 40;        // in code points
    bool isRequired = true;    // blank text is not accepted
};

// A modal scene that asks for one line. It calls `onAccept` with the trimmed text, and then pops.
// UiAction::Back pops it without the call.
ScenePtr createTextPromptScene(SceneIo io, TextPrompt prompt,
                               std::function<void(const std::string&)> onAccept);

} // namespace tankcity::ui
