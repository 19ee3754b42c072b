#include "tankcity/editor/editor_panels.hpp"

#include "tankcity/editor/action_info.hpp"
#include "tankcity/editor/editor_input.hpp"
#include "tankcity/editor/info_box.hpp"
#include "tankcity/editor/panel_layout.hpp"
#include "tankcity/editor/piece_brush.hpp"
#include "tankcity/editor/piece_drawing.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/ui/key_labels.hpp"

namespace tankcity::ui::editor {
namespace {

// A current or a belt, as an arrow on its color: its tile is too small to show the direction at rest.
void drawDriftSwatch(DrawList& list, const Rect& rect, sim::Terrain terrain, Direction direction) {
    const bool isCurrent = terrain < sim::Terrain::BeltUp;
    list.fillRect(rect, isCurrent ? colors::blue : colors::ink);
    list.drawSprite(getArrowSprite(direction), rect.getTopLeft(),
                    isCurrent ? colors::untinted : colors::yellow);
}

class PanelRenderer {
public:
    PanelRenderer(DrawList& list, const EditorState& state, DeviceType device)
        : list_(list), state_(state), tools_(state.toolController), device_(device) {}

    void drawButton(const PanelButton& button, bool isHovered) const {
        const bool isOn = isActive(button.action);
        if (isOn || isHovered) list_.fillRect(button.rect, isOn ? colors::slate : colors::charcoal);
        if (const auto* item = std::get_if<PaletteItem>(&button.action))
            drawItemButton(*item, button.rect);
        else if (const std::optional<ToolIcon> icon = findActionIcon(button.action))
            drawIconButton(button, *icon);
        else
            drawTextButton(button);
        if (isOn && button.label.empty()) list_.drawOutline(button.rect, colors::yellow);
    }

    void drawLabels() const {
        drawText(list_, {itemNameRect.getCenter().x, itemNameRect.y}, getActionName(tools_.getItem()),
                 {Font::Text, colors::untinted, Align::Center, itemNameRect.width});
        drawDocumentStatus();
        for (const int y : {38, infoBoxRect.y - 2})
            list_.fillRect({statusPanel.x + 5, y, statusPanel.width - 10, 1}, colors::charcoal);
        drawInfoBox(list_, infoBoxRect, state_, device_);
    }

private:
    bool isActive(EditorAction action) const {
        if (const auto* mode = std::get_if<SymmetryMode>(&action))
            return includesMode(tools_.brushSettings.symmetry, *mode);
        if (action == EditorAction{EditorCommand::ToggleHeatMap}) return state_.isHeatMapVisible;
        return action == EditorAction{tools_.getItem()} || action == EditorAction{tools_.getTool()};
    }

    bool isEnabled(EditorAction action) const {
        if (const auto* command = std::get_if<ToolCommand>(&action);
            command != nullptr && isTransform(*command))
            return tools_.canTransform();
        if (action == EditorAction{ViewCommand::ZoomOut} || action == EditorAction{ViewCommand::ZoomToFit})
            return state_.viewController.getCamera().getScale().has_value();
        return true;
    }

    // Returns the shortcut if it has one character, and works in the current context.
    std::string_view getCornerLabel(EditorAction action) const {
        if (device_ == DeviceType::Gamepad && action == EditorAction{cycleTool(tools_.getTool(), 1)})
            action = ToolCommand::NextTool;
        const std::string_view label = getShortcutLabel(action, device_);
        return label.size() == 1 && isEnabled(action) &&
                       isShortcutActive(action, device_, getShortcutContext(tools_))
                   ? label
                   : "";
    }

    void drawItemButton(PaletteItem item, const Rect& rect) const {
        const sim::Level& level = tools_.getDisplayedLevel();
        const bool isSmall = rect.width < blockSize;
        const Rect sample = centerIn(rect, isSmall ? Size{cellSize, cellSize} : Size{blockSize, blockSize});
        if (const auto* terrain = std::get_if<sim::Terrain>(&item)) {
            if (const std::optional<Direction> direction = getDriftDirection(*terrain))
                drawDriftSwatch(list_, sample, *terrain, *direction);
            else
                drawTerrainSample(list_, sample.getTopLeft(), *terrain, level.theme);
            if (*terrain == sim::Terrain::Empty)
                list_.drawOutline(sample, colors::slate); // a dark ground is invisible on the panel
        } else if (const auto* type = std::get_if<PieceType>(&item)) {
            const auto* powerUpKind = std::get_if<sim::PowerUpKind>(type);
            const bool isAvailable = checkPieceType(level, *type) || findConflictingObjective(level, *type);
            list_.drawSprite(powerUpKind != nullptr ? render::getPowerUpIcon(*powerUpKind)
                                                    : getPieceIcon(*type),
                             sample.getTopLeft(), isAvailable ? colors::untinted : colors::iron);
        }
        if (isSmall) return;
        const std::string_view label = getCornerLabel(item);
        if (label.empty()) return;
        list_.fillRect({sample.getRight() - 4, sample.getBottom() - 8, 4, 8}, colors::ink);
        drawText(list_, {sample.getRight() - 3, sample.getBottom() - 9}, label,
                 {Font::Narrow, colors::yellow});
    }

    void drawIconButton(const PanelButton& button, ToolIcon icon) const {
        if (icon == ToolIcon::BlockBrush && tools_.brushSize == BrushSize::Cell) icon = ToolIcon::CellBrush;
        const Rect& rect = button.rect;
        const std::string_view label = toolPanel.contains(rect) ? getCornerLabel(button.action) : "";
        list_.drawSprite(getToolIconSprite(icon), rect.getTopLeft() + Point{1, 2},
                         isEnabled(button.action) ? colors::untinted : colors::iron);
        drawText(list_, {rect.x + 13, rect.y + 4}, label, {Font::Narrow, colors::yellow});
    }

    // A command without a gamepad button is available in the menu.
    void drawTextButton(const PanelButton& button) const {
        const bool isCancel = button.action == EditorAction{EditorCommand::TogglePlaytest} && state_.playtest;
        const FixedString shortcutLabel = translateKeyLabel(getShortcutLabel(
            button.action == EditorAction{Tool::PlayStart} ? EditorCommand::PlayFromCursor : button.action,
            device_));
        const Rect& rect = button.rect;
        drawShortcutLine(list_, {rect.x + 1, rect.y, rect.width - 1, rect.height}, shortcutLabel,
                         isCancel ? translate("Cancel") : translate(button.label),
                         isActive(button.action) ? colors::untinted : colors::silver);
    }

    void drawDocumentStatus() const {
        const sim::Level& level = tools_.getDisplayedLevel();
        const int left = statusPanel.x + 5;
        const int top = statusPanel.y + 3;
        drawParagraph(list_, {left, top, panelRowWidth - 2, textLineHeight},
                      level::translateDefaultName(level.name), makeUserTextStyle(colors::untinted));
        const bool isSaved = state_.document.isSaved();
        const std::string_view savedLabel =
            state_.document.getFile() ? translate("saved") : translate("no file yet");
        drawText(list_, {left, top + textLineHeight}, isSaved ? savedLabel : translate("not saved"),
                 {.color = isSaved ? colors::steel : colors::orange, .maxWidth = panelRowWidth});
        drawText(list_, {left, top + 2 * textLineHeight},
                 FixedString{"{}x{} {},{}", level.map.getColumnCount(), level.map.getRowCount(),
                             tools_.getCursor().column + 1, tools_.getCursor().row + 1},
                 {.color = colors::steel, .maxWidth = panelRowWidth});
    }

    DrawList& list_;
    const EditorState& state_;
    const ToolController& tools_;
    DeviceType device_;
};

} // namespace

void drawEditorPanels(render::RenderFrame& frame, const EditorState& state, DeviceType device,
                      std::optional<EditorAction> hoveredAction) {
    for (const Rect& panel : {toolPanel, statusPanel}) drawPanel(frame.backgroundLayer, panel);
    const PanelRenderer renderer{frame.hudLayer, state, device};
    for (const PanelButton& button : listPanelButtons(state))
        renderer.drawButton(button, button.action == hoveredAction);
    renderer.drawLabels();
}

bool drawTooltip(DrawList& list, const EditorState& state, EditorAction action, DeviceType device) {
    constexpr int padding = 3;
    constexpr int maxTextWidth = 150;
    const std::vector<PanelButton> buttons = listPanelButtons(state);
    const auto button = std::ranges::find(buttons, action, &PanelButton::action);
    if (button == buttons.end() || !button->label.empty()) return false;

    const std::string_view name = getActionName(action);
    const FixedString shortcutLabel =
        translateKeyLabel(isShortcutActive(action, device, getShortcutContext(state.toolController))
                              ? getShortcutLabel(action, device)
                              : "");
    const std::string_view helpText = getActionHelpText(action);
    const TextStyle nameStyle{.color = colors::untinted, .maxWidth = maxTextWidth};
    const int shortcutWidth = shortcutLabel.toView().empty() ? 0 : measureText(shortcutLabel) + 8;
    const int textWidth = std::max(measureFittedText(name, nameStyle) + shortcutWidth,
                                   std::min(measureText(helpText), maxTextWidth));
    const int helpHeight = helpText.empty() ? 0 : render::countLines(helpText, textWidth) * textLineHeight;
    const Size size{textWidth + 2 * padding, textLineHeight + helpHeight + 2 * padding - 1};
    const Rect rect{toolPanel.contains(button->rect) ? toolPanel.getRight() + 1
                                                     : statusPanel.x - 1 - size.width,
                    button->rect.y, size.width, size.height};

    list.fillRect(rect, colors::ink);
    list.drawOutline(rect, colors::steel);
    const Point topLeft = rect.getTopLeft() + Point{padding, padding};
    drawText(list, topLeft, name, nameStyle);
    drawText(list, topLeft + Point{textWidth, 0}, shortcutLabel,
             makeUserTextStyle(colors::yellow, Align::Right));
    drawParagraph(list, {topLeft.x, topLeft.y + textLineHeight, textWidth, helpHeight}, helpText,
                  {.color = colors::steel});
    return true;
}

} // namespace tankcity::ui::editor
