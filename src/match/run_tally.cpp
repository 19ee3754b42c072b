#include "tankcity/match/run_tally.hpp"

#include <algorithm>

namespace tankcity::match {
namespace {

using bot::SkillLevel;

// The weaker skills' runs repeat this sequence, so that a provisional rating has the same mix as a final one.
constexpr std::array weakSkillCycle{SkillLevel::Novice, SkillLevel::Fair, SkillLevel::Novice,
                                    SkillLevel::Novice, SkillLevel::Fair, SkillLevel::Novice,
                                    SkillLevel::Novice, SkillLevel::Fair};
constexpr int bestRunCount = 4;
constexpr int weakRunCount = ratingRunCount - bestRunCount;

// A run's score. Wins alone cannot order levels on which a skill always wins, or always loses.
constexpr int scorePerDeath = 12;
constexpr int maxWinScore = 3 * scorePerDeath;
constexpr int minLossScore = 50; // the rest of a loss's score is the unfinished part of the objective

// The lowest score of each grade from Easy to Brutal.
constexpr std::array minGradeScores{22, 38, 50, 62};

SkillLevel getRunSkill(int runIndex) {
    return runIndex < weakRunCount
               ? weakSkillCycle[static_cast<std::size_t>(runIndex) % weakSkillCycle.size()]
               : SkillLevel::Best;
}

int computeLossScore(sim::ObjectiveProgress progress) {
    const int total = std::max(progress.total, 1);
    return minLossScore +
           (maxDifficultyScore - minLossScore) * std::clamp(progress.remaining, 0, total) / total;
}

} // namespace

RunSpec getRatingRun(int runIndex) {
    RunSpec spec{.skill = getRunSkill(runIndex)};
    for (int earlierIndex = 0; earlierIndex < runIndex; ++earlierIndex)
        if (getRunSkill(earlierIndex) == spec.skill) ++spec.seed;
    return spec;
}

ScoredRun playScoredRun(const sim::Level& level, sim::GameOptions options, RunSpec spec,
                        const bot::TickCallback& onTick) {
    sim::ObjectiveProgress progress;
    ScoredRun run{spec.skill, bot::runBotMatch(level, {.skill = spec.skill, .options = options}, spec.seed,
                                               [&](const sim::World& world, const sim::Inputs& inputs,
                                                   const sim::Events& events) {
                                                   progress = getObjectiveProgress(world);
                                                   return onTick(world, inputs, events);
                                               })};
    run.score = run.isWon() ? std::min(static_cast<int>(run.stats.livesLost) * scorePerDeath, maxWinScore)
                            : computeLossScore(progress);
    return run;
}

void RunTally::addRun(const ScoredRun& run) {
    SkillTotals& totals = totals_[run.skill];
    ++totals.runCount;
    totals.winCount += run.isWon() ? 1 : 0;
    totals.scoreSum += run.score;
}

std::optional<DifficultyRating> RunTally::computeRating() const {
    const SkillTotals& novice = totals_[SkillLevel::Novice];
    const SkillTotals& fair = totals_[SkillLevel::Fair];
    if (novice.runCount == 0 || fair.runCount == 0) return std::nullopt;
    if (!hasWin() && isRatingFinal())
        return DifficultyRating{DifficultyGrade::Unwinnable, maxDifficultyScore};

    const int score = (novice.scoreSum / novice.runCount + fair.scoreSum / fair.runCount) / 2;
    const auto gradeIndex = std::ranges::upper_bound(minGradeScores, score) - minGradeScores.begin();
    return DifficultyRating{static_cast<DifficultyGrade>(gradeIndex), score};
}

// The best skill only decides whether the level can be won.
bool RunTally::isRatingFinal() const {
    return getRunCount(SkillLevel::Novice) + getRunCount(SkillLevel::Fair) == weakRunCount &&
           (hasWin() || getRunCount(SkillLevel::Best) == bestRunCount);
}

bool RunTally::hasWin() const {
    return std::ranges::any_of(ratingSkills, [this](SkillLevel skill) { return getWinCount(skill) > 0; });
}

} // namespace tankcity::match
