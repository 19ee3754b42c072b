#pragma once

#include "tankcity/render/font.hpp"

// Breaks text into lines, and positions its glyphs.
namespace tankcity::render {

enum class Align : std::uint8_t { Left, Center, Right };

// Returns the distance from the left edge of an item of that `width` to its anchor.
constexpr int getAnchorOffset(int width, Align align) {
    if (align == Align::Left) return 0;
    return align == Align::Center ? width / 2 : width;
}

enum class TextOverflow : std::uint8_t {
    Shrink,     // use the widest font that fits, from TextStyle::font down, and truncate only in Font::Narrow
    Truncate,   // keep the font and end in "...": for users' text, such as paths
    ShrinkName, // as Shrink, for a level's name, which may be a translation or a user's text of any length
};

// The area that text is laid out in. Lines are textLineHeight apart.
struct TextBox {
    Point topLeft;
    int width = 0;
    int maxLineCount = 1;
    Font font = Font::Text;
    Align align = Align::Left;
    TextOverflow overflow = TextOverflow::Shrink;

    friend bool operator==(const TextBox&, const TextBox&) = default;
};

struct TextLine {
    Point topLeft;
    std::string_view text;
    std::string_view suffix; // "..." on a truncated line
    bool splitsWord = false;
};

// Breaks where Unicode's rules allow it, else within a word. If the text does not fit, the last line is
// truncated and left-aligned.
class LineBreaker {
public:
    LineBreaker(std::string_view text, const TextBox& box) : remainingText_(text), box_(box) {}

    std::optional<TextLine> readLine();

private:
    std::string_view remainingText_;
    TextBox box_;
    int lineIndex_ = 0;
};

struct TextMetrics {
    Rect bounds;
    int lineCount = 0;
    bool isTruncated = false;
    bool splitsWord = false; // a line breaks where Unicode's rules allow no break
};

TextMetrics measureLayout(std::string_view text, const TextBox& box);

// Calls `action(glyph, position)` for each glyph but spaces. `position` is on the top of its line.
void forEachGlyph(std::string_view text, const TextBox& box, auto action) {
    LineBreaker breaker{text, box};
    while (const std::optional<TextLine> line = breaker.readLine()) {
        Point position = line->topLeft;
        for (std::string_view run : {line->text, line->suffix}) {
            while (!run.empty()) {
                const char32_t codePoint = popCodePoint(run);
                const Glyph glyph = getGlyph(codePoint, box.font);
                if (codePoint != U' ') action(glyph, position);
                position.x += glyph.advance;
            }
        }
    }
}

} // namespace tankcity::render
