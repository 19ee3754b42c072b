#include "tankcity/render/hud_panels.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/hud_objective.hpp"

namespace tankcity::render {
namespace {

constexpr int panelPadding = 6;

void drawPanelValue(DrawList& list, const Rect& panel, std::string_view text,
                    Color color = colors::untinted) {
    drawCenteredLine(list, panel, 19, text, Font::Headline, color);
}

// The number is exact, and the icons show at most the last 20 enemies (E14).
void drawEnemyCount(DrawList& list, const Rect& panel, const sim::World& world) {
    constexpr int columnCount = 5;
    constexpr int maxIconCount = 4 * columnCount;
    const int remainingCount = countLivingEnemies(world);
    drawPanelHeading(list, panel, translate("ENEMIES"));
    drawPanelValue(list, panel, FixedString{"{}", remainingCount});
    for (int index = 0; index < std::min(world.spawner.getTotalCount(), maxIconCount); ++index)
        list.drawSprite(getIconSprite(index < remainingCount ? Icon::Enemy : Icon::EnemyGone),
                        panel.getTopLeft() +
                            Point{11 + index % columnCount * 12, 42 + index / columnCount * 11});
}

// Returns the offset of a line of text below the round's clock.
constexpr int getClockLineOffset(int lineIndex) {
    return 40 + lineIndex * textLineHeight;
}

// Shows who wins, and why, if the time runs out (U6).
void drawTimeoutResult(DrawList& list, const Rect& panel, const sim::RoundResult& result,
                       const sim::World& world) {
    drawCenteredLine(list, panel, getClockLineOffset(0), translateFixed("At {}", formatClock(0).toView()),
                     Font::Text, colors::steel);
    if (result.reason == sim::WinReason::TieBreaker) {
        drawCenteredParagraph(list, panel, getClockLineOffset(1), 3, translate("a coin toss will decide it"),
                              colors::silver);
        return;
    }
    constexpr int labelOffsetX = 34;
    const int winnerIndex = findFirstTeamMember(world.teams, result.winningTeam);
    list.drawSpriteCentered(getPlayerSprite(winnerIndex, 0), panel.getTopLeft() + Point{22, 62});
    drawText(list, panel.getTopLeft() + Point{labelOffsetX, 58}, translate("WINS"),
             {Font::Bold, getPlayerColor(winnerIndex), Align::Left, panel.width - labelOffsetX - 3});
    drawCenteredLine(list, panel, getClockLineOffset(3),
                     result.reason == sim::WinReason::Kills ? translate("most kills")
                                                            : translate("nearer a base"),
                     Font::Text, colors::steel);
}

void drawRoundClock(DrawList& list, const Rect& panel, const sim::VersusMode& duel, const sim::World& world) {
    const int ticksLeft = sim::VersusMode::getTicksLeft(world);
    const bool areWallsDown = ticksLeft <= sim::wallsDownTicks;
    drawPanelHeading(list, panel, translate("TIME"));
    drawPanelValue(list, panel, formatRoundClock(world), areWallsDown ? colors::red : colors::untinted);
    if (!areWallsDown) {
        drawCenteredParagraph(list, panel, getClockLineOffset(1), 3,
                              translateFixed("Walls fall at {}", formatClock(sim::wallsDownTicks).toView()),
                              colors::steel);
        return;
    }
    const sim::RoundResult result = duel.getRoundResult().value_or(duel.computeTimeoutResult(world));
    if (result.isOnTime()) drawTimeoutResult(list, panel, result, world);
}

} // namespace

void drawPanelHeading(DrawList& list, const Rect& panel, std::string_view heading, int maxWidth) {
    drawText(list, {panel.getCenter().x, panel.y + 8}, heading,
             {Font::Bold, colors::steel, Align::Center, maxWidth});
}

void drawCenteredLine(DrawList& list, const Rect& panel, int offsetY, std::string_view text, Font font,
                      Color color) {
    drawText(list, {panel.getCenter().x, panel.y + offsetY}, text,
             {font, color, Align::Center, panelTextWidth});
}

void drawCenteredParagraph(DrawList& list, const Rect& panel, int offsetY, int lineCount,
                           std::string_view text, Color color, TextOverflow overflow) {
    drawParagraph(list,
                  {panel.x + panelPadding, panel.y + offsetY, panel.width - 2 * panelPadding,
                   lineCount * textLineHeight},
                  text, {.color = color, .align = Align::Center, .overflow = overflow});
}

void drawStagePanel(DrawList& list, const Rect& panel, const HudInfo& info, sim::StageRules rules) {
    constexpr int widthBetweenBadges = 42;
    const bool hasRounds = sim::gameModeDefinitions[info.mode].hasRounds();
    drawPanelHeading(list, panel, hasRounds ? translate("ROUND") : translate("STAGE"), widthBetweenBadges);
    drawPanelValue(list, panel, FixedString{"{}", hasRounds ? info.roundNumber : info.stageNumber});
    drawBadgesAround(list, panel, 6, rules);

    const auto drawSubtitle = [&](std::string_view text, TextOverflow overflow = TextOverflow::Shrink) {
        drawCenteredParagraph(list, panel, 35, 1, text, colors::steel, overflow);
    };
    if (hasRounds)
        drawSubtitle(translateFixed("first to {}", sim::roundsToWin));
    else if (info.endlessSeed)
        drawSubtitle(FixedString{"#{}", *info.endlessSeed}, TextOverflow::Truncate);
    else if (info.stageCount > 1)
        drawSubtitle(translateFixed("of {}", info.stageCount));
    drawCenteredParagraph(list, panel, 53, 3, info.levelName, colors::silver, TextOverflow::ShrinkName);
}

void drawObjectivePanel(DrawList& list, const Rect& panel, const sim::World& world) {
    if (const auto* versus = world.findModeState<sim::VersusMode>())
        drawRoundClock(list, panel, *versus, world);
    else if (hasMissionHud(world))
        drawMissionPanel(list, panel, world);
    else
        drawEnemyCount(list, panel, world);
    if (world.enemyShotsAreFast && world.mode != sim::GameMode::Expedition) // where a hazard's icon shows it
        list.drawSprite(getIconSprite(Icon::Star),
                        panel.getTopLeft() + Point{8, hasMissionHud(world) ? 79 : 22}, colors::salmon);
}

void drawTimePanel(DrawList& list, const Rect& panel, const sim::World& world, BestScore bestScore) {
    drawPanelHeading(list, panel, translate("TIME"));
    drawCenteredLine(list, panel, 20, formatClock(world.tick), Font::Bold, colors::untinted);
    if (bestScore.points > 0)
        drawCenteredLine(list, panel, 31, translateFixed("best {}", bestScore.points), Font::Text,
                         bestScore.isAssisted ? colors::sky : colors::yellow);
}

} // namespace tankcity::render
