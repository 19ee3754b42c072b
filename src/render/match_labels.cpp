#include "tankcity/render/match_labels.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/sprites.hpp"

#include <algorithm>

namespace tankcity::render {

int findFirstTeamMember(const sim::PlayerTeams& teams, sim::TeamId team) {
    return static_cast<int>(std::ranges::find(teams, team) - teams.begin());
}

FixedString getPlayerName(int playerIndex, const PlayerLabels& labels) {
    if (!labels.names[playerIndex].empty()) return FixedString{"{}", labels.names[playerIndex]};
    if (!labels.botFlags[playerIndex]) return translateFixed("{}P", playerIndex + 1);
    return std::ranges::count(labels.botFlags, true) > 1 ? translateFixed("CPU{}", playerIndex + 1)
                                                         : translateFixed("CPU");
}

FixedString getTeamName(const sim::PlayerTeams& teams, sim::TeamId team, const PlayerLabels& labels) {
    const int firstIndex = findFirstTeamMember(teams, team);
    FixedString name = getPlayerName(firstIndex, labels);
    for (int index = firstIndex + 1; index < teams.size(); ++index)
        if (teams[index] == team)
            name = FixedString{"{}+{}", name.toView(), getPlayerName(index, labels).toView()};
    return name;
}

FixedString formatWinner(const sim::PlayerTeams& teams, sim::TeamId team, const PlayerLabels& labels) {
    const FixedString name = getTeamName(teams, team, labels);
    return std::ranges::count(teams, team) > 1 ? translateFixed("{} WIN", name.toView())
                                               : translateFixed("{} WINS", name.toView());
}

int drawOwnName(DrawList& list, Point anchor, std::string_view name, TextStyle style) {
    const Font lineFont = style.font;
    while (const std::optional<Font> narrowerFont = getNarrowerFont(style.font)) {
        if (measureText(name, style.font) <= style.maxWidth && supportsScript(style.font, name)) break;
        style.font = *narrowerFont;
    }
    style.overflow = TextOverflow::Truncate;
    drawText(list, anchor + Point{0, getCenteringOffset(style.font, lineFont)}, name, style);
    return measureFittedText(name, style);
}

void drawPlayerName(DrawList& list, Point anchor, int playerIndex, const PlayerLabels& labels, Align align,
                    int maxWidth) {
    const TextStyle style{Font::Bold, getPlayerColor(playerIndex), align, maxWidth};
    if (labels.names[playerIndex].empty())
        drawText(list, anchor, getPlayerName(playerIndex, labels), style);
    else
        drawOwnName(list, anchor, labels.names[playerIndex], style);
}

FixedString formatClock(int ticks) {
    return formatSeconds(ticks / sim::ticksPerSecond);
}

FixedString formatSeconds(int seconds) {
    return FixedString{"{}:{:02}", seconds / 60, seconds % 60};
}

int drawBadges(DrawList& list, Point topRight, sim::StageRules rules) {
    int width = 0;
    for (const ModeIcon icon : {getModeIcon(rules.ruleSet), getModeIcon(rules.difficulty)}) {
        if (icon == ModeIcon::Classic || icon == ModeIcon::Normal) continue;
        const Sprite badge = getBadgeSprite(icon);
        width += badge.width + 1;
        list.drawSprite(badge, topRight - Point{width, 0});
    }
    return width;
}

void drawBadgesAround(DrawList& list, const Rect& panel, int offsetY, sim::StageRules rules) {
    drawBadges(list, panel.getTopLeft() + Point{18, offsetY}, {.difficulty = rules.difficulty});
    drawBadges(list, {panel.getRight() - 4, panel.y + offsetY}, {.ruleSet = rules.ruleSet});
}

void drawPips(DrawList& list, Point anchor, sim::TeamId team, int wonRoundCount) {
    constexpr int spacing = 9;
    for (int roundIndex = 0; roundIndex < sim::roundsToWin; ++roundIndex)
        list.drawSpriteCentered(
            getSprite(SpriteId::Pip, roundIndex < wonRoundCount ? getSkinIndex(toIndex(team)) + 1 : 0),
            anchor + Point{(roundIndex - sim::roundsToWin / 2) * spacing, 4});
}

} // namespace tankcity::render
