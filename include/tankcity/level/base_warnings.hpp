#pragma once

#include "tankcity/level/level_markers.hpp"
#include "tankcity/level/level_reader.hpp"

// Warnings that several level formats share. This header is private to `level`.
namespace tankcity::level {

// Adds a warning if `markers` has no base, in a format that normally gives one.
void warnIfBaseAdded(const std::vector<Marker>& markers, ParsedLevel& parsed);

// Adds a warning if no brick or steel touches the base.
void warnIfBaseHasNoWall(ParsedLevel& parsed);

} // namespace tankcity::level
