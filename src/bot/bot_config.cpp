#include "tankcity/bot/bot_config.hpp"

namespace tankcity::bot {

BotConfig createBotConfig(const sim::World& world, int playerIndex, Seed stageSeed, TeammateType teammateType,
                          std::optional<SkillLevel> skill) {
    if (!world.getModeDefinition().isCompetitive())
        return {playerIndex, teammateType, skill.value_or(SkillLevel::Best)};

    // Nothing else is random at the start of a round, so without a variation seed all rounds would open
    // alike.
    const Seed variationSeed = Random::mixBits(Random::mixBits(~stageSeed) + static_cast<Seed>(playerIndex));
    return {playerIndex, teammateType, skill.value_or(opponentSkills[world.rules.difficulty]), variationSeed};
}

} // namespace tankcity::bot
