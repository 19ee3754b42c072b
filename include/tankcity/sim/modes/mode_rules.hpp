#pragma once

#include "tankcity/sim/events.hpp"
#include "tankcity/sim/teams.hpp"

#include <optional>

namespace tankcity::sim {

class PlayerTank;
struct Bullet;
struct StageResult;
struct World;

// The rules that differ between game modes, with the state that they need. A world holds its implementation
// by value, in a ModeState, and `world` is always that world.
class ModeRules {
public:
    // The mode's parts of a tick, in order (T4).
    virtual void startTick(World& world) = 0;
    virtual void updateTimers(World& world, Events& events) = 0;
    virtual void updatePhase(World& world) = 0;

    // Each is called before a hit destroys its target, and returns whether the mode has prevented that.
    virtual bool deflectBullet(const PlayerTank& /*player*/, const Bullet& /*bullet*/, World& /*world*/,
                               Events& /*events*/) {
        return false;
    }
    virtual bool absorbPlayerHit(PlayerTank& /*player*/, World& /*world*/, Events& /*events*/) {
        return false;
    }
    virtual bool absorbBaseHit(TankId /*attacker*/, World& /*world*/, Events& /*events*/) { return false; }

    // Called when `attacker` destroys a player's tank, and when that tank's explosion ends.
    virtual void onPlayerDestroyed(TankId victim, TankId attacker, World& world, Events& events) = 0;
    virtual void onPlayerExploded(PlayerTank& player, World& world, Events& events) = 0;

    // Whether the mode keeps the tank of a player who has lives off the field.
    virtual bool isRespawnSuspended(int playerIndex, const World& world) const = 0;
    virtual bool areBasesVulnerable(const World& world) const = 0;

    // Returns the winning team from the tick on which its win is certain.
    virtual std::optional<TeamId> getWinningTeam(const World& world) const = 0;

    // Adds the mode's bonuses and details to `result`.
    virtual void completeResult(StageResult& result, const World& world) const = 0;

protected:
    ModeRules() = default;
    ModeRules(const ModeRules&) = default;
    ModeRules& operator=(const ModeRules&) = default;
    ~ModeRules() = default;
};

} // namespace tankcity::sim
