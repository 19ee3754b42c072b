#include "tankcity/ui/scenes/options.hpp"

#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/option_table.hpp"
#include "tankcity/ui/value_row.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr Rect headingsPanel{4, 27, 108, 134};
constexpr Rect optionsPanel{113, 27, 267, 134};
constexpr Rect optionHelpPanel{4, 162, 376, 34};

int getSectionCount() {
    return static_cast<int>(getOptionSections().size());
}

const OptionSection& getSection(int sectionIndex) {
    return getOptionSections()[static_cast<std::size_t>(sectionIndex)];
}

int countOptionRows(int sectionIndex) {
    return static_cast<int>(getSection(sectionIndex).options.size()) +
           (getSection(sectionIndex).link != nullptr ? 1 : 0);
}

Rect getHeadingRect(int sectionIndex) {
    return {headingsPanel.x + 5, headingsPanel.y + 7 + sectionIndex * 30, headingsPanel.width - 10, 30};
}

// Draws `symbol` at the left of `row`, and returns the remainder of the row.
ValueRow drawOptionSymbol(DrawList& list, ValueRow row, const render::Sprite& symbol, bool isSelected) {
    const int indent = symbol.width + 4;
    if (isSelected) list.fillRect({row.rect.x, row.rect.y, indent, row.rect.height}, colors::charcoal);
    list.drawSprite(symbol, row.rect.getTopLeft() + Point{4, (row.rect.height - symbol.height) / 2},
                    isSelected ? colors::yellow : colors::sky);
    row.rect.x += indent;
    row.rect.width -= indent;
    return row;
}

class OptionsScene final : public Scene {
public:
    OptionsScene(SceneIo io, store::SettingsStore& settings, const PlatformInfo& platform,
                 const input::GamepadMapper& gamepads)
        : Scene(io), settings_(settings), state_{settings.getSettings(), platform, gamepads} {}

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; } // to judge the music volume by

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        const std::optional<Point> click = updateCursor(action);
        const Option* option = findOption(cursor_);
        int delta = option != nullptr ? getHorizontalDelta(action) : 0;
        if (action == UiAction::Confirm) delta = 1;
        if (click) delta = option == nullptr ? 1 : getOptionRow(cursor_).getClickDelta(click);
        if (delta == 0 || (option != nullptr && !option->canChange(state_, delta))) return {};
        getAudio().play(SoundEffect::MenuSelect);
        if (option == nullptr) return getLink().createRequest();
        option->change(state_, delta);
        settings_.save();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("OPTIONS"));
        for (const Rect& panel : {headingsPanel, optionsPanel, optionHelpPanel}) drawPanel(list, panel);
        for (int index = 0; index < getSectionCount(); ++index) {
            const Rect rect = getHeadingRect(index);
            if (index == sectionIndex_) list.fillRect(rect, colors::charcoal);
            drawText(list, rect.getCenter() - Point{0, 4}, translate(getSection(index).heading),
                     {Font::Bold, index == sectionIndex_ ? colors::yellow : colors::steel, Align::Center,
                      rect.width - 4});
        }
        for (int row = 0; row < countOptionRows(sectionIndex_); ++row) drawRow(list, row);
        const Option* option = findOption(cursor_);
        drawParagraph(
            list,
            {optionHelpPanel.x + 8, optionHelpPanel.y + 6, optionHelpPanel.width - 16, 2 * textLineHeight},
            translate(option != nullptr ? option->helpText : getLink().helpText));
        drawFooter(frame,
                   {makePrompt(UiAction::Up, UiAction::Down, translate("option")),
                    makePrompt(UiAction::Secondary, translate("section")),
                    option != nullptr ? makePrompt(UiAction::Left, UiAction::Right, translate("change"))
                                      : makePrompt(UiAction::Confirm, translate("open")),
                    makeBackPrompt()});
    }

private:
    // The section must have one.
    const OptionLink& getLink() const { return *getSection(sectionIndex_).link; }

    // Returns null for the row of the section's link.
    const Option* findOption(int row) const {
        const std::span<const Option> options = getSection(sectionIndex_).options;
        return row < std::ssize(options) ? &options[static_cast<std::size_t>(row)] : nullptr;
    }

    ValueRow getOptionRow(int row) const {
        const int height = std::min((optionsPanel.height - 14) / countOptionRows(sectionIndex_), 18);
        return {{optionsPanel.x + 5, optionsPanel.y + 7 + row * height, optionsPanel.width - 10, height},
                110};
    }

    // Up and Down continue into the adjacent section. Returns the position of a click on a row.
    std::optional<Point> updateCursor(std::optional<UiAction> action) {
        const int nextRow = cursor_ + getVerticalDelta(action);
        int sectionDelta =
            static_cast<int>(nextRow >= countOptionRows(sectionIndex_)) - static_cast<int>(nextRow < 0);
        if (action == UiAction::PageUp) sectionDelta = -1;
        if (action == UiAction::PageDown || action == UiAction::Secondary) sectionDelta = 1;
        const int section = findIndexAt(getMouse().clickedAt, getSectionCount(), getHeadingRect)
                                .value_or(wrapIndex(sectionIndex_, sectionDelta, getSectionCount()));
        if (section == sectionIndex_)
            return moveCursor(
                cursor_, countOptionRows(section), [this](int row) { return getOptionRow(row).rect; }, action,
                getMouse(), getAudio());
        sectionIndex_ = section;
        cursor_ = nextRow < 0 ? countOptionRows(section) - 1 : 0;
        getAudio().play(SoundEffect::MenuMove);
        return std::nullopt;
    }

    void drawRow(DrawList& list, int row) const {
        ValueRow valueRow = getOptionRow(row);
        const bool isSelected = row == cursor_;
        const Option* option = findOption(row);
        if (option == nullptr) {
            drawValueRow(list, valueRow, {.name = translate(getLink().name), .isSelected = isSelected});
            return;
        }
        if (option->symbol) valueRow = drawOptionSymbol(list, valueRow, *option->symbol, isSelected);
        drawValueRow(list, valueRow,
                     {translate(option->name), option->formatValue(state_), isSelected,
                      option->canChange(state_, -1), option->canChange(state_, 1)});
    }

    store::SettingsStore& settings_;
    OptionState state_;
    int sectionIndex_ = 0;
    int cursor_ = 0;
};

} // namespace

ScenePtr createOptionsScene(SceneIo io, store::SettingsStore& settings, const PlatformInfo& platform,
                            const input::GamepadMapper& gamepads) {
    return std::make_unique<OptionsScene>(io, settings, platform, gamepads);
}

} // namespace tankcity::ui
