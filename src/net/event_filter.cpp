#include "tankcity/net/event_filter.hpp"

#include <cstdlib>

namespace tankcity::net {
namespace {

// How far a rollback may move an occurrence, before it counts as another.
constexpr int maxShiftTicks = 20;
constexpr int maxShiftPixels = 24;

// These are drawn only from their event, so one that a rollback has redirected is drawn again.
bool hasSameAim(const sim::Event& a, const sim::Event& b) {
    using enum sim::EventType;
    const bool isAimed = a.type == BeamFired || a.type == JetFired || a.type == ArcStruck;
    return !isAimed || isWithinChebyshevDistance(maxShiftPixels, a.area.getCenter(), b.area.getCenter());
}

// What happens to a target is one occurrence, whichever tank or weapon causes it.
bool isSameOccurrence(const sim::Event& a, const sim::Event& b) {
    return a.type == b.type && a.target == b.target && a.powerUp == b.powerUp && a.baseTeam == b.baseTeam &&
           a.terrain == b.terrain && hasSameAim(a, b) &&
           (a.target || (a.source == b.source && a.weapon == b.weapon &&
                         isWithinChebyshevDistance(maxShiftPixels, a.position, b.position)));
}

} // namespace

void EventFilter::beginRollback(int firstTick) {
    for (Entry& entry : entries_) entry.isRolledBack |= entry.tick >= firstTick;
}

void EventFilter::filterEvents(int tick, const sim::Events& events, sim::Events& output) {
    for (const sim::Event& event : events) {
        if (Entry* original = findOriginal(event, tick)) {
            *original = {event, tick, false};
        } else {
            entries_.push_back({event, tick, false});
            output.push_back(event);
        }
    }
}

void EventFilter::confirmUntil(int tick) {
    std::erase_if(entries_, [&](const Entry& entry) { return entry.tick < tick - maxShiftTicks; });
}

// Of several matches, returns the nearest in time.
EventFilter::Entry* EventFilter::findOriginal(const sim::Event& event, int tick) {
    Entry* nearest = nullptr;
    int nearestShift = maxShiftTicks + 1;
    for (Entry& entry : entries_) {
        const int shift = std::abs(entry.tick - tick);
        if (!entry.isRolledBack || shift >= nearestShift || !isSameOccurrence(entry.event, event)) continue;
        nearest = &entry;
        nearestShift = shift;
    }
    return nearest;
}

} // namespace tankcity::net
