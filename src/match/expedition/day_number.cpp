#include "tankcity/match/expedition/day_number.hpp"

#include "tankcity/core/format.hpp"

#include <chrono>

namespace tankcity::match {
namespace {

std::chrono::year_month_day toCalendarDate(DayNumber date) {
    return std::chrono::year{getYear(date)} / getMonth(date) / getDayOfMonth(date);
}

} // namespace

bool isValidDate(DayNumber date) {
    return dayNumberRange.min <= date && date <= dayNumberRange.max && toCalendarDate(date).ok();
}

int countDaysSinceEpoch(DayNumber date) {
    return static_cast<int>(std::chrono::sys_days{toCalendarDate(date)}.time_since_epoch().count());
}

DayNumber addDays(DayNumber date, int dayCount) {
    const std::chrono::year_month_day sum{std::chrono::sys_days{toCalendarDate(date)} +
                                          std::chrono::days{dayCount}};
    return makeDayNumber(int{sum.year()}, static_cast<int>(unsigned{sum.month()}),
                         static_cast<int>(unsigned{sum.day()}));
}

int getWeekdayIndex(DayNumber date) {
    return static_cast<int>(std::chrono::weekday{toCalendarDate(date)}.iso_encoding()) - 1;
}

int countDaysInMonth(DayNumber date) {
    return static_cast<int>(
        unsigned{(std::chrono::year{getYear(date)} / getMonth(date) / std::chrono::last).day()});
}

std::string formatDayNumber(DayNumber date) {
    return formatText("{:04}-{:02}-{:02}", getYear(date), getMonth(date), getDayOfMonth(date));
}

} // namespace tankcity::match
