#pragma once

#include "tankcity/ui/match_setup.hpp"

// The translated text of the rows of a MatchSetup.
namespace tankcity::ui {

std::string_view getRowName(const MatchSetup& setup, SetupRow row);
FixedString formatRowValue(const MatchSetup& setup, SetupRow row);
std::string_view getRowHelpText(const MatchSetup& setup, SetupRow row);

} // namespace tankcity::ui
