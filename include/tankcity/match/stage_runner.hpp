#pragma once

#include "tankcity/match/bot_input_source.hpp"
#include "tankcity/match/stage_setup.hpp"

#include <vector>

namespace tankcity::match {

inline constexpr int maxRewindTicks = 10 * sim::ticksPerSecond;

// What a saved game stores of a StageRunner.
struct StageProgress {
    std::optional<sim::World> world{};       // absent before the first tick
    std::vector<sim::Inputs> inputLog{};     // from the first tick to `world`; empty if unknown
    std::optional<sim::World> rewindWorld{}; // the snapshot at or before the earliest rewindable tick
    int furthestTick = 0;                    // the latest that was ever played, which limits rewind
};

// A stage in play: the world, its bots, the input log and a ring of snapshots. It keeps no MatchInfo: that,
// with isAssisted, is the GameSession's.
class StageRunner {
public:
    explicit StageRunner(const StageSetup& setup);

    // Resumes at `progress`. If the rules have changed since it was saved, no earlier tick is rewindable.
    StageRunner(const StageSetup& setup, const StageProgress& progress);

    StageProgress getProgress() const;

    const sim::Level& getLevel() const { return level_; }
    const PlayerSlots& getPlayers() const { return bots_.getPlayers(); }
    const sim::World& getWorld() const { return world_; }
    const std::vector<sim::Inputs>& getInputLog() const { return inputLog_; }

    // Whether the input log starts at tick 0, as a replay needs.
    bool hasCompleteInputLog() const { return logStartTick_ == 0; }

    // `players` must have at least as many slots as before.
    void setPlayers(const PlayerSlots& players) { bots_.setPlayers(players); }
    void setPartnerSkill(bot::PartnerSkill skill) { bots_.setPartnerSkill(skill); }

    // Runs one tick, unless the stage is over. The inputs of bot slots are replaced by the bots'. A slot that
    // the world lacks joins it, also after a rewind to before it first did.
    void advance(sim::Inputs inputs, sim::Events& events);

    // Rewind never reaches more than maxRewindTicks behind the furthest tick that was played.
    int getRewindableTicks() const {
        return world_.tick - std::max(earliestRewindTick_, furthestTick_ - maxRewindTicks);
    }

    // Restores the world of an earlier tick, and truncates the input log there. `tick` must be at most
    // getRewindableTicks() behind the current one.
    void restoreTick(int tick);

    // Goes back by `tickCount`, or by getRewindableTicks() if that is less. The caller marks its session as
    // assisted.
    void rewind(int tickCount) { restoreTick(world_.tick - std::min(tickCount, getRewindableTicks())); }

private:
    static constexpr int snapshotIntervalTicks = 60;

    void runTick(sim::Inputs inputs, sim::Events& events);
    void restartHistoryAt(const sim::World& world);

    // Returns the latest snapshot at or before `tick`.
    auto& getSnapshot(this auto& self, int tick) {
        return self
            .snapshots_[static_cast<std::size_t>(tick / snapshotIntervalTicks) % self.snapshots_.size()];
    }

    sim::Level level_;
    sim::World world_;
    BotInputSource bots_;
    std::vector<sim::Inputs> inputLog_;
    std::vector<sim::World> snapshots_; // a ring; a tick between two is resimulated from the earlier
    sim::Events discardedEvents_;
    int logStartTick_ = 0;
    int earliestRewindTick_ = 0; // of the first snapshot
    int furthestTick_ = 0;
};

} // namespace tankcity::match
