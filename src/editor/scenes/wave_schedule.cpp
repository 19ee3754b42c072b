#include "tankcity/editor/scenes/wave_schedule.hpp"

#include "tankcity/editor/piece_drawing.hpp"
#include "tankcity/editor/setting_rows.hpp"
#include "tankcity/editor/wave_edits.hpp"
#include "tankcity/render/keyed_table.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/screen_elements.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui::editor {
namespace {

enum class RunField : std::uint8_t { Count, Entry, Start };

struct RunColumn {
    RunField id{};
    std::string_view heading; // untranslated, as is helpText
    std::string_view helpText;
    int x = 0;
    int width = 0;
    NumberFormat format = NumberFormat::Integer;
};

constexpr auto runColumns = render::makeKeyedTable<RunColumn>({
    {RunField::Count, markTranslatable("Count"), markTranslatable("The number of enemies in this run."), 90,
     42},
    {RunField::Entry, markTranslatable("Entry"),
     markTranslatable("With \"any\", enemies use each entry in turn."), 136, 44,
     NumberFormat::OptionalInteger},
    {RunField::Start, markTranslatable("Start"),
     markTranslatable("This run and all later runs wait until then."), 184, 52, NumberFormat::Seconds},
});

constexpr Rect runPanel{4, 27, 240, 148};
constexpr Rect entryMapPanel{246, 27, 134, 148};
constexpr Rect runHelpPanel{4, 176, 376, 21};
constexpr int runArrowWidth = 12;
constexpr int runRowHeight = 18;
constexpr int visibleRunCount = 7;

// The value of RunField::Entry is the entry's 1-based number, or 0 for any entry.
int getFieldValue(const sim::Arrivals& arrivals, ArrivalRun run, RunField field) {
    const sim::Arrival arrival = arrivals[run.firstIndex];
    switch (field) {
    case RunField::Count: return run.count;
    case RunField::Entry: return arrival.entryIndex ? *arrival.entryIndex + 1 : 0;
    case RunField::Start: return arrival.startSecond;
    }
    std::unreachable();
}

ValueRange getFieldRange(const sim::Level& level, ArrivalRun run, RunField field) {
    switch (field) {
    case RunField::Count: return {1, sim::maxArrivals - level.wave.arrivals.size() + run.count};
    case RunField::Entry: return {0, level.layout.enemySpawnPoints.size()};
    case RunField::Start: return {0, sim::maxMissionSeconds};
    }
    std::unreachable();
}

void setFieldValue(sim::Arrivals& arrivals, ArrivalRun run, RunField field, int value) {
    if (field == RunField::Count) {
        resizeRun(arrivals, run, value);
        return;
    }
    for (int index = run.firstIndex; index < run.getEndIndex(); ++index) {
        if (field == RunField::Start)
            arrivals[index].startSecond = static_cast<std::uint16_t>(value);
        else
            arrivals[index].entryIndex =
                value > 0 ? std::optional{static_cast<std::uint8_t>(value - 1)} : std::nullopt;
    }
}

FixedString formatFieldValue(RunField field, int value) {
    if (field == RunField::Start) return value > 0 ? render::formatSeconds(value) : translateFixed("none");
    return field == RunField::Entry && value == 0 ? translateFixed("any") : FixedString{"{}", value};
}

class WaveScheduleScene final : public Scene {
public:
    WaveScheduleScene(SceneIo io, EditorStatePtr state)
        : Scene(io), state_(std::move(state)), runs_(listRuns(getArrivals())) {
        selectField(0, RunField::Entry);
    }

    InputMode getInputMode() const override {
        return numberEntry_.isActive() ? InputMode::Typing : InputMode::Digits;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        state_->update(getToast(), getAudio());
        const NumberEntry::Result entry =
            numberEntry_.update(getIo(), action, getNumberSpec(), getEntryRect());
        if (entry.value) setField(*entry.value);
        if (entry.isInputConsumed) return {};
        if (action == UiAction::Back) return goBack();
        if (action) handleAction(*action);
        if (const int rowCount = getMouse().rowsScrolled; rowCount != 0)
            selectField(std::clamp(runIndex_ + rowCount, 0, getRunCount() - 1), field_);
        if (const std::optional<Point> click = getMouse().clickedAt) handleClick(*click);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("SCHEDULE"));
        for (const Rect& panel : {runPanel, entryMapPanel, runHelpPanel}) drawPanel(list, panel);
        drawText(list, {runPanel.x + 8, runPanel.y + 5},
                 translateFixed("{} of {}", runIndex_ + 1, getRunCount()),
                 {.color = colors::steel, .maxWidth = 76});
        for (const RunColumn& column : runColumns)
            drawText(list, {column.x + column.width / 2, runPanel.y + 5}, translate(column.heading),
                     {Font::Text, colors::steel, Align::Center, column.width});
        for (int runIndex = topRunIndex_; runIndex < getVisibleEndIndex(); ++runIndex)
            drawRun(list, runIndex);
        drawEntryMap(list);
        constexpr Point helpAnchor{runHelpPanel.getCenter().x, runHelpPanel.y + 5};
        if (numberEntry_.isActive()) {
            numberEntry_.drawField(frame.overlayLayer, getEntryRect());
            numberEntry_.drawHelp(list, helpAnchor, runHelpPanel.width - 10);
            NumberEntry::drawPrompts(frame, getPrompts());
            return;
        }
        const bool canType = getInput().activeDevice == DeviceType::Keyboard;
        drawText(list, helpAnchor, translate(runColumns[field_].helpText),
                 {.align = Align::Center, .maxWidth = runHelpPanel.width - 10});
        drawFooter(frame, {makePrompt(UiAction::Left, UiAction::Right,
                                      canType ? translate("change, or type") : translate("change")),
                           makePrompt(UiAction::Confirm, translate("column")),
                           makePrompt(UiAction::Secondary, translate("split")),
                           makePrompt(UiAction::Back, translate("done"))});
    }

private:
    const sim::Level& getLevel() const { return state_->document.getLevel(); }
    const sim::Arrivals& getArrivals() const { return getLevel().wave.arrivals; }
    int getRunCount() const { return static_cast<int>(runs_.size()); }
    int getVisibleEndIndex() const { return std::min(topRunIndex_ + visibleRunCount, getRunCount()); }
    ArrivalRun getRun(int runIndex) const { return runs_[static_cast<std::size_t>(runIndex)]; }

    Rect getRowRect(int runIndex) const {
        return {runPanel.x + 5, runPanel.y + 17 + (runIndex - topRunIndex_) * runRowHeight,
                runPanel.width - 10, runRowHeight};
    }

    Rect getFieldRect(int runIndex, RunField field) const {
        return {runColumns[field].x, getRowRect(runIndex).y, runColumns[field].width, runRowHeight};
    }

    Rect getEntryRect() const {
        return centerIn(getFieldRect(runIndex_, field_), {runColumns[field_].width - 6, textHeight});
    }

    NumberSpec getNumberSpec() const {
        const ArrivalRun run = getRun(runIndex_);
        return {runColumns[field_].format, getFieldRange(getLevel(), run, field_),
                getFieldValue(getArrivals(), run, field_)};
    }

    void selectField(int runIndex, RunField field) {
        runIndex_ = runIndex;
        field_ = field;
        topRunIndex_ = std::clamp(topRunIndex_, runIndex - visibleRunCount + 1, runIndex);
        arrivalsBeforeField_ = getArrivals();
        runBeforeField_ = getRun(runIndex);
    }

    void handleAction(UiAction action) {
        if (const int delta = getHorizontalDelta(action); delta != 0) {
            stepField(delta);
        } else if (action == UiAction::Secondary) {
            splitRun();
        } else if (action == UiAction::Confirm || action == UiAction::PageDown ||
                   action == UiAction::PageUp) {
            const int fieldDelta = action == UiAction::PageUp ? -1 : 1;
            selectField(runIndex_, static_cast<RunField>(
                                       wrapIndex(static_cast<int>(field_), fieldDelta, runColumns.size())));
        } else {
            selectField(wrapIndex(runIndex_, getVerticalDelta(action), getRunCount()), field_);
        }
        getAudio().play(SoundEffect::MenuMove);
    }

    // A click on a row selects it. One on a field's arrow also steps the value, and one on the value edits
    // it.
    void handleClick(Point position) {
        const std::optional<int> rowOffset =
            findIndexAt(position, getVisibleEndIndex() - topRunIndex_,
                        [this](int offset) { return getRowRect(topRunIndex_ + offset); });
        if (!rowOffset) return;
        const int runIndex = topRunIndex_ + *rowOffset;
        if (runIndex != runIndex_) selectField(runIndex, field_);
        for (const RunColumn& column : runColumns) {
            const Rect rect = getFieldRect(runIndex, column.id);
            if (!rect.containsPoint(position)) continue;
            if (column.id != field_) selectField(runIndex, column.id);
            if (std::abs(position.x - rect.getCenter().x) < rect.width / 2 - runArrowWidth)
                numberEntry_.begin(getNumberSpec());
            else
                stepField(position.x < rect.getCenter().x ? -1 : 1);
        }
        getAudio().play(SoundEffect::MenuMove);
    }

    void stepField(int delta) {
        const NumberSpec spec = getNumberSpec();
        setField(stepValue(spec.value, delta * (field_ == RunField::Start ? secondsStep : 1), spec.range));
    }

    // Replaces this field's previous change, so that a field is one undo step, and reducing a count and
    // raising it again keeps the carriers.
    void setField(int value) {
        if (getArrivals() != arrivalsBeforeField_) state_->document.undo();
        sim::Level level = getLevel();
        setFieldValue(level.wave.arrivals, runBeforeField_, field_, value);
        state_->document.applyChange(level);
        if (field_ != RunField::Count) return;
        runs_[static_cast<std::size_t>(runIndex_)].count = value;
        for (std::size_t index = 1; index < runs_.size(); ++index)
            runs_[index].firstIndex = runs_[index - 1].getEndIndex();
    }

    // Divides the selected run into halves, and selects the second.
    void splitRun() {
        const ArrivalRun run = getRun(runIndex_);
        if (run.count < 2) return;
        const int secondCount = run.count / 2;
        runs_[static_cast<std::size_t>(runIndex_)].count -= secondCount;
        runs_.insert(runs_.begin() + runIndex_ + 1, {run.getEndIndex() - secondCount, secondCount});
        selectField(runIndex_ + 1, field_);
    }

    void drawRun(DrawList& list, int runIndex) const {
        const Rect rect = getRowRect(runIndex);
        const sim::EnemyKind kind = getArrivals()[getRun(runIndex).firstIndex].kind;
        if (runIndex == runIndex_) list.fillRect(rect, colors::charcoal);
        list.drawSprite(render::getEnemySprite(kind, {Direction::Down}), rect.getTopLeft() + Point{2, 1});
        drawText(list, rect.getTopLeft() + Point{21, 4}, getEnemyName(kind), {.maxWidth = 58});
        for (const RunColumn& column : runColumns) drawField(list, runIndex, column.id);
    }

    // A default value is dimmed, as is a start time that an earlier run's makes irrelevant.
    void drawField(DrawList& list, int runIndex, RunField field) const {
        const ArrivalRun run = getRun(runIndex);
        const Rect rect = getFieldRect(runIndex, field);
        const int value = getFieldValue(getArrivals(), run, field);
        const int defaultValue =
            field == RunField::Start ? getInheritedStartSecond(getArrivals(), run.firstIndex) : 0;
        const bool isSelected = runIndex == runIndex_ && field == field_;
        const Color unselectedColor = value > defaultValue ? colors::untinted : colors::steel;
        drawText(list, {rect.getCenter().x, rect.y + 4}, formatFieldValue(field, value),
                 {Font::Text, isSelected ? colors::yellow : unselectedColor, Align::Center, rect.width - 16});
        const ValueRange range = getFieldRange(getLevel(), run, field);
        drawArrows(list, rect, isSelected ? colors::yellow : colors::slate,
                   [&](int delta) { return value != (delta < 0 ? range.min : range.max); });
    }

    // The bounds are a multiple of the map's size, so that the minimap fills them exactly.
    void drawEntryMap(DrawList& list) const {
        const sim::Level& level = getLevel();
        const Rect area = entryMapPanel.inflate(-7);
        const int scale =
            std::min(area.width / level.map.getColumnCount(), area.height / level.map.getRowCount());
        const Rect bounds =
            centerIn(area, {level.map.getColumnCount() * scale, level.map.getRowCount() * scale});
        drawMinimap(list, bounds, level);
        const std::optional<std::uint8_t> selectedIndex =
            getArrivals()[getRun(runIndex_).firstIndex].entryIndex;
        for (int index = 0; const Cell entry : level.layout.enemySpawnPoints) {
            const Rect entryRect{bounds.x + entry.column * scale, bounds.y + entry.row * scale, 2 * scale,
                                 2 * scale};
            const Rect badge = centerIn(entryRect, entryBadgeSize);
            if (selectedIndex == index) list.fillRect(badge.inflate(1), colors::yellow);
            drawEntryBadge(list, badge.getTopLeft(), index,
                           selectedIndex == index ? colors::yellow : colors::untinted);
            ++index;
        }
    }

    EditorStatePtr state_;
    std::vector<ArrivalRun> runs_; // not recomputed, so that rows do not merge while their values are equal
    int runIndex_ = 0;
    int topRunIndex_ = 0;
    RunField field_ = RunField::Entry;
    sim::Arrivals arrivalsBeforeField_; // as they were when the cursor entered its field
    ArrivalRun runBeforeField_;
    NumberEntry numberEntry_;
};

} // namespace

ScenePtr createWaveScheduleScene(SceneIo io, EditorStatePtr state) {
    return std::make_unique<WaveScheduleScene>(io, std::move(state));
}

} // namespace tankcity::ui::editor
