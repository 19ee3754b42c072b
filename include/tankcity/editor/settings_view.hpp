#pragma once

#include "tankcity/editor/level_document.hpp"
#include "tankcity/editor/setting_rows.hpp"

// The layout and the drawing of the level settings scene. A `rowIndex` is an index of getSettingRows().
namespace tankcity::ui::editor {

inline constexpr Rect settingsPanel{4, 27, 240, 148};
inline constexpr Rect minimapPanel{246, 27, 134, 148};
inline constexpr Rect settingHelpPanel{4, 176, 376, 21};
inline constexpr Point settingHelpAnchor{settingHelpPanel.getCenter().x, settingHelpPanel.y + 5};

inline constexpr auto settingPageNames = makeEnumArray<SettingPage, std::string_view>(
    {markTranslatable("Level"), markTranslatable("Mission"), markTranslatable("Enemies")});

int getSettingRowCount();
const SettingRow& getSettingRow(int rowIndex);
int findFirstRowIndex(SettingPage page);

// Returns null if the row has another type of control.
template <class Control>
const Control* findControl(int rowIndex) {
    return std::get_if<Control>(&getSettingRow(rowIndex).control);
}

// Returns an empty string if the row can be changed.
std::string_view getSettingDisabledReason(int rowIndex, const sim::Level& level);

Rect getSettingTabRect(int pageIndex);

// These apply while the row's page is shown. A spinner is a value and its two arrows.
Rect getSettingRowRect(int rowIndex);
Rect getSettingValueRect(int rowIndex);
Rect getSpinnerRect(int rowIndex);
Rect getTypedNumberRect(int rowIndex);

void drawSettingTabs(DrawList& list, SettingPage selectedPage);

// `focusedField` is null unless the row is selected. The caller draws that field.
void drawSettingRow(DrawList& list, int rowIndex, const LevelDocument& document,
                    const TextField* focusedField);

} // namespace tankcity::ui::editor
