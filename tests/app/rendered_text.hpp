#pragma once

#include "tankcity/render/render_frame.hpp"

#include <string>
#include <vector>

namespace tankcity::test {

// One text command, in the coordinates of the virtual screen.
struct RenderedText {
    std::string text;
    Rect rect;
    render::TextOverflow overflow{};
    bool isTruncated = false;
};

// Returns the text of the background, HUD and overlay layers, in drawing order.
inline std::vector<RenderedText> listRenderedText(const render::RenderFrame& frame) {
    std::vector<RenderedText> texts;
    for (const render::DrawList* layer : {&frame.backgroundLayer, &frame.hudLayer, &frame.overlayLayer})
        for (const render::DrawCommand& command : layer->getCommands())
            if (const auto* block = command.getIf<render::TextBlock>())
                texts.push_back({std::string{layer->getText(*block)}, command.destination,
                                 block->box.overflow, block->isTruncated});
    return texts;
}

} // namespace tankcity::test
