#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/editor/piece.hpp"
#include "tankcity/render/keyed_table.hpp"
#include "tankcity/sim/tile_map.hpp"

#include <cstdint>

namespace tankcity::ui::editor {

// What a painting tool draws.
using PaletteItem = std::variant<sim::Terrain, PieceType>;

enum class Tool : std::uint8_t {
    Brush,
    Line,
    Rectangle,
    Outline,
    Fill,
    Eyedropper,
    Select,
    EnemySpawnPoint,
    PlayStart
};

struct ToolInfo {
    Tool id{};
    bool paintsTerrain = false;
    std::string_view helpText; // untranslated
};

inline constexpr auto toolInfos = render::makeKeyedTable<ToolInfo>({
    {Tool::Brush, true, markTranslatable("Drag. The right button erases.")},
    {Tool::Line, true, markTranslatable("Drag from end to end.")},
    {Tool::Rectangle, true, markTranslatable("Drag between corners.")},
    {Tool::Outline, true, markTranslatable("Drag between corners.")},
    {Tool::Fill, true, markTranslatable("Fills an area.")},
    {Tool::Eyedropper, false, markTranslatable("Picks up a terrain or a piece.")},
    {Tool::Select, false, markTranslatable("Drag out a box.")},
    {Tool::EnemySpawnPoint, false, markTranslatable("Adds a way in for enemies.")},
    {Tool::PlayStart, false, markTranslatable("Choose where your tank starts.")},
});

} // namespace tankcity::ui::editor
