#include "tankcity/ui/scenes/skin_recolor.hpp"

#include "tankcity/ui/skin_library.hpp"
#include "tankcity/ui/value_row.hpp"

namespace tankcity::ui {
namespace {

struct ColorControl {
    std::string_view name; // untranslated
    int render::ColorShift::* member;
    int step;
    int maxMagnitude;
};

constexpr auto colorControls = std::to_array<ColorControl>({
    {markTranslatable("Hue"), &render::ColorShift::hueDegrees, 20, 180},
    {markTranslatable("Strength of colour"), &render::ColorShift::saturationPercent, 20, 100},
    {markTranslatable("Brightness"), &render::ColorShift::brightnessPercent, 10, 60},
});
constexpr int recolorSaveRow = colorControls.size();

constexpr Rect originalImagePanel{4, 27, 187, 100};
constexpr Rect shiftedImagePanel{193, 27, 187, 100};
constexpr Rect colorControlPanel{72, 128, 240, 68};

ValueRow getColorControlRow(int row) {
    return {{colorControlPanel.x + 5, colorControlPanel.y + 6 + row * 14, colorControlPanel.width - 10, 14},
            80};
}

class SkinRecolorScene final : public Scene {
public:
    SkinRecolorScene(SceneIo io, const render::SkinSlot& slot, render::Image image,
                     std::function<void(const render::Image&)> onSave)
        : Scene(io), slot_(slot), original_(std::move(image)), shifted_(original_),
          onSave_(std::move(onSave)) {}

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        const std::optional<Point> click = moveCursor(
            cursor_, recolorSaveRow + 1, [](int row) { return getColorControlRow(row).rect; }, action,
            getMouse(), getAudio());
        if (action == UiAction::Confirm || (click && cursor_ == recolorSaveRow)) {
            onSave_(shifted_);
            return PopScene{};
        }
        if (cursor_ != recolorSaveRow)
            changeValue(colorControls[static_cast<std::size_t>(cursor_)],
                        click ? getColorControlRow(cursor_).getClickDelta(click)
                              : getHorizontalDelta(action));
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        frame.usesMouse = true;
        drawMenuBackground(list, translate("RECOLOUR"));
        drawImagePanel(list, originalImagePanel, translate("{} now", slot_.name), original_);
        drawImagePanel(list, shiftedImagePanel, translate("in its new colours"), shifted_);
        drawPanel(list, colorControlPanel);
        for (int row = 0; const ColorControl& control : colorControls) {
            const int value = shift_.*control.member;
            drawValueRow(list, getColorControlRow(row),
                         {translate(control.name), value == 0 ? "0" : formatText("{:+}", value),
                          row == cursor_, value > -control.maxMagnitude, value < control.maxMagnitude});
            ++row;
        }
        drawValueRow(list, getColorControlRow(recolorSaveRow),
                     {.name = translate("Save in the skin"), .isSelected = cursor_ == recolorSaveRow});
        drawFooter(frame, {makePrompt(UiAction::Left, UiAction::Right, translate("change")),
                           makePrompt(UiAction::Confirm, translate("save")), makeBackPrompt()});
    }

private:
    void changeValue(const ColorControl& control, int delta) {
        int& value = shift_.*control.member;
        const int newValue =
            std::clamp(value + delta * control.step, -control.maxMagnitude, control.maxMagnitude);
        if (std::exchange(value, newValue) == newValue) return;
        shifted_ = shiftColors(original_, shift_);
        getAudio().play(SoundEffect::MenuMove);
    }

    void drawImagePanel(DrawList& list, const Rect& panel, std::string_view label,
                        const render::Image& image) const {
        const Rect content = panel.inflate(-7);
        drawPanel(list, panel);
        drawText(list, content.getTopLeft(), label, {.maxWidth = content.width});
        drawSpritePreview(
            list,
            {content.x, content.y + textLineHeight + 2, content.width, content.height - textLineHeight - 2},
            slot_, image);
    }

    const render::SkinSlot& slot_;
    render::Image original_;
    render::Image shifted_;
    std::function<void(const render::Image&)> onSave_;
    render::ColorShift shift_;
    int cursor_ = 0;
};

} // namespace

ScenePtr createSkinRecolorScene(SceneIo io, const render::SkinSlot& slot, render::Image image,
                                std::function<void(const render::Image&)> onSave) {
    return std::make_unique<SkinRecolorScene>(io, slot, std::move(image), std::move(onSave));
}

} // namespace tankcity::ui
