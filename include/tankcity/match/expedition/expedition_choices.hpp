#pragma once

#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/sim/teams.hpp"

#include <optional>

namespace tankcity::match {

// One of a player's three offers, or the repair of the base instead.
enum class Pick : std::uint8_t { First, Second, Third, Repair };

// What the players have chosen so far between two stages.
struct ExpeditionChoices {
    sim::PerPlayer<std::optional<Pick>> picks{};
    sim::PerPlayer<std::optional<level::Road>> votes{};

    friend bool operator==(const ExpeditionChoices&, const ExpeditionChoices&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("picks", self.picks);
        visit("votes", self.votes);
    }
};

} // namespace tankcity::match

template <>
inline constexpr tankcity::NameArray<4> tankcity::enumNames<tankcity::match::Pick>{"first", "second", "third",
                                                                                   "repair"};
