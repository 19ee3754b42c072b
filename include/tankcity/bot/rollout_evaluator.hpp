#pragma once

#include "tankcity/bot/bot_controller.hpp"

namespace tankcity::bot {

inline constexpr int horizonTicks = 48;

// The outcome of one action in one rollout.
struct RolloutResult {
    int score = 0;                                 // in ticks of driving
    bool isHarmful = false;                        // it has a penalty that another action might avoid
    std::array<sim::Input, horizonTicks> inputs{}; // the bot's, by tick
};

// Simulates an action on a copy of the world. The default policy takes over when the action ends.
class RolloutEvaluator {
public:
    RolloutEvaluator(const sim::World& world, const BotController& controller, const FlowField& flowField,
                     const Threats& threats)
        : world_(world), controller_(controller), flowField_(flowField), threats_(threats),
          config_(controller.getConfig()) {}

    // `random` replaces the world's generator, and so decides what the enemies do.
    RolloutResult runRollout(BotAction action, Random random) const;

private:
    sim::Inputs predictTeammateInputs() const;
    BotController predictOpponent(const sim::PlayerTank& tank, Random& random) const;
    int scoreEvent(const sim::Event& event, const sim::World& simulatedWorld) const;
    int scoreKill(Point position, const sim::World& simulatedWorld) const;
    int getLifeScore() const;
    int computeExposurePenalty(const sim::World& simulatedWorld) const;
    int computeBlockingPenalty(const sim::World& simulatedWorld) const;
    int computeTerminalPenalty(const sim::World& simulatedWorld) const;

    const sim::World& world_;
    const BotController& controller_;
    const FlowField& flowField_;
    const Threats& threats_;
    BotConfig config_;
};

} // namespace tankcity::bot
