#pragma once

#include "tankcity/ui/offer_view.hpp"

// What an offer's cards and its row share.
namespace tankcity::ui {

inline constexpr Rect offerArea{4, 24, 376, 175};
// Of a filled strip behind one line of text.
inline constexpr int offerTagHeight = textHeight + 2;

bool isRareUpgrade(sim::Upgrade upgrade);
FixedString formatMastery(sim::Upgrade upgrade);
std::string_view getRepairStatus(const OfferState& offer);
sim::BaseCondition getShownBase(const OfferState& offer);
void drawOfferPips(DrawList& list, Point topLeft, const OfferState& offer, sim::Upgrade upgrade);
void drawFamilyLine(DrawList& list, const Rect& line, const OfferState& offer, sim::Upgrade upgrade);
// Stars that rise within `area`.
void drawRareSparkles(DrawList& list, const Rect& area, int tick);
// Outlines the selected option, and dims one that cannot be picked.
void drawOptionState(DrawList& list, const Rect& rect, const OfferState& offer, match::Pick option);
// Returns the widest font, from `font` down, that shows the title of every upgrade in `offer`.
Font selectTitleFont(const OfferState& offer, Font font, int maxWidth);
void drawRareTag(DrawList& list, Point topLeft);
Color getCardFillColor(sim::Upgrade upgrade);
// The tank has the focused upgrade, as a preview.
sim::Loadout getPreviewLoadout(const OfferState& offer);
// The mastery that the selection completes, or else the upgrades so far.
void drawBuildSummary(DrawList& list, const Rect& content, const OfferState& offer);
void drawOfferBurst(DrawList& list, const Rect& rect, const OfferState& offer);

} // namespace tankcity::ui
