#pragma once

#include "tankcity/ui/scene_frame.hpp"

#include <array>
#include <initializer_list>
#include <string_view>

namespace tankcity::ui {

// The image of a key or a gamepad button. The labels "Up", "Right", "Down" and "Left" are drawn as arrows.
struct ButtonGlyph {
    std::string_view label;
    DeviceType device = DeviceType::Keyboard;
    std::optional<UiAction> onClick{};
    Font font = Font::Text;
};

int measureGlyph(ButtonGlyph glyph);

// Returns `glyph`, in the narrow font if it is wider than `maxWidth`.
ButtonGlyph fitGlyph(ButtonGlyph glyph, int maxWidth);

void drawButtonGlyph(DrawList& list, Point topLeft, ButtonGlyph glyph);

// Button glyphs, followed by their function.
struct ButtonPrompt {
    std::array<ButtonGlyph, 4> glyphs; // those without a label are skipped
    std::string_view description;      // translated; a click on it counts as one on the last glyph

    // A row of prompts skips an empty one.
    bool isEmpty() const { return glyphs[0].label.empty() && description.empty(); }
};

using PromptList = std::initializer_list<ButtonPrompt>;

struct PromptStyle {
    Align align = Align::Center;
    int maxWidth = virtualScreen.width - 4; // a wider row uses the narrow font
};

int measurePrompts(PromptList prompts, PromptStyle style = {});
void drawPrompts(DrawList& list, Point anchor, PromptList prompts, PromptStyle style = {});

// Draws into the overlay layer, centered on `anchor`, and adds a click target for each glyph with an action.
void drawClickablePrompts(SceneFrame& frame, Point anchor, PromptList prompts,
                          int maxWidth = PromptStyle{}.maxWidth);

// Clickable prompts at the bottom of the screen.
void drawFooter(SceneFrame& frame, PromptList prompts);

inline constexpr int promptBarHeight = 17;

// A translucent bar across the playfield.
void drawPromptBar(DrawList& overlayLayer, int y, PromptList prompts);

// A HUD message with the prompt's glyphs and its description.
void drawHudPrompt(SceneFrame& frame, const ButtonPrompt& prompt, Color color);

} // namespace tankcity::ui
