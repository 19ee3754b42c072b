#include "tankcity/match/playtest.hpp"

#include "tankcity/match/hit_attribution.hpp"

namespace tankcity::match {
namespace {

// During a long run, the heat map is published at this interval.
constexpr int heatMapUpdateTicks = 2 * 60 * sim::ticksPerSecond;

class PlaytestRecorder {
public:
    PlaytestRecorder(PlaytestRun& run, std::vector<int>& heatMap) : run_(run), heatMap_(heatMap) {}

    void recordTick(const sim::World& world, const sim::Inputs& inputs, const sim::Events& events) {
        inputs_.push_back(inputs);
        const auto addToHeatMap = [&](const sim::Tank& tank) {
            if (tank.isActive())
                forEachCellUnder(tank.getHitbox().inflate(-pieceSize),
                                 [&](Cell cell) { ++heatMap_[world.map.getTileIndex(cell)]; });
        };
        for (const sim::EnemyTank& enemy : world.enemies)
            if (!enemy.isFixture()) addToHeatMap(enemy);
        if (world.getModeDefinition().isCompetitive()) std::ranges::for_each(world.players, addToHeatMap);
        for (const sim::Event& event : events) {
            attribution_.recordEvent(event, world);
            Point& lastShotPosition = lastShotPositions_[event.source.side][event.source.index];
            if (event.type == sim::EventType::Fired) lastShotPosition = event.position;
            if (event.type == sim::EventType::BaseDestroyed)
                run_.baseShotFrom = isCausedByBullet(event, world) ? lastShotPosition : event.position;
            if (event.type == sim::EventType::PlayerDestroyed) run_.deaths.push_back(event.position);
        }
        attribution_.finishTick(world);
        isAllyLost_ = world.mission.isAllyLost();
    }

    bool isAllyLost() const { return isAllyLost_; }
    std::vector<sim::Inputs> takeInputs() { return std::move(inputs_); }

private:
    bool isCausedByBullet(const sim::Event& hit, const sim::World& world) const {
        return hit.source.side == sim::Side::Players ||
               sim::enemyTraits[attribution_.getEnemyKind(hit, world)].behavior == sim::EnemyBehavior::Gunner;
    }

    HitAttribution attribution_;
    std::vector<sim::Inputs> inputs_;
    bool isAllyLost_ = false;
    PlaytestRun& run_;
    std::vector<int>& heatMap_;
    EnumArray<sim::Side, EnumArray<int, Point, sim::sourceIndexCount>, 2> lastShotPositions_{};
};

PlaytestOutcome toPlaytestOutcome(const bot::BotMatchStats& stats, const PlaytestRecorder& recorder) {
    if (stats.wins[sim::TeamId::First] > 0) return PlaytestOutcome::Won;
    if (stats.basesLost[sim::TeamId::First] > 0) return PlaytestOutcome::BaseDestroyed;
    if (recorder.isAllyLost()) return PlaytestOutcome::AllyDestroyed;
    if (stats.decidedOnTime > 0) return PlaytestOutcome::LostOnTime;
    return stats.timedOut > 0 ? PlaytestOutcome::TimedOut : PlaytestOutcome::OutOfLives;
}

RunSpec getPlaytestRun(const sim::Level& level, int runIndex) {
    return canRateDifficulty(level) ? getRatingRun(runIndex)
                                    : RunSpec{bot::SkillLevel::Fair, static_cast<Seed>(runIndex + 1)};
}

} // namespace

int PlaytestReport::countOutcome(PlaytestOutcome outcome) const {
    return static_cast<int>(std::ranges::count(runs, outcome, &PlaytestRun::outcome));
}

int PlaytestReport::getMedianTicks() const {
    const bool hasWin = countOutcome(PlaytestOutcome::Won) > 0;
    std::vector<int> ticks;
    for (const PlaytestRun& run : runs)
        if (run.outcome == PlaytestOutcome::Won || !hasWin) ticks.push_back(run.getTickCount());
    std::ranges::sort(ticks);
    return ticks.empty() ? 0 : ticks[ticks.size() / 2];
}

Replay PlaytestReport::createReplay(const PlaytestRun& run) const {
    const MatchConfig config = createMatchConfig(level.getMode(), Roster{}, options, run.spec.seed);
    return makeReplay(createInitialSetup(level, config), *run.inputs, 0);
}

BotPlaytest::BotPlaytest(const sim::Level& level, sim::GameOptions options)
    : worker_([this, level, options](const std::stop_token& stopToken) {
          playRuns({level, options, {}, std::vector<int>(level.map.getTiles().size())}, stopToken);
      }) {}

std::optional<PlaytestReport> BotPlaytest::pollReport() {
    const std::scoped_lock lock{mutex_};
    if (pendingReport_) reportedRunCount_ = static_cast<int>(pendingReport_->runs.size());
    return std::exchange(pendingReport_, std::nullopt);
}

void BotPlaytest::playRuns(PlaytestReport report, const std::stop_token& stopToken) {
    for (int runIndex = 0; runIndex < playtestRunCount; ++runIndex) {
        PlaytestRun run;
        run.spec = getPlaytestRun(report.level, runIndex);
        PlaytestRecorder recorder{run, report.heatMap};
        const ScoredRun result =
            playScoredRun(report.level, report.options, run.spec,
                          [&](const sim::World& world, const sim::Inputs& inputs, const sim::Events& events) {
                              recorder.recordTick(world, inputs, events);
                              if (runIndex > 0 && world.tick % heatMapUpdateTicks == 0) publishReport(report);
                              return !stopToken.stop_requested();
                          });
        if (stopToken.stop_requested()) return;
        run.outcome = toPlaytestOutcome(result.stats, recorder);
        run.inputs = std::make_shared<const std::vector<sim::Inputs>>(recorder.takeInputs());
        report.runs.push_back(std::move(run));
        report.tally.addRun(result);
        publishReport(report);
    }
}

void BotPlaytest::publishReport(const PlaytestReport& report) {
    const std::scoped_lock lock{mutex_};
    pendingReport_ = report;
}

} // namespace tankcity::match
