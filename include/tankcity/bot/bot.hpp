#pragma once

#include "tankcity/bot/bot_controller.hpp"
#include "tankcity/bot/stall_recovery.hpp"

namespace tankcity::bot {

// The computer player. It is a value, as the world is, so a copy of both is a snapshot of a game.
class Bot {
public:
    explicit Bot(BotConfig config)
        : controller_(config), rolloutRandom_(config.variationSeed), order_(config.order) {}

    // Call once before each tick.
    sim::Input computeInput(const sim::World& world);

private:
    sim::Input computeInputFromVisibleState(const sim::World& visibleWorld);
    void updatePlan(const sim::World& world);
    bool detectStalemate(const sim::World& world);

    BotController controller_;
    FlowField flowField_;
    RouteCache routeCache_;
    StallRecovery stallRecovery_;
    Threats threats_{};
    Random rolloutRandom_;
    Order order_; // as it was given;  the controller has the one that is in effect
    int enemiesLeft_ = 0;
    int lastKillTick_ = 0;
    int nextFlowFieldTick_ = 0;
    int nextActionSearchTick_ = 0;
    Point stalematePosition_;
    int stalemateTicks_ = 0;
};

} // namespace tankcity::bot
