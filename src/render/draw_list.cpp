#include "tankcity/render/draw_list.hpp"

#include "tankcity/render/tessellation.hpp"

namespace tankcity::render {
namespace {

// Both exceed what the busiest screen needs.
constexpr std::size_t initialCommandCapacity = 4096;
constexpr std::size_t initialTextCapacity = 4096;

// More than the screen can show. It bounds the cost per frame of a level name, which can have any length.
constexpr std::size_t maxTextBlockBytes = 16'384;

} // namespace

DrawList::DrawList() {
    commands_.reserve(initialCommandCapacity);
    textBuffer_.reserve(initialTextCapacity);
}

void DrawList::fillRect(const Rect& rect, Color color) {
    if (rect.width > 0 && rect.height > 0) commands_.push_back({rect, color, SolidFill{}});
}

void DrawList::drawOutline(const Rect& rect, Color color) {
    for (const int y : {rect.y, rect.getBottom() - 1}) fillRect({rect.x, y, rect.width, 1}, color);
    for (const int x : {rect.x, rect.getRight() - 1}) fillRect({x, rect.y + 1, 1, rect.height - 2}, color);
}

void DrawList::drawSprite(const Sprite& sprite, Point topLeft, Color tint) {
    commands_.push_back({{topLeft.x, topLeft.y, sprite.width, sprite.height}, tint, sprite});
}

void DrawList::drawSpriteScaled(const Sprite& sprite, Point topLeft, int scale, Color tint) {
    commands_.push_back({{topLeft.x, topLeft.y, sprite.width * scale, sprite.height * scale}, tint, sprite});
}

void DrawList::drawSpriteCentered(const Sprite& sprite, Point center, Color tint) {
    drawSprite(sprite, center - Point{sprite.width / 2, sprite.height / 2}, tint);
}

void DrawList::drawTiled(const Sprite& sprite, const Rect& rect, Point origin) {
    forEachTile(sprite, rect, origin,
                [this](const Sprite& tile, Point topLeft) { drawSprite(tile, topLeft); });
}

void DrawList::drawNineSlice(const Sprite& sprite, const Rect& rect, NineSliceCenter center) {
    commands_.push_back({rect, colors::untinted, NineSlice{sprite, center}});
}

void DrawList::drawTextBlock(std::string_view text, const TextBox& box, Color color, TextEffect effect) {
    if (text.empty()) return;
    text = text.substr(0, maxTextBlockBytes);
    const TextMetrics metrics = measureLayout(text, box);
    const TextBlock block{static_cast<std::uint32_t>(textBuffer_.size()),
                          static_cast<std::uint32_t>(text.size()), box, effect, metrics.isTruncated};
    commands_.push_back({metrics.bounds.inflate(effect == TextEffect::Outline ? 1 : 0), color, block});
    textBuffer_ += text;
}

void DrawList::shiftFrom(std::size_t firstIndex, Point offset) {
    for (std::size_t index = firstIndex; index < commands_.size(); ++index) {
        DrawCommand& command = commands_[index];
        command.destination.x += offset.x;
        command.destination.y += offset.y;
        if (auto* block = std::get_if<TextBlock>(&command.content))
            block->box.topLeft = block->box.topLeft + offset;
    }
}

void DrawList::clear() {
    commands_.clear();
    textBuffer_.clear();
    caret_.reset();
}

} // namespace tankcity::render
