#pragma once

#include "tankcity/match/expedition/bot_expedition.hpp"

#include <string>

namespace tankcity::app {

// What `tankcity autoplay --expedition` prints: the totals, a row for each stage, and one for each upgrade.
std::string formatExpeditionTables(const match::ExpeditionStats& stats);
std::string formatExpeditionJson(const match::ExpeditionStats& stats);

} // namespace tankcity::app
