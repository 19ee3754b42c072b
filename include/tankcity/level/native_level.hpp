#pragma once

#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/normalized_text.hpp"

// Tank City's own format (docs/levels.md).
namespace tankcity::level {

struct NativeSource;

// Both complete `parsed`, whose level has its default name and pace, and throw ParseError.
void readNativeLevel(NormalizedText& text, ParsedLevel& parsed);
void readNativeSource(const NativeSource& nativeSource, ParsedLevel& parsed);

// Returns every classic key, the mission keys that `level` uses, a blank line, and the grid with its markers
// in full. It reads back as the same level, except that the format cannot represent a partial brick cell,
// which becomes a full one.
std::string writeNativeLevel(const sim::Level& level, const std::optional<AuthorTime>& authorTime = {});

int countPartBricks(const sim::TileMap& map);

} // namespace tankcity::level
