#pragma once

#include "tankcity/store/game_paths.hpp"

#include <string_view>

namespace tankcity::store {

inline constexpr int maxDesyncReportCount = 10;
inline constexpr std::size_t maxDesyncReportBytes = 64 * std::size_t{1024};

// Writes `report`, truncated to maxDesyncReportBytes, to a new file in desyncs/, and returns its path. Keeps
// the newest maxDesyncReportCount reports. It blocks, and throws FileError.
std::filesystem::path saveDesyncReport(const GamePaths& paths, std::string_view report);

} // namespace tankcity::store
