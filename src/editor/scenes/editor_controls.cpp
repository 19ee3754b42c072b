#include "tankcity/editor/scenes/editor_controls.hpp"

#include "tankcity/editor/action_info.hpp"
#include "tankcity/ui/key_labels.hpp"

namespace tankcity::ui::editor {
namespace {

class EditorControlsScene final : public Scene {
public:
    using Scene::Scene;

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || action == UiAction::Confirm) return goBack();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        const DeviceType device = getInput().activeDevice;
        drawMenuBackground(list, translate("EDITOR CONTROLS"));
        drawPanel(list, panelRect);

        std::vector<ActionInfo> rows{std::from_range, getActionInfos()};
        std::erase_if(rows,
                      [&](const ActionInfo& row) { return getShortcutLabel(row.action, device).empty(); });
        const int rowsPerColumn = static_cast<int>(rows.size() + 1) / 2;
        const int rowHeight = std::min(listHeight / rowsPerColumn, 2 * textLineHeight);
        for (int index = 0; const ActionInfo& row : rows) {
            drawRow(list, row,
                    panelRect.getTopLeft() + Point{8 + index / rowsPerColumn * (columnWidth + 16),
                                                   4 + index % rowsPerColumn * rowHeight});
            ++index;
        }
        const std::string_view note = device == DeviceType::Gamepad
                                          ? translate("The view follows the cursor.")
                                          : translate("The wheel zooms, and the middle button pans.");
        drawFooter(frame, {{{}, note}, makeBackPrompt()});
    }

private:
    static constexpr Rect panelRect{6, 24, 372, 175};
    static constexpr int listHeight = 14 * textLineHeight;
    static constexpr int columnWidth = 170;

    void drawRow(DrawList& list, const ActionInfo& row, Point topLeft) const {
        constexpr int nameOffset = 16;
        const FixedString shortcutLabel =
            translateKeyLabel(getShortcutLabel(row.action, getInput().activeDevice));
        if (row.icon) list.drawSprite(getToolIconSprite(*row.icon), topLeft);
        drawText(list, topLeft + Point{nameOffset, 0}, translate(row.name),
                 {.maxWidth = columnWidth - nameOffset - measureText(shortcutLabel) - 4});
        drawText(list, topLeft + Point{columnWidth, 0}, shortcutLabel,
                 makeUserTextStyle(colors::yellow, Align::Right));
    }
};

} // namespace

ScenePtr createEditorControlsScene(SceneIo io) {
    return std::make_unique<EditorControlsScene>(io);
}

} // namespace tankcity::ui::editor
