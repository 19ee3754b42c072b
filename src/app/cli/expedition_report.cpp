#include "tankcity/app/cli/expedition_report.hpp"

#include "tankcity/core/format.hpp"

namespace tankcity::app {
namespace {

// Returns 0 if `count` is 0.
double computeMean(auto total, std::int64_t count) {
    return count > 0 ? static_cast<double>(total) / static_cast<double>(count) : 0;
}

std::string formatStageTable(const match::ExpeditionStats& stats) {
    std::string table =
        "stage  reached  base fell  no lives  ally lost  timed out  seconds  lives lost  base hits\n";
    for (int stageNumber = 1; const match::ExpeditionStageStats& stage : stats.stages) {
        table += formatText("{:5} {:8} {:10} {:9} {:10} {:10} {:8.0f} {:11.2f} {:10.2f}\n", stageNumber,
                            stage.reachedCount, stage.lostByBaseCount, stage.lostByLivesCount,
                            stage.lostByAllyCount, stage.timedOutCount,
                            computeMean(stage.ticks, stage.reachedCount) / sim::ticksPerSecond,
                            computeMean(stage.lostLifeCount, stage.reachedCount),
                            computeMean(stage.baseHitCount, stage.reachedCount));
        ++stageNumber;
    }
    return table;
}

std::string formatUpgradeTable(const match::ExpeditionStats& stats) {
    std::string table = "upgrade          picked     won  expected  difference\n";
    for (const sim::Upgrade upgrade : sim::allUpgrades) {
        const std::int64_t pickCount = stats.upgrades[upgrade].countPicks();
        if (pickCount == 0) continue;
        const double wonPercent = 100 * computeMean(stats.upgrades[upgrade].wonCount, pickCount);
        const double expectedPercent = 100 * computeMean(stats.computeExpectedWins(upgrade), pickCount);
        table += formatText("{:15} {:7} {:6.1f}% {:8.1f}% {:+11.1f}\n", toString(upgrade), pickCount,
                            wonPercent, expectedPercent, wonPercent - expectedPercent);
    }
    return table;
}

} // namespace

std::string formatExpeditionTables(const match::ExpeditionStats& stats) {
    return formatText("   runs     won  timed out  minutes of a win\n{:7} {:6.1f}% {:10} {:17.1f}\n\n{}\n{}",
                      stats.getRunCount(), 100 * computeMean(stats.wonCount, stats.getRunCount()),
                      stats.sumStages().timedOutCount,
                      computeMean(stats.wonTicks, stats.wonCount) / (60 * sim::ticksPerSecond),
                      formatStageTable(stats), formatUpgradeTable(stats));
}

std::string formatExpeditionJson(const match::ExpeditionStats& stats) {
    std::vector<std::string> upgrades;
    upgrades.reserve(sim::allUpgrades.size());
    for (const sim::Upgrade upgrade : sim::allUpgrades)
        upgrades.push_back(formatText(R"({{"name":"{}","picked":{},"won":{},"expected_won":{:.3f}}})",
                                      toString(upgrade), stats.upgrades[upgrade].countPicks(),
                                      stats.upgrades[upgrade].wonCount, stats.computeExpectedWins(upgrade)));
    std::vector<std::string> stages;
    stages.reserve(level::expeditionStageCount);
    for (const match::ExpeditionStageStats& stage : stats.stages)
        stages.push_back(formatText(
            R"({{"reached":{},"lost_by_base":{},"lost_by_lives":{},"lost_by_ally":{},)"
            R"("timed_out":{},"ticks":{},"lives_lost":{},"base_hits":{}}})",
            stage.reachedCount, stage.lostByBaseCount, stage.lostByLivesCount, stage.lostByAllyCount,
            stage.timedOutCount, stage.ticks, stage.lostLifeCount, stage.baseHitCount));
    const match::ExpeditionStageStats total = stats.sumStages();
    return formatText(
        R"({{"runs":{},"won":{},"ticks":{},"timed_out":{},"won_ticks":{},"upgrades":[{}],"stages":[{}]}})"
        "\n",
        stats.getRunCount(), stats.wonCount, total.ticks, total.timedOutCount, stats.wonTicks,
        joinText(upgrades, ","), joinText(stages, ","));
}

} // namespace tankcity::app
