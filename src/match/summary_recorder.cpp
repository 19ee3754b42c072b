#include "tankcity/match/summary_recorder.hpp"

namespace tankcity::match {

SummaryRecorder::SummaryRecorder(const StageSetup& setup)
    : world_(setup.createWorld()), initialWallPieceCount_(countWallPieces(world_)) {}

void SummaryRecorder::simulate(std::span<const sim::Inputs> inputLog) {
    sim::Events events;
    for (const sim::Inputs& inputs : inputLog) {
        sim::advanceWorld(world_, inputs, events);
        recordTick(events);
    }
}

StageSummary SummaryRecorder::createSummary() const {
    StageSummary summary = summary_;
    summary.actions = actions_.getTrackedActions();
    summary.isComplete = world_.isOver();
    for (int index = 0; index < world_.players.size(); ++index) {
        summary.players[index] = computePlayerStats(summary.actions, index);
        summary.players[index].pixelsDriven = actions_.getPixelsDriven(index);
    }
    return summary;
}

void SummaryRecorder::recordTick(const sim::Events& events) {
    for (const sim::Event& event : events) {
        attribution_.recordEvent(event, world_);
        recordDecisiveHit(event);
        actions_.recordEvent(event, world_, attribution_);
        if (event.type == sim::EventType::AllyHit) ++summary_.allyHitCount;
        if (event.type == sim::EventType::BaseDestroyed && event.source.side == sim::Side::Players)
            summary_.baseDestroyers[event.baseTeam.value_or(world_.getTeam(event.source.index))] =
                event.source.index;
    }
    attribution_.finishTick(world_);
    actions_.finishTick(world_);
    wasLost_ = world_.isLost();
    // It is checked during play, since a shovel or an upgrade rebuilds the wall.
    if (summary_.isWallIntact && !events.empty())
        summary_.isWallIntact = countWallPieces(world_) >= initialWallPieceCount_;
}

bool SummaryRecorder::isDecisive(const sim::Event& event) const {
    const bool hasBaseHit = summary_.decisiveHit && summary_.decisiveHit->baseTeam;
    if (summary_.decisiveHit && summary_.decisiveHit->ally) return false;
    switch (event.type) {
    case sim::EventType::BaseDestroyed: return !world_.isLost();
    case sim::EventType::PlayerDestroyed: return !world_.isLost() && !hasBaseHit;
    case sim::EventType::AllyDestroyed: return !wasLost_ && !hasBaseHit;
    default: return false;
    }
}

void SummaryRecorder::recordDecisiveHit(const sim::Event& event) {
    if (!isDecisive(event)) return;
    DecisiveHit hit{event.baseTeam, int{event.source.index}, world_.tick, attribution_.findStrike(event),
                    attribution_.findTerrain(event)};
    if (event.type == sim::EventType::AllyDestroyed)
        hit.ally = world_.mission.ally.transform(&sim::Ally::getKind);
    if (event.source.side == sim::Side::Enemies) hit.attacker = attribution_.getEnemyKind(event, world_);
    summary_.decisiveHit = hit;
}

} // namespace tankcity::match
