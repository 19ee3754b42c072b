#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/common_types.hpp"

// The panel that summarizes a finished game: a heading, each player's score, and the totals.
namespace tankcity::ui {

// A panel of this width lists the players in two columns.
inline constexpr int twoColumnSummaryWidth = 340;

struct SummaryText {
    std::string heading;
    std::string lossCause{};
};

int getSummaryHeight(const match::GameSession& session, const SummaryText& text, int panelWidth);
void drawSummary(DrawList& list, const Rect& panel, const SummaryText& text,
                 const match::GameSession& session, const render::PlayerLabels& labels);

} // namespace tankcity::ui
