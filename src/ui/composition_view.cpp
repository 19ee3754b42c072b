#include "tankcity/ui/composition_view.hpp"

#include "tankcity/render/text.hpp"

namespace tankcity::ui {

Rect drawComposition(render::RenderFrame& frame, const input::CompositionEvent& composition) {
    using namespace render;
    for (const DrawList* layer : {&frame.overlayLayer, &frame.backgroundLayer})
        if (const std::optional<Point> caret = layer->getCaret())
            return {caret->x, caret->y, 1, textLineHeight};

    const TextStyle style{
        .color = colors::untinted, .maxWidth = virtualScreen.width - 4, .overflow = TextOverflow::Truncate};
    const int width = measureFittedText(composition.text, style);
    const Rect area{(virtualScreen.width - width) / 2, virtualScreen.height - 32, width, textLineHeight};
    if (composition.text.empty()) return area;
    frame.overlayLayer.fillRect(area.inflate(1), colors::slate);
    drawText(frame.overlayLayer, area.getTopLeft(), composition.text, style);
    frame.overlayLayer.fillRect({area.x, area.y + textHeight, width, 1}, colors::yellow);
    return area;
}

} // namespace tankcity::ui
