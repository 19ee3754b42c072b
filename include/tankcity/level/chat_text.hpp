#pragma once

#include "tankcity/level/level_reader.hpp"

// Finds a level in a chat message that has no code fences.
namespace tankcity::level {

// Returns the JSON object or the keys and grid in `text`, without quote marks, speakers' names and other
// lines. Line numbers are preserved. Returns nullopt if `text` has neither an object nor a grid.
std::optional<std::string> removeChat(std::string_view text);

// As parseLevel, which also reads share codes, and then again on the result of removeChat(). Returns nullopt
// if nothing in `text` resembles a level. Throws ParseError.
std::optional<ParsedLevel> parsePastedLevel(std::string_view text, std::string_view defaultName);

} // namespace tankcity::level
