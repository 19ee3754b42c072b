#pragma once

#include "tankcity/ui/common_types.hpp"

#include <vector>

namespace tankcity::ui {

// A rendered frame, with the parts of it that the mouse can operate.
struct SceneFrame : render::RenderFrame {
    std::vector<input::ClickTarget> clickTargets; // topmost first
    bool usesMouse = false;
    std::optional<Rect> textInputRect; // beside which an input method shows its candidates

    SceneFrame() { clickTargets.reserve(16); }

    void reset() {
        clear();
        clickTargets.clear();
        usesMouse = false;
        textInputRect.reset();
    }
};

} // namespace tankcity::ui
