#pragma once

#include "tankcity/sim/level.hpp"

#include <vector>

namespace tankcity::ui::editor {

// Consecutive arrivals that have the same kind, entry and start time.
struct ArrivalRun {
    int firstIndex = 0;
    int count = 0;

    int getEndIndex() const { return firstIndex + count; }
    friend bool operator==(ArrivalRun, ArrivalRun) = default;
};

// Each run is as long as possible.
std::vector<ArrivalRun> listRuns(const sim::Arrivals& arrivals);

// Returns the number of arrivals that have an entry.
int countAssignedArrivals(const sim::Arrivals& arrivals);

// Returns the latest start time of the arrivals before `index`, all of which delay that one (O6).
int getInheritedStartSecond(const sim::Arrivals& arrivals, int index);

// Keeps the arrival's cargo, entry and start time. If `index` is past the end, extends `arrivals` with
// enemies of `type`.
void setArrival(sim::Arrivals& arrivals, int index, sim::EnemyKind type);

// If only this arrival delayed the next run, that run takes its start time. Does nothing if `arrivals` has
// one element.
void removeArrival(sim::Arrivals& arrivals, int index);

// Adds or removes arrivals at the end of `run`. `count` must be at least 1, and must fit in `arrivals`.
void resizeRun(sim::Arrivals& arrivals, ArrivalRun run, int count);

// Call after reordering or removing entries. Gives each arrival the index that its cell of `oldEntries` has
// in level.layout, or no entry if that cell is gone.
void remapEntryIndices(sim::Level& level, std::span<const Cell> oldEntries);

} // namespace tankcity::ui::editor
