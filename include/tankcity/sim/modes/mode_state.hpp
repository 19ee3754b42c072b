#pragma once

#include "tankcity/sim/base.hpp"
#include "tankcity/sim/game_mode.hpp"
#include "tankcity/sim/modes/defense_mode.hpp"
#include "tankcity/sim/modes/expedition_mode.hpp"
#include "tankcity/sim/modes/versus_mode.hpp"

#include <variant>

// The list of ModeRules implementations. A new one is added to ModeState and createModeState, and to
// visitModeState if it has state.
namespace tankcity::sim {

using ModeState = std::variant<DefenseMode, VersusMode, ExpeditionMode>;

inline ModeState createModeState(GameMode mode) {
    switch (mode) {
    case GameMode::Duel:
    case GameMode::FreeForAll: return VersusMode{};
    case GameMode::Expedition: return ExpeditionMode{};
    case GameMode::Campaign:
    case GameMode::Endless: break;
    }
    return DefenseMode{};
}

// The "duel" object of a stored world, which also holds the bases of the teams after the first.
struct StoredVersus {
    Base secondBase;
    EnumArray<int, Base, maxTeams - 2> otherBases;
    VersusMode state;
    int playerCount = 0;

    static void visitFields(auto& self, auto& visit) {
        visit("secondBase", self.secondBase);
        visit("otherBases", self.otherBases);
        VersusMode::visitFields(self.state, visit, self.playerCount);
    }
};

// Visits the bases and the mode state of `world`. A mode with state has a key of its own, which is null or
// absent in the other modes.
template <class WorldType>
void visitModeState(WorldType& world, auto& visit) {
    visit("base", world.bases[TeamId::First]);

    std::optional<StoredVersus> duel;
    if (const auto* state = std::get_if<VersusMode>(&world.modeState))
        duel = StoredVersus{world.bases[TeamId::Second],
                            {{world.bases[TeamId::Third], world.bases[TeamId::Fourth]}},
                            *state,
                            world.players.size()};
    visit("duel", duel);
    if (auto* state = std::get_if<ExpeditionMode>(&world.modeState)) visit("expedition", *state);
    if constexpr (!std::is_const_v<WorldType>) {
        if (duel) {
            world.bases[TeamId::Second] = duel->secondBase;
            world.bases[TeamId::Third] = duel->otherBases[0];
            world.bases[TeamId::Fourth] = duel->otherBases[1];
            world.modeState = duel->state;
        } else if (std::holds_alternative<VersusMode>(world.modeState)) {
            world.modeState = DefenseMode{}; // validateWorld reports the mismatch
        }
    }
}

} // namespace tankcity::sim
