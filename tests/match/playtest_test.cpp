#include "support/level_text.hpp"
#include "support/wait_until.hpp"
#include "tankcity/match/playtest.hpp"

#include <map>
#include <ranges>

using namespace tankcity;
using namespace tankcity::test;
using bot::SkillLevel;
using match::DifficultyGrade;

namespace {

// Both players are walled in, and the one enemy comes down a corridor onto the base.
Level createUnwinnableLevel() {
    return createLevel("*.@ ..@ ..@ ..@ E.@ ..@ @@@@@@ 1.@2.@ ..@..@ @@@@@@", "enemies: 1 power");
}

// The base is behind steel, and the one enemy spawns in front of player 1.
Level createTrivialLevel() {
    return createLevel("*.@E.@ ..@..@ ..@@@@ ..@ 1.@ ..@ @@@", "enemies: 1 basic");
}

// Returns each report that the playtest gave.
std::vector<match::PlaytestReport> collectReports(const Level& level) {
    match::BotPlaytest playtest{level, {}};
    std::vector<match::PlaytestReport> reports;
    waitUntil([&] {
        if (std::optional<match::PlaytestReport> report = playtest.pollReport()) reports.push_back(*report);
        return !reports.empty() && reports.back().isComplete();
    });
    CHECK(playtest.getReportedRunCount() == match::playtestRunCount);
    CHECK_FALSE(playtest.pollReport());
    return reports;
}

std::vector<match::RatingUpdate> collectUpdates(std::vector<LevelPtr> levels) {
    match::RatingJob job{std::move(levels)};
    std::vector<match::RatingUpdate> updates;
    waitUntil([&] {
        updates.append_range(job.pollUpdates());
        return job.isFinished();
    });
    CHECK(job.getProgressPercent() == 100);
    return updates;
}

match::ScoredRun makeScoredRun(SkillLevel skill, bool isWon, int score) {
    match::ScoredRun run{skill, {}, score};
    run.stats.wins[TeamId::First] = isWon ? 1 : 0;
    return run;
}

} // namespace

TEST_CASE("a playtest reports why runs were lost, and from where the base was shot", "[rating]") {
    const Level level = createUnwinnableLevel();
    const match::PlaytestReport report = collectReports(level).back();
    CHECK(report.countOutcome(match::PlaytestOutcome::BaseDestroyed) == match::playtestRunCount);
    CHECK(Rect{0, 0, 16, 40}.containsPoint(report.runs[0].baseShotFrom.value()));
    CHECK(report.heatMap[level.map.getTileIndex({0, 2})] > 0);
    CHECK(report.heatMap[level.map.getTileIndex({9, 9})] == 0);
    for (const match::PlaytestRun& run : report.runs)
        CHECK(report.createReplay(run).header.ticks ==
              bot::runBotMatch(level, {1, run.spec.skill}, run.spec.seed).ticks);
}

TEST_CASE("a playtest of a long level reports its first runs before it ends, and can be cancelled",
          "[rating]") {
    match::BotPlaytest playtest{createLevel("", "enemies: 200 basic"), {}};
    std::optional<match::PlaytestReport> report;
    waitUntil([&] { return (report = playtest.pollReport()).has_value(); });
    CHECK(report.value().runs.front().spec.skill == SkillLevel::Novice);
    CHECK(std::ranges::max(report.value().heatMap) > 0);
    CHECK(playtest.getReportedRunCount() == std::ssize(report.value().runs));
}

TEST_CASE("a rating job gives provisional ratings first, and ends with those of the playtest", "[rating]") {
    const std::vector<LevelPtr> levels{std::make_shared<Level>(createUnwinnableLevel()), nullptr,
                                       std::make_shared<Level>(createFourBaseArena()),
                                       std::make_shared<Level>(createTrivialLevel())};
    const std::vector<match::RatingUpdate> updates = collectUpdates(levels);
    REQUIRE(updates.size() >= 4);
    CHECK((updates[0].levelIndex == 0 && !updates[0].isFinal));
    CHECK(updates[0].rating.grade != DifficultyGrade::Unwinnable);
    CHECK((updates[1].levelIndex == 3 && !updates[1].isFinal));

    std::vector<DifficultyGrade> finalGrades;
    for (const match::RatingUpdate& update : updates) {
        if (!update.isFinal) continue;
        finalGrades.push_back(update.rating.grade);
        CHECK(collectReports(*levels[update.levelIndex]).back().computeRating() == update.rating);
    }
    CHECK(finalGrades == std::vector{DifficultyGrade::Unwinnable, DifficultyGrade::Trivial});
}

TEST_CASE("a rating job without a level to rate finishes with no update", "[rating]") {
    CHECK(collectUpdates({}).empty());
    CHECK(collectUpdates({std::make_shared<Level>(createFourBaseArena())}).empty());
}

TEST_CASE("destroying a rating job cancels its remaining levels", "[rating]") {
    // To rate them all would take hours.
    match::RatingJob job{std::vector<LevelPtr>(10'000, std::make_shared<Level>(createLevel("")))};
    waitUntil([&] { return !job.pollUpdates().empty(); });
    CHECK_FALSE(job.isFinished());
}

TEST_CASE("the runs of a rating have consecutive seeds for each skill", "[rating]") {
    std::map<SkillLevel, Seed> lastSeeds;
    for (int runIndex = 0; runIndex < match::ratingRunCount; ++runIndex) {
        const match::RunSpec spec = match::getRatingRun(runIndex);
        CHECK(spec.seed == ++lastSeeds[spec.skill]);
    }
    CHECK(lastSeeds == std::map<SkillLevel, Seed>{
                           {SkillLevel::Best, 4}, {SkillLevel::Fair, 12}, {SkillLevel::Novice, 20}});
}

TEST_CASE("ratings rise with the runs' scores, through every grade", "[rating]") {
    std::vector<match::DifficultyRating> ratings;
    for (int score = 0; score <= match::maxDifficultyScore; ++score) {
        match::RunTally tally;
        tally.addRun(makeScoredRun(SkillLevel::Novice, false, score));
        CHECK_FALSE(tally.computeRating());
        tally.addRun(makeScoredRun(SkillLevel::Fair, false, score));
        ratings.push_back(tally.computeRating().value());
    }
    CHECK(std::ranges::adjacent_find(ratings, std::greater_equal{}) == ratings.end());
    const auto grades = ratings | std::views::transform(&match::DifficultyRating::grade);
    CHECK(std::ranges::distance(grades | std::views::chunk_by(std::equal_to{})) == 5);
    CHECK(ratings.back().grade == DifficultyGrade::Brutal);
}

TEST_CASE("a level is unwinnable only if the best skill loses every run too", "[rating]") {
    const bool isLastRunWon = GENERATE(false, true);
    match::RunTally tally;
    for (int runIndex = 0; runIndex < match::ratingRunCount; ++runIndex) {
        CHECK_FALSE(tally.isRatingFinal());
        tally.addRun(makeScoredRun(match::getRatingRun(runIndex).skill,
                                   isLastRunWon && runIndex == match::ratingRunCount - 1, 90));
    }
    CHECK(tally.isRatingFinal());
    CHECK(tally.computeRating().value().grade ==
          (isLastRunWon ? DifficultyGrade::Brutal : DifficultyGrade::Unwinnable));
}

TEST_CASE("a loss scores higher the more of the objective is left", "[rating]") {
    const auto getScore = [](const Level& level) {
        return match::playScoredRun(level, {}, {SkillLevel::Fair, 1}, [](const auto&...) { return true; })
            .score;
    };
    const auto createSurvival = [](int seconds) {
        Level level = createUnwinnableLevel();
        level.mission.surviveSeconds = seconds;
        return level;
    };
    CHECK(getScore(createTrivialLevel()) < getScore(createSurvival(20)));
    CHECK(getScore(createSurvival(20)) < getScore(createSurvival(200)));
}
