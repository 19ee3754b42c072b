#include "tankcity/ui/offer_view.hpp"

#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/pulse.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/offer_parts.hpp"

namespace tankcity::ui {

using match::Pick;

bool isRareUpgrade(sim::Upgrade upgrade) {
    return sim::getUpgradeInfo(upgrade).rarity == sim::Rarity::Rare;
}

FixedString formatMastery(sim::Upgrade upgrade) {
    return translateFixed("Mastery: {}",
                          translate(sim::getMasteryText(sim::getUpgradeInfo(upgrade).family).description));
}

std::string_view getRepairStatus(const OfferState& offer) {
    if (offer.pick == Pick::Repair) return translate("As good as new");
    if (offer.base.isIntact()) return translate("No damage");
    if (offer.willBotRepair) return translate("Or the CPU will");
    return offer.canRepair || offer.pick ? translate("Wall and hearts") : translate("Already taken");
}

sim::BaseCondition getShownBase(const OfferState& offer) {
    return offer.pick == Pick::Repair ? sim::BaseCondition{} : offer.base;
}

void drawOfferPips(DrawList& list, Point topLeft, const OfferState& offer, sim::Upgrade upgrade) {
    const sim::UpgradeFamily family = sim::getUpgradeInfo(upgrade).family;
    const bool isPicked = offer.findUpgrade(offer.pick) == upgrade;
    drawMasteryPips(list, topLeft, family, countUpgrades(offer.loadout, family) + (isPicked ? 1 : 0),
                    isPicked ? colors::slate
                             : colors::untinted.withAlpha(render::Pulse{110, 255, 80}.getValue(offer.tick)));
}

void drawFamilyLine(DrawList& list, const Rect& line, const OfferState& offer, sim::Upgrade upgrade) {
    const sim::UpgradeFamily family = sim::getUpgradeInfo(upgrade).family;
    drawIconLine(list, {line.x, line.y, line.width - masteryPipsWidth - 4, line.height},
                 render::getFamilyIcon(family), translate(sim::getMasteryText(family).title),
                 render::getFamilyColor(family));
    drawOfferPips(list, {line.getRight() - masteryPipsWidth - 2, line.y + 4}, offer, upgrade);
}

void drawRareSparkles(DrawList& list, const Rect& area, int tick) {
    for (int index = 0; index < 4; ++index) {
        const int height = (tick / 3 + index * 17) % (area.height - 2);
        const Point center{area.x + 2 + index * 7 % (area.width - 4), area.getBottom() - 2 - height};
        const Color color = colors::yellow.withAlpha(255 - 220 * height / area.height);
        list.fillRect({center.x - 1, center.y, 3, 1}, color);
        list.fillRect({center.x, center.y - 1, 1, 3}, color);
    }
}

void drawOptionState(DrawList& list, const Rect& rect, const OfferState& offer, Pick option) {
    if (offer.findSelection() == option) {
        list.drawOutline(rect, getPlayerColor(offer.playerIndex));
        list.drawOutline(rect.inflate(-1), getPlayerColor(offer.playerIndex));
    } else if (offer.pick) {
        list.fillRect(rect, colors::dimming);
    } else if (!offer.isEnabled || (option == Pick::Repair && !offer.canRepair)) {
        list.fillRect(rect, colors::shade);
    }
}

Font selectTitleFont(const OfferState& offer, Font font, int maxWidth) {
    const auto canShowTitle = [&](sim::Upgrade upgrade) {
        const std::string_view title = translate(sim::getUpgradeInfo(upgrade).text.title);
        return render::supportsScript(font, title) && measureText(title, font) <= maxWidth;
    };
    while (const std::optional<Font> narrowerFont = render::getNarrowerFont(font)) {
        if (std::ranges::all_of(offer.upgrades, canShowTitle)) break;
        font = *narrowerFont;
    }
    return font;
}

void drawRareTag(DrawList& list, Point topLeft) {
    const TextStyle style{Font::Narrow, colors::ink, Align::Left, 36};
    const std::string_view label = translate("RARE");
    list.fillRect({topLeft.x, topLeft.y, render::measureFittedText(label, style) + 4, offerTagHeight},
                  colors::headlineGold);
    drawText(list, topLeft + Point{2, 1}, label, style);
}

Color getCardFillColor(sim::Upgrade upgrade) {
    return isRareUpgrade(upgrade) ? colors::orange.withAlpha(90)
                                  : render::getFamilyColor(sim::getUpgradeInfo(upgrade).family).withAlpha(28);
}

sim::Loadout getPreviewLoadout(const OfferState& offer) {
    sim::Loadout loadout = offer.loadout;
    if (const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(offer.findSelection()))
        loadout.add(*upgrade);
    return loadout;
}

void drawBuildSummary(DrawList& list, const Rect& content, const OfferState& offer) {
    const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(offer.findSelection());
    const sim::Loadout loadout = offer.getLoadoutWithPick();
    if (upgrade && offer.completesMastery(offer.findSelection()))
        drawParagraph(list, content, formatMastery(*upgrade), {.color = colors::yellow});
    else if (loadout.upgrades.empty())
        drawParagraph(list, content, translate("Take one upgrade. Four of a family give its mastery."),
                      {.color = colors::steel});
    else
        render::drawUpgradeIcons(list, content, loadout);
}

void drawOfferBurst(DrawList& list, const Rect& rect, const OfferState& offer) {
    drawPickBurst(list, rect,
                  offer.completesMastery(offer.pick) ? colors::untinted : getPlayerColor(offer.playerIndex),
                  offer.ticksSincePick);
}

std::optional<sim::Upgrade> OfferState::findUpgrade(std::optional<Pick> option) const {
    return option && *option != Pick::Repair ? std::optional{upgrades[*option]} : std::nullopt;
}

bool OfferState::completesMastery(std::optional<Pick> option) const {
    const std::optional<sim::Upgrade> upgrade = findUpgrade(option);
    return upgrade &&
           countUpgrades(loadout, sim::getUpgradeInfo(*upgrade).family) == sim::masteryUpgradeCount - 1;
}

sim::Loadout OfferState::getLoadoutWithPick() const {
    sim::Loadout result = loadout;
    if (const std::optional<sim::Upgrade> upgrade = findUpgrade(pick)) result.add(*upgrade);
    return result;
}

void drawPickBurst(DrawList& list, const Rect& rect, Color color, int ticks) {
    const int ticksLeft = pickAnimationTicks - ticks;
    if (ticksLeft <= 0) return;
    const Color faded = color.withAlpha(255 * ticksLeft / pickAnimationTicks);
    const int distance = (pickAnimationTicks * pickAnimationTicks - ticksLeft * ticksLeft) / 60;
    list.fillRect(rect, color.withAlpha(std::max(120 - 8 * ticks, 0)));
    for (const int margin : {distance / 4, distance / 2}) list.drawOutline(rect.inflate(margin), faded);
    constexpr int sparksPerSide = 6;
    for (int index = 0; index < sparksPerSide; ++index) {
        const Rect ring = rect.inflate(distance * (2 + index % 3) / 3);
        const int x = ring.x + ring.width * (2 * index + 1) / (2 * sparksPerSide);
        const int y = ring.y + ring.height * (2 * index + 1) / (2 * sparksPerSide);
        for (const Point spark : {Point{x, ring.y}, {x, ring.getBottom()}, {ring.x, y}, {ring.getRight(), y}})
            list.fillRect({spark.x - 1, spark.y - 1, 3, 3}, faded);
    }
}

} // namespace tankcity::ui
