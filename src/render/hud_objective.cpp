#include "tankcity/render/hud_objective.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/ally_view.hpp"
#include "tankcity/render/boss_text.hpp"
#include "tankcity/render/hud_bar.hpp"
#include "tankcity/render/hud_panels.hpp"
#include "tankcity/render/mission_pieces.hpp"
#include "tankcity/render/progress_bar.hpp"
#include "tankcity/render/sprites.hpp"

namespace tankcity::render {
namespace {

constexpr int minInstructionSegmentWidth = 80;
constexpr int lastSurvivalSeconds = 10;

// All strings are translated.
struct ObjectiveDisplay {
    std::string_view heading;
    FixedString value; // empty for a boss
    std::string_view bossName{};
    std::string_view instruction;
    FixedString summary; // the instruction and the value, for the bar
    std::string_view completionMessage;
    Color color;
    std::optional<Icon>
        valueIcon{}; // says what `value` counts, where the progress bar shows an ally's health
};

ObjectiveDisplay describeSurvival(sim::ObjectiveProgress progress) {
    const FixedString clock = formatSeconds(progress.remaining);
    return {.heading = translate("SURVIVE"),
            .value = clock,
            .instruction = translate("Keep the base alive"),
            .summary = translateFixed("Survive {}", clock.toView()),
            .completionMessage = translate("YOU SURVIVED"),
            .color = progress.remaining <= lastSurvivalSeconds ? colors::mint : colors::sky};
}

ObjectiveDisplay describeRaid(sim::ObjectiveProgress progress) {
    return {.heading = translate("RAID"),
            .value = FixedString{"{}", progress.remaining},
            .instruction = translate("Destroy the depots"),
            .summary = translateFixed("Destroy depots: {}", progress.remaining),
            .completionMessage = translate("RAID COMPLETE"),
            .color = colors::orange};
}

ObjectiveDisplay describeBossFight(const sim::Boss& boss) {
    const BossInstruction instruction = getBossInstruction(boss);
    return {.heading = translate("BOSS"),
            .value = {},
            .bossName = getBossTitle(boss.getKind()),
            .instruction = instruction.text,
            .summary = FixedString{"{}", instruction.shortText},
            .completionMessage = translate("BOSS DEFEATED"),
            .color = colors::red};
}

ObjectiveDisplay describeEscort(const sim::World& world, sim::ObjectiveProgress progress, Color healthColor) {
    const int percent = 100 - computeRemainingWidth(progress, 100);
    const bool isBlocked = isConvoyBlocked(world);
    return {.heading = translate("ESCORT"),
            .value = FixedString{"{}%", percent},
            .instruction = isBlocked ? translate("Clear the convoy's way") : translate("Protect the convoy"),
            .summary = isBlocked ? FixedString{"{}", translate("Clear its way")}
                                 : translateFixed("Escort {}%", percent),
            .completionMessage = translate("CONVOY IS SAFE"),
            .color = healthColor,
            .valueIcon = Icon::Flag};
}

ObjectiveDisplay describeHold(int enemyCount, Color healthColor) {
    return {.heading = translate("HOLD"),
            .value = FixedString{"{}", enemyCount},
            .instruction = translate("Defend the outpost and base"),
            .summary = translateFixed("Hold: {} left", enemyCount),
            .completionMessage = translate("OUTPOST HELD"),
            .color = healthColor,
            .valueIcon = Icon::Enemy};
}

bool hasCompletedObjective(const sim::World& world) {
    const bool isWaveDefeated =
        world.phase == sim::StagePhase::Cleared || world.phase == sim::StagePhase::Won;
    return (world.mission.objective == sim::Objective::Hold ? isWaveDefeated : world.mission.isCompleted) &&
           !world.isLossCertain(sim::defendingTeam);
}

ObjectiveDisplay describeObjective(const sim::World& world, sim::ObjectiveProgress progress) {
    if (world.mission.boss) return describeBossFight(*world.mission.boss);
    if (const std::optional<sim::Ally>& ally = world.mission.ally)
        return ally->getKind() == sim::AllyKind::Convoy
                   ? describeEscort(world, progress, getAllyHealthColor(*ally))
                   : describeHold(countLivingEnemies(world), getAllyHealthColor(*ally));
    return world.mission.objective == sim::Objective::Raid ? describeRaid(progress)
                                                           : describeSurvival(progress);
}

// A raid's bar measures hits, while `progress` counts depots.
sim::ObjectiveProgress selectBarProgress(const sim::World& world, sim::ObjectiveProgress progress) {
    return world.mission.objective == sim::Objective::Raid ? countDepotHits(world) : progress;
}

void drawMissionHeading(DrawList& list, const Rect& panel, sim::Objective objective,
                        std::string_view heading) {
    constexpr int iconAdvance = 10;
    const TextStyle style{Font::Bold, colors::steel, Align::Left, panelTextWidth - iconAdvance};
    const Point topLeft{panel.getCenter().x - (measureFittedText(heading, style) + iconAdvance) / 2,
                        panel.y + 8};
    list.drawSprite(getObjectiveIcon(objective), topLeft);
    drawText(list, topLeft + Point{iconAdvance, 0}, heading, style);
}

void drawMissionValue(DrawList& list, const Rect& panel, const ObjectiveDisplay& display) {
    const int iconAdvance = display.valueIcon ? 11 : 0;
    const TextStyle style{Font::Headline, colors::untinted, Align::Center, panelTextWidth - iconAdvance};
    const Point anchor{panel.getCenter().x + iconAdvance / 2, panel.y + 19};
    if (display.valueIcon)
        list.drawSprite(getIconSprite(*display.valueIcon),
                        anchor + Point{-measureFittedText(display.value, style) / 2 - iconAdvance, 4});
    drawText(list, anchor, display.value, style);
}

// Draws a heart and a segment for each hit.
void drawAllyHealth(DrawList& list, const Rect& rect, const sim::Ally& ally) {
    constexpr int iconAdvance = 10;
    list.drawSprite(getIconSprite(Icon::Heart), rect.getTopLeft() + Point{0, 1});
    drawSegmentedBar(list, {rect.x + iconAdvance, rect.y, rect.width - iconAdvance, rect.height},
                     {ally.getHitsLeft(), ally.getTotalHits()}, getAllyHealthColor(ally));
}

} // namespace

void drawMissionPanel(DrawList& list, const Rect& panel, const sim::World& world) {
    const sim::ObjectiveProgress progress = getObjectiveProgress(world);
    const ObjectiveDisplay display = describeObjective(world, progress);
    drawMissionHeading(list, panel, world.mission.objective, display.heading);
    drawMissionValue(list, panel, display);
    drawCenteredLine(list, panel, 23, display.bossName, Font::Text, colors::untinted);
    const Rect bar{panel.x + 7, panel.y + 38, panel.width - 14, 10};
    if (world.mission.ally)
        drawAllyHealth(list, bar, *world.mission.ally);
    else
        drawProgressBar(list, bar, selectBarProgress(world, progress), display.color);
    if (hasCompletedObjective(world))
        drawCenteredParagraph(list, panel, 56, 2, translate("Complete!"), colors::mint);
    else
        drawCenteredParagraph(list, panel, 52, 3, display.instruction, colors::yellow);
}

void drawMissionSegment(DrawList& list, const Rect& segment, const sim::World& world) {
    const sim::ObjectiveProgress progress = getObjectiveProgress(world);
    const ObjectiveDisplay display = describeObjective(world, progress);
    const Sprite icon = getObjectiveIcon(world.mission.objective);
    const Rect track{segment.x + 4, segment.getBottom() - 2, segment.width - 7, 2};
    if (const std::optional<sim::Ally>& ally = world.mission.ally) {
        drawSegmentedBar(list, track.inflate(1), {ally->getHitsLeft(), ally->getTotalHits()}, display.color);
    } else {
        list.fillRect(track, colors::slate);
        list.fillRect({track.x, track.y,
                       computeRemainingWidth(selectBarProgress(world, progress), track.width), track.height},
                      display.color);
    }
    if (segment.width < minInstructionSegmentWidth)
        drawBarStatus(list, segment, icon,
                      display.value.toView().empty() ? display.heading : display.value.toView());
    else if (hasCompletedObjective(world))
        drawBarStatus(list, segment, icon, translate("Complete!"), colors::mint);
    else
        drawBarStatus(list, segment, icon, display.summary, colors::yellow);
}

std::optional<std::string_view> findCompletionMessage(const sim::World& world) {
    if (!hasCompletedObjective(world)) return std::nullopt;
    return describeObjective(world, getObjectiveProgress(world)).completionMessage;
}

} // namespace tankcity::render
