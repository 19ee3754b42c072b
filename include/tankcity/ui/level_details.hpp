#pragma once

#include "tankcity/match/author_run.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/ui/author_time_view.hpp"
#include "tankcity/ui/common_types.hpp"

// The details panel of the level browser.
namespace tankcity::ui {

// Returns "20 enemies", "boss fight" or the like.
std::string formatLevelObjective(const sim::Level& level);

// Draws the level with its record and its warnings, which rotate as `tick` advances; or the file's error.
// `authorRun` may be null.
void drawLevelDetails(DrawList& list, const Rect& bounds, const store::LevelFile& file,
                      const store::LevelRecord& record, const match::AuthorRun* authorRun, int tick,
                      AuthorComparison comparison = AuthorComparison::None);

// Explains a row that stands for a command. Each of at most two `paragraphs` has up to four lines.
void drawCommandHelp(DrawList& list, const Rect& bounds, std::string_view title,
                     std::initializer_list<std::string_view> paragraphs);

void drawHowToAddLevel(DrawList& list, const Rect& bounds, std::string_view directoryName);

} // namespace tankcity::ui
