#include "tankcity/match/awards.hpp"

namespace tankcity::match {
namespace {

struct AwardRule {
    AwardType type;
    int (*getValue)(const PlayerStats& stats);
    int minValue;
    int minPlayers = 1;
    bool requiresLead = false; // over every player, not only over those without an award
};

constexpr int minShotsForAccuracy = 5;

// In order of precedence.
constexpr auto awardRules = std::to_array<AwardRule>({
    {AwardType::BaseDestroyer, [](const PlayerStats& stats) { return stats.baseCount; }, 1},
    {AwardType::MostKills, [](const PlayerStats& stats) { return stats.killCount; }, 1, 2, true},
    {AwardType::Accuracy,
     [](const PlayerStats& stats) {
         return stats.shotCount < minShotsForAccuracy ? 0
                                                      : std::min(100 * stats.hitCount / stats.shotCount, 100);
     },
     50},
    {AwardType::Unharmed,
     [](const PlayerStats& stats) { return stats.deathCount == 0 ? stats.killCount : 0; }, 3},
    {AwardType::Guardian, [](const PlayerStats& stats) { return stats.guardKillCount; }, 3},
    {AwardType::PowerUps, [](const PlayerStats& stats) { return stats.powerUpCount; }, 2},
    {AwardType::Bricks, [](const PlayerStats& stats) { return stats.brickCount; }, 25},
    {AwardType::Distance, [](const PlayerStats& stats) { return stats.pixelsDriven / blockSize; }, 40},
    {AwardType::Shots, [](const PlayerStats& stats) { return stats.shotCount; }, 10},
});

// Gives the award of `rule` to the best player who has none yet, if that player's value is at least
// `minValue`.
void applyRule(const AwardRule& rule, int minValue, std::span<const PlayerStats> stats,
               sim::PerPlayer<Award>& awards) {
    if (std::ssize(stats) < rule.minPlayers || std::ranges::contains(awards, rule.type, &Award::type)) return;
    std::optional<int> winner;
    int bestValue = minValue - 1;
    for (int index = 0; const PlayerStats& playerStats : stats) {
        const int value = rule.getValue(playerStats);
        const bool isEligible = awards[index].type == AwardType::Persistence;
        if (value > bestValue && (isEligible || rule.requiresLead)) {
            bestValue = value;
            winner = isEligible ? std::optional{index} : std::nullopt;
        }
        ++index;
    }
    if (winner) awards[*winner] = {rule.type, bestValue};
}

} // namespace

// A second pass finds lesser merits for the players who are left.
sim::PerPlayer<Award> selectAwards(const sim::PerPlayer<PlayerStats>& stats, int playerCount) {
    const auto playerStats = std::span{stats.values}.first(static_cast<std::size_t>(playerCount));
    sim::PerPlayer<Award> awards{};
    for (const AwardRule& rule : awardRules) applyRule(rule, rule.minValue, playerStats, awards);
    for (const AwardRule& rule : awardRules) applyRule(rule, (rule.minValue + 2) / 3, playerStats, awards);
    return awards;
}

} // namespace tankcity::match
