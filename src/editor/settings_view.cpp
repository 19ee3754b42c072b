#include "tankcity/editor/settings_view.hpp"

#include "tankcity/editor/wave_edits.hpp"
#include "tankcity/level/level_names.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

constexpr int settingRowHeight = 13;

FixedString formatSettingValue(int rowIndex, const LevelDocument& document) {
    const sim::Level& level = document.getLevel();
    if (const auto* setting = findControl<NumberSetting>(rowIndex)) {
        const int value = setting->getValue(level);
        return setting->formatValue != nullptr ? setting->formatValue(level, value)
                                               : FixedString{"{}", value};
    }
    const SettingLink link = std::get<SettingLink>(getSettingRow(rowIndex).control);
    if (link == SettingLink::AuthorTime) {
        const std::optional<level::AuthorTime>& authorTime = document.getAuthorTime();
        return authorTime ? FixedString{"{}", std::string_view{level::formatRunTime(authorTime->tickCount)}}
                          : translateFixed("win to set it");
    }
    if (link == SettingLink::EnemyList) return FixedString{"{}", level.wave.arrivals.size()};
    return FixedString{"{}", translatePlural("{} run", "{} runs", listRuns(level.wave.arrivals).size())};
}

} // namespace

int getSettingRowCount() {
    return static_cast<int>(getSettingRows().size());
}

const SettingRow& getSettingRow(int rowIndex) {
    return getSettingRows()[static_cast<std::size_t>(rowIndex)];
}

int findFirstRowIndex(SettingPage page) {
    return static_cast<int>(std::ranges::find(getSettingRows(), page, &SettingRow::page) -
                            getSettingRows().begin());
}

Rect getSettingTabRect(int pageIndex) {
    constexpr int width = (settingsPanel.width - 10) / settingPageNames.size();
    return {settingsPanel.x + 6 + pageIndex * width, settingsPanel.y + 5, width, 15};
}

Rect getSettingRowRect(int rowIndex) {
    const int offset = rowIndex - findFirstRowIndex(getSettingRow(rowIndex).page);
    return {settingsPanel.x + 5, settingsPanel.y + 24 + offset * settingRowHeight, settingsPanel.width - 10,
            settingRowHeight};
}

Rect getSettingValueRect(int rowIndex) {
    const Rect rect = getSettingRowRect(rowIndex);
    return {rect.x + 76, rect.y + 1, rect.width - 80, textLineHeight};
}

Rect getSpinnerRect(int rowIndex) {
    return centerIn(getSettingValueRect(rowIndex), {104, textHeight});
}

Rect getTypedNumberRect(int rowIndex) {
    return centerIn(getSettingValueRect(rowIndex), {44, textHeight});
}

std::string_view getSettingDisabledReason(int rowIndex, const sim::Level& level) {
    const SettingRow& row = getSettingRow(rowIndex);
    return row.getDisabledReason != nullptr ? row.getDisabledReason(level) : "";
}

void drawSettingTabs(DrawList& list, SettingPage selectedPage) {
    for (int pageIndex = 0; pageIndex < settingPageNames.size(); ++pageIndex) {
        const auto page = static_cast<SettingPage>(pageIndex);
        const Rect rect = getSettingTabRect(pageIndex);
        const bool isSelected = page == selectedPage;
        list.fillRect({rect.x + 1, rect.getBottom() - 1, rect.width - 2, 1},
                      isSelected ? colors::yellow : colors::slate);
        drawText(list, {rect.getCenter().x, rect.y + 2}, translate(settingPageNames[page]),
                 {Font::Text, isSelected ? colors::untinted : colors::steel, Align::Center, rect.width - 4});
    }
}

void drawSettingRow(DrawList& list, int rowIndex, const LevelDocument& document,
                    const TextField* focusedField) {
    const sim::Level& level = document.getLevel();
    const SettingRow& row = getSettingRow(rowIndex);
    const Rect valueRect = getSettingValueRect(rowIndex);
    const Point nameAnchor = getSettingRowRect(rowIndex).getTopLeft() + Point{4, 1};
    const bool isSelected = focusedField != nullptr;
    if (isSelected) list.fillRect(getSettingRowRect(rowIndex), colors::charcoal);
    drawText(
        list, nameAnchor, translate(row.name),
        {.color = isSelected ? colors::yellow : colors::silver, .maxWidth = valueRect.x - 3 - nameAnchor.x});
    if (const auto* setting = findControl<TextSetting>(rowIndex)) {
        list.fillRect({valueRect.x - 3, valueRect.y, valueRect.width + 5, valueRect.height}, colors::ink);
        if (!isSelected || focusedField->getText().empty())
            drawParagraph(list, valueRect, level::translateDefaultName(level.*setting->member),
                          makeUserTextStyle(isSelected ? colors::iron : colors::untinted));
        return;
    }
    Color color = isSelected ? colors::yellow : colors::untinted;
    const bool isDisabled = !getSettingDisabledReason(rowIndex, level).empty();
    if (isDisabled) color = colors::iron;
    const Rect spinnerRect = getSpinnerRect(rowIndex);
    drawText(list, {valueRect.getCenter().x, valueRect.y}, formatSettingValue(rowIndex, document),
             {Font::Text, color, Align::Center, spinnerRect.width - 16});
    if (const auto* setting = findControl<NumberSetting>(rowIndex); setting != nullptr && !isDisabled)
        drawArrows(list, spinnerRect, isSelected ? color : colors::slate, [&](int delta) {
            const ValueRange range = setting->getRange(level);
            return setting->getValue(level) != (delta < 0 ? range.min : range.max);
        });
}

} // namespace tankcity::ui::editor
