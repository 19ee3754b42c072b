#pragma once

#include "tankcity/level/level_reader.hpp"

#include <optional>
#include <string_view>

namespace tankcity::level {

// Returns the native file `original` with only the cells and keys changed that `level` needs, so that its
// comments, separators, byte order mark and line ends stay. Returns nullopt if the file's form cannot hold
// `level`, as when a grid of blocks would need a single cell, or if `original` is not a valid native level.
// The `author-time` line is added, replaced or removed to match `authorTime`. Both `original` and the result
// are read with `packLegend`.
std::optional<std::string> rewriteNativeLevel(std::string_view original, const sim::Level& level,
                                              std::string_view fileStem,
                                              const std::optional<AuthorTime>& authorTime = {},
                                              const Legend& packLegend = {});

} // namespace tankcity::level
