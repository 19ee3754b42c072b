#pragma once

#include "tankcity/match/hit_attribution.hpp"
#include "tankcity/match/tracked_action.hpp"

#include <vector>

namespace tankcity::match {

// Turns the events of a stage into the players' tracked actions. Every `world` is the state after the tick.
class ActionRecorder {
public:
    // `attribution` must have recorded `event`.
    void recordEvent(const sim::Event& event, const sim::World& world, const HitAttribution& attribution);

    // Call after each tick's events.
    void finishTick(const sim::World& world);

    const std::vector<TrackedAction>& getTrackedActions() const { return actions_; }
    int getPixelsDriven(int playerIndex) const { return pixelsDriven_[playerIndex]; }

private:
    // A cell of a bridge that a shot has made creak (L1).
    struct CreakingCell {
        Point center;
        int tick = 0;
        std::optional<int> playerIndex{};
    };

    // Of an enemy's slot, before the current tick.
    struct EnemyHistory {
        bool isCloaked = false;
        int exposedUntilTick = 0; // the end of a plough's charge and daze
    };

    void addTrackedAction(TrackedActionType type, int playerIndex, const sim::World& world);
    void recordPlayerEvent(const sim::Event& event, const sim::World& world, bool isDirectHit);
    void recordHit(const sim::Event& event, const sim::World& world, bool isDirectHit);
    void recordKill(const sim::Event& event, const sim::World& world, bool isDirectHit);
    void recordEnemyKill(const sim::Event& event, int slot, const sim::World& world, bool isDirectHit);
    void recordBaseDestroyed(const sim::Event& event, const sim::World& world);
    void recordBridgeCollapse(const sim::Event& event, const sim::World& world);
    void attributeCreakingCells(const sim::World& world);

    std::vector<TrackedAction> actions_;
    std::vector<CreakingCell> creakingCells_;
    EnumArray<int, EnemyHistory, sim::maxEnemiesAtOnce> enemies_{};
    sim::PerPlayer<Point> positions_{};
    sim::PerPlayer<int> pixelsDriven_{};
    std::optional<int> grenadeTick_;
};

} // namespace tankcity::match
