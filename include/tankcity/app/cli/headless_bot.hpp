#pragma once

#include "tankcity/bot/bot.hpp"
#include "tankcity/net/online_stage.hpp"

#include <deque>

namespace tankcity::app {

// Drives the local tank of a headless member. Construct a new one whenever the world is discontinuous.
class HeadlessBot {
public:
    // The predicted world of `stage` must have the player `playerIndex`.
    HeadlessBot(const net::OnlineStage& stage, int playerIndex, bot::SkillLevel skill);

    int getPlayerIndex() const { return playerIndex_; }

    // Returns the previous input again while the predicted world has not advanced.
    sim::Input computeInput(const net::OnlineStage& stage);

private:
    sim::Input computeRandomInput(int tick);
    sim::World applyPendingInputs(sim::World world) const;

    int playerIndex_;
    std::optional<bot::Bot> bot_; // absent for SkillLevel::Random
    Random random_;
    std::deque<sim::Input> pendingInputs_; // that the input delay still holds back, oldest first
    sim::Input input_{};
    std::optional<int> inputTick_;
};

} // namespace tankcity::app
