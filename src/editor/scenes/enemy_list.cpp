#include "tankcity/editor/scenes/enemy_list.hpp"

#include "tankcity/editor/piece_drawing.hpp"
#include "tankcity/editor/playfield_drawing.hpp"
#include "tankcity/editor/wave_edits.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/screen_elements.hpp"

#include <algorithm>
#include <utility>
#include <variant>

namespace tankcity::ui::editor {
namespace {

struct ToggleCarrier {};
struct RemoveEnemy {};

// An enemy type is the tool that sets it.
using EnemyListTool = std::variant<sim::EnemyKind, ToggleCarrier, RemoveEnemy>;

constexpr auto enemyListTools = [] {
    EnumArray<int, EnemyListTool, sim::waveEnemyKinds.size() + 2> tools{};
    int index = 0;
    for (const sim::EnemyKind kind : sim::waveEnemyKinds) tools[index++] = kind;
    tools[index] = ToggleCarrier{};
    tools[index + 1] = RemoveEnemy{};
    return tools;
}();

constexpr int slotsPerRow = 20;
constexpr int visibleSlotRowCount = 4;
constexpr int visibleSlotCount = slotsPerRow * visibleSlotRowCount;
constexpr int slotSize = 18;
constexpr int slotRowHeight = 26; // a slot, and its schedule marks below it
constexpr Rect enemyToolPanel{4, 27, 376, 42};
constexpr Rect enemyGridPanel{4, 70, 376, 126};

constexpr int enemyToolWidth = 20;
constexpr int enemyToolStripWidth = enemyListTools.size() * enemyToolWidth;
constexpr int enemyToolMargin = (enemyToolPanel.width - enemyToolStripWidth) / 2;
static_assert(enemyToolMargin >= 5, "the tool panel holds at most 18 tools");

Rect getEnemyToolRect(int toolIndex) {
    return {enemyToolPanel.x + enemyToolMargin + toolIndex * enemyToolWidth, enemyToolPanel.y + 5,
            enemyToolWidth, 20};
}

std::string_view getEnemyToolName(const EnemyListTool& tool) {
    if (const auto* type = std::get_if<sim::EnemyKind>(&tool)) return getEnemyName(*type);
    return std::holds_alternative<ToggleCarrier>(tool) ? translate("carrier") : translate("remove");
}

// Marks the entry of each arrival that has one, and each arrival that delays the wave.
void drawArrivalSchedule(DrawList& list, const Rect& slot, const sim::Arrivals& arrivals, int index) {
    const sim::Arrival arrival = arrivals[index];
    if (arrival.entryIndex) drawEntryBadge(list, {slot.x + 10, slot.getBottom() - 1}, *arrival.entryIndex);
    if (arrival.startSecond > getInheritedStartSecond(arrivals, index))
        list.drawSprite(getIconSprite(Icon::Clock), {slot.x + 1, slot.getBottom()});
}

FixedString formatSlotStatus(const sim::Arrivals& arrivals, int index) {
    const sim::Arrival arrival = index < arrivals.size() ? arrivals[index] : sim::Arrival{};
    const FixedString startTime = render::formatSeconds(arrival.startSecond);
    if (arrival.entryIndex)
        return arrival.startSecond > 0
                   ? translateFixed("Number {}, from entry {}, after {}.", index + 1, *arrival.entryIndex + 1,
                                    startTime.toView())
                   : translateFixed("Number {}, from entry {}.", index + 1, *arrival.entryIndex + 1);
    return arrival.startSecond > 0
               ? translateFixed("Number {}, after {}.", index + 1, startTime.toView())
               : translateFixed("Number {}. Stamp past the end to make the list longer.", index + 1);
}

void drawArrival(DrawList& list, Point center, sim::Arrival arrival) {
    const bool isCarrier = arrival.cargo == sim::Cargo::PowerUp;
    list.drawSpriteCentered(render::getEnemySprite(arrival.kind, {Direction::Down}, 0,
                                                   isCarrier ? render::Flash::On : render::Flash::Off),
                            center);
    if (isCarrier) list.drawSprite(getIconSprite(Icon::Star), center);
}

class EnemyListScene final : public Scene {
public:
    EnemyListScene(SceneIo io, EditorStatePtr state) : Scene(io), state_(std::move(state)) {}

    SceneTransition update(std::optional<UiAction> action) override {
        state_->update(getToast(), getAudio());
        if (action == UiAction::Back) return goBack();
        if (action) handleAction(*action);
        topRow_ = std::clamp(topRow_ + getMouse().rowsScrolled, 0,
                             sim::maxArrivals / slotsPerRow - visibleSlotRowCount);
        toolIndex_ =
            findIndexAt(getMouse().clickedAt, enemyListTools.size(), getEnemyToolRect).value_or(toolIndex_);
        handleDrag();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        const sim::Arrivals& arrivals = state_->document.getLevel().wave.arrivals;
        drawMenuBackground(list, translatePlural("{} ENEMY", "{} ENEMIES", arrivals.size()));
        for (const Rect& panel : {enemyToolPanel, enemyGridPanel}) drawPanel(list, panel);
        for (int toolIndex = 0; toolIndex < enemyListTools.size(); ++toolIndex) drawTool(list, toolIndex);
        drawText(list, {enemyToolPanel.getCenter().x, enemyToolPanel.y + 26}, getEnemyToolName(getTool()),
                 {Font::Text, colors::yellow, Align::Center, enemyToolPanel.width - 10});
        for (int index = getFirstVisibleIndex(); index < getFirstVisibleIndex() + visibleSlotCount; ++index) {
            const Rect slot = getSlotRect(index);
            list.fillRect(slot.inflate(-1), index < arrivals.size() ? colors::slate : colors::ink);
            if (index < arrivals.size()) {
                drawArrival(list, slot.getCenter(), arrivals[index]);
                drawArrivalSchedule(list, slot, arrivals, index);
            }
            if (index == cursor_) list.drawOutline(slot, colors::yellow);
        }
        drawText(list, {enemyGridPanel.getCenter().x, enemyGridPanel.getBottom() - 16},
                 formatSlotStatus(arrivals, cursor_),
                 {Font::Text, colors::steel, Align::Center, enemyGridPanel.width - 10});
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("stamp")),
                           makePrompt(UiAction::Secondary, translate("next stamp")),
                           makePrompt(UiAction::Back, translate("done"))});
    }

private:
    const EnemyListTool& getTool() const { return enemyListTools[toolIndex_]; }
    bool isSettingType() const { return std::holds_alternative<sim::EnemyKind>(getTool()); }
    int getFirstVisibleIndex() const { return topRow_ * slotsPerRow; }

    Rect getSlotRect(int index) const {
        return {enemyGridPanel.x + 8 + index % slotsPerRow * slotSize,
                enemyGridPanel.y + 6 + (index / slotsPerRow - topRow_) * slotRowHeight, slotSize, slotSize};
    }

    void handleAction(UiAction action) {
        if (action == UiAction::Confirm) {
            applyTool(cursor_);
            if (isSettingType()) moveCursorTo(cursor_ + 1);
        } else if (const std::optional<Direction> direction = toDirection(action)) {
            const Point step = toUnitVector(*direction);
            moveCursorTo(cursor_ + step.x + step.y * slotsPerRow);
        } else if (action == UiAction::Secondary || action == UiAction::PageDown ||
                   action == UiAction::PageUp) {
            toolIndex_ = wrapIndex(toolIndex_, action == UiAction::PageUp ? -1 : 1, enemyListTools.size());
        }
        getAudio().play(SoundEffect::MenuMove);
    }

    void moveCursorTo(int index) {
        if (index >= 0 && index < sim::maxArrivals) cursor_ = index;
        topRow_ = std::clamp(topRow_, cursor_ / slotsPerRow - visibleSlotRowCount + 1, cursor_ / slotsPerRow);
    }

    // A drag sets the type of every slot that it crosses within a row.
    void handleDrag() {
        const std::optional<int> offset =
            findIndexAt(getMouse().draggedTo, visibleSlotCount,
                        [this](int slot) { return getSlotRect(getFirstVisibleIndex() + slot); });
        if (!offset) return;
        const int previousIndex = std::exchange(cursor_, getFirstVisibleIndex() + *offset);
        if (getMouse().clickedAt)
            applyTool(cursor_);
        else if (isSettingType())
            applyTool(previousIndex / slotsPerRow == cursor_ / slotsPerRow ? previousIndex : cursor_);
    }

    // An enemy type applies from `startIndex` to the cursor, and the other tools only at the cursor.
    void applyTool(int startIndex) {
        sim::Level level = state_->document.getLevel();
        sim::Arrivals& arrivals = level.wave.arrivals;
        if (const auto* type = std::get_if<sim::EnemyKind>(&getTool())) {
            for (int index = std::min(startIndex, cursor_); index <= std::max(startIndex, cursor_); ++index)
                setArrival(arrivals, index, *type);
        } else if (std::holds_alternative<RemoveEnemy>(getTool())) {
            removeArrival(arrivals, std::min(cursor_, arrivals.size() - 1));
        } else if (cursor_ < arrivals.size()) {
            sim::Cargo& cargo = arrivals[cursor_].cargo;
            cargo = cargo == sim::Cargo::None ? sim::Cargo::PowerUp : sim::Cargo::None;
        }
        state_->document.applyChange(level);
    }

    void drawTool(DrawList& list, int toolIndex) const {
        const EnemyListTool& tool = enemyListTools[toolIndex];
        const Rect rect = getEnemyToolRect(toolIndex);
        if (toolIndex == toolIndex_) {
            list.fillRect(rect, colors::charcoal);
            list.drawOutline(rect, colors::yellow);
        }
        if (const auto* type = std::get_if<sim::EnemyKind>(&tool))
            drawArrival(list, rect.getCenter(), {*type});
        else if (std::holds_alternative<ToggleCarrier>(tool))
            drawArrival(list, rect.getCenter(), {sim::EnemyKind::Basic, sim::Cargo::PowerUp});
        else
            drawDeathSymbol(list, rect.getCenter());
    }

    EditorStatePtr state_;
    int toolIndex_ = 0;
    int cursor_ = 0;
    int topRow_ = 0;
};

} // namespace

ScenePtr createEnemyListScene(SceneIo io, EditorStatePtr state) {
    return std::make_unique<EnemyListScene>(io, std::move(state));
}

} // namespace tankcity::ui::editor
