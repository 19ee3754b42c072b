#pragma once

#include "tankcity/match/expedition/expedition_state.hpp"

#include <string>

// Calendar arithmetic on a DayNumber. It does not depend on the clock or the time zone.
namespace tankcity::match {

constexpr DayNumber makeDayNumber(int year, int month, int day) {
    return year * 10'000 + month * 100 + day;
}
constexpr int getYear(DayNumber date) {
    return date / 10'000;
}
constexpr int getMonth(DayNumber date) { // from 1
    return date / 100 % 100;
}
constexpr int getDayOfMonth(DayNumber date) { // from 1
    return date % 100;
}

// Whether `date` is in dayNumberRange and exists in the calendar.
bool isValidDate(DayNumber date);

int countDaysSinceEpoch(DayNumber date); // 0 for 19700101
DayNumber addDays(DayNumber date, int dayCount);
int getWeekdayIndex(DayNumber date); // 0 for Monday
int countDaysInMonth(DayNumber date);

std::string formatDayNumber(DayNumber date); // as in 2027-01-31

} // namespace tankcity::match
