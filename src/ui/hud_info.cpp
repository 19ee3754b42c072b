#include "tankcity/ui/hud_info.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/match/stage_orders.hpp"
#include "tankcity/ui/display_text.hpp"

namespace tankcity::ui {
namespace {

sim::PerPlayer<std::optional<render::PlayerStatus>> listSlotStatuses(const match::PlayerSlots& players,
                                                                     sim::GameMode mode) {
    constexpr EnumArray<bot::Order, render::Icon, 3> orderIcons{
        {render::Icon::Guard, render::Icon::Follow, render::Icon::Attack}};
    sim::PerPlayer<std::optional<render::PlayerStatus>> statuses{};
    for (int index = 0; index < players.size(); ++index) {
        if (const std::optional<bot::Order> order = findOrder(players, mode, index))
            statuses[index] = {orderIcons[*order], getOrderName(*order)};
        else if (players[index].help == sim::Help::On)
            statuses[index] = {render::Icon::Heart, translate("help")};
    }
    return statuses;
}

} // namespace

sim::PerPlayer<std::optional<render::PlayerStatus>> listStatuses(const match::MatchInfo& info) {
    return listSlotStatuses(info.players, info.mode);
}

input::HumanPlayers listHumans(const match::PlayerSlots& players) {
    input::HumanPlayers humans;
    for (int index = 0; index < players.size(); ++index)
        if (!players[index].isBot()) humans.add(index);
    return humans;
}

render::BotFlags getBotFlags(const match::PlayerSlots& players) {
    render::BotFlags flags{};
    for (int index = 0; index < players.size(); ++index) flags[index] = players[index].isBot();
    return flags;
}

render::HudInfo makeHudInfo(const match::MatchInfo& matchInfo, const sim::Level& level,
                            store::Score bestScore) {
    return {.mode = matchInfo.mode,
            .stageNumber = matchInfo.stageNumber,
            .stageCount = matchInfo.stageCount,
            .roundNumber = matchInfo.getRoundNumber(),
            .roundsWon = matchInfo.roundsWon,
            .endlessSeed = matchInfo.endlessSeed,
            .isAssisted = matchInfo.isAssisted,
            .botFlags = getBotFlags(matchInfo.players),
            .statuses = listSlotStatuses(
                match::applyStageOrders(matchInfo.players, matchInfo.mode, level.mission.getObjective()),
                matchInfo.mode),
            .levelName = formatStageName(matchInfo, level),
            .bestScore = {bestScore.points, bestScore.isAssisted},
            .actNumber = level::getActNumber(matchInfo.stageNumber)};
}

render::AccessibilityOptions getAccessibilityOptions(const store::Settings& settings) {
    return {settings.shake, settings.flashes};
}

} // namespace tankcity::ui
