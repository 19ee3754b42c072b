#include "support/text_fit.hpp"

#include <algorithm>

namespace tankcity::test {
namespace {

struct PlacedText {
    std::string_view text;
    Rect rect; // without an outline
    bool hasCjk = false;
};

std::string describeBounds(const Rect& rect) {
    return formatText("{}x{} at ({}, {})", rect.width, rect.height, rect.x, rect.y);
}

class TextFitChecker {
public:
    explicit TextFitChecker(const TracingCatalog& catalog) : catalog_(catalog) {}

    std::vector<TextFitError> checkFrame(const render::RenderFrame& frame) && {
        canvas_ = frame.canvas;
        for (const render::DrawList* layer : {&frame.backgroundLayer, &frame.hudLayer, &frame.overlayLayer}) {
            canSlideIn_ = layer == &frame.overlayLayer;
            for (const render::DrawCommand& command : layer->getCommands()) checkCommand(*layer, command);
        }
        for (const render::DrawCommand& command : frame.entityLayer.getCommands()) {
            if (const auto* block = command.getIf<render::TextBlock>()) {
                render::TextBlock label = *block;
                label.box.overflow =
                    render::TextOverflow::Truncate; // the label of a tank can be a player's name
                checkContent(frame.entityLayer.getText(label), label);
            }
        }
        return std::move(errors_);
    }

private:
    // The rows at the top and bottom of a line that most alphabetic glyphs leave empty. CJK glyphs fill them.
    static constexpr int maxAlphabeticOverlap = 3;
    static constexpr char32_t firstCjkCodePoint = 0x2E80;

    void addError(std::string_view kind, std::string_view text, std::string measurements) {
        errors_.push_back({formatText("{}: {}", kind, text), std::move(measurements)});
    }

    void checkCommand(const render::DrawList& layer, const render::DrawCommand& command) {
        const Rect& rect = command.destination;
        const auto* slice = command.getIf<render::NineSlice>();
        const bool isPanel = slice != nullptr && slice->center == render::NineSliceCenter::Filled;
        if (const auto* block = command.getIf<render::TextBlock>()) {
            const std::string_view text = layer.getText(*block);
            checkContent(text, *block);
            checkPosition({text, rect.inflate(block->effect == render::TextEffect::Outline ? -1 : 0),
                           containsCjk(text)});
        } else if (isPanel || command.getIf<render::SolidFill>() != nullptr || rect.height >= blockSize) {
            removeCoveredItems(rect, isPanel);
        }
        if (isPanel) panels_.push_back(rect);
    }

    static bool containsCjk(std::string_view text) {
        while (!text.empty())
            if (render::popCodePoint(text) >= firstCjkCodePoint) return true;
        return false;
    }

    // Text under a panel, a fill or the stage wipe cannot collide with what is drawn on that.
    void removeCoveredItems(const Rect& cover, bool isPanel) {
        std::erase_if(visibleTexts_, [&](const PlacedText& text) {
            return isPanel ? cover.overlaps(text.rect) : cover.containsPoint(text.rect.getCenter());
        });
        std::erase_if(panels_, [&](const Rect& panel) { return cover.contains(panel); });
    }

    // A user's text may be, and so may the one-line excerpt of a message that is longer than that in English.
    bool mayBeTruncated(std::string_view text, const render::TextBox& box) const {
        if (box.overflow == render::TextOverflow::Shrink) return false;
        const std::optional<std::string> message = catalog_.findSourceMessage(text);
        return !message || (box.maxLineCount == 1 && render::measureText(*message, box.font) > box.width);
    }

    void checkContent(std::string_view text, const render::TextBlock& block) {
        const render::TextBox& box = block.box;
        if (block.isTruncated && !mayBeTruncated(text, box))
            addError("truncated", text,
                     formatText("width {}, room for {} line(s) of {}", render::measureText(text, box.font),
                                box.maxLineCount, box.width));
        if (!block.isTruncated && box.overflow == render::TextOverflow::Shrink &&
            measureLayout(text, box).splitsWord)
            addError("split word", text, formatText("lines of {}", box.width));
        if (text.contains("{}")) addError("unfilled placeholder", text, {});
        for (std::string_view rest = text; !rest.empty();)
            if (const char32_t codePoint = render::popCodePoint(rest); !render::hasGlyph(codePoint, box.font))
                addError("missing glyph", text,
                         formatText("U+{:04X}", static_cast<std::uint32_t>(codePoint)));
    }

    void checkPosition(const PlacedText& text) {
        const Rect& rect = text.rect;
        const auto addOutsideError = [&](std::string_view kind, const Rect& room) {
            addError(kind, text.text,
                     formatText("text {}, room {}", describeBounds(rect), describeBounds(room)));
        };
        // Text that is wholly above or below the canvas is about to scroll in.
        if (rect.x < canvas_.x || rect.getRight() > canvas_.getRight() ||
            (!canSlideIn_ && canvas_.overlaps(rect) && !canvas_.contains(rect)))
            addOutsideError("outside the screen", canvas_);
        const auto panel = std::ranges::find_last_if(
            panels_, [&](const Rect& each) { return each.containsPoint(rect.getCenter()); });
        if (!panel.empty() && !panel.front().contains(rect))
            addOutsideError("outside its panel", panel.front());
        for (const PlacedText& other : visibleTexts_) {
            const Rect overlap = rect.clip(other.rect);
            if (overlap.width > 0 &&
                overlap.height > (text.hasCjk || other.hasCjk ? 0 : maxAlphabeticOverlap))
                addError("overlap", formatText("{} / {}", other.text, text.text),
                         formatText("by {}x{}: {} and {}", overlap.width, overlap.height,
                                    describeBounds(other.rect), describeBounds(rect)));
        }
        visibleTexts_.push_back(text);
    }

    const TracingCatalog& catalog_;
    std::vector<TextFitError> errors_;
    std::vector<PlacedText> visibleTexts_;
    std::vector<Rect> panels_;
    Rect canvas_;
    bool canSlideIn_ = false; // banners and cards cross the top and bottom edges
};

} // namespace

std::vector<TextFitError> findTextFitErrors(const render::RenderFrame& frame, const TracingCatalog& catalog) {
    return TextFitChecker{catalog}.checkFrame(frame);
}

} // namespace tankcity::test
