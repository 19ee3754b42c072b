#pragma once

#include "tankcity/sim/upgrades/upgrade_hooks.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {

// What the upgrades act on within one call from the simulation. Triggers are queued, so that no effect runs
// inside another, or inside a loop over the shots.
class CombatContext {
public:
    CombatContext(World& contextWorld, Events& contextEvents, Arsenal& contextArsenal)
        : world(contextWorld), events(contextEvents), arsenal(contextArsenal) {}

    World& world;
    Events& events;
    Arsenal& arsenal;

    int getStat(int playerIndex, Stat stat) const { return arsenal.tanks[playerIndex].stats[stat]; }

    // Queues `stimulus` if its player has an effect for it, and the queue has room.
    void enqueue(const Stimulus& stimulus) {
        if (arsenal.tanks[stimulus.playerIndex].triggeredPerks[stimulus.trigger] != 0 && !queue_.full())
            queue_.add(stimulus);
    }

    std::optional<Stimulus> dequeue() {
        if (nextIndex_ < queue_.size()) return queue_[nextIndex_++];
        return std::nullopt;
    }

    void report(EventType type, int playerIndex, Point position, const Rect& area = {}) {
        events.push_back(
            {.type = type, .position = position, .source = world.players[playerIndex].getId(), .area = area});
    }

private:
    FixedVector<Stimulus, 96> queue_;
    int nextIndex_ = 0;
};

inline Stimulus makeTankStimulus(EffectTrigger trigger, const PlayerTank& player) {
    return {trigger, player.getId().index, player.getFacing(), 0, player.getCenter()};
}

inline Stimulus makeEnemyStimulus(EffectTrigger trigger, int playerIndex, const EnemyTank& enemy) {
    return {trigger, static_cast<std::uint8_t>(playerIndex), enemy.getFacing(), enemy.getId().index,
            enemy.getCenter()};
}

} // namespace tankcity::sim
