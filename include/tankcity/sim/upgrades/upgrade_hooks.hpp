#pragma once

#include "tankcity/sim/events.hpp"
#include "tankcity/sim/upgrades/arsenal.hpp"

// The calls from the rest of the simulation into the upgrades. Those that take a world do nothing outside an
// expedition.
namespace tankcity::sim {

class PlayerTank;
struct World;

// Returns the systems of a tank with `loadout` at the start of a stage.
TankSystems createTankSystems(const Loadout& loadout);

// Stalls the slow tanks on the steps that they skip, before any tank moves.
void stallSlowTanks(World& world);

// The upgrades' part of a tick, after the tanks and the enemies' bullets have moved.
void updateArsenal(World& world, Events& events);

void fireMainGun(const PlayerTank& player, World& world, Events& events);

// An instance of a trigger.
struct Stimulus {
    EffectTrigger trigger{};
    std::uint8_t playerIndex = 0;
    Direction direction = Direction::Up;
    std::uint8_t enemySlot = 0; // for Hit, Kill and Contact
    Point position{};
};

// Runs the effects of `stimulus`, and then those that they trigger. Returns whether any of the first acted.
bool applyStimulus(const Stimulus& stimulus, World& world, Events& events);

} // namespace tankcity::sim
