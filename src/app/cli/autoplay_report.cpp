#include "tankcity/app/cli/autoplay_report.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/json_parser.hpp"

namespace tankcity::app {
namespace {

bot::BotMatchStats sumStats(const std::vector<AutoplayRow>& rows) {
    bot::BotMatchStats sum;
    for (const AutoplayRow& row : rows) sum += row.stats;
    return sum;
}

std::string formatTableRow(const bot::BotMatchStats& stats, std::string_view name) {
    const auto getMeanPerRun = [&](std::int64_t count) {
        return static_cast<double>(count) / static_cast<double>(stats.runs);
    };
    return formatText("{:7} {:6.1f}% {:10} {:10} {:11.2f} {:8.0f} {:9}  {}\n", stats.runs,
                      100 * getMeanPerRun(stats.wins[sim::TeamId::First]),
                      stats.basesLost[sim::TeamId::First], stats.timedOut, getMeanPerRun(stats.livesLost),
                      getMeanPerRun(stats.ticks) / sim::ticksPerSecond, stats.ownBaseHits, name);
}

std::string formatStatsFields(const bot::BotMatchStats& stats) {
    const auto teamWins = std::span{stats.wins.values}.first(static_cast<std::size_t>(stats.teamCount));
    const std::string arenaFields =
        stats.teamCount > 1 ? formatText(R"(,"wins_by_team":[{}])", joinText(teamWins, ",")) : "";
    return formatText(
        R"("runs":{},"won":{},"bases_lost":{},"timed_out":{},"decided_on_time":{},"ticks":{},)"
        R"("lives_lost":{},"own_base_hits":{},"own_wall_hits":{},"partner_hits":{},"quick_turns":{}{})",
        stats.runs, stats.wins[sim::TeamId::First], stats.basesLost[sim::TeamId::First], stats.timedOut,
        stats.decidedOnTime, stats.ticks, stats.livesLost, stats.ownBaseHits, stats.ownWallHits,
        stats.partnerHits, stats.quickTurns, arenaFields);
}

} // namespace

std::string formatAutoplayTable(const std::vector<AutoplayRow>& rows) {
    std::string table = "   runs     won  base lost  timed out  lives lost  seconds  own base  level\n";
    for (const AutoplayRow& row : rows) table += formatTableRow(row.stats, row.file);
    return rows.size() > 1 ? table + formatTableRow(sumStats(rows), "(all)") : table;
}

std::string formatAutoplayJson(const std::vector<AutoplayRow>& rows) {
    std::vector<std::string> levels;
    levels.reserve(rows.size());
    for (const AutoplayRow& row : rows)
        levels.push_back(
            formatText(R"({{"file":{},{}}})", quoteJsonString(row.file), formatStatsFields(row.stats)));
    return formatText("{{{},\"levels\":[{}]}}\n", formatStatsFields(sumStats(rows)), joinText(levels, ","));
}

} // namespace tankcity::app
