#pragma once

#include "tankcity/store/expedition_result.hpp"

#include <vector>

namespace tankcity::store {

// What a finished run has achieved.
struct ExpeditionRecords {
    std::optional<int> unlockedTier{};
    std::optional<sim::Chassis> unlockedChassis{};
    bool isBestRun = false; // it beat an earlier best of its tier
};

// The part of progress.json for expeditions. As in Progress, every change is idempotent.
struct ExpeditionProgress {
    int highestWonTier = 0;
    std::vector<match::SessionId> winIds;  // of the first wins, each of which has unlocked a chassis
    std::vector<ExpeditionResult> bests;   // one for each tier and PlayerConfig; never assisted or daily
    std::vector<ExpeditionResult> dailies; // the counted try of each date, in order of date

    // Tiers from 1 to this are unlocked.
    int getUnlockedTierCount() const;

    // Chassis unlock in the order of their enum: the one with index N takes N wins.
    int getUnlockedChassisCount() const;
    bool isUnlocked(sim::Chassis chassis) const;

    // Both return null if there is none. The best run has won the most stages; of two wins it is the quicker.
    const ExpeditionResult* findBest(int tier, match::PlayerConfig playerConfig) const;
    const ExpeditionResult* findDaily(match::DayNumber date) const;

    // Practice for a daily expedition whose date has another counted try, or that was joined after its first
    // stage. Any other expedition is Counted.
    TryKind getTryKind(const match::GameSession& session) const;

    // The consecutive days with a try, up to `today`, or up to the day before while `today` has none.
    int getStreak(match::DayNumber today) const;
    int getLongestStreak() const;

    // Makes `result` the counted try of its date, unless that has one.
    void claimDaily(const ExpeditionResult& result);

    // Updates the counted try that `result` continues, and with a finished run the bests and the unlocks.
    void recordResult(const ExpeditionResult& result);

    // Of two tries of one date, this object's stays.
    void merge(const ExpeditionProgress& other);

    friend bool operator==(const ExpeditionProgress&, const ExpeditionProgress&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("wonTier", self.highestWonTier, ValueRange{0, level::maxTier});
        visit("wins", self.winIds);
        visit("bests", self.bests);
        visit("dailies", self.dailies);
    }
};

} // namespace tankcity::store
