#include "tankcity/match/stage_runner.hpp"

#include "tankcity/match/replay.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::match {
namespace {

// How many ticks a resumed stage may simulate to rebuild its snapshots. Only saves of versions 1 and 2, which
// have no rewindWorld, need more than maxRewindTicks.
constexpr int maxResimulatedTicks = 5 * 60 * sim::ticksPerSecond;

} // namespace

StageRunner::StageRunner(const StageSetup& setup)
    : level_(setup.level), world_(setup.createWorld()), bots_(setup.matchInfo.players, setup.seed),
      snapshots_(maxRewindTicks / snapshotIntervalTicks + 1, world_) {
    inputLog_.reserve(maxReplayTicks); // untouched pages cost no memory, and advance() must not allocate
}

StageRunner::StageRunner(const StageSetup& setup, const StageProgress& progress) : StageRunner(setup) {
    if (!progress.world) return;
    const sim::World& savedWorld = *progress.world;
    const bool hasInputLog = std::ssize(progress.inputLog) == savedWorld.tick;

    if (progress.rewindWorld) restartHistoryAt(*progress.rewindWorld);
    if (hasInputLog && world_.tick <= savedWorld.tick && savedWorld.tick - world_.tick <= maxResimulatedTicks)
        for (const sim::Inputs inputs :
             std::span{progress.inputLog}.subspan(static_cast<std::size_t>(world_.tick)))
            runTick(inputs, discardedEvents_);
    if (sim::computeHash(world_) != sim::computeHash(savedWorld)) restartHistoryAt(savedWorld);

    inputLog_.clear();
    if (hasInputLog) inputLog_.append_range(progress.inputLog);
    logStartTick_ = hasInputLog ? 0 : savedWorld.tick;
    furthestTick_ = std::clamp(progress.furthestTick, savedWorld.tick, savedWorld.tick + maxRewindTicks);
}

StageProgress StageRunner::getProgress() const {
    if (world_.tick == 0) return {};
    if (!hasCompleteInputLog() || world_.tick > maxReplayTicks) return {.world = world_};
    return {world_, inputLog_, getSnapshot(world_.tick - getRewindableTicks()), furthestTick_};
}

void StageRunner::advance(sim::Inputs inputs, sim::Events& events) {
    events.clear();
    if (world_.isOver()) return;
    const PlayerSlots& players = getPlayers();
    const int playerCount = world_.players.size();
    for (int playerIndex = 0; playerIndex < playerCount; ++playerIndex) {
        if (players[playerIndex].isBot())
            inputs[playerIndex] = bots_.getInput(playerIndex, world_.tick, world_);
        else
            inputs[playerIndex].help = players[playerIndex].help;
    }
    if (playerCount < players.size()) inputs[playerCount] = {std::nullopt, sim::Trigger::Join};
    runTick(inputs, events);
}

void StageRunner::restoreTick(int tick) {
    assert(world_.tick - getRewindableTicks() <= tick && tick <= world_.tick);
    inputLog_.resize(static_cast<std::size_t>(tick - logStartTick_));
    for (world_ = getSnapshot(tick); world_.tick < tick;)
        sim::advanceWorld(world_, inputLog_[static_cast<std::size_t>(world_.tick - logStartTick_)],
                          discardedEvents_);
    bots_.reset();
}

void StageRunner::runTick(sim::Inputs inputs, sim::Events& events) {
    inputLog_.push_back(inputs);
    sim::advanceWorld(world_, inputs, events);
    furthestTick_ = std::max(furthestTick_, world_.tick);
    if (world_.tick % snapshotIntervalTicks == 0) getSnapshot(world_.tick) = world_;
}

void StageRunner::restartHistoryAt(const sim::World& world) {
    getSnapshot(world.tick) = world_ = world;
    earliestRewindTick_ = world.tick;
}

} // namespace tankcity::match
