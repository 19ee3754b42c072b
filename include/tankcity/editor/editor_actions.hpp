#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/editor/symmetry_mode.hpp"
#include "tankcity/editor/tools.hpp"
#include "tankcity/input/device_id.hpp"
#include "tankcity/input/input_event.hpp"
#include "tankcity/sim/tile_map.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <span>
#include <variant>

namespace tankcity::ui::editor {

// Changes a setting of the tools, and leaves a stroke in progress alone.
enum class ToolCommand : std::uint8_t {
    ToggleBrushSize,
    NextSymmetry,
    PreviousItem,
    NextItem,
    PreviousItemRow,
    NextItemRow,
    NextTool,
    Rotate,
    FlipLeftRight,
    FlipTopBottom,
};

constexpr bool isTransform(ToolCommand command) {
    return command == ToolCommand::Rotate || command == ToolCommand::FlipLeftRight ||
           command == ToolCommand::FlipTopBottom;
}

// CycleZoom zooms in, and wraps to the whole map.
enum class ViewCommand : std::uint8_t {
    ZoomIn,
    ZoomOut,
    ZoomToFit,
    CycleZoom,
    PanUp,
    PanRight,
    PanDown,
    PanLeft
};

// Commits a stroke in progress before it runs.
enum class EditorCommand : std::uint8_t {
    Play,
    PlayFromCursor,
    TogglePlaytest,
    OpenSettings,
    Save,
    SaveAsNew,
    SaveIntoPack,
    Undo,
    Redo,
    OpenMenu,
    OpenMoreMenu,
    OpenControls,
    OpenReport,
    ToggleHeatMap,
    Copy,
    CopyCode,
    Cut,
    Paste,
    NewLevel,
    GenerateLevel,
    Leave,
    Quit,
};

// A palette item or a tool is the action that selects it, and a symmetry mode the one that toggles it.
using EditorAction = std::variant<PaletteItem, Tool, SymmetryMode, ToolCommand, ViewCommand, EditorCommand>;

struct KeyShortcut {
    std::string_view key{};   // a lower-case letter, or a scancode name; empty for no key
    std::string_view label{}; // as it is displayed
    input::KeyModifiers modifiers{};
};

struct Shortcut {
    KeyShortcut key{};
    std::optional<input::GamepadButton> button{};
};

struct ItemEntry {
    PaletteItem item;
    std::string_view name; // untranslated
    KeyShortcut key{};
};

// In reading order.
inline constexpr auto itemPalette = std::to_array<ItemEntry>({
    {sim::Terrain::Empty, markTranslatable("Ground"), {"1", "1"}},
    {sim::Terrain::Brick, markTranslatable("Brick"), {"2", "2"}},
    {sim::Terrain::Steel, markTranslatable("Steel"), {"3", "3"}},
    {sim::Terrain::Water, markTranslatable("Water"), {"4", "4"}},
    {sim::Terrain::Forest, markTranslatable("Forest"), {"5", "5"}},
    {sim::Terrain::Ice, markTranslatable("Ice"), {"6", "6"}},
    {sim::Terrain::Barrel, markTranslatable("Barrel"), {"7", "7"}},
    {sim::Terrain::ThinIce, markTranslatable("Thin ice")},
    {sim::Terrain::Sand, markTranslatable("Sand")},
    {sim::Terrain::Bridge, markTranslatable("Bridge")},
    {sim::Terrain::Gate, markTranslatable("Gate")},
    {sim::Terrain::Switch, markTranslatable("Switch")},
    {sim::Terrain::Piston, markTranslatable("Piston")},
    {TurretType{}, markTranslatable("Turret")},
    {DepotType{}, markTranslatable("Depot"), {"8", "8"}},
    {sim::AllyKind::Convoy, markTranslatable("Convoy")},
    {sim::AllyKind::Outpost, markTranslatable("Outpost")},
    {sim::BossKind::SiegeTank, markTranslatable("Siege tank"), {"9", "9"}},
    {sim::BossKind::Gunboat, markTranslatable("Gunboat")},
    {sim::BossKind::Logger, markTranslatable("Logger")},
    {sim::BossKind::Icebreaker, markTranslatable("Icebreaker")},
    {sim::BossKind::Scorpion, markTranslatable("Scorpion")},
    {sim::BossKind::Factory, markTranslatable("Factory")},
    {sim::BossKind::Citadel, markTranslatable("Citadel")},
    {sim::Terrain::CurrentUp, markTranslatable("Flow up")},
    {sim::Terrain::CurrentRight, markTranslatable("Flow right")},
    {sim::Terrain::CurrentDown, markTranslatable("Flow down")},
    {sim::Terrain::CurrentLeft, markTranslatable("Flow left")},
    {sim::Terrain::BeltUp, markTranslatable("Belt up")},
    {sim::Terrain::BeltRight, markTranslatable("Belt right")},
    {sim::Terrain::BeltDown, markTranslatable("Belt down")},
    {sim::Terrain::BeltLeft, markTranslatable("Belt left")},
    {sim::PowerUpKind::Star, markTranslatable("Star"), {"0", "0"}},
    {sim::PowerUpKind::Grenade, markTranslatable("Grenade")},
    {sim::PowerUpKind::Helmet, markTranslatable("Helmet")},
    {sim::PowerUpKind::Clock, markTranslatable("Clock")},
    {sim::PowerUpKind::Shovel, markTranslatable("Shovel")},
    {sim::PowerUpKind::Tank, markTranslatable("Life")},
    {sim::PowerUpKind::Boat, markTranslatable("Boat")},
    {sim::PowerUpKind::Gun, markTranslatable("Big gun")},
});

// The number of items in each row of the palette. A row of eight has the small images of directed terrain or
// of power-ups.
inline constexpr std::array itemRowSizes{4, 4, 4, 4, 4, 4, 8, 8};
static_assert(std::ranges::fold_left(itemRowSizes, 0, std::plus{}) == std::ssize(itemPalette));

// Each returns the entry `delta` positions or rows further, and wraps at the ends.
PaletteItem cycleItem(PaletteItem item, int delta);
PaletteItem cycleItemRow(PaletteItem item, int delta);
Tool cycleTool(Tool tool, int delta);

// Returns the shortcut to display for `action`, or an empty string if it has none.
std::string_view getShortcutLabel(EditorAction action, input::DeviceType device);

// With a selection or a paste, the shortcuts that rotate and flip it take precedence.
enum class ShortcutContext : std::uint8_t { Drawing, Selection };

// Whether the shortcut that is displayed for `action` performs it in `context`.
bool isShortcutActive(EditorAction action, input::DeviceType device, ShortcutContext context);

// Shift counts only together with Control.
bool matchesKey(const input::KeyEvent& event, const KeyShortcut& shortcut);

std::optional<EditorAction> findEditorAction(const input::KeyEvent& event, ShortcutContext context = {});
std::optional<EditorAction> findEditorAction(input::GamepadButton button, ShortcutContext context = {});

} // namespace tankcity::ui::editor
