#include "tankcity/ui/road_view.hpp"

#include "tankcity/level/generator/stage_name.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/mission_text.hpp"

namespace tankcity::ui {
namespace {

constexpr int prizePanelHeight = 42;
constexpr int voteMarkerAdvance = 18;

std::optional<sim::Upgrade> findPrizeUpgrade(const match::Intermission& intermission) {
    const std::optional<match::Prize>& prize = intermission.roads[level::Road::Risky].prize;
    if (prize && prize->kind == match::PrizeKind::BonusUpgrade) return prize->upgrade;
    return std::nullopt;
}

// A player who has voted has a tank with a tick, and one who only looks has a dim tank.
void drawVoteMarkers(DrawList& list, Point topLeft, level::Road road, const RoadVotes& votes) {
    for (int index = 0; index < sim::maxPlayers; ++index) {
        const bool hasVoted = votes.votes[index] == road;
        if (!hasVoted && votes.focuses[index] != road) continue;
        list.drawSprite(render::getPlayerSprite(index, 0), topLeft,
                        hasVoted ? colors::untinted : colors::steel);
        if (hasVoted) list.drawSprite(getIconSprite(Icon::Tick), topLeft + Point{9, 9});
        topLeft.x += voteMarkerAdvance;
    }
}

// If the hazards take all `lineCount` lines, the prize is left to drawPrizePanel().
void drawRoadTerms(DrawList& list, Rect line, int lineCount, const match::RoadOffer& offer) {
    const auto takeLine = [&line] {
        return std::exchange(line, line.translate(Direction::Down, iconLineHeight + 1));
    };
    if (offer.hazards.empty())
        drawIconLine(list, takeLine(), getIconSprite(Icon::Tick), translate("No extra hazard"),
                     colors::steel);
    for (const sim::Hazard hazard : offer.hazards)
        drawIconLine(list, takeLine(), render::getHazardIcon(hazard), getHazardDescription(hazard),
                     colors::salmon);
    const int freeLineCount = lineCount - offer.hazards.size();
    if (freeLineCount <= 0) return;
    if (offer.prize && freeLineCount > 1)
        drawText(list, takeLine().getTopLeft() + Point{2, 2}, translate("Prize for a win:"),
                 {.color = colors::steel, .maxWidth = line.width - 2});
    if (offer.prize)
        drawIconLine(list, takeLine(), getPrizeIcon(*offer.prize), formatPrize(*offer.prize), colors::yellow);
    else
        drawIconLine(list, takeLine(), getIconSprite(Icon::NoStar), translate("No prize"), colors::steel);
}

void drawPrizePanel(DrawList& list, sim::Upgrade upgrade) {
    constexpr Rect panel{roadsArea.x, roadsArea.getBottom() - prizePanelHeight, roadsArea.width,
                         prizePanelHeight};
    constexpr Rect text{panel.x + 42, panel.y + 4, panel.width - 49, 3 * textLineHeight};
    const sim::PerkText& perk = sim::getUpgradeInfo(upgrade).text;
    std::string description{translate(perk.description)};
    if (const std::string_view note = getSlotNote(upgrade); !note.empty())
        description.append(" ").append(note);
    drawPanel(list, panel);
    list.fillRect(panel.inflate(-4), colors::orange.withAlpha(40));
    list.drawSprite(render::getUpgradePicture(upgrade), panel.getTopLeft() + Point{6, 5});
    drawText(list, text.getTopLeft(), translate("The risky road's prize: {}", translate(perk.title)),
             {.color = colors::yellow, .maxWidth = text.width - 90});
    if (!perk.drawback.empty())
        drawText(list, {text.getRight(), text.y}, translate(perk.drawback),
                 {Font::Text, colors::salmon, Align::Right, 86});
    drawParagraph(list, {text.x, text.y + textLineHeight, text.width, 2 * textLineHeight}, description);
}

void drawRoadCard(DrawList& list, const match::Intermission& intermission, level::Road road,
                  const RoadVotes& votes) {
    const match::RoadOffer& offer = intermission.roads[road];
    const bool isCompact = findPrizeUpgrade(intermission).has_value();
    const int minimapSize = isCompact ? 52 : 78;
    const Rect card = getRoadCardRect(intermission, road);
    const Rect minimap{card.x + 7, card.y + (isCompact ? 25 : 26), minimapSize, minimapSize};
    const Rect text{minimap.getRight() + 6, minimap.y, card.getRight() - minimap.getRight() - 11,
                    (isCompact ? 1 : 2) * textLineHeight};
    const int markersLeft = card.getRight() - 4 - sim::maxPlayers * voteMarkerAdvance;
    const sim::Level& level = *offer.level;
    const Color color = road == level::Road::Safe ? colors::mint : colors::orange;
    drawPanel(list, card);
    list.fillRect({card.x + 4, card.y + 4, card.width - 8, 18}, color.withAlpha(40));
    list.drawSprite(getSprite(SpriteId::RoadSign, static_cast<int>(road)), card.getTopLeft() + Point{6, 5});
    drawText(list, card.getTopLeft() + Point{26, 9}, getRoadName(road),
             {Font::Bold, color, Align::Left, markersLeft - card.x - 28});
    drawMinimap(list, minimap, level);
    const int nameHeight =
        drawParagraph(list, text, level::translateGeneratedName(level.name), {.color = colors::untinted});
    const Rect objective{text.x + 11, text.y + nameHeight + 4, text.width - 11, 3 * textLineHeight};
    list.drawSprite(render::getObjectiveIcon(level.mission.getObjective()), {text.x, objective.y + 1});
    drawParagraph(list, objective, formatObjective(level.mission));
    drawVoteMarkers(list, {markersLeft, card.y + 5}, road, votes);
    drawRoadTerms(list, {card.x + 6, minimap.getBottom() + 4, card.width - 11, iconLineHeight},
                  isCompact ? 2 : 3, offer);

    const bool isFocused =
        std::ranges::contains(votes.focuses, std::optional{road}) || votes.selectedRoad == road;
    if (votes.selectedRoad && votes.selectedRoad != road) list.fillRect(card, colors::dimming);
    if (!isFocused) return;
    list.drawOutline(card, colors::yellow);
    list.drawOutline(card.inflate(-1), colors::yellow);
}

} // namespace

bool RoadVotes::isTied() const {
    const auto safeCount = std::ranges::count(votes, std::optional{level::Road::Safe});
    return safeCount > 0 && safeCount == std::ranges::count(votes, std::optional{level::Road::Risky});
}

Rect getRoadCardRect(const match::Intermission& intermission, level::Road road) {
    constexpr int width = roadsArea.width / 2 - 1;
    return {road == level::Road::Safe ? roadsArea.x : roadsArea.getRight() - width, roadsArea.y, width,
            roadsArea.height - (findPrizeUpgrade(intermission) ? prizePanelHeight + 1 : 0)};
}

void drawRoadOffers(DrawList& list, const match::Intermission& intermission, const RoadVotes& votes) {
    for (const level::Road road : allRoads) drawRoadCard(list, intermission, road, votes);
    if (const std::optional<sim::Upgrade> upgrade = findPrizeUpgrade(intermission))
        drawPrizePanel(list, *upgrade);
}

} // namespace tankcity::ui
