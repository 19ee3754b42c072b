#pragma once

#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/render/sprite.hpp"

// How the panels, the tooltips and the list of controls present an action.
namespace tankcity::ui::editor {

// The frames of SpriteId::ToolIcon.
enum class ToolIcon : std::uint8_t {
    Brush,
    Line,
    Rectangle,
    Outline,
    Fill,
    Eyedropper,
    Select,
    EnemySpawnPoint,
    MirrorLeftRight,
    MirrorTopBottom,
    HalfTurn,
    QuarterTurn,
    BlockBrush,
    CellBrush,
    Rotate,
    FlipLeftRight,
    FlipTopBottom,
    Undo,
    Redo,
    ZoomOut,
    ZoomIn,
    ZoomToFit,
};

struct ActionInfo {
    EditorAction action;
    std::string_view name; // untranslated
    std::optional<ToolIcon> icon{};
};

// In the order of the list of controls. Palette items have their names in itemPalette.
std::span<const ActionInfo> getActionInfos();

// Both return translated text, or an empty string if `action` has none.
std::string_view getActionName(EditorAction action);
std::string_view getActionHelpText(EditorAction action);

std::optional<ToolIcon> findActionIcon(EditorAction action);

constexpr render::Sprite getToolIconSprite(ToolIcon icon) {
    return render::getSprite(render::SpriteId::ToolIcon, static_cast<int>(icon));
}

} // namespace tankcity::ui::editor
