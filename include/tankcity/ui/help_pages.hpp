#pragma once

#include "tankcity/render/sprites.hpp"
#include "tankcity/sim/game_mode.hpp"

#include <array>
#include <span>
#include <variant>

// The content of the how-to-play scene. All strings are untranslated.
namespace tankcity::ui {

struct HelpEntry {
    std::variant<render::Sprite, sim::Terrain> image;
    std::string_view name;
    std::string_view text;
};

struct HelpPage {
    std::string_view title;
    std::array<HelpEntry, 6> entries;
    std::optional<sim::GameMode> mode{}; // the pause menu of this mode opens the page
};

std::span<const HelpPage> getHelpPages();

} // namespace tankcity::ui
