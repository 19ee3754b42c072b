#pragma once

#include "tankcity/match/difficulty_rating.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// A provisional rating is drawn dimmed.
enum class RatingStatus : std::uint8_t { Provisional, Final };

inline constexpr int difficultyPipsWidth = 19;
inline constexpr int difficultyPipsHeight = 7;

// Returns one translated word in lower case.
std::string_view getGradeName(match::DifficultyGrade grade);

// The same word in upper case, for Font::Headline.
std::string_view getGradeHeadline(match::DifficultyGrade grade);

Color getGradeColor(match::DifficultyGrade grade);

// Draws five bars of increasing height, of which Trivial lights one and Brutal all. Unwinnable is a cross.
void drawDifficultyPips(DrawList& list, Point topLeft, match::DifficultyGrade grade,
                        RatingStatus status = RatingStatus::Final);

// Draws the pips and then the grade's name, as one line of Font::Text that is at most `maxWidth` wide.
void drawDifficultyLabel(DrawList& list, Point topLeft, int maxWidth, match::DifficultyGrade grade,
                         RatingStatus status = RatingStatus::Final);

} // namespace tankcity::ui
