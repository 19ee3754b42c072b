#pragma once

#include "tankcity/sim/mission.hpp"
#include "tankcity/store/story_stage_id.hpp"

#include <vector>

namespace tankcity::store {

inline constexpr int medalsPerStage = 3;
inline constexpr int medalsPerChapter = medalsPerStage * bossStageNumber;
inline constexpr int secretStageMedalCount = 10; // of medalsPerChapter

struct StoryRecord {
    StoryStageId id;
    sim::Medals medals;

    friend bool operator==(const StoryRecord&, const StoryRecord&) = default;

    static void visitFields(auto& self, auto& visit) {
        StoryStageId::visitFields(self.id, visit);
        sim::Medals::visitFields(self.medals, visit);
    }
};

// The medals earned in Story, at any difficulty and with any players.
struct StoryProgress {
    std::vector<StoryRecord> records;

    sim::Medals getMedals(StoryStageId id) const;
    int countMedals() const;

    // Excludes the chapter's secret stage.
    int countChapterMedals(int chapter) const;
    bool isBeaconLit(int chapter) const { return getMedals({chapter, bossStageNumber}).hasWon; }

    // Never removes a medal.
    void addMedals(StoryStageId id, sim::Medals medals);

    friend bool operator==(const StoryProgress&, const StoryProgress&) = default;
};

} // namespace tankcity::store
