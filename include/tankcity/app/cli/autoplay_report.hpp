#pragma once

#include "tankcity/bot/bot_match.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <string>
#include <vector>

template <>
inline constexpr tankcity::NameArray<5> tankcity::enumNames<tankcity::bot::SkillLevel>{
    "best", "fair", "novice", "gentle", "random"};

namespace tankcity::app {

struct AutoplayRow {
    std::string file;
    bot::BotMatchStats stats;
};

// What `tankcity autoplay` prints: a row for each level, and their sum. In an arena, wins and lost bases are
// the first team's.
std::string formatAutoplayTable(const std::vector<AutoplayRow>& rows);
std::string formatAutoplayJson(const std::vector<AutoplayRow>& rows);

} // namespace tankcity::app
