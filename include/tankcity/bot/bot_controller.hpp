#pragma once

#include "tankcity/bot/flow_field.hpp"
#include "tankcity/bot/turn_counter.hpp"

namespace tankcity::bot {

// A short override of the default policy.
struct BotAction {
    enum class Type : std::uint8_t { DefaultPolicy, Drive, Stand, HoldFire };

    Type type = Type::DefaultPolicy;
    Direction direction = Direction::Up;
    int endTick = 0;

    bool isActive(const sim::World& world) const { return world.tick < endTick; }
};

// The default policy: follow the flow field, face any target in line, and fire when that is useful. It is
// cheap enough to run on every tick of a rollout too.
class BotController {
public:
    explicit BotController(BotConfig config) : config_(config) {}

    const BotConfig& getConfig() const { return config_; }
    const BotAction& getAction() const { return action_; }
    int getQuickTurnCount() const { return turns_.getQuickTurnCount(); }

    void beginAction(BotAction action) { action_ = action; }
    void setOrder(Order order) { config_.order = order; }
    void setWallPolicy(WallPolicy policy) { config_.wallPolicy = policy; }

    // Call once before each tick.
    sim::Input computeInput(const sim::World& world, const FlowField& flowField);

private:
    bool isPerforming(BotAction::Type type, const sim::World& world) const;
    std::optional<Direction> selectDirection(const sim::World& world, const FlowField& flowField) const;
    std::optional<Direction> selectAttackDirection(const sim::World& world, const FlowField& flowField) const;
    bool shouldFire(const sim::World& world, const FlowField& flowField, bool isDriving) const;

    BotConfig config_;
    BotAction action_;
    TurnCounter turns_;
    int nextPressTick_ = 0;
};

} // namespace tankcity::bot
