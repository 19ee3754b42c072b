#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/input/input_state.hpp"
#include "tankcity/render/audio_commands.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/render_frame.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/text.hpp"

// The names from `input` and `render` that nearly every scene and widget uses.
namespace tankcity::ui {

namespace colors = render::colors;

using input::DeviceType;
using input::InputMode;
using input::MouseState;
using input::UiAction;
using input::wrapIndex;

using render::Align;
using render::AudioCommands;
using render::Color;
using render::DrawList;
using render::Font;
using render::getIconSprite;
using render::getPlayerColor;
using render::getSprite;
using render::Icon;
using render::measureText;
using render::MusicTrack;
using render::SoundEffect;
using render::SpriteId;
using render::textHeight;
using render::textLineHeight;
using render::TextOverflow;
using render::TextStyle;
using render::virtualScreen;

// The style of text that comes from a user or a file, which keeps its font and is truncated if it is too
// long.
constexpr TextStyle makeUserTextStyle(Color color = colors::silver, Align align = Align::Left) {
    return {.color = color, .align = align, .overflow = TextOverflow::Truncate};
}

constexpr TextStyle makeLevelNameStyle(Color color, Align align = Align::Left) {
    return {.color = color, .align = align, .overflow = TextOverflow::ShrinkName};
}

} // namespace tankcity::ui
