#include "tankcity/ui/session_summary.hpp"

#include "tankcity/ui/display_text.hpp"

namespace tankcity::ui {
namespace {

constexpr int summaryPlayerRowHeight = 18;

// The seed and the options, which a score is comparable under. Empty for the defaults.
std::string formatConditions(const match::MatchInfo& info) {
    return joinListItems(info.endlessSeed ? translate("seed {}", *info.endlessSeed) : "",
                         formatGameOptions(info.options));
}

std::string formatTotals(const match::GameSession& session) {
    const match::SessionStats& stats = session.getStats();
    const FixedString clock = render::formatClock(stats.ticks);
    if (sim::gameModeDefinitions[session.getMode()].isCompetitive())
        return translatePlural("{} kill in all, in {}", "{} kills in all, in {}", stats.killCount,
                               clock.toView());
    return translatePlural("{} kill in {}", "{} kills in {}", stats.killCount, clock.toView());
}

int countSummaryColumns(int panelWidth) {
    return panelWidth >= twoColumnSummaryWidth ? 2 : 1;
}

int getPlayerRowsHeight(const match::MatchInfo& info, int panelWidth) {
    return ((info.players.size() - 1) / countSummaryColumns(panelWidth) + 1) * summaryPlayerRowHeight;
}

} // namespace

int getSummaryHeight(const match::GameSession& session, const SummaryText& text, int panelWidth) {
    const match::MatchInfo& info = session.getMatchInfo();
    const int extraLineCount = (info.isAssisted ? 1 : 0) + (formatConditions(info).empty() ? 0 : 1) +
                               (text.lossCause.empty() ? 0 : 1);
    return 41 + getPlayerRowsHeight(info, panelWidth) + textLineHeight * extraLineCount;
}

void drawSummary(DrawList& list, const Rect& panel, const SummaryText& text,
                 const match::GameSession& session, const render::PlayerLabels& labels) {
    const match::MatchInfo& info = session.getMatchInfo();
    const int centerX = panel.getCenter().x;
    const int textWidth = panel.width - 10;
    drawPanel(list, panel);
    drawText(list, {centerX, panel.y + 7}, text.heading,
             {Font::Text, colors::untinted, Align::Center, textWidth});
    int y = panel.y + 21;
    y += drawParagraph(list, {panel.x + 5, y - 3, textWidth, textLineHeight}, text.lossCause,
                       {.color = colors::salmon, .align = Align::Center});
    const int columnCount = countSummaryColumns(panel.width);
    const bool hasRounds = sim::gameModeDefinitions[info.mode].hasRounds();
    for (int index = 0; index < info.players.size(); ++index) {
        const sim::PlayerState& state = session.getPlayerStates()[index];
        const sim::TeamId team = info.players[index].team;
        const Point anchor{panel.x + panel.width * (2 * (index % columnCount) + 1) / (2 * columnCount) -
                               (hasRounds ? 14 : 0),
                           y + index / columnCount * summaryPlayerRowHeight};
        list.drawSprite(render::getPlayerSprite(index, state.stars, {Direction::Right}),
                        anchor - Point{64, 0});
        drawPlayerName(list, anchor + Point{-46, 4}, index, labels, Align::Left, render::maxOwnNameWidth);
        if (hasRounds) drawPips(list, anchor + Point{78, 4}, team, info.roundsWon[team]);
        drawText(list, anchor + Point{60, 4}, FixedString{"{}", state.score},
                 {Font::Bold, colors::untinted, Align::Right, 56});
    }
    y += getPlayerRowsHeight(info, panel.width);
    drawText(list, {centerX, y + 1}, formatTotals(session),
             {Font::Text, colors::steel, Align::Center, textWidth});
    y += 1 + textLineHeight;
    y += drawParagraph(list, {panel.x + 5, y, textWidth, textLineHeight}, formatConditions(info),
                       {.align = Align::Center});
    if (info.isAssisted) drawAssistedMark(list, {centerX, y});
}

} // namespace tankcity::ui
