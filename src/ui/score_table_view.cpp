#include "tankcity/ui/score_table_view.hpp"

#include "tankcity/ui/screen_elements.hpp"

namespace tankcity::ui {
namespace {

constexpr int scoreRowHeight = 13;

FixedString formatEntryResult(const store::HighScoreEntry& entry) {
    if (entry.roundsLost) return translateFixed("won {}-{}", sim::roundsToWin, *entry.roundsLost);
    return entry.isWon ? translateFixed("won") : translateFixed("stage {}", entry.stage);
}

void drawScoreEntry(DrawList& list, const Rect& row, const store::HighScoreEntry& entry, Color color) {
    drawParagraph(list, {row.x + 28, row.y + 3, measureText("AAA", Font::Bold), textLineHeight},
                  entry.initials, {.font = Font::Bold, .color = color, .overflow = TextOverflow::Truncate});
    drawText(list, {row.x + 112, row.y + 3}, FixedString{"{}", entry.score.points},
             {Font::Bold, color, Align::Right});
    drawText(list, {row.x + 119, row.y + 1}, formatEntryResult(entry),
             {.color = entry.isWon || entry.roundsLost ? colors::mint : colors::steel, .maxWidth = 54});
    if (entry.endlessSeed) {
        drawParagraph(list, {row.x + 174, row.y + 1, 48, textLineHeight},
                      FixedString{"{}", *entry.endlessSeed}, makeUserTextStyle(colors::silver, Align::Right));
        if (entry.score.isAssisted) drawRewindIcon(list, {row.getRight() - 10, row.y + 3});
    } else if (entry.score.isAssisted) {
        drawAssistedMark(list, {row.getRight() - 1, row.y + 1}, Align::Right, assistedMarkWidth);
    }
}

} // namespace

void drawScoreTable(DrawList& list, Point topLeft, std::span<const store::HighScoreEntry> scores,
                    std::optional<match::SessionId> highlightedSession) {
    const Rect panel{topLeft.x, topLeft.y, scoreTableSize.width, scoreTableSize.height};
    drawPanel(list, panel);
    for (std::size_t index = 0; index < store::maxHighScoreCount; ++index) {
        const Rect row{panel.x + 6, panel.y + 9 + static_cast<int>(index) * scoreRowHeight, panel.width - 12,
                       scoreRowHeight};
        const bool hasEntry = index < scores.size();
        const bool isHighlighted = hasEntry && scores[index].sessionId == highlightedSession;
        if (isHighlighted) list.fillRect(row, colors::charcoal);
        drawText(list, {row.x + 18, row.y + 3}, FixedString{"{}", index + 1},
                 {Font::Bold, hasEntry ? colors::steel : colors::slate, Align::Right});
        if (hasEntry)
            drawScoreEntry(list, row, scores[index], isHighlighted ? colors::yellow : colors::untinted);
    }
}

} // namespace tankcity::ui
