#pragma once

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/ui/common_types.hpp"

// Draws the two roads that a team votes on.
namespace tankcity::ui {

inline constexpr std::array allRoads{level::Road::Safe, level::Road::Risky};

struct RoadVotes {
    sim::PerPlayer<std::optional<level::Road>> votes{};
    sim::PerPlayer<std::optional<level::Road>> focuses{}; // of the local players who have yet to vote
    std::optional<level::Road> selectedRoad{};

    // Whether both roads have the same number of votes, other than 0.
    bool isTied() const;
};

inline constexpr Rect roadsArea{4, 22, 376, 152};

Rect getRoadCardRect(const match::Intermission& intermission, level::Road road);

// Fills roadsArea. If the prize is an upgrade, the cards are shorter, and a panel under them describes it.
void drawRoadOffers(DrawList& list, const match::Intermission& intermission, const RoadVotes& votes);

} // namespace tankcity::ui
