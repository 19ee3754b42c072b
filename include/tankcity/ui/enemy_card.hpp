#pragma once

#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// Introduces each of `kinds` with its sprite, its name and one line. It draws as many as the screen holds.
void drawEnemyCard(DrawList& list, const store::EnemyKinds& kinds);

} // namespace tankcity::ui
