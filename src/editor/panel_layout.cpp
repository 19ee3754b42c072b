#include "tankcity/editor/panel_layout.hpp"

namespace tankcity::ui::editor {
namespace {

constexpr int buttonGridWidth = 72;
constexpr int iconRowHeight = 15;

using IconRow = std::array<EditorAction, 4>;

constexpr auto toolIconRows = std::to_array<IconRow>({
    {Tool::Brush, Tool::Line, Tool::Rectangle, Tool::Outline},
    {Tool::Fill, Tool::Eyedropper, Tool::Select, Tool::EnemySpawnPoint},
    {SymmetryMode::LeftRight, SymmetryMode::TopBottom, SymmetryMode::HalfTurn, SymmetryMode::QuarterTurn},
    {ToolCommand::ToggleBrushSize, ToolCommand::Rotate, ToolCommand::FlipLeftRight,
     ToolCommand::FlipTopBottom},
});

constexpr auto statusIconRow =
    std::to_array<EditorAction>({EditorCommand::Undo, EditorCommand::Redo, ViewCommand::ZoomOut,
                                 ViewCommand::ZoomIn, ViewCommand::ZoomToFit});

struct CommandRow {
    EditorAction action;
    std::string_view label;
};

constexpr auto commandRows = std::to_array<CommandRow>({
    {EditorCommand::Play, markTranslatable("Play")},
    {Tool::PlayStart, markTranslatable("Play here")},
    {EditorCommand::TogglePlaytest, markTranslatable("Test")},
    {EditorCommand::OpenSettings, markTranslatable("Settings")},
    {EditorCommand::Save, markTranslatable("Save")},
    {EditorCommand::OpenMenu, markTranslatable("Menu")},
});

constexpr auto reportRows = std::to_array<CommandRow>({
    {EditorCommand::OpenReport, markTranslatable("Report")},
    {EditorCommand::ToggleHeatMap, markTranslatable("Heat map")},
});

void appendItemButtons(std::vector<PanelButton>& buttons) {
    constexpr int minRowHeight = cellSize + 2;
    const auto* entry = itemPalette.data();
    int y = toolPanel.y + 5;
    for (const int itemCount : itemRowSizes) {
        const int width = buttonGridWidth / itemCount;
        const int height = std::max(width, minRowHeight);
        for (int index = 0; index < itemCount; ++index)
            buttons.push_back({(entry++)->item, {toolPanel.x + 5 + index * width, y, width, height}});
        y += height;
    }
}

void appendIconRow(std::vector<PanelButton>& buttons, std::span<const EditorAction> actions, Point topLeft) {
    const int width = buttonGridWidth / static_cast<int>(actions.size());
    for (const EditorAction& action : actions) {
        buttons.push_back({action, {topLeft.x, topLeft.y, width, iconRowHeight}});
        topLeft.x += width;
    }
}

void appendCommandRows(std::vector<PanelButton>& buttons, std::span<const CommandRow> rows, int y) {
    for (const CommandRow& row : rows) {
        buttons.push_back({row.action, {statusPanel.x + 4, y, panelRowWidth, textLineHeight}, row.label});
        y += textLineHeight;
    }
}

} // namespace

std::vector<PanelButton> listPanelButtons(const EditorState& state) {
    std::vector<PanelButton> buttons;
    appendItemButtons(buttons);
    for (int index = 0; const IconRow& row : toolIconRows) {
        const int groupGap = index < 2 ? 0 : 2;
        appendIconRow(buttons, row,
                      {toolPanel.x + 5, itemNameRect.getBottom() + 2 + index++ * iconRowHeight + groupGap});
    }
    appendIconRow(buttons, statusIconRow, {statusPanel.x + 6, 39});
    appendCommandRows(buttons, commandRows, 54);
    if (state.report && !state.playtest && !state.toolController.getSelection())
        appendCommandRows(buttons, reportRows, infoBoxRect.y + 5 * textLineHeight);
    return buttons;
}

std::optional<EditorAction> findActionAt(Point position, const EditorState& state) {
    for (const PanelButton& button : listPanelButtons(state))
        if (button.rect.containsPoint(position)) return button.action;
    return std::nullopt;
}

} // namespace tankcity::ui::editor
