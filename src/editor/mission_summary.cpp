#include "tankcity/editor/mission_summary.hpp"

#include "tankcity/editor/level_edits.hpp"
#include "tankcity/render/match_labels.hpp"

#include <utility>

namespace tankcity::ui::editor {
namespace {

std::string formatObjectiveSummary(const sim::MissionConfig& mission) {
    switch (mission.getObjective()) {
    case sim::Objective::Defend: return std::string{translate("Objective: destroy every enemy.")};
    case sim::Objective::Survive:
        return translate("Objective: survive for {}.",
                         render::formatSeconds(mission.surviveSeconds.value_or(0)).toView());
    case sim::Objective::Raid:
        return translatePlural("Objective: destroy {} depot.", "Objective: destroy {} depots.",
                               mission.targets.size());
    case sim::Objective::Boss: return std::string{translate("Objective: destroy the boss.")};
    case sim::Objective::Escort: return std::string{translate("Objective: escort the convoy.")};
    case sim::Objective::Hold: return std::string{translate("Objective: hold the outpost.")};
    }
    std::unreachable();
}

} // namespace

void drawMissionSummary(DrawList& list, const Rect& panel, const sim::Level& level) {
    const Rect bounds{panel.x + 9, panel.getBottom() - 39, panel.width - 18, 3 * textLineHeight};
    list.fillRect({bounds.x, bounds.y - 3, bounds.width, 1}, colors::charcoal);
    if (getModeDefinition(level).hasEnemies)
        drawText(list, bounds.getTopLeft(), formatObjectiveSummary(level.mission),
                 {.color = colors::sky, .maxWidth = bounds.width});
    drawParagraph(list, {bounds.x, bounds.y + textLineHeight, bounds.width, 2 * textLineHeight},
                  level.description, makeUserTextStyle(colors::steel));
}

} // namespace tankcity::ui::editor
