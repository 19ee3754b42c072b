#pragma once

#include "tankcity/core/serialization.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/text_field.hpp"

namespace tankcity::ui::editor {

enum class NumberFormat : std::uint8_t {
    Integer,
    OptionalInteger, // range.min stands for no value, which is typed as empty text
    Seconds,         // "90" or "1:30"; empty text is 0
};

struct NumberSpec {
    NumberFormat format = NumberFormat::Integer;
    ValueRange range;
    int value = 0;
};

// Returns nullopt unless `text` is a number of spec.format within spec.range.
std::optional<int> parseTypedNumber(std::string_view text, const NumberSpec& spec);

// Lets the player type a number that a scene otherwise changes in steps.
class NumberEntry {
public:
    struct Result {
        bool isInputConsumed = false; // the scene must ignore this tick's input
        std::optional<int> value{};   // to apply before the scene handles the input
    };

    bool isActive() const { return field_.has_value(); }
    void begin(const NumberSpec& spec);

    // Call on each tick while a number is selected. A digit, Backspace or a paste begins the entry.
    // UiAction::Back cancels it. Any other action, or a click outside `bounds`, ends it if the text is valid.
    Result update(SceneIo io, std::optional<UiAction> action, const NumberSpec& spec, const Rect& bounds);

    // These apply while it is active. The help line gives the range, centered on `anchor`.
    void drawField(DrawList& list, const Rect& bounds) const;
    void drawHelp(DrawList& list, Point anchor, int maxWidth) const;
    static void drawPrompts(SceneFrame& frame, const PromptFactory& prompts);

private:
    std::optional<TextField> field_;
    NumberSpec spec_;
    std::optional<std::string> rejectedText_; // until the text changes
};

} // namespace tankcity::ui::editor
