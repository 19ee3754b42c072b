#include "tankcity/app/cli/autoplay_report.hpp"
#include "tankcity/app/cli/commands.hpp"
#include "tankcity/app/cli/expedition_report.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/terminal.hpp"

namespace tankcity::app {
namespace {

// Rewrites one line at each percent, and erases it at the end.
void showProgress(std::int64_t completedCount, std::int64_t totalCount) {
    if (completedCount == totalCount)
        printError("\r\x1b[K");
    else if (completedCount * 100 / totalCount != (completedCount - 1) * 100 / totalCount)
        printError("\r{} of {} runs", completedCount, totalCount);
}

// An invalid file is reported and fails the command, but the others are played.
ExitCode autoplayLevels(const AutoplayOptions& options, const match::ProgressCallback& onProgress) {
    ExitCode exitCode = ExitCode::Success;
    std::vector<sim::LevelPtr> levels;
    std::vector<AutoplayRow> rows;
    for (const store::LevelFile& file : readAndDiagnoseLevels(options.paths)) {
        if (!file.level) {
            exitCode = ExitCode::InvalidInput;
            continue;
        }
        levels.push_back(file.level);
        rows.push_back({formatPath(file.getPath()), {}});
    }
    if (levels.empty()) return ExitCode::InvalidInput;

    const auto levelStats = match::runAutoplay(levels, options.config, onProgress);
    for (std::size_t index = 0; index < rows.size(); ++index) rows[index].stats = levelStats[index];
    writeOutput(options.isJson ? formatAutoplayJson(rows) : formatAutoplayTable(rows));
    return exitCode;
}

} // namespace

ExitCode runAutoplayCommand(const AutoplayOptions& options) {
    const bool isProgressVisible = io::isStderrTerminal();
    const auto onProgress = [isProgressVisible](std::int64_t completedCount, std::int64_t totalCount) {
        if (isProgressVisible) showProgress(completedCount, totalCount);
    };
    if (!options.isExpedition) return autoplayLevels(options, onProgress);
    const match::ExpeditionStats stats =
        match::runExpeditionAutoplay(options.config, options.tier, options.firstSeed, onProgress);
    writeOutput(options.isJson ? formatExpeditionJson(stats) : formatExpeditionTables(stats));
    return ExitCode::Success;
}

} // namespace tankcity::app
