#pragma once

#include "tankcity/match/participation.hpp"
#include "tankcity/store/user_stores.hpp"
#include "tankcity/ui/match_controller.hpp"

namespace tankcity::app {

// Records the achievements and statistics of a stage that was played in a match. A second call for the same
// stage counts nothing twice.
void recordAchievements(store::UserStores& stores, const ui::StageReport& report,
                        const match::Participation& participation);

} // namespace tankcity::app
