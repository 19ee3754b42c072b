#pragma once

#include "tankcity/bot/skill.hpp"
#include "tankcity/sim/world.hpp"

#include <functional>

namespace tankcity::bot {

// A run times out after this many ticks in which no enemy has arrived, been hit or been destroyed; or, under
// an objective that repeats the wave, in which the objective has come no nearer.
inline constexpr int progressTimeoutTicks = 10 * 60 * sim::ticksPerSecond;

struct BotMatchConfig {
    int playerCount = 1; // raised to the minimum of the level's mode
    SkillLevel skill = SkillLevel::Best;
    sim::GameOptions options{};
};

// Totals over one or more runs.
struct BotMatchStats {
    std::int64_t runs = 0;
    int teamCount = 0; // the most in any run
    sim::PerTeam<std::int64_t> wins{};
    sim::PerTeam<std::int64_t> basesLost{};
    std::int64_t timedOut = 0;
    std::int64_t decidedOnTime = 0; // rounds (U6)

    std::int64_t ticks = 0;
    std::int64_t livesLost = 0;
    std::int64_t ownBaseHits = 0;
    std::int64_t ownWallHits = 0; // players' shots that broke a part of the base's wall
    std::int64_t partnerHits = 0;
    std::int64_t quickTurns = 0; // turns within 6 ticks of the same player's last

    BotMatchStats& operator+=(const BotMatchStats& other);
    friend bool operator==(const BotMatchStats&, const BotMatchStats&) = default;
};

// Bots play one stage from the initial player states, until it is won or lost, or times out.
BotMatchStats runBotMatch(const sim::Level& level, const BotMatchConfig& config, Seed seed);

// Bots play `world` in the same way, and leave its final state in it.
BotMatchStats runBotMatch(sim::World& world, SkillLevel skill, Seed seed);

// Called after each tick of a run. Returning false ends the run.
using TickCallback = std::function<bool(const sim::World&, const sim::Inputs&, const sim::Events&)>;

BotMatchStats runBotMatch(const sim::Level& level, const BotMatchConfig& config, Seed seed,
                          const TickCallback& onTick);

} // namespace tankcity::bot
