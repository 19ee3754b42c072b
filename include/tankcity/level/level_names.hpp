#pragma once

#include "tankcity/sim/level.hpp"

#include <string_view>

// Display names of the levels and packs in levels/, which are stored and sent in English. Each function
// returns any other text unchanged, as a view of its argument.
namespace tankcity::level {

// Whether the name is a shipped level's or a default one, and not a user's text.
bool hasBuiltInName(const sim::Level& level);

std::string_view translateLevelName(const sim::Level& level);
std::string_view translateLevelDescription(const sim::Level& level);

// The names that a level has until its author gives it one.
inline constexpr std::string_view defaultLevelName = "New level";
inline constexpr std::string_view pastedLevelName = "Pasted level";
std::string_view translateDefaultName(std::string_view name);

// `title` is as store::Pack::getTitle() returns it.
std::string_view translatePackTitle(std::string_view title);

// For the name of a room's game, which is a built-in level's or a pack's.
std::string_view translateStoredTitle(std::string_view title);

// For the name of a score table, which may be a user's text. `contentKey` is from ContentId::toKey().
std::string_view translateTableTitle(std::string_view title, std::string_view contentKey);

} // namespace tankcity::level
