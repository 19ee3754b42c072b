#pragma once

#include "tankcity/bot/skill.hpp"
#include "tankcity/core/fixed_string.hpp"
#include "tankcity/match/stage_setup.hpp"
#include "tankcity/store/save_store.hpp"

#include <string>

// Translated names and descriptions that several scenes show.
namespace tankcity::ui {

std::string_view getEnemyName(sim::EnemyKind type);
std::string_view getThemeName(sim::Theme theme);
std::string_view getOrderName(bot::Order order);
std::string_view getPartnerSkillName(bot::PartnerSkill skill);

// Of a score table.
std::string_view getPlayerConfigName(match::PlayerConfig playerConfig, sim::GameMode mode);

// As in "2 players + computer" or "1P+3P against CPU2+CPU4".
std::string formatPlayers(const match::PlayerSlots& players, sim::GameMode mode);

FixedString getTeamName(const match::PlayerSlots& players, sim::TeamId team);

// Lists the scores of one or two players, and sums those of more.
std::string formatScores(std::span<const int> scores);

// Joins two items of a list. Either may be empty.
std::string joinListItems(std::string_view first, std::string_view second);

// Lists the options that differ from the defaults, as in "hard, 1990 rules".
std::string formatGameOptions(sim::GameOptions options);

// The display name of `level` as a stage of the game `info`.
FixedString formatStageName(const match::MatchInfo& info, const sim::Level& level);

// The level's name, with its stage number or round number.
std::string formatStageTitle(const match::StageSetup& setup);

// As formatStageTitle(), after what kind of game it is.
// It may read a manifest, so callers cache the result.
std::string formatSavedGameTitle(const store::SaveGame& game, const store::SaveStore& saves);

// As in 2027-01-31 18:05, in local time.
std::string formatDate(std::uint64_t timestamp);

} // namespace tankcity::ui
