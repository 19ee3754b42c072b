#pragma once

#include "tankcity/bot/bot_controller.hpp"

namespace tankcity::bot {

// Returns the candidate action with the best score over rollouts that `rolloutRandom` seeds.
BotAction selectAction(const sim::World& world, const BotController& controller, const FlowField& flowField,
                       const Threats& threats, Random& rolloutRandom);

// Returns the best move out of a stalemate, even though staying in it would score higher.
BotAction breakStalemate(const sim::World& world, const BotController& controller, const FlowField& flowField,
                         const Threats& threats, Random& rolloutRandom);

} // namespace tankcity::bot
