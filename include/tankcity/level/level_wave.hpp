#pragma once

#include "tankcity/level/level_tokenizer.hpp"
#include "tankcity/sim/level.hpp"

#include <span>

namespace tankcity::level {

// Reads the keys pace, enemies, carriers and at-once into `wave`, which has its default pace, for a level
// with `entryCount` entries. Throws ParseError.
void readWave(const LevelLines& lines, int entryCount, sim::Wave& wave);

// Returns a line for each of those keys.
std::string writeWave(const sim::Wave& wave);

// Adds runs such as "12 basic, 4*fast from 2 at 20s", from a list with one span for each line. Throws
// ParseError.
void addEnemies(std::span<const TextSpan> listLines, int entryCount, sim::Arrivals& arrivals);

// Returns a kind that a wave may hold. Ignores case, and accepts "armor".
std::optional<sim::EnemyKind> findEnemyKind(TextSpan word);

// Whether `text` starts with "from" or "at", and a number.
bool startsWithRunClause(TextSpan text);

// Consumes a number from `minSeconds` to sim::maxMissionSeconds, and its optional unit. Throws ParseError.
int parseSeconds(TextSpan& text, int minSeconds, std::string_view description);

// Consumes "s", "sec" or "seconds", if `text` starts with one.
void skipSecondsUnit(TextSpan& text);

} // namespace tankcity::level
