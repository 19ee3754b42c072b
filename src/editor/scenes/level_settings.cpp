#include "tankcity/editor/scenes/level_settings.hpp"

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/editor/author_time_recording.hpp"
#include "tankcity/editor/edit_messages.hpp"
#include "tankcity/editor/mission_summary.hpp"
#include "tankcity/editor/scenes/enemy_list.hpp"
#include "tankcity/editor/scenes/wave_schedule.hpp"
#include "tankcity/editor/settings_view.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/text_field.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tankcity::ui::editor {
namespace {

class LevelSettingsScene final : public Scene {
public:
    LevelSettingsScene(SceneIo io, EditorStatePtr state, store::SettingsStore& settings)
        : Scene(io), state_(std::move(state)), settings_(settings) {}

    void onEnter() override { selectRow(cursor_); }
    void saveState() override { settings_.save(); }
    InputMode getInputMode() const override { return InputMode::Typing; }

    SceneTransition update(std::optional<UiAction> action) override {
        state_->update(getToast(), getAudio());
        if (updateNumberEntry(action)) return {};
        if (const auto* setting = findControl<TextSetting>(cursor_)) {
            editText(*setting, action);
            action = textField_.filterAction(action);
        }
        if (action == UiAction::Back) return goBack();
        if (action == UiAction::Confirm && !canOpenLink()) action = UiAction::Down;
        const std::optional<Point> click = navigate(action);
        if (!getDisabledReason().empty()) return {};
        if (canOpenLink() && (click || action == UiAction::Confirm)) return PushScene{createLinkedScene()};
        if (const auto* setting = findControl<NumberSetting>(cursor_)) editNumber(*setting, action, click);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("LEVEL SETTINGS"));
        for (const Rect& panel : {settingsPanel, minimapPanel, settingHelpPanel}) drawPanel(list, panel);
        drawMinimap(list, {minimapPanel.x + 7, minimapPanel.y + 7, minimapPanel.width - 14, 104}, getLevel());
        if (getModeDefinition(getLevel()).hasEnemies)
            render::drawEnemyComposition(list, {minimapPanel.getCenter().x, minimapPanel.y + 115},
                                         getLevel().wave.arrivals);
        drawSettingTabs(list, getPage());
        for (int rowIndex = 0; rowIndex < getSettingRowCount(); ++rowIndex)
            if (isRowVisible(rowIndex))
                drawSettingRow(list, rowIndex, state_->document, rowIndex == cursor_ ? &textField_ : nullptr);
        if (getPage() == SettingPage::Mission) drawMissionSummary(list, settingsPanel, getLevel());
        if (hasControl<TextSetting>()) textField_.draw(frame.overlayLayer, getSettingValueRect(cursor_), "");
        if (numberEntry_.isActive()) {
            numberEntry_.drawField(frame.overlayLayer, getTypedNumberRect(cursor_));
            numberEntry_.drawHelp(list, settingHelpAnchor, settingHelpPanel.width - 10);
            NumberEntry::drawPrompts(frame, getPrompts());
            return;
        }
        drawHelp(list);
        const ButtonPrompt donePrompt = makePrompt(UiAction::Back, translate("done"));
        if (hasControl<TextSetting>() && getInput().activeDevice == DeviceType::Gamepad)
            drawFooter(frame,
                       {makePrompt(UiAction::Left, UiAction::Right, translate("erase, add")),
                        makePrompt(UiAction::PageUp, UiAction::PageDown, translate("change the letter")),
                        donePrompt});
        else
            drawFooter(frame, {makePrompt(UiAction::Up, UiAction::Down, translate("row")), makeEditPrompt(),
                               makePrompt(UiAction::Secondary, translate("page")), donePrompt});
    }

private:
    const sim::Level& getLevel() const { return state_->document.getLevel(); }
    SettingPage getPage() const { return getSettingRow(cursor_).page; }
    bool isRowVisible(int rowIndex) const { return getSettingRow(rowIndex).page == getPage(); }

    std::string_view getDisabledReason() const { return getSettingDisabledReason(cursor_, getLevel()); }

    // Selects a row or a page. Returns the position of a click on a row.
    std::optional<Point> navigate(std::optional<UiAction> action) {
        // Only clicks select a row, so that moving the pointer does not interrupt typing.
        const MouseState clicks{.clickedAt = getMouse().clickedAt};
        int rowIndex = cursor_;
        const std::optional<Point> click = moveCursor(
            rowIndex, getSettingRowCount(),
            [this](int index) { return isRowVisible(index) ? getSettingRowRect(index) : Rect{}; }, action,
            clicks, getAudio());
        std::optional<int> pageIndex =
            findIndexAt(clicks.clickedAt, settingPageNames.size(), getSettingTabRect);
        if (action == UiAction::Secondary)
            pageIndex = wrapIndex(static_cast<int>(getPage()), 1, settingPageNames.size());
        if (pageIndex) {
            rowIndex = findFirstRowIndex(static_cast<SettingPage>(*pageIndex));
            getAudio().play(SoundEffect::MenuMove);
        }
        if (rowIndex != cursor_) {
            selectRow(rowIndex);
            if (hasControl<TextSetting>()) textField_.handleMouse(getMouse(), getSettingValueRect(cursor_));
        }
        return click;
    }

    template <class Control>
    bool hasControl() const {
        return findControl<Control>(cursor_) != nullptr;
    }

    bool isLink(SettingLink expected) const {
        const auto* link = findControl<SettingLink>(cursor_);
        return link != nullptr && *link == expected;
    }

    bool canOpenLink() const {
        return isLink(SettingLink::AuthorTime) ? state_->document.getAuthorTime().has_value()
                                               : hasControl<SettingLink>();
    }

    ScenePtr createLinkedScene() const {
        if (isLink(SettingLink::AuthorTime)) return createRemoveAuthorTimeScene(getIo(), state_);
        return isLink(SettingLink::EnemyList) ? createEnemyListScene(getIo(), state_)
                                              : createWaveScheduleScene(getIo(), state_);
    }

    std::optional<NumberSpec> findNumberSpec() const {
        const auto* setting = findControl<NumberSetting>(cursor_);
        return setting != nullptr && getDisabledReason().empty() ? setting->findSpec(getLevel())
                                                                 : std::nullopt;
    }

    ButtonPrompt makeEditPrompt() const {
        if (!getDisabledReason().empty()) return {};
        if (hasControl<TextSetting>()) return {{}, translate("type to change it")};
        const bool canType = findNumberSpec() && getInput().activeDevice == DeviceType::Keyboard;
        if (hasControl<NumberSetting>())
            return makePrompt(UiAction::Left, UiAction::Right,
                              canType ? translate("change, or type") : translate("change"));
        if (!canOpenLink()) return {};
        return makePrompt(UiAction::Confirm,
                          isLink(SettingLink::AuthorTime) ? translate("remove") : translate("open"));
    }

    void selectRow(int rowIndex) {
        cursor_ = rowIndex;
        levelBeforeRow_ = getLevel();
        rememberedAuthorBeforeRow_ = settings_.getSettings().authorName;
        if (const auto* setting = findControl<TextSetting>(rowIndex)) {
            const std::string& text = getLevel().*setting->member;
            textField_ = TextField{setting->maxLength, text == setting->placeholderValue ? "" : text};
        }
    }

    // Replaces this row's previous change. Each change derives from levelBeforeRow_, so shrinking the map and
    // enlarging it again loses nothing.
    void replaceChange(const sim::Level& changedLevel) {
        if (getLevel() != levelBeforeRow_) state_->document.undo();
        state_->document.applyChange(changedLevel);
    }

    void editText(const TextSetting& setting, std::optional<UiAction> action) {
        if (!textField_.handleInput(getInput(), action, getSettingValueRect(cursor_))) return;
        sim::Level changedLevel = levelBeforeRow_;
        const std::string text = trimWhitespace(textField_.getText());
        if (!text.empty() || !setting.isRequired) changedLevel.*setting.member = text;
        if (setting.member == &sim::Level::author) rememberAuthor(text);
        replaceChange(changedLevel);
    }

    // Clearing the remembered name forgets it, and clearing another author's does not.
    void rememberAuthor(const std::string& author) {
        const bool isKept = author.empty() && levelBeforeRow_.author != rememberedAuthorBeforeRow_;
        settings_.getSettings().authorName = isKept ? rememberedAuthorBeforeRow_ : author;
    }

    // Returns whether the entry has consumed this tick's input.
    bool updateNumberEntry(std::optional<UiAction> action) {
        const std::optional<NumberSpec> spec = findNumberSpec();
        if (!spec) return false;
        const NumberEntry::Result result =
            numberEntry_.update(getIo(), action, *spec, getTypedNumberRect(cursor_));
        if (result.value) setNumber(std::get<NumberSetting>(getSettingRow(cursor_).control), *result.value);
        return result.isInputConsumed;
    }

    void editNumber(const NumberSetting& setting, std::optional<UiAction> action,
                    std::optional<Point> click) {
        if (const std::optional<NumberSpec> spec = findNumberSpec();
            spec && click && getTypedNumberRect(cursor_).containsPoint(*click)) {
            numberEntry_.begin(*spec);
            return;
        }
        int delta = getHorizontalDelta(action) - getMouse().rowsScrolled;
        if (click && click->x >= getSpinnerRect(cursor_).x - 4)
            delta = click->x < getSettingValueRect(cursor_).getCenter().x ? -1 : 1;
        if (delta == 0) return;
        const int step = setting.getStep != nullptr ? setting.getStep(getLevel()) : 1;
        int value = setting.getValue(getLevel());
        for (int count = std::abs(delta); count > 0; --count)
            value = stepValue(value, delta < 0 ? -step : step, setting.getRange(getLevel()));
        setNumber(setting, value);
    }

    void setNumber(const NumberSetting& setting, int value) {
        sim::Level changedLevel = levelBeforeRow_;
        setting.setValue(changedLevel, value);
        replaceChange(changedLevel);
        getAudio().play(SoundEffect::MenuMove);
    }

    // Draws the first that applies of: what the row's change removes, why it is read-only, and its help text.
    void drawHelp(DrawList& list) const {
        std::string warning = describeRemovedData(levelBeforeRow_, getLevel());
        if (warning.empty()) warning = getDisabledReason();
        drawText(list, settingHelpAnchor,
                 warning.empty() ? translate(getSettingRow(cursor_).helpText) : std::string_view{warning},
                 {Font::Text, warning.empty() ? colors::silver : colors::orange, Align::Center,
                  settingHelpPanel.width - 10});
    }

    EditorStatePtr state_;
    store::SettingsStore& settings_;
    std::string rememberedAuthorBeforeRow_;
    NumberEntry numberEntry_;
    sim::Level levelBeforeRow_; // as it was when the cursor entered its row
    TextField textField_{0};    // replaced on entering a text row
    int cursor_ = 0;
};

} // namespace

ScenePtr createLevelSettingsScene(SceneIo io, EditorStatePtr state, store::SettingsStore& settings) {
    return std::make_unique<LevelSettingsScene>(io, std::move(state), settings);
}

} // namespace tankcity::ui::editor
