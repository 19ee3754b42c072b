#include "tankcity/render/text_layout.hpp"

#include <linebreak.h>

#include <algorithm>
#include <array>

namespace tankcity::render {
namespace {

constexpr std::string_view ellipsis = "...";

// Returns the longest prefix that is at most `width` wide. The cost does not depend on the length of `text`.
std::string_view getFittingPrefix(std::string_view text, int width, Font font) {
    std::size_t byteCount = 0;
    for (std::string_view rest = text; !rest.empty(); byteCount = text.size() - rest.size()) {
        width -= getGlyph(popCodePoint(rest), font).advance;
        if (width < 0) break;
    }
    return text.substr(0, byteCount);
}

// Whether a line may break before each byte of the start of a text, by Unicode's line breaking algorithm.
class BreakOpportunities {
public:
    // Covers the first `byteCount` bytes of `text`, as far as its buffer allows.
    BreakOpportunities(std::string_view text, std::size_t byteCount)
        : byteCount_(std::min({text.size(), byteCount, actions_.size()})) {
        [[maybe_unused]] static const bool isInitialized = (init_linebreak(), true);
        set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), byteCount_, nullptr,
                            actions_.data());
    }

    // Returns the last index up to `maxIndex` that has an opportunity, or 0.
    std::size_t findLast(std::size_t maxIndex) const {
        std::size_t index = std::min(maxIndex, byteCount_ - 1); // the library always ends in a break
        while (index > 0 && actions_[index - 1] != LINEBREAK_ALLOWBREAK) --index;
        return index;
    }

private:
    std::array<char, 1024> actions_{};
    std::size_t byteCount_;
};

// Returns the length of the longest start of `text` that fits and ends at a break opportunity, or 0. A space
// at its end need not fit.
std::size_t findLineEnd(std::string_view text, std::size_t fittingSize) {
    constexpr std::size_t lookAheadBytes = 8; // the space and the whole character that follows it
    if (fittingSize == text.size()) return fittingSize;
    const std::size_t maxIndex = std::min(text.find_first_not_of(' ', fittingSize), text.size());
    if (maxIndex == text.size()) return maxIndex;
    return BreakOpportunities{text, maxIndex + lookAheadBytes}.findLast(maxIndex);
}

// Chinese and Japanese may break between almost any two characters. Where two lines suffice, it reads better
// to break at the end of a phrase, or else so that the last line has more than a character or two. Returns
// the index to break at instead of `lineEnd`.
std::size_t balanceLastLines(std::string_view text, std::size_t lineEnd, int width, Font font) {
    constexpr int maxOrphanWidth = 24;
    const auto fitsFrom = [&](std::size_t index) {
        return getFittingPrefix(text.substr(index), width, font).size() == text.size() - index;
    };
    if (lineEnd == text.size() || !fitsFrom(lineEnd)) return lineEnd;
    std::size_t phraseEnd = 0;
    for (const std::string_view mark : {"，", "。", "、", "：", "；", "！", "？", " "})
        if (const std::size_t index = text.substr(0, lineEnd).rfind(mark); index != std::string_view::npos)
            phraseEnd = std::max(phraseEnd, findLineEnd(text, index + mark.size()));
    if (phraseEnd > 0 && phraseEnd <= lineEnd && fitsFrom(phraseEnd)) return phraseEnd;
    if (measureText(text.substr(lineEnd), font) > maxOrphanWidth) return lineEnd;
    const int halfWidth = (measureText(text, font) + maxOrphanWidth / 2) / 2;
    const std::size_t middle =
        findLineEnd(text, getFittingPrefix(text, std::min(halfWidth, width), font).size());
    return middle > 0 && fitsFrom(middle) ? middle : lineEnd;
}

struct FirstLine {
    std::size_t byteCount = 0; // with its trailing spaces
    bool splitsWord = false;
};

FirstLine findFirstLine(std::string_view text, int width, Font font) {
    const std::size_t fittingSize = getFittingPrefix(text, width, font).size();
    const std::size_t lineEnd = findLineEnd(text, fittingSize);
    if (lineEnd == 0) return {fittingSize, true};
    if (static_cast<unsigned char>(text[lineEnd - 1]) >= 0x80) // not after a space, a slash or a hyphen
        return {balanceLastLines(text, lineEnd, width, font), false};
    if (lineEnd >= fittingSize / 2 || text[lineEnd - 1] == ' ') return {lineEnd, false};
    // A break in the first half of a path is only worthwhile if it keeps the next part whole.
    const std::string_view rest = text.substr(lineEnd);
    if (findLineEnd(rest, getFittingPrefix(rest, width, font).size()) > 0) return {lineEnd, false};
    return {fittingSize, true};
}

// Extends `bounds` to the glyphs of `text` that start at `position`, and returns the position after them.
Point addGlyphBounds(std::string_view text, Point position, Font font, Rect& bounds) {
    int top = bounds.y;
    int bottom = bounds.getBottom();
    while (!text.empty()) {
        const Rect glyph = getGlyph(popCodePoint(text), font).getBounds();
        top = std::min(top, position.y + glyph.y);
        bottom = std::max(bottom, position.y + glyph.getBottom());
        position.x += glyph.width;
    }
    bounds = {bounds.x, top, std::max(bounds.width, position.x - bounds.x), bottom - top};
    return position;
}

} // namespace

std::optional<TextLine> LineBreaker::readLine() {
    if (remainingText_.empty() || lineIndex_ >= box_.maxLineCount) return std::nullopt;
    const Point topLeft = box_.topLeft + Point{0, lineIndex_ * textLineHeight};
    ++lineIndex_;

    const FirstLine line = findFirstLine(remainingText_, box_.width, box_.font);
    if (lineIndex_ == box_.maxLineCount && line.byteCount < remainingText_.size()) {
        const int prefixWidth = box_.width - measureText(ellipsis, box_.font);
        return TextLine{topLeft, getFittingPrefix(remainingText_, prefixWidth, box_.font), ellipsis};
    }
    std::string_view text = remainingText_.substr(0, line.byteCount);
    remainingText_.remove_prefix(line.byteCount);
    if (!remainingText_.empty() || (text.ends_with(' ') && measureText(text, box_.font) > box_.width))
        text = text.substr(0, text.find_last_not_of(' ') + 1);
    const int indent = box_.align == Align::Left
                           ? 0
                           : getAnchorOffset(box_.width, box_.align) -
                                 getAnchorOffset(measureText(text, box_.font), box_.align);
    return TextLine{topLeft + Point{indent, 0}, text, {}, line.splitsWord};
}

TextMetrics measureLayout(std::string_view text, const TextBox& box) {
    TextMetrics metrics{.bounds = {box.topLeft.x, box.topLeft.y, 0, 0}, .isTruncated = !text.empty()};
    LineBreaker breaker{text, box};
    while (const std::optional<TextLine> line = breaker.readLine()) {
        Rect& bounds = metrics.bounds;
        const int left = metrics.lineCount > 0 ? std::min(line->topLeft.x, bounds.x) : line->topLeft.x;
        bounds = {left, bounds.y, metrics.lineCount > 0 ? bounds.getRight() - left : 0,
                  line->topLeft.y + getFontHeight(box.font) - bounds.y};
        addGlyphBounds(line->suffix, addGlyphBounds(line->text, line->topLeft, box.font, bounds), box.font,
                       bounds);
        metrics.splitsWord |= line->splitsWord;
        ++metrics.lineCount;
        metrics.isTruncated = !line->suffix.empty();
    }
    return metrics;
}

} // namespace tankcity::render
