#include "tankcity/render/hud_expedition.hpp"
#include "tankcity/render/pulse.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/offer_parts.hpp"

namespace tankcity::ui {
namespace {

using match::Pick;

constexpr int slotNoteWidth = 110;

void drawRepairTile(DrawList& list, Point topLeft, const OfferState& offer) {
    drawBaseHearts(list, topLeft + Point{3, 0}, getShownBase(offer));
    drawBaseWall(list, topLeft + Point{0, 8}, getShownBase(offer));
}

void drawSelectionHint(DrawList& list, const Rect& area, const OfferState& offer) {
    if (offer.isBlockedByFire)
        drawParagraph(list, area, getReleaseFireHint(), {.color = colors::yellow});
    else if (offer.isEnabled)
        drawParagraph(list, area, translate("Steer to look at an upgrade, and fire to take it."),
                      {.color = colors::steel});
}

void drawOfferTile(DrawList& list, const Rect& tile, const OfferState& offer, Pick option) {
    if (const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(option)) {
        list.drawSpriteCentered(render::getUpgradePicture(*upgrade), tile.getCenter());
        if (isRareUpgrade(*upgrade)) {
            list.drawOutline(tile.inflate(-2), colors::headlineGold);
            drawRareSparkles(list, tile.inflate(-3), offer.tick + tile.x);
        }
    } else {
        drawRepairTile(list, tile.getTopLeft() + Point{2, 2}, offer);
    }
    drawOptionState(list, tile, offer, option);
    if (const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(option)) {
        const Rect pips{tile.getCenter().x - masteryPipsWidth / 2, tile.getBottom() - 3, masteryPipsWidth, 4};
        list.fillRect(pips.inflate(1), colors::ink);
        drawOfferPips(list, pips.getTopLeft(), offer, *upgrade);
    }
}

// A mastery alternates with the description, and getSlotNote() with the drawback. With three lines, the
// family is named only if there is no drawback.
void drawUpgradeDetails(DrawList& list, const Rect& area, const OfferState& offer, sim::Upgrade upgrade) {
    constexpr int alternationTicks = 150;
    const sim::UpgradeInfo& info = sim::getUpgradeInfo(upgrade);
    const int lineCount = area.height / textLineHeight;
    const auto getLines = [&](int firstIndex, int count) {
        return Rect{area.x, area.y + firstIndex * textLineHeight, area.width, count * textLineHeight};
    };
    const bool hasDrawback = !info.text.drawback.empty();
    const std::string_view family = lineCount > 3 ? "" : translate(sim::getMasteryText(info.family).title);
    const bool isAlternatePhase = offer.tick / alternationTicks % 2 == 1;
    std::string_view note = hasDrawback ? translate(info.text.drawback) : family;
    TextStyle noteStyle{Font::Text, hasDrawback ? colors::salmon : render::getFamilyColor(info.family),
                        Align::Right, area.width / 2 - 2};
    if (!isAlternatePhase && !getSlotNote(upgrade).empty()) {
        note = getSlotNote(upgrade);
        noteStyle = {Font::Text, colors::sky, Align::Right, slotNoteWidth};
    }
    drawText(list, {area.getRight(), area.y}, note, noteStyle);
    drawText(list, area.getTopLeft(), translate(info.text.title),
             {.color = isRareUpgrade(upgrade) ? colors::headlineGold : colors::untinted,
              .maxWidth = area.width - render::measureFittedText(note, noteStyle) - 3});
    if (offer.completesMastery(offer.findSelection()) && (offer.pick || isAlternatePhase))
        drawParagraph(list, getLines(1, 2), formatMastery(upgrade), {.color = colors::yellow});
    else
        drawParagraph(list, getLines(1, 2), translate(info.text.description));
    if (lineCount > 3) drawFamilyLine(list, {area.x, getLines(3, 1).y, 110, iconLineHeight}, offer, upgrade);
}

// For three or four players: the pictures, and the details of the selection beside them.
void drawShortRowOptions(DrawList& list, const Rect& row, const OfferState& offer) {
    const Rect lastTile = getOfferTileRect(row, Pick::Repair);
    const Rect details{lastTile.getRight() + 3, lastTile.y + 1, row.getRight() - lastTile.getRight() - 8,
                       row.getBottom() - lastTile.y - 5};
    for (const Pick option : allPicks) drawOfferTile(list, getOfferTileRect(row, option), offer, option);
    const int iconsTop = lastTile.getBottom() + 1;
    render::drawUpgradeIcons(
        list, {row.x + 8, iconsTop, lastTile.getRight() - row.x - 8, row.getBottom() - 4 - iconsTop},
        offer.getLoadoutWithPick());
    if (const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(offer.findSelection())) {
        drawUpgradeDetails(list, details, offer, *upgrade);
    } else if (offer.findSelection()) {
        const TextStyle style{.color = colors::untinted, .maxWidth = details.width - 38};
        list.drawSprite(getSprite(SpriteId::RepairPicture), details.getTopLeft() + Point{2, 1});
        drawText(list, details.getTopLeft() + Point{38, 5}, translate("Repair the base"), style);
        drawText(list, details.getTopLeft() + Point{38, 17}, getRepairStatus(offer),
                 {.maxWidth = style.maxWidth});
    } else {
        drawSelectionHint(list, details, offer);
    }
}

void drawTitledTile(DrawList& list, const Rect& tile, const OfferState& offer, Pick option) {
    const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(option);
    const Rect content = tile.inflate(-1);
    list.fillRect(content, upgrade ? getCardFillColor(*upgrade) : colors::ink);
    if (upgrade) {
        const sim::UpgradeInfo& info = sim::getUpgradeInfo(*upgrade);
        const Point marks = tile.getTopLeft() + Point{39, 5};
        list.drawSprite(render::getUpgradePicture(*upgrade), tile.getTopLeft() + Point{2, 1});
        list.drawSprite(render::getFamilyIcon(info.family), marks);
        drawOfferPips(list, marks + Point{11, 2}, offer, *upgrade);
        if (!info.text.drawback.empty()) list.drawSprite(getIconSprite(Icon::Warning), marks + Point{38, 0});
        if (isRareUpgrade(*upgrade)) drawRareTag(list, marks + Point{0, 12});
    } else {
        drawRepairTile(list, {tile.getCenter().x - baseWallSize.width / 2, tile.y + 1}, offer);
    }
    const int titleWidth = tile.width - 4;
    drawText(list, {tile.getCenter().x, tile.y + 33},
             upgrade ? translate(sim::getUpgradeInfo(*upgrade).text.title) : translate("Repair"),
             {upgrade ? selectTitleFont(offer, Font::Text, titleWidth) : Font::Text,
              offer.findSelection() == option ? colors::yellow : colors::untinted, Align::Center,
              titleWidth});
    drawOptionState(list, tile, offer, option);
}

// For two players: a title on every option, and the details of the selection below them. getSlotNote()
// replaces the family's name, since the tile has its icon.
void drawTallRowOptions(DrawList& list, const Rect& row, const OfferState& offer) {
    const int top = getOfferTileRect(row, Pick::First).getBottom() + 1;
    const Rect details{row.x + 8, top, 200, 2 * textLineHeight};
    const int summaryLeft = details.getRight() + 8;
    for (const Pick option : allPicks) drawTitledTile(list, getOfferTileRect(row, option), offer, option);
    list.fillRect({summaryLeft - 5, top + 2, 1, 28}, colors::slate);
    drawBuildSummary(list, {summaryLeft, top, row.getRight() - 5 - summaryLeft, 3 * textLineHeight}, offer);
    if (const std::optional<sim::Upgrade> upgrade = offer.findUpgrade(offer.findSelection())) {
        const sim::UpgradeInfo& info = sim::getUpgradeInfo(*upgrade);
        drawParagraph(list, details, translate(info.text.description), {.color = colors::untinted});
        const std::string_view slotNote = getSlotNote(*upgrade);
        drawText(list, {details.x, details.getBottom()},
                 slotNote.empty() ? translate(sim::getMasteryText(info.family).title) : slotNote,
                 {.color = slotNote.empty() ? render::getFamilyColor(info.family) : colors::sky,
                  .maxWidth = slotNoteWidth});
        if (!info.text.drawback.empty())
            drawText(list, {details.getRight(), details.getBottom()}, translate(info.text.drawback),
                     {Font::Text, colors::salmon, Align::Right, details.width - slotNoteWidth - 4});
    } else if (offer.findSelection()) {
        drawText(list, details.getTopLeft(), translate("Repair the base"),
                 {.color = colors::untinted, .maxWidth = details.width});
        drawText(list, {details.x, top + textLineHeight}, getRepairStatus(offer),
                 {.maxWidth = details.width});
    } else {
        drawSelectionHint(list, details, offer);
    }
}

bool isTallRow(const Rect& row) {
    return row.height >= offerArea.height / 2;
}

} // namespace

Rect getOfferRowRect(int rowIndex, int rowCount) {
    // Adjacent rows share one pixel row of their outlines.
    const int pitch = (offerArea.height - 1) / std::max(rowCount, 2);
    return {offerArea.x, offerArea.y + rowIndex * pitch, offerArea.width, pitch + 1};
}

Rect getOfferTileRect(const Rect& row, Pick option) {
    const int index = static_cast<int>(option);
    return isTallRow(row) ? Rect{row.x + 33 + 92 * index, row.y + 2, option == Pick::Repair ? 62 : 92, 47}
                          : Rect{row.x + 33 + 36 * index, row.y + 4, 36, 36};
}

void drawOfferRow(DrawList& list, const Rect& row, const OfferState& offer,
                  const render::PlayerLabels& labels) {
    const Point tankCenter{row.x + 18, row.y + (isTallRow(row) ? 20 : 16)};
    drawPanel(list, row);
    render::drawUpgradedTank(list, getPreviewLoadout(offer), offer.playerIndex, tankCenter);
    drawPlayerName(list, tankCenter + Point{0, 14}, offer.playerIndex, labels, Align::Center, 28);
    (isTallRow(row) ? drawTallRowOptions : drawShortRowOptions)(list, row, offer);
    if (offer.pick) drawOfferBurst(list, getOfferTileRect(row, *offer.pick), offer);
}

} // namespace tankcity::ui
