#pragma once

#include "tankcity/ui/choice_input.hpp"
#include "tankcity/ui/offer_view.hpp"
#include "tankcity/ui/road_view.hpp"

namespace tankcity::ui {

// Moves the focus among an expedition's choices, by one tick's commands and mouse input.
struct ChoiceNavigation {
    AudioCommands& audio;
    std::optional<Point> movedTo;
    std::optional<Point> clickedAt;

    // Returns the option that the player has confirmed. `row` is nullopt if the offer is drawn as cards.
    std::optional<match::Pick> updateOffer(OfferState& offer, const ChoiceCommand& command,
                                           const std::optional<Rect>& row) const;

    // Returns the road that the player has confirmed. A vote can change until a road is selected.
    std::optional<level::Road> updateRoads(RoadVotes& roads, int playerIndex,
                                           const ChoiceCommand& command) const;

    // Returns the command that is equivalent to the mouse input, which is empty outside the road cards.
    ChoiceCommand getRoadMouseCommand(const match::Intermission& intermission) const;
};

} // namespace tankcity::ui
