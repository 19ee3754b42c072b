#pragma once

#include "tankcity/core/serialization.hpp"
#include "tankcity/sim/kinds.hpp"
#include "tankcity/sim/tile_map.hpp"
#include "tankcity/sim/upgrades/loadout.hpp"

namespace tankcity::sim {

inline constexpr int extraLifeScore = 20'000; // G2

// A player's state that persists between stages (G4).
struct PlayerState {
    int lives = 3; // including the tank in play (G1)
    int stars = 0;
    int score = 0;
    Hull hull = Hull::Tracks;  // X2
    bool clearsForest = false; // X4
    Loadout loadout{};

    // Whether adding `points` crosses extraLifeScore. Scores only increase, so that happens once in a game
    // (G2).
    bool earnsLifeWith(int points) const {
        return score < extraLifeScore && score + points >= extraLifeScore;
    }

    friend bool operator==(const PlayerState&, const PlayerState&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("lives", self.lives);
        visit("stars", self.stars, ValueRange{0, maxStars});
        visit("score", self.score);
        visit("hull", self.hull);
        visit("clearsForest", self.clearsForest);
        visit("loadout", self.loadout);
    }
};

} // namespace tankcity::sim
