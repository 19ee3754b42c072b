#include "tankcity/ui/stage_card.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/match/expedition/tiers.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/gameplay_audio.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/medal_view.hpp"
#include "tankcity/ui/mission_text.hpp"
#include "tankcity/ui/screen_elements.hpp"

namespace tankcity::ui {
namespace {

constexpr int briefingHeight = 52;
constexpr Size stagePanelSize{272, 124};

// Draws each team's tanks above the rounds that it has won, in a row centered on `anchor`.
void drawTeams(DrawList& list, Point anchor, const match::MatchInfo& info) {
    const int teamCount = sim::gameModeDefinitions[info.mode].teamCount;
    const int spacing = teamCount == 2 ? 64 : 35;
    if (teamCount == 2)
        drawText(list, anchor + Point{0, 4}, translate("VS"),
                 {Font::Bold, colors::untinted, Align::Center, 28});
    for (const sim::TeamId team : listTeams(info.mode)) {
        const int centerX = anchor.x + (2 * toIndex(team) + 1 - teamCount) * spacing / 2;
        const Direction facing = centerX < anchor.x ? Direction::Right : Direction::Left;
        int x = centerX - static_cast<int>(std::ranges::count(info.players, team, &match::PlayerSlot::team)) *
                              blockSize / 2;
        for (int index = 0; index < info.players.size(); ++index)
            if (info.players[index].team == team)
                list.drawSprite(render::getPlayerSprite(index, 0, {facing}),
                                {std::exchange(x, x + blockSize), anchor.y});
        drawPips(list, {centerX, anchor.y + 19}, team, info.roundsWon[team]);
    }
}

// Draws the objective and the challenge on one line, above the description.
void drawBriefing(DrawList& list, const Rect& panel, const sim::Level& level) {
    const sim::MissionConfig& mission = level.mission;
    const Rect text = panel.inflate(-8);
    const int columnWidth = text.width / 2;
    drawPanel(list, panel);
    list.drawSprite(render::getObjectiveIcon(mission.getObjective()), text.getTopLeft());
    drawText(list, text.getTopLeft() + Point{12, -2}, formatObjective(mission),
             {.color = colors::yellow, .maxWidth = columnWidth - 14});
    if (mission.challenge) {
        const FixedString challenge = formatChallenge(*mission.challenge);
        const TextStyle style{.color = colors::silver, .align = Align::Right, .maxWidth = columnWidth - 14};
        list.drawSprite(getMedalSprite(MedalKind::Challenge),
                        {text.getRight() - render::measureFittedText(challenge, style) - 14, text.y - 2});
        drawText(list, {text.getRight(), text.y - 2}, challenge, style);
    }
    drawParagraph(list, {text.x, text.y + 13, text.width, 2 * textLineHeight},
                  level::translateLevelDescription(level), makeUserTextStyle(colors::untinted));
}

// Draws the objective and the prize on one line, above the hazards. More than three hazards have only names.
void drawExpeditionBriefing(DrawList& list, Rect panel, const sim::Level& level,
                            const match::ExpeditionState& expedition) {
    constexpr int maxRowCount = 3;
    const sim::Hazards hazards = listStageHazards(expedition);
    const int columnCount = std::max((hazards.size() - 1) / maxRowCount + 1, 1);
    const int rowCount = (hazards.size() + columnCount - 1) / columnCount;
    const int descriptionHeight = level.description.empty() || rowCount > 1 ? 0 : 2 * textLineHeight;
    panel.height = 10 + (1 + rowCount) * iconLineHeight + descriptionHeight;
    const Rect text = panel.inflate(-5);
    const int halfWidth = text.width / 2;
    drawPanel(list, panel);
    drawIconLine(list, {text.x, text.y, halfWidth - 10, iconLineHeight},
                 render::getObjectiveIcon(level.mission.getObjective()), formatObjective(level.mission),
                 colors::untinted);
    if (const std::optional<match::Prize>& prize = expedition.getCurrentStep().prize)
        drawIconLine(list, {text.x + halfWidth - 10, text.y, halfWidth + 10, iconLineHeight},
                     getPrizeIcon(*prize), formatPrize(*prize), colors::yellow, Align::Right);
    for (int index = 0; index < hazards.size(); ++index) {
        const sim::Hazard hazard = hazards[index];
        const int width = text.width / columnCount;
        drawIconLine(list,
                     {text.x + index % columnCount * width,
                      text.y + (1 + index / columnCount) * iconLineHeight, width, iconLineHeight},
                     render::getHazardIcon(hazard),
                     columnCount > 1 ? getHazardName(hazard) : getHazardDescription(hazard), colors::salmon);
    }
    if (descriptionHeight > 0)
        drawParagraph(list,
                      {text.x + 2, text.getBottom() - descriptionHeight, text.width - 4, descriptionHeight},
                      level::translateLevelDescription(level), makeUserTextStyle());
}

sim::StageRules getCardRules(const match::GameSession& session) {
    return session.getMatchInfo().options.getStageRules(session.getLevel());
}

FixedString formatCardHeading(const match::GameSession& session,
                              std::optional<store::StoryStageId> storyStageId) {
    const match::MatchInfo& info = session.getMatchInfo();
    if (storyStageId) return translateFixed("STAGE {}", formatStoryStageId(*storyStageId).toView());
    return sim::gameModeDefinitions[info.mode].hasRounds() ? translateFixed("ROUND {}", info.getRoundNumber())
                                                           : translateFixed("STAGE {}", info.stageNumber);
}

void drawCardPanel(DrawList& list, const Rect& panel, const match::GameSession& session,
                   const store::LevelRecord& record, std::optional<store::StoryStageId> storyStageId) {
    const Rect minimap{panel.x + 14, panel.y + 10, 104, 104};
    const sim::Level& level = session.getLevel();
    const bool hasBoss = level.mission.boss.has_value();
    const Rect text{minimap.getRight() + 8, panel.y + (hasBoss ? 8 : 14), 138, 96};
    const int centerX = text.getCenter().x;
    const match::MatchInfo& info = session.getMatchInfo();
    const bool hasRounds = sim::gameModeDefinitions[info.mode].hasRounds();
    drawPanel(list, panel);
    drawMinimap(list, minimap, level);
    drawText(list, {centerX, text.y}, formatCardHeading(session, storyStageId),
             {Font::Headline, colors::headlineGold, Align::Center, text.width + 10});
    const int nameTop = text.y + 21;
    // Above a boss there are only two lines for the name and the credit.
    const int nameLineCount =
        hasBoss && (info.endlessSeed || info.expedition || !level.author.empty()) ? 1 : 2;
    const int nameHeight =
        drawParagraph(list, {text.x, nameTop, text.width, nameLineCount * textLineHeight},
                      formatStageName(info, level), makeLevelNameStyle(colors::untinted, Align::Center));
    const Rect credit{text.x, nameTop + nameHeight + 1, text.width, textLineHeight};
    if (info.expedition)
        drawParagraph(list, credit,
                      translateFixed("Act {} of {}", level::getActNumber(info.stageNumber), level::actCount),
                      {.color = colors::steel, .align = Align::Center});
    else
        drawParagraph(list, credit,
                      info.endlessSeed ? translateFixed("seed {}", *info.endlessSeed)
                                       : std::string_view{level.author},
                      makeUserTextStyle(colors::steel, Align::Center));
    if (record.isCleared && !storyStageId)
        list.drawSprite(getSprite(SpriteId::Medal), {minimap.getRight() - 11, minimap.y - 5});
    drawBestScore(list, {centerX, text.y + (hasBoss ? 98 : 58)}, record.best, text.width);
    if (hasRounds)
        drawTeams(list, {centerX, text.y + 73}, info);
    else if (level.mission.boss)
        render::drawInitialBoss(list, level.mission.boss->kind, {centerX - sim::bossSize / 2, text.y + 47});
    else
        render::drawEnemyComposition(list, {centerX, text.y + 73},
                                     scaleArrivals(level.wave.arrivals, info.players.size()));
    drawBadges(list, {panel.getRight() - 6, panel.y - 5}, getCardRules(session));
}

} // namespace

// Each half extends from its edge of the canvas, and its pattern moves with it.
void drawWipe(SceneFrame& frame, int progressTicks) {
    DrawList& list = frame.overlayLayer;
    const Rect& canvas = frame.canvas;
    const int depth = canvas.height / 2 * progressTicks / wipeTicks;
    constexpr render::Sprite fill = getSprite(SpriteId::Shutter, 0);
    constexpr render::Sprite edge = getSprite(SpriteId::Shutter, 1);
    const int halfHeight = canvas.height / 2;
    for (const int y :
         {canvas.y + depth - halfHeight - edge.height, canvas.getBottom() - depth + edge.height})
        list.drawTiled(fill, {canvas.x, y, canvas.width, halfHeight}, {canvas.x, y});
    for (const int y : {canvas.y + depth - edge.height, canvas.getBottom() - depth})
        list.drawTiled(edge, {canvas.x, y, canvas.width, edge.height}, {canvas.x, y});
}

void drawStageCard(DrawList& list, const match::GameSession& session, const store::LevelRecord& record,
                   std::optional<store::StoryStageId> storyStageId, const AuthorRunPtr& authorRun) {
    const sim::Level& level = session.getLevel();
    Rect panel = centerIn(virtualScreen, stagePanelSize);
    if (const std::optional<match::ExpeditionState>& expedition = session.getMatchInfo().expedition) {
        panel.y = 14;
        drawExpeditionBriefing(list, {panel.x - 24, panel.getBottom() + 1, panel.width + 48, 0}, level,
                               *expedition);
    } else if (hasBriefing(level)) {
        panel.y = 14;
        const int height = level.description.empty() ? 24 : briefingHeight;
        drawBriefing(list, {panel.x - 24, panel.getBottom() + 2, panel.width + 48, height}, level);
    }
    drawCardPanel(list, panel, session, record, storyStageId);
    if (!authorRun) return;
    // The bottom edge is clear of the toast that follows a paste. A briefing needs it, and outlasts the
    // toast.
    const int tabY = hasBriefing(level) ? panel.y - 9 : panel.getBottom() - 6;
    drawAuthorTimeTab(list, {panel.x + 14, tabY}, *authorRun, 200);
}

MusicTrack getOpeningTrack(const match::GameSession& session) {
    return render::getOpeningTrack(session.getMode(), getCardRules(session));
}

} // namespace tankcity::ui
