#include "tankcity/ui/scenes/daily_expedition.hpp"

#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/menu.hpp"
#include "tankcity/ui/screen_elements.hpp"

namespace tankcity::ui {
namespace {

using match::DayNumber;

enum class DailyItem : std::uint8_t { Continue, Play, CopyResult };

constexpr Rect dailyTwistPanel{4, 25, 180, 114};
constexpr Rect dailyMenuPanel{4, 140, 180, 58};
constexpr Rect calendarPanel{185, 25, 195, 173};
constexpr int daysPerWeek = 7;
constexpr Size calendarCellSize{26, 16};

constexpr auto calendarMonthNames = makeEnumArray<int, std::string_view>(
    {markTranslatable("January"), markTranslatable("February"), markTranslatable("March"),
     markTranslatable("April"), markTranslatable("May"), markTranslatable("June"), markTranslatable("July"),
     markTranslatable("August"), markTranslatable("September"), markTranslatable("October"),
     markTranslatable("November"), markTranslatable("December")});

constexpr auto calendarWeekdayNames = makeEnumArray<int, std::string_view>(
    // TRANSLATORS: the days of the week, in two letters or one Chinese character
    {markTranslatable("Mo"), markTranslatable("Tu"), markTranslatable("We"), markTranslatable("Th"),
     markTranslatable("Fr"), markTranslatable("Sa"), markTranslatable("Su")});

DayNumber getFirstOfMonth(DayNumber date) {
    return match::makeDayNumber(match::getYear(date), match::getMonth(date), 1);
}

Rect getCalendarCell(int cellIndex) {
    return {calendarPanel.x + 7 + cellIndex % daysPerWeek * calendarCellSize.width,
            calendarPanel.y + 31 + cellIndex / daysPerWeek * calendarCellSize.height,
            calendarCellSize.width - 1, calendarCellSize.height - 1};
}

Rect getDayRect(DayNumber date) {
    return getCalendarCell(match::getWeekdayIndex(getFirstOfMonth(date)) + match::getDayOfMonth(date) - 1);
}

class DailyExpeditionScene final : public Scene {
public:
    DailyExpeditionScene(SceneIo io, ExpeditionServices services)
        : Scene(io), services_(std::move(services)), today_(services_.getToday()), selectedDate_(today_),
          menu_(createMenu()) {}

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        if (const DayNumber date = services_.getToday(); date != today_) {
            selectedDate_ = today_ = date;
            menu_ = createMenu();
        }
        if (action == UiAction::Back) return goBack();
        updateCalendar(action);
        const std::optional<DailyItem> item = menu_.update(action, getMouse(), getAudio());
        if (item == DailyItem::CopyResult || action == UiAction::Copy) copySelectedResult();
        if (item == DailyItem::Play)
            return OpenSetup{services_.sessions.createDailyExpeditionSession(today_)};
        if (const store::ExpeditionResult* result = findResult(today_);
            item == DailyItem::Continue && result != nullptr)
            return ContinueMatch{result->sessionId};
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("DAILY EXPEDITION"));
        for (const Rect& panel : {dailyTwistPanel, dailyMenuPanel, calendarPanel}) drawPanel(list, panel);
        drawTwist(list);
        drawCalendar(list);
        menu_.draw(frame);
        drawFooter(frame,
                   {makePrompt(UiAction::Left, UiAction::Right, translate("day")),
                    makePrompt(UiAction::PageUp, UiAction::PageDown, translate("month")), makeBackPrompt()});
    }

private:
    const store::ExpeditionResult* findResult(DayNumber date) const {
        return services_.getProgress().findDaily(date);
    }

    // A game cannot be continued while a room is open.
    Menu<DailyItem> createMenu() const {
        const store::ExpeditionResult* result = findResult(today_);
        std::vector<MenuItem<DailyItem>> items{
            {DailyItem::Play, result == nullptr ? markTranslatable("PLAY") : markTranslatable("PRACTISE")}};
        if (result != nullptr && !services_.sessions.isOnline() &&
            std::ranges::contains(services_.saves.listIds(), result->sessionId))
            items.insert(items.begin(), {DailyItem::Continue, markTranslatable("CONTINUE")});
        if (!services_.getProgress().dailies.empty())
            items.push_back({DailyItem::CopyResult, markTranslatable("COPY RESULT")});
        return {dailyMenuPanel, items};
    }

    void updateCalendar(std::optional<UiAction> action) {
        const DayNumber first = getFirstOfMonth(selectedDate_);
        const int dayCount = match::countDaysInMonth(first);
        int offset = getHorizontalDelta(action);
        if (action == UiAction::PageUp) offset = -match::getDayOfMonth(selectedDate_);
        if (action == UiAction::PageDown) offset = first + dayCount - selectedDate_;
        if (const std::optional<int> dayIndex = findIndexAt(
                getMouse().clickedAt, dayCount, [first](int index) { return getDayRect(first + index); }))
            offset = first + *dayIndex - selectedDate_;
        if (offset == 0 || match::countDaysSinceEpoch(selectedDate_) + offset < 0) return;
        selectedDate_ = std::min(match::addDays(selectedDate_, offset), today_);
        getAudio().play(SoundEffect::MenuMove);
    }

    void copySelectedResult() const {
        if (const store::ExpeditionResult* result = findResult(selectedDate_))
            copyExpeditionResult(getIo(), *result, store::TryKind::Counted);
        else
            getToast().showError(translate("That day has no result"), {});
    }

    void drawTwist(DrawList& list) const {
        const Rect content = dailyTwistPanel.inflate(-6);
        const match::Twist& twist = match::getTwist(today_);
        const bool isCounted = findResult(today_) == nullptr;
        const int textLeft = content.x + 37;
        const int textWidth = content.getRight() - textLeft;
        list.drawSprite(twist.gifts.empty() ? render::getChassisPicture(twist.chassis)
                                            : render::getUpgradePicture(twist.gifts.front()),
                        content.getTopLeft());
        drawText(list, {textLeft, content.y + 3}, translate("Today's twist"),
                 {.color = colors::steel, .maxWidth = textWidth});
        drawText(list, {textLeft, content.y + 18}, translate(twist.title),
                 {Font::Bold, colors::yellow, Align::Left, textWidth});
        drawParagraph(list, {content.x, content.y + 37, content.width, 3 * textLineHeight},
                      translate(twist.description), {.color = colors::untinted});
        list.fillRect({content.x, content.getBottom() - 27, content.width, 1}, colors::slate);
        drawParagraph(list, {content.x, content.getBottom() - 23, content.width, 2 * textLineHeight},
                      isCounted ? translate("Your first try counts. No rewind, no restart.")
                                : translate("Today's try is used. A new run is practice."),
                      {.color = isCounted ? colors::mint : colors::sky});
    }

    // A day with a try has a bar for the stages that it won.
    void drawDay(DrawList& list, DayNumber date) const {
        const Rect cell = getDayRect(date);
        const store::ExpeditionResult* result = findResult(date);
        Color textColor = date > today_ ? colors::slate : colors::steel;
        list.fillRect(cell, date > today_ ? colors::night : colors::charcoal);
        if (result != nullptr) {
            textColor = result->isWon() ? colors::ink : colors::untinted;
            list.fillRect(cell, result->isWon() ? colors::headlineGold : colors::blue);
            if (!result->isWon())
                list.fillRect({cell.x, cell.getBottom() - 3,
                               cell.width * result->countWonStages() / level::expeditionStageCount, 3},
                              colors::frost);
        }
        drawText(list, {cell.getCenter().x, cell.y + 2}, FixedString{"{}", match::getDayOfMonth(date)},
                 {.color = textColor, .align = Align::Center});
        if (date == today_) list.drawOutline(cell, colors::untinted);
        if (date == selectedDate_) list.drawOutline(cell.inflate(1), colors::yellow);
    }

    void drawCalendar(DrawList& list) const {
        const Rect content = calendarPanel.inflate(-6);
        const TextStyle centered{Font::Text, colors::untinted, Align::Center, content.width};
        const DayNumber first = getFirstOfMonth(selectedDate_);
        drawText(list, {content.getCenter().x, content.y},
                 translateFixed(IN_CONTEXT("month and year", "{} {}"),
                                translate(calendarMonthNames[match::getMonth(first) - 1]),
                                match::getYear(first)),
                 centered);
        for (int index = 0; index < daysPerWeek; ++index)
            drawText(list, {getCalendarCell(index).getCenter().x, content.y + 13},
                     translate(calendarWeekdayNames[index]),
                     {Font::Text, colors::steel, Align::Center, calendarCellSize.width});
        for (int index = 0; index < match::countDaysInMonth(first); ++index) drawDay(list, first + index);

        const store::ExpeditionResult* result = findResult(selectedDate_);
        drawText(list, {content.getCenter().x, content.getBottom() - 28 - textLineHeight},
                 translate(match::getTwist(selectedDate_).title), centered);
        drawText(
            list, {content.getCenter().x, content.getBottom() - 28},
            result != nullptr ? formatRunProgress(*result) : std::string{translate("Not played")},
            {Font::Text, result != nullptr ? colors::yellow : colors::steel, Align::Center, content.width});
        list.fillRect({content.x, content.getBottom() - 15, content.width, 1}, colors::slate);
        drawStreaks(list, {content.x, content.getBottom() - 12, content.width, iconLineHeight});
    }

    // The current streak alternates with the longest one, if that is longer.
    void drawStreaks(DrawList& list, const Rect& line) const {
        constexpr int alternationTicks = 3 * sim::ticksPerSecond;
        const int dayCount = services_.getProgress().getStreak(today_);
        const int longestDayCount = services_.getProgress().getLongestStreak();
        if (longestDayCount > dayCount && elapsedTicks_ / alternationTicks % 2 == 1)
            drawText(list, {line.getCenter().x, line.y + 1},
                     translatePlural("Longest streak: {} day", "Longest streak: {} days", longestDayCount),
                     {Font::Text, colors::silver, Align::Center, line.width});
        else
            drawStreakLine(list, line, dayCount, elapsedTicks_);
    }

    ExpeditionServices services_;
    DayNumber today_;
    DayNumber selectedDate_; // never after today_
    Menu<DailyItem> menu_;
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createDailyExpeditionScene(SceneIo io, ExpeditionServices services) {
    return std::make_unique<DailyExpeditionScene>(io, std::move(services));
}

} // namespace tankcity::ui
