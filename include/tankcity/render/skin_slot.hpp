#pragma once

#include "tankcity/render/sprite.hpp"

#include <optional>
#include <span>
#include <string>

// The sprites and sounds that a skin can replace, and the file name of each (docs/skins.md).
namespace tankcity::render {

enum class SlotKind : std::uint8_t { Sprite, Effect, Loop, Music };

struct SkinSlot {
    SlotKind kind = SlotKind::Sprite;
    std::string_view name;        // the file's, without its extension
    std::string_view description; // untranslated: what the frames are, or when the sound plays
    SpriteId spriteId{};
    int columnCount = 0;                // of the frames in a sprite's image
    std::string_view builtInFileName{}; // in assets/sounds; empty for a slot that stands for several sounds

    bool isSprite() const { return kind == SlotKind::Sprite; }

    // These two are for a sprite, whose frames are in reading order with no gaps.
    Size getImageSize() const;
    Rect getFrameRect(int frameIndex) const;
};

inline constexpr std::string_view anyBattleSlotName = "battle";
inline constexpr std::string_view anyBossSlotName = "battle-boss";

constexpr std::string_view toSlotName(std::string_view builtInFileName) {
    return builtInFileName.substr(0, builtInFileName.rfind('.'));
}

// Both return objects with static storage, so a pointer identifies a slot.
std::span<const SkinSlot> getSpriteSlots(); // in the order of SpriteId
std::span<const SkinSlot> getSoundSlots();  // music first

inline const SkinSlot& getSpriteSlot(SpriteId id) {
    return getSpriteSlots()[static_cast<std::size_t>(id)];
}

// Returns null if there is none.
const SkinSlot* findSlot(std::span<const SkinSlot> slots, std::string_view name);

// Returns null if no name is within a few edits of `name`.
const SkinSlot* findNearestSlot(std::span<const SkinSlot> slots, std::string_view name);

constexpr bool isTerrainSprite(SpriteId id) {
    return id < SpriteId::PlayerTank; // the first of the entities
}

// Whether the text or the frame of a menu is drawn with this sprite.
bool isMenuSprite(SpriteId id);

} // namespace tankcity::render
