#include "tankcity/ui/stage_hud.hpp"

#include "tankcity/render/hud_messages.hpp"
#include "tankcity/render/player_markers.hpp"
#include "tankcity/ui/common_types.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr int wallsDownMessageTicks = 150;
constexpr int orderLabelTicks = 80;

bool haveWallsJustFallen(const sim::World& world) {
    if (world.findModeState<sim::VersusMode>() == nullptr) return false;
    const int elapsedTicks = sim::wallsDownTicks - sim::VersusMode::getTicksLeft(world);
    return 0 <= elapsedTicks && elapsedTicks < wallsDownMessageTicks;
}

} // namespace

render::HudInfo makeStageHudInfo(const match::MatchInfo& matchInfo, const sim::Level& level,
                                 store::Score bestScore, std::optional<store::StoryStageId> storyStageId) {
    render::HudInfo info = makeHudInfo(matchInfo, level, bestScore);
    if (storyStageId) {
        info.stageNumber = storyStageId->stage;
        info.stageCount = std::max(storyStageId->stage, store::bossStageNumber);
    }
    return info;
}

bool drawStageWarning(render::RenderFrame& frame, const sim::World& world, std::optional<int> breachTicks,
                      const store::Settings& settings) {
    if (haveWallsJustFallen(world)) {
        drawHudMessage(frame, translate("THE WALLS ARE DOWN!"), colors::orange);
        return true;
    }
    if (breachTicks) drawBreachWarning(frame, *breachTicks, getAccessibilityOptions(settings));
    return breachTicks.has_value();
}

void OrderLabels::showOrder(sim::TeamId team) {
    ticksLeft_[team] = orderLabelTicks;
}

void OrderLabels::update() {
    for (int& ticksLeft : ticksLeft_.values) ticksLeft = std::max(ticksLeft - 1, 0);
}

void OrderLabels::draw(DrawList& list, const sim::World& world, const render::HudInfo& info) const {
    sim::PerTeam<int> labelTicksLeft = ticksLeft_;
    for (const sim::PlayerTank& player : world.players) {
        const int index = player.getIndex();
        const std::optional<render::PlayerStatus>& status = info.statuses[index];
        int& ticksLeft = labelTicksLeft[world.getTeam(index)];
        if (status && info.botFlags[index] && player.isSolid() && std::exchange(ticksLeft, 0) > 0)
            drawPlayerLabel(list, world, index, status->label);
    }
}

} // namespace tankcity::ui
