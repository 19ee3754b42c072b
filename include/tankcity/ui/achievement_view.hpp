#pragma once

#include "tankcity/match/achievements/achievement.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

inline constexpr int achievementPlaqueSize = render::getSpriteDefinition(SpriteId::AchievementFrame).width;

enum class AchievementState : std::uint8_t { Locked, Earned };

// The achievement's icon in its frame.
inline void drawAchievementPlaque(DrawList& list, Point topLeft, const match::AchievementInfo& achievement,
                                  AchievementState state) {
    const SpriteId icons =
        state == AchievementState::Earned ? SpriteId::AchievementIcon : SpriteId::AchievementIconLocked;
    list.drawSprite(getSprite(SpriteId::AchievementFrame, static_cast<int>(state)), topLeft);
    list.drawSpriteCentered(getSprite(icons, getAchievementIndex(achievement)),
                            topLeft + Point{achievementPlaqueSize / 2, achievementPlaqueSize / 2});
}

static_assert(render::getSpriteDefinition(SpriteId::AchievementIcon).frames == match::achievementCount);

} // namespace tankcity::ui
