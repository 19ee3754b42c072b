#include "tankcity/ui/pack_editor_view.hpp"

#include "tankcity/ui/details_layout.hpp"
#include "tankcity/ui/difficulty_view.hpp"
#include "tankcity/ui/level_details.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/pack_view.hpp"

namespace tankcity::ui {
namespace {

void drawDragHandle(DrawList& list, Point center, Color color) {
    for (const int offset : {-3, 0, 3}) list.fillRect({center.x - 4, center.y + offset, 8, 1}, color);
}

void drawMoveOutline(DrawList& list, const Rect& rowRect, Point handleCenter) {
    list.drawOutline(rowRect, colors::yellow);
    list.drawSpriteCentered(getIconSprite(Icon::ArrowUp), handleCenter - Point{0, 5}, colors::yellow);
    list.drawSpriteCentered(getIconSprite(Icon::ArrowDown), handleCenter + Point{0, 6}, colors::yellow);
}

std::string formatLevelSummary(const sim::Level& level) {
    return sim::gameModeDefinitions[level.getMode()].hasEnemies ? formatLevelObjective(level)
                                                                : std::string{translate("arena")};
}

void drawPackLevelRow(DrawList& list, ScrollList::Row row, const PackLevelList& levels,
                      const PackRatings& ratings) {
    constexpr int handleWidth = 16;
    constexpr int ratingWidth = 86;
    const std::size_t fileIndex = levels.getFileIndices()[row.index];
    const store::LevelFile& file = levels.getCatalog().getFiles()[fileIndex];
    const Rect rowRect{row.thumbnail.x, row.thumbnail.y, row.firstLine.getRight() - row.thumbnail.x,
                       row.thumbnail.height};
    const Point handleCenter{rowRect.getRight() - handleWidth / 2, rowRect.getCenter().y};
    const bool isSelected = row.index == levels.getScrollList().getCursor();
    row.firstLine.width -= handleWidth;
    row.secondLine.width -= handleWidth;
    if (const match::RatingUpdate* update = ratings.findRating(levels.getCatalog(), fileIndex)) {
        row.secondLine.width -= ratingWidth + 2;
        drawDifficultyLabel(list, {row.secondLine.getRight() + 2, row.secondLine.y}, ratingWidth,
                            update->rating.grade,
                            update->isFinal ? RatingStatus::Final : RatingStatus::Provisional);
    }
    drawLevelRow(list, row, file, formatText("{}. {}", row.index + 1, getDisplayName(file)),
                 file.level ? formatLevelSummary(*file.level) : std::string{});
    if (isSelected && levels.isMoving())
        drawMoveOutline(list, rowRect, handleCenter);
    else
        drawDragHandle(list, handleCenter, isSelected ? colors::steel : colors::slate);
}

void drawEmptyPackHelp(DrawList& list) {
    const Rect bounds = removeTop(PackLevelList::panel.inflate(-16), 20);
    drawParagraph(list, getFirstLines(bounds, 1), translate("This pack has no levels yet"),
                  {.color = colors::yellow, .align = Align::Center});
    drawParagraph(
        list, removeTop(bounds, 20),
        translate("Draw a new level, or add some that you have. You can also drop a level's file here, "
                  "or paste its code with Ctrl+V."),
        {.align = Align::Center});
}

} // namespace

void drawPackHeading(DrawList& list, const store::Pack& pack) {
    constexpr Rect panel = packHeadingPanel;
    const std::string title = pack.getTitle();
    const Rect titleRect{panel.x + 22, panel.y + 6, std::min(measureText(title), 192), textLineHeight};
    const Rect noteRect{titleRect.getRight() + 8, titleRect.y, panel.getRight() - titleRect.getRight() - 17,
                        textLineHeight};
    const auto drawNote = [&](std::string_view text, Color color) {
        drawParagraph(list, noteRect, text, makeUserTextStyle(color, Align::Right));
    };
    drawPanel(list, panel);
    list.drawSprite(getIconSprite(Icon::Folder), panel.getTopLeft() + Point{9, 8});
    drawParagraph(list, titleRect, title, makeUserTextStyle(colors::yellow));
    if (pack.manifestError)
        drawNote(pack.manifestError->getShortMessage(), colors::salmon);
    else if (!pack.warnings.empty())
        drawNote(pack.warnings.front(), colors::orange);
    else
        drawNote(formatPackCredit(pack), colors::steel);
}

void drawPackLevels(DrawList& list, const PackLevelList& levels, const PackRatings& ratings, bool hasFocus) {
    levels.getScrollList().draw(list, [&](ScrollList::Row row) {
        if (!hasFocus) row.color = colors::untinted;
        drawPackLevelRow(list, row, levels, ratings);
    });
    if (levels.getFileIndices().empty()) drawEmptyPackHelp(list);
}

} // namespace tankcity::ui
