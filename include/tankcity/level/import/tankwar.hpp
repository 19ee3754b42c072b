#pragma once

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/level/level_reader.hpp"

// The `.lvl` format of TankWar: `%KEY:value` lines, and 26 rows of 26 letters.
namespace tankcity::level {

bool isTankWar(const std::vector<TextSpan>& lines);

// Completes `parsed`, whose level has its default name and pace. Throws ParseError.
void readTankWar(const std::vector<TextSpan>& lines, ParsedLevel& parsed);

} // namespace tankcity::level
