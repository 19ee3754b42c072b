#pragma once

#include "tankcity/sim/events.hpp"

namespace tankcity::net {

// Lets each occurrence through once, although a rollback runs its tick again, and may move it slightly.
class EventFilter {
public:
    // The ticks from `firstTick` on are about to run again.
    void beginRollback(int firstTick);
    // Appends to `output` those `events` of `tick` that repeat no event of a rolled-back tick.
    void filterEvents(int tick, const sim::Events& events, sim::Events& output);
    // No rollback will start before `tick`.
    void confirmUntil(int tick);

private:
    struct Entry {
        sim::Event event;
        int tick;
        bool isRolledBack; // and has not occurred again
    };

    Entry* findOriginal(const sim::Event& event, int tick);

    std::vector<Entry> entries_;
};

} // namespace tankcity::net
