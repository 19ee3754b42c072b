#pragma once

#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/common_types.hpp"

// Draws the upgrades on offer: as cards for one player, or as a row for each of several.
namespace tankcity::ui {

inline constexpr std::array allPicks{match::Pick::First, match::Pick::Second, match::Pick::Third,
                                     match::Pick::Repair};
inline constexpr int pickAnimationTicks = 36;

// One player's offer, and how far that player has come.
struct OfferState {
    int playerIndex = 0;
    sim::Loadout loadout; // without the pick
    match::UpgradeOffer upgrades{};
    sim::BaseCondition base{};
    bool canRepair = false;
    bool willBotRepair = false;   // unless a human does
    bool isEnabled = false;       // the player's input is accepted
    bool isBlockedByFire = false; // see ChoiceInput::isBlockedByFire()
    std::optional<match::Pick> focus{};
    std::optional<match::Pick> pick{};
    int ticksSincePick = 0;
    int tick = 0;

    // Returns nullopt for the repair, or for no option.
    std::optional<sim::Upgrade> findUpgrade(std::optional<match::Pick> option) const;
    bool completesMastery(std::optional<match::Pick> option) const;

    // The pick, or else the focus.
    std::optional<match::Pick> findSelection() const { return pick ? pick : focus; }
    sim::Loadout getLoadoutWithPick() const;
};

Rect getOfferCardRect(match::Pick option);
void drawOfferCards(DrawList& list, const OfferState& offer);

Rect getOfferRowRect(int rowIndex, int rowCount);
Rect getOfferTileRect(const Rect& row, match::Pick option);
void drawOfferRow(DrawList& list, const Rect& row, const OfferState& offer,
                  const render::PlayerLabels& labels);

// Draws rings and sparks that spread from `rect`, until `ticks` reaches pickAnimationTicks.
void drawPickBurst(DrawList& list, const Rect& rect, Color color, int ticks);

} // namespace tankcity::ui
