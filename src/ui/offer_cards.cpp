#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/pulse.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/offer_parts.hpp"

namespace tankcity::ui {
namespace {

using match::Pick;
constexpr int offerCardHeight = 143;
constexpr Rect repairCardRect{4, 167, 150, 32};
constexpr Rect ownTankPanel{156, 167, 224, 32};

void drawRareMarks(DrawList& list, const Rect& window, const Rect& picture, int tick) {
    for (const int x : {window.x, picture.getRight()})
        drawRareSparkles(list, {x, window.y, picture.x - window.x, window.height}, tick + x);
    list.drawOutline(window, colors::headlineGold);
    drawRareTag(list, window.getTopLeft());
}

// A strip along the bottom of the picture's `window`.
void drawSlotNote(DrawList& list, const Rect& window, sim::Upgrade upgrade) {
    const std::string_view note = getSlotNote(upgrade);
    if (note.empty()) return;
    const Rect strip{window.x, window.getBottom() - offerTagHeight, window.width, offerTagHeight};
    list.fillRect(strip, colors::slate);
    drawText(list, {strip.getCenter().x, strip.y + 1}, note,
             {Font::Text, colors::frost, Align::Center, strip.width - 2});
}

// It covers only the pictures, so that the cards can be read meanwhile.
void drawReleaseFireBanner(DrawList& list) {
    constexpr Rect banner{offerArea.x + 88, offerArea.y + 32, 200, 26};
    drawPanel(list, banner);
    drawText(list, {banner.getCenter().x, banner.y + 7}, getReleaseFireHint(),
             {Font::Text, colors::yellow, Align::Center, banner.width - 10});
}

// The family and its progress, or the mastery that the option completes.
void drawCardHeader(DrawList& list, const Rect& line, const OfferState& offer, Pick option) {
    const sim::UpgradeFamily family = sim::getUpgradeInfo(offer.upgrades[option]).family;
    if (!offer.completesMastery(option)) {
        drawFamilyLine(list, line, offer, offer.upgrades[option]);
        return;
    }
    list.fillRect(line, render::getFamilyColor(family));
    drawText(list, {line.getCenter().x, line.y + 1},
             translateFixed("{} mastery", translate(sim::getMasteryText(family).title)),
             {Font::Text, colors::ink, Align::Center, line.width});
}

void drawUpgradeCard(DrawList& list, const OfferState& offer, Pick option) {
    const Rect card = getOfferCardRect(option);
    const sim::Upgrade upgrade = offer.upgrades[option];
    const sim::UpgradeInfo& info = sim::getUpgradeInfo(upgrade);
    const Rect window{card.x + 4, card.y + 16, card.width - 8, 64};
    const Rect picture = centerIn(window, {64, 64});
    drawPanel(list, card);
    drawCardHeader(list, {window.x, card.y + 3, window.width, offerTagHeight}, offer, option);
    list.fillRect(window, getCardFillColor(upgrade));
    list.drawSpriteScaled(render::getUpgradePicture(upgrade), picture.getTopLeft(), 2);
    if (isRareUpgrade(upgrade)) drawRareMarks(list, window, picture, offer.tick);
    drawSlotNote(list, window, upgrade);
    const Font titleFont = selectTitleFont(offer, Font::Bold, window.width);
    drawText(list, {window.getCenter().x, window.getBottom() + (titleFont == Font::Bold ? 4 : 1)},
             translate(info.text.title),
             {titleFont, offer.findSelection() == option ? colors::yellow : colors::untinted, Align::Center,
              window.width});
    const int lineCount = info.text.drawback.empty() ? 4 : 3;
    const Rect text{window.x, window.getBottom() + 1 + textLineHeight, window.width,
                    lineCount * textLineHeight};
    drawParagraph(list, text, translate(info.text.description), {.align = Align::Center});
    if (!info.text.drawback.empty())
        drawIconLine(list, {text.x, text.getBottom() - 1, text.width, iconLineHeight},
                     getIconSprite(Icon::Warning), translate(info.text.drawback), colors::salmon,
                     Align::Center);
    drawOptionState(list, card, offer, option);
}

void drawRepairCard(DrawList& list, const OfferState& offer) {
    const Rect& card = repairCardRect;
    const int textLeft = card.x + baseWallSize.width + 10;
    const int textWidth = card.getRight() - 5 - textLeft;
    drawPanel(list, card);
    drawBaseWall(list, card.getTopLeft() + Point{6, 4}, getShownBase(offer));
    drawText(list, {textLeft, card.y + 4}, translate("Repair"),
             {.color = offer.findSelection() == Pick::Repair ? colors::yellow : colors::untinted,
              .maxWidth = textWidth - baseHeartsWidth - 4});
    drawBaseHearts(list, {card.getRight() - 7 - baseHeartsWidth, card.y + 6}, getShownBase(offer));
    drawText(list, {textLeft, card.y + 4 + textLineHeight}, getRepairStatus(offer), {.maxWidth = textWidth});
    drawOptionState(list, card, offer, Pick::Repair);
}

void drawOwnTank(DrawList& list, const OfferState& offer) {
    const Rect& panel = ownTankPanel;
    drawPanel(list, panel);
    render::drawUpgradedTank(list, getPreviewLoadout(offer), offer.playerIndex,
                             {panel.x + 18, panel.getCenter().y}, {Direction::Right, offer.tick / 8 % 2});
    drawBuildSummary(list, {panel.x + 34, panel.y + 4, panel.width - 39, 2 * render::hudIconAdvance}, offer);
}

} // namespace

Rect getOfferCardRect(Pick option) {
    if (option == Pick::Repair) return repairCardRect;
    return {offerArea.x + 126 * static_cast<int>(option), offerArea.y, 124, offerCardHeight};
}

void drawOfferCards(DrawList& list, const OfferState& offer) {
    for (const Pick option : {Pick::First, Pick::Second, Pick::Third}) drawUpgradeCard(list, offer, option);
    drawRepairCard(list, offer);
    drawOwnTank(list, offer);
    if (offer.pick)
        drawOfferBurst(list, getOfferCardRect(*offer.pick), offer);
    else if (offer.isBlockedByFire)
        drawReleaseFireBanner(list);
}

} // namespace tankcity::ui
