#include "tankcity/editor/editor_actions.hpp"

#include "tankcity/input/gamepad_mapper.hpp"

#include <algorithm>
#include <numeric>

namespace tankcity::ui::editor {
namespace {

using input::GamepadButton;

constexpr input::KeyModifiers controlKey{.control = true};

struct CommandBinding {
    EditorAction action;
    Shortcut shortcut;
};

constexpr auto selectionBindings = std::to_array<CommandBinding>({
    {ToolCommand::Rotate, {{"z", "Z"}, GamepadButton::Y}},
    {ToolCommand::FlipLeftRight, {{"x", "X"}, GamepadButton::LeftShoulder}},
    {ToolCommand::FlipTopBottom, {{"y", "Y"}, GamepadButton::RightShoulder}},
});

// The first row of an action is the one that is displayed.
constexpr auto commandBindings = std::to_array<CommandBinding>({
    {Tool::Brush, {{"b", "B"}}},
    {Tool::Line, {{"l", "L"}}},
    {Tool::Rectangle, {{"r", "R"}}},
    {Tool::Outline, {{"o", "O"}}},
    {Tool::Fill, {{"f", "F"}}},
    {Tool::Eyedropper, {{"i", "I"}}},
    {Tool::Select, {{"s", "S"}}},
    {Tool::EnemySpawnPoint, {{"n", "N"}}},
    {SymmetryMode::LeftRight, {{"x", "X"}}},
    {SymmetryMode::TopBottom, {{"y", "Y"}}},
    {SymmetryMode::HalfTurn, {{"u", "U"}}},
    {SymmetryMode::QuarterTurn, {{"q", "Q"}}},
    {ToolCommand::NextSymmetry, {.button = GamepadButton::LeftStick}},
    {ToolCommand::ToggleBrushSize, {{"tab", "Tab"}, GamepadButton::Y}},
    {ToolCommand::PreviousItem, {{"[", "["}, GamepadButton::LeftShoulder}},
    {ToolCommand::NextItem, {{"]", "]"}, GamepadButton::RightShoulder}},
    {ToolCommand::PreviousItemRow, {{"pageup", "PgUp"}}},
    {ToolCommand::NextItemRow, {{"pagedown", "PgDn"}}},
    {ToolCommand::NextTool, {.button = GamepadButton::X}},
    {ViewCommand::ZoomIn, {{"=", "+"}}},
    {ViewCommand::ZoomIn, {{"keypad +"}}},
    {ViewCommand::ZoomOut, {{"-", "-"}}},
    {ViewCommand::ZoomOut, {{"keypad -"}}},
    {ViewCommand::ZoomToFit, {{"home", "Home"}}},
    {ViewCommand::CycleZoom, {.button = GamepadButton::RightStick}},
    {ViewCommand::PanUp, {{"up", "Ctrl+arrows", controlKey}}},
    {ViewCommand::PanRight, {{"right", "", controlKey}}},
    {ViewCommand::PanDown, {{"down", "", controlKey}}},
    {ViewCommand::PanLeft, {{"left", "", controlKey}}},
    {EditorCommand::PlayFromCursor, {{"c", "C"}}},
    {EditorCommand::OpenControls, {{"f1", "F1"}}},
    {EditorCommand::CopyCode, {{"k", "Ctrl+K", controlKey}}},
    {EditorCommand::CopyCode, {{"c", "Ctrl+Shift+C", {.control = true, .shift = true}}}},
    {EditorCommand::Play, {{"p", "P"}, GamepadButton::Select}},
    {EditorCommand::TogglePlaytest, {{"t", "T"}}},
    {EditorCommand::OpenSettings, {{"e", "E"}}},
    {EditorCommand::Save, {{"s", "Ctrl+S", controlKey}}},
    {EditorCommand::Undo, {{"z", "Ctrl+Z", controlKey}, GamepadButton::LeftTrigger}},
    {EditorCommand::Redo, {{"y", "Ctrl+Y", controlKey}, GamepadButton::RightTrigger}},
    {EditorCommand::Redo, {{"z", "Ctrl+Shift+Z", {.control = true, .shift = true}}}},
    {EditorCommand::OpenMenu, {{"escape", "Esc"}, GamepadButton::Start}},
    {EditorCommand::OpenReport, {{"w", "W"}}},
    {EditorCommand::ToggleHeatMap, {{"h", "H"}}},
    {EditorCommand::Copy, {{"c", "Ctrl+C", controlKey}}},
    {EditorCommand::Cut, {{"x", "Ctrl+X", controlKey}}},
    {EditorCommand::Paste, {{"v", "Ctrl+V", controlKey}}},
    {EditorCommand::NewLevel, {{"n", "Ctrl+N", controlKey}}},
    {EditorCommand::GenerateLevel, {{"g", "Ctrl+G", controlKey}}},
});

// Returns the first binding that satisfies `predicate`, in the order of precedence of `context`.
std::optional<CommandBinding> findBinding(ShortcutContext context, const auto& predicate) {
    const auto selectionBinding = std::ranges::find_if(selectionBindings, predicate);
    const bool hasSelectionBinding = selectionBinding != selectionBindings.end();
    if (hasSelectionBinding && context == ShortcutContext::Selection) return *selectionBinding;
    for (const ItemEntry& entry : itemPalette)
        if (const CommandBinding binding{entry.item, {entry.key}}; predicate(binding)) return binding;
    for (const CommandBinding& binding : commandBindings)
        if (predicate(binding)) return binding;
    return hasSelectionBinding ? std::optional{*selectionBinding} : std::nullopt;
}

std::optional<EditorAction> findActionByShortcut(ShortcutContext context, const auto& predicate) {
    const auto found =
        findBinding(context, [&](const CommandBinding& binding) { return predicate(binding.shortcut); });
    return found ? std::optional{found->action} : std::nullopt;
}

std::string_view getDeviceLabel(const Shortcut& shortcut, input::DeviceType device) {
    if (device == input::DeviceType::Keyboard) return shortcut.key.label;
    return shortcut.button ? input::getButtonLabel(*shortcut.button) : std::string_view{};
}

int findItemIndex(PaletteItem item) {
    return static_cast<int>(std::ranges::find(itemPalette, item, &ItemEntry::item) - itemPalette.begin());
}

PaletteItem getItemAt(int index) {
    return itemPalette[static_cast<std::size_t>(index)].item;
}

int getRowSize(int rowIndex) {
    return itemRowSizes[static_cast<std::size_t>(rowIndex)];
}

int getFirstItemIndex(int rowIndex) {
    return std::reduce(itemRowSizes.begin(), itemRowSizes.begin() + rowIndex);
}

} // namespace

PaletteItem cycleItem(PaletteItem item, int delta) {
    return getItemAt(input::wrapIndex(findItemIndex(item), delta, itemPalette.size()));
}

PaletteItem cycleItemRow(PaletteItem item, int delta) {
    int rowIndex = 0;
    int columnIndex = findItemIndex(item);
    while (columnIndex >= getRowSize(rowIndex)) columnIndex -= getRowSize(rowIndex++);
    const int newRowIndex = input::wrapIndex(rowIndex, delta, itemRowSizes.size());
    return getItemAt(getFirstItemIndex(newRowIndex) +
                     columnIndex * getRowSize(newRowIndex) / getRowSize(rowIndex));
}

Tool cycleTool(Tool tool, int delta) {
    return static_cast<Tool>(
        input::wrapIndex(static_cast<int>(tool), delta, static_cast<int>(toolInfos.size())));
}

std::string_view getShortcutLabel(EditorAction action, input::DeviceType device) {
    const auto found =
        findBinding({}, [&](const CommandBinding& binding) { return binding.action == action; });
    return found ? getDeviceLabel(found->shortcut, device) : std::string_view{};
}

bool isShortcutActive(EditorAction action, input::DeviceType device, ShortcutContext context) {
    const std::string_view label = getShortcutLabel(action, device);
    return !label.empty() && action == findActionByShortcut(context, [&](const Shortcut& shortcut) {
                                 return getDeviceLabel(shortcut, device) == label;
                             });
}

bool matchesKey(const input::KeyEvent& event, const KeyShortcut& shortcut) {
    // Letters follow the keyboard layout. The scancode name serves layouts that have no Latin letters.
    const std::string_view key = event.letter ? std::string_view{&*event.letter, 1} : event.scancodeName;
    if (key.empty() || key != shortcut.key) return false;

    // A modifier can be pressed while the key is held, and the release must still end the stroke.
    if (event.phase == input::ButtonPhase::Release) return true;
    input::KeyModifiers modifiers = event.modifiers;
    modifiers.shift = modifiers.shift && modifiers.control; // some layouts need Shift for the digits
    return modifiers == shortcut.modifiers;
}

std::optional<EditorAction> findEditorAction(const input::KeyEvent& event, ShortcutContext context) {
    return findActionByShortcut(context,
                                [&](const Shortcut& shortcut) { return matchesKey(event, shortcut.key); });
}

std::optional<EditorAction> findEditorAction(GamepadButton button, ShortcutContext context) {
    return findActionByShortcut(context, [&](const Shortcut& shortcut) { return shortcut.button == button; });
}

} // namespace tankcity::ui::editor
