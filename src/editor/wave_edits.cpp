#include "tankcity/editor/wave_edits.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

bool isSameRun(sim::Arrival first, sim::Arrival second) {
    first.cargo = second.cargo;
    return first == second;
}

int countRunFrom(const sim::Arrivals& arrivals, int firstIndex) {
    int endIndex = firstIndex;
    while (endIndex < arrivals.size() && isSameRun(arrivals[firstIndex], arrivals[endIndex])) ++endIndex;
    return endIndex - firstIndex;
}

} // namespace

std::vector<ArrivalRun> listRuns(const sim::Arrivals& arrivals) {
    std::vector<ArrivalRun> runs;
    for (int index = 0; index < arrivals.size(); index = runs.back().getEndIndex())
        runs.push_back({index, countRunFrom(arrivals, index)});
    return runs;
}

int countAssignedArrivals(const sim::Arrivals& arrivals) {
    return static_cast<int>(
        std::ranges::count_if(arrivals, [](sim::Arrival arrival) { return arrival.entryIndex.has_value(); }));
}

int getInheritedStartSecond(const sim::Arrivals& arrivals, int index) {
    int startSecond = 0;
    for (int earlierIndex = 0; earlierIndex < index; ++earlierIndex)
        startSecond = std::max<int>(startSecond, arrivals[earlierIndex].startSecond);
    return startSecond;
}

void setArrival(sim::Arrivals& arrivals, int index, sim::EnemyKind type) {
    while (arrivals.size() <= index) arrivals.add({type});
    arrivals[index].kind = type;
}

void removeArrival(sim::Arrivals& arrivals, int index) {
    if (arrivals.size() == 1) return;
    const std::uint16_t startSecond = arrivals[index].startSecond;
    std::shift_left(arrivals.begin() + index, arrivals.end(), 1);
    arrivals.removeLast();
    if (startSecond <= getInheritedStartSecond(arrivals, index)) return;
    for (sim::Arrival& arrival :
         std::span{arrivals.begin() + index, arrivals.begin() + index + countRunFrom(arrivals, index)})
        arrival.startSecond = std::max(arrival.startSecond, startSecond);
}

void resizeRun(sim::Arrivals& arrivals, ArrivalRun run, int count) {
    sim::Arrival addedArrival = arrivals[run.firstIndex];
    addedArrival.cargo = sim::Cargo::None;
    sim::Arrivals resized;
    for (int index = 0; index < run.firstIndex + count; ++index)
        resized.add(index < run.getEndIndex() ? arrivals[index] : addedArrival);
    for (int index = run.getEndIndex(); index < arrivals.size(); ++index) resized.add(arrivals[index]);
    arrivals = resized;
}

void remapEntryIndices(sim::Level& level, std::span<const Cell> oldEntries) {
    const auto& entries = level.layout.enemySpawnPoints;
    for (sim::Arrival& arrival : level.wave.arrivals) {
        if (!arrival.entryIndex) continue;
        const Cell* entry = std::ranges::find(entries, oldEntries[*arrival.entryIndex]);
        if (entry == entries.end())
            arrival.entryIndex.reset();
        else
            arrival.entryIndex = static_cast<std::uint8_t>(entry - entries.begin());
    }
}

} // namespace tankcity::ui::editor
