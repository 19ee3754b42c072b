#pragma once

#include "tankcity/sim/level.hpp"

#include <ranges>

namespace tankcity::sim {

struct World;

// Returns the enemies that `playerCount` players face. One or two face `arrivals` (E15).
Arrivals scaleArrivals(const Arrivals& arrivals, int playerCount);

// Sends a wave onto the field, one enemy at a time (E5-E8).
class Spawner {
public:
    Spawner(const Wave& wave, int playerCount);

    // Changes the interval and the limit, but not the enemies.
    void setPlayerCount(int playerCount);

    int getIntervalTicks() const { return interval_; }
    int getReserveCount() const { return arrivals_.size() - sent_; } // E14
    int getTotalCount() const { return arrivals_.size(); }

    void run(World& world);

    // True only for invalid stored data.
    bool hasFixtureInWave() const {
        return std::ranges::any_of(arrivals_,
                                   [](Arrival arrival) { return enemyTraits[arrival.kind].isFixture(); });
    }

    // For an objective that outlasts the wave (O5).
    void restartWave() { sent_ = 0; }
    void cancelReserve() { sent_ = arrivals_.size(); }

    // Makes every remaining enemy a basic one, for a bot's copy of the world.
    void hideReserve() {
        for (Arrival& arrival : arrivals_ | std::views::drop(sent_))
            arrival = {.startSecond = arrival.startSecond};
    }

    static void visitFields(auto& self, auto& visit) {
        visit("arrivals", self.arrivals_);
        visit("pace", self.pace_, ValueRange{1, maxPace});
        visit("limits", self.limits_, ValueRange{1, maxEnemiesAtOnce});
        visit("interval", self.interval_);
        visit("atOnce", self.atOnce_, ValueRange{1, maxEnemiesAtOnce});
        visit("sent", self.sent_);
        visit("waitTicks", self.waitTicks_);
        visit("lastEntry", self.lastEntry_, ValueRange{0, maxEntries - 1});
    }

private:
    std::optional<int> findFreeEntry(const Arrival& arrival, const World& world) const;

    Arrivals arrivals_;
    int pace_;
    EnemyLimits limits_;
    int interval_ = 0;
    int atOnce_ = 0;
    int sent_ = 0;
    int waitTicks_ = 0;
    int lastEntry_ = 0; // so the second entry goes first: the center one, on a classic field (F6)
};

} // namespace tankcity::sim
