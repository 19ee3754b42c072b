#include "tankcity/match/bot_input_source.hpp"

#include "tankcity/match/stage_orders.hpp"

#include <utility>

namespace tankcity::match {

bot::BotConfig BotInputSource::createConfig(int playerIndex, const sim::World& world) const {
    const auto teammateType =
        hasHuman(players_, players_[playerIndex].team) ? bot::TeammateType::Human : bot::TeammateType::Bot;
    const std::optional<bot::Order> order =
        findOrder(applyStageOrders(players_, world.mode, world.mission.objective), world.mode, playerIndex);
    if (!order) return bot::createBotConfig(world, playerIndex, stageSeed_, teammateType);

    bot::BotConfig config =
        bot::createBotConfig(world, playerIndex, stageSeed_, teammateType, bot::partnerSkills[partnerSkill_]);
    const auto canLead = [&](int index) {
        return index < world.players.size() && !players_[index].isBot() &&
               players_[index].team == players_[playerIndex].team;
    };
    // If the player who gave the order has left, the first human in the team leads.
    for (const int leaderIndex : {players_[playerIndex].leaderIndex, 0, 1, 2, 3}) {
        if (!canLead(leaderIndex)) continue;
        config.order = *order;
        config.leaderIndex = leaderIndex;
        break;
    }
    return config;
}

sim::Input BotInputSource::getInput(int playerIndex, int /*tick*/, const sim::World& world) {
    if (playerIndex >= world.players.size() || !players_[playerIndex].isBot()) return {};
    std::optional<bot::Bot>& slotBot = bots_[playerIndex];
    if (!slotBot) slotBot.emplace(createConfig(playerIndex, world));
    return slotBot->computeInput(world);
}

void BotInputSource::setPlayers(const PlayerSlots& players) {
    if (std::exchange(players_, players) != players) reset();
}

void BotInputSource::setPartnerSkill(bot::PartnerSkill skill) {
    if (std::exchange(partnerSkill_, skill) != skill) reset();
}

void BotInputSource::reset() {
    for (std::optional<bot::Bot>& slotBot : bots_.values) slotBot.reset();
}

} // namespace tankcity::match
