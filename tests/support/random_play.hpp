#pragma once

#include "tankcity/match/stage_setup.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::test {

// A valid level of any size, with patches of every terrain and its markers anywhere.
sim::Level generateRandomLevel(Random& random);

// One or two players. Consecutive seeds cycle through the modes, player configurations, rule sets and
// difficulties. The players have many lives.
match::StageSetup generateRandomSetup(Seed seed);
match::StageSetup generateRandomDuelSetup(Seed seed);

// As generateRandomSetup(), with 2 to 4 human slots. It includes two against two and free-for-all, and slots
// that have yet to join.
match::StageSetup generateRandomMultiplayerSetup(Seed seed);

// Random input for the first `playerCount` players, with every option.
class RandomKeys {
public:
    explicit RandomKeys(Seed seed, int playerCount = 2) : random_(seed), playerCount_(playerCount) {}

    sim::Inputs next();

private:
    Random random_;
    int playerCount_;
    sim::Inputs inputs_{};
};

// Random input for all slots of a setup. It also toggles help, and makes the absent slots join.
class RandomMultiplayerKeys {
public:
    RandomMultiplayerKeys(Seed seed, const match::StageSetup& setup)
        : slotCount_(setup.matchInfo.players.size()), keys_(seed, slotCount_), random_(~seed) {}

    sim::Inputs generateInputs(const sim::World& world);

private:
    int slotCount_;
    RandomKeys keys_;
    Random random_;
    sim::PerPlayer<bool> hasHelp_{};
};

} // namespace tankcity::test
