#pragma once

#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// The enemy rows of the stage results.

inline constexpr int maxKillRowCount = 6; // more would be less than a line of text apart

// The kinds that one row sums. Only the last row can have more than one.
using KillRow = store::EnemyKinds;
using KillRows = FixedVector<KillRow, maxKillRowCount>;

// Returns the kinds that `level` has. A level without a briefing also lists all four classic kinds.
store::EnemyKinds listTallyKinds(const sim::Level& level);

// Returns a row for each of `kinds`. If they exceed maxKillRowCount, it omits those whose `killCounts` entry
// is 0, and then merges those that earned the fewest points into the last row.
KillRows groupKillRows(const store::EnemyKinds& kinds, const sim::PerEnemyKind<int>& killCounts);

// Returns a sprite of `kind` that is 16 px wide, cropped to at most `maxHeight`. Only
// EnemyKind::BossPart depends on `boss`.
render::Sprite getKillRowSprite(sim::EnemyKind kind, int maxHeight, sim::BossKind boss = {});

} // namespace tankcity::ui
