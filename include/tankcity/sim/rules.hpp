#pragma once

#include "tankcity/sim/expedition_rules.hpp"
#include "tankcity/sim/kinds.hpp"

// The rule sets and the difficulties, as rows in tables.
namespace tankcity::sim {

enum class FriendlyFire : std::uint8_t { Stun, PassThrough }; // B16

struct RuleSetTraits {
    bool hasBoats = false;         // X2
    bool topLevelTakesHit = false; // X3
    bool hasForestShots = false;   // X4
    bool enemiesCollect = false;   // X5
};

inline constexpr EnumArray<RuleSet, RuleSetTraits, 2> ruleSetTraits{{{
    {},
    {.hasBoats = true, .topLevelTakesHit = true, .hasForestShots = true, .enemiesCollect = true},
}}};

enum class Difficulty : std::uint8_t { Easy, Normal, Hard };

enum class EnemyPhase : std::uint8_t { Wander, Hunt, Siege }; // A5-A7

struct DifficultyTraits {
    int minLives = 0;    // at the start of every stage (H1)
    int paceDivisor = 1; // H2
    int fewerAtOnce = 0;
    int fireOdds = 32; // A10
    EnemyPhase lastPhase = EnemyPhase::Siege;
    bool ownShotsSpareBase = false;  // H3
    bool enemiesHaveTactics = false; // H4-H6
    int threatDelayFactor = 1;       // for a boss's intervals and a bulldozer's pushing (H9)
};

inline constexpr EnumArray<Difficulty, DifficultyTraits, 3> difficultyTraits{{{
    {.minLives = 9,
     .paceDivisor = 3,
     .fewerAtOnce = 1,
     .fireOdds = 128,
     .lastPhase = EnemyPhase::Wander,
     .ownShotsSpareBase = true,
     .threatDelayFactor = 3},
    {},
    {.enemiesHaveTactics = true},
}}};

// Choices that hold for a whole stage.
struct StageRules {
    FriendlyFire friendlyFire = FriendlyFire::Stun;
    RuleSet ruleSet = RuleSet::Classic;
    Difficulty difficulty = Difficulty::Normal;
    ExpeditionRules expedition{};

    const RuleSetTraits& getRuleSetConfig() const { return ruleSetTraits[ruleSet]; }
    const DifficultyTraits& getDifficultyConfig() const { return difficultyTraits[difficulty]; }

    static void visitFields(auto& self, auto& visit) {
        visit("partnerHits", self.friendlyFire);
        visit("ruleSet", self.ruleSet);
        visit("difficulty", self.difficulty);
        visit("expedition", self.expedition);
    }
};

} // namespace tankcity::sim
