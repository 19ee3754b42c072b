#pragma once

#include "tankcity/render/colors.hpp"
#include "tankcity/render/sprite.hpp"
#include "tankcity/render/text_layout.hpp"

#include <string>
#include <variant>
#include <vector>

namespace tankcity::render {

struct SolidFill {
    friend bool operator==(SolidFill, SolidFill) = default;
};

enum class NineSliceCenter : std::uint8_t { Empty, Filled };

// A sprite of 3x3 equal slices, which covers the destination by repeating all but the corners.
struct NineSlice {
    Sprite sprite;
    NineSliceCenter center = NineSliceCenter::Empty;

    friend bool operator==(const NineSlice&, const NineSlice&) = default;
};

enum class TextEffect : std::uint8_t { None, Outline };

// A whole label or paragraph. DrawList::getText() returns its string.
struct TextBlock {
    std::uint32_t byteOffset = 0;
    std::uint32_t byteCount = 0;
    TextBox box; // with the font that was selected to fit
    TextEffect effect = TextEffect::None;
    bool isTruncated = false;

    friend bool operator==(const TextBlock&, const TextBlock&) = default;
};

struct DrawCommand {
    Rect destination; // bounds every pixel that the command draws
    Color color;      // of a fill; otherwise a tint
    std::variant<SolidFill, Sprite, NineSlice, TextBlock> content;

    // Returns null if the content has another type.
    template <class Content>
    const Content* getIf() const {
        return std::get_if<Content>(&content);
    }

    friend bool operator==(const DrawCommand&, const DrawCommand&) = default;
};

// Draw commands from back to front. clear() keeps the capacity, so a steady frame allocates nothing.
class DrawList {
public:
    DrawList();

    void fillRect(const Rect& rect, Color color);
    void drawOutline(const Rect& rect, Color color); // 1 px wide, inside `rect`
    void drawSprite(const Sprite& sprite, Point topLeft, Color tint = {});
    void drawSpriteScaled(const Sprite& sprite, Point topLeft, int scale, Color tint = {});
    void drawSpriteCentered(const Sprite& sprite, Point center, Color tint = {});

    // Covers `rect` with `sprite`, repeated from `origin`. Each tile is a command.
    void drawTiled(const Sprite& sprite, const Rect& rect, Point origin = {});

    void drawNineSlice(const Sprite& sprite, const Rect& rect,
                       NineSliceCenter center = NineSliceCenter::Empty);

    // Copies `text`, and uses box.font as it is. The functions of text.hpp select the font.
    void drawTextBlock(std::string_view text, const TextBox& box, Color color,
                       TextEffect effect = TextEffect::None);

    // The top left of a text field's caret, for an input method. It draws nothing.
    void setCaret(Point position) { caret_ = position; }
    std::optional<Point> getCaret() const { return caret_; }

    // Moves the commands from `firstIndex` to the last.
    void shiftFrom(std::size_t firstIndex, Point offset);

    void clear();

    const std::vector<DrawCommand>& getCommands() const { return commands_; }

    // `block` must belong to a command of this list.
    std::string_view getText(const TextBlock& block) const {
        return std::string_view{textBuffer_}.substr(block.byteOffset, block.byteCount);
    }

    friend bool operator==(const DrawList&, const DrawList&) = default;

private:
    std::vector<DrawCommand> commands_;
    std::string textBuffer_;
    std::optional<Point> caret_;
};

} // namespace tankcity::render
