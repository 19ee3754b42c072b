#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/store/story_stage_id.hpp"
#include "tankcity/ui/hud_info.hpp"

// The parts of the HUD that local and online play share.
namespace tankcity::ui {

// As makeHudInfo(), with a Story stage numbered within its chapter.
render::HudInfo makeStageHudInfo(const match::MatchInfo& matchInfo, const sim::Level& level,
                                 store::Score bestScore, std::optional<store::StoryStageId> storyStageId);

// Draws the HUD message for a duel's fallen walls, or else for a breach that is `breachTicks` old. Returns
// whether there is one.
bool drawStageWarning(render::RenderFrame& frame, const sim::World& world, std::optional<int> breachTicks,
                      const store::Settings& settings);

// Names a new order for a moment, above the first bot of its team.
class OrderLabels {
public:
    void showOrder(sim::TeamId team);
    // Call it once per tick.
    void update();
    void draw(render::DrawList& list, const sim::World& world, const render::HudInfo& info) const;

private:
    sim::PerTeam<int> ticksLeft_{};
};

} // namespace tankcity::ui
