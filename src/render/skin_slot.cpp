#include "tankcity/render/skin_slot.hpp"

#include <numeric>
#include <vector>

namespace tankcity::render {
namespace {

std::size_t computeEditDistance(std::string_view left, std::string_view right) {
    std::vector<std::size_t> row(right.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char character : left) {
        std::size_t diagonal = row[0]++;
        for (std::size_t index = 1; index < row.size(); ++index) {
            const std::size_t substitution = diagonal + (character == right[index - 1] ? 0 : 1);
            diagonal =
                std::exchange(row[index], std::min({row[index] + 1, row[index - 1] + 1, substitution}));
        }
    }
    return row.back();
}

} // namespace

Size SkinSlot::getImageSize() const {
    const SpriteDefinition& sprite = getSpriteDefinition(spriteId);
    return {columnCount * sprite.width, (sprite.frames + columnCount - 1) / columnCount * sprite.height};
}

Rect SkinSlot::getFrameRect(int frameIndex) const {
    const SpriteDefinition& sprite = getSpriteDefinition(spriteId);
    return {frameIndex % columnCount * sprite.width, frameIndex / columnCount * sprite.height, sprite.width,
            sprite.height};
}

const SkinSlot* findSlot(std::span<const SkinSlot> slots, std::string_view name) {
    const auto slot = std::ranges::find(slots, name, &SkinSlot::name);
    return slot == slots.end() ? nullptr : &*slot;
}

const SkinSlot* findNearestSlot(std::span<const SkinSlot> slots, std::string_view name) {
    const SkinSlot* nearest = nullptr;
    std::size_t minDistance = name.size() / 3 + 2;
    for (const SkinSlot& slot : slots) {
        std::size_t distance = computeEditDistance(name, slot.name);
        // So that `brick-copy` and `tank` have a suggestion too.
        if (name.contains(slot.name) || slot.name.contains(name))
            distance = std::min(distance, name.size() / 3 + 1);
        if (distance < minDistance) {
            minDistance = distance;
            nearest = &slot;
        }
    }
    return nearest;
}

bool isMenuSprite(SpriteId id) {
    using enum SpriteId;
    constexpr std::array menuSprites{Plating, Card, KeyCap, PadCap, Icon, ToolIcon};
    const bool isFont = HeadlineFont <= id && id <= NarrowFontMarks;
    return isFont || std::ranges::contains(menuSprites, id);
}

} // namespace tankcity::render
