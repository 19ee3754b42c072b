#include "tankcity/bot/bot_match.hpp"

#include "tankcity/bot/bot.hpp"
#include "tankcity/sim/stage_result.hpp"

#include <utility>
#include <vector>

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int randomInputTicks = 30; // between the inputs of SkillLevel::Random

class StatsCollector {
public:
    [[gnu::always_inline]] void recordTick(const World& world, const Events& events) {
        for (const Event& event : events) recordEvent(event, world);
        for (const PlayerTank& player : world.players)
            turnCounters_[player.getIndex()].recordFacing(player, world.tick);
        // A wave that repeats is no progress, so another objective goes by its own measure, once a second.
        int remainingCount = world.spawner.getReserveCount();
        if (world.mission.repeatsWave())
            remainingCount = world.tick % ticksPerSecond == 0 ? getObjectiveProgress(world).remaining
                                                              : lastRemainingCount_;
        if (std::exchange(lastRemainingCount_, remainingCount) != remainingCount)
            lastProgressTick_ = world.tick;
    }

    bool hasTimedOut(const World& world) const {
        return world.tick - lastProgressTick_ >= progressTimeoutTicks;
    }

    BotMatchStats getStats(const World& world) const {
        BotMatchStats stats = stats_;
        stats.runs = 1;
        stats.teamCount = world.getModeDefinition().teamCount;
        for (const TeamId team : listTeams(world.mode)) {
            stats.wins[team] = world.getOutcome(team) == Outcome::Won ? 1 : 0;
            stats.basesLost[team] = world.bases[team].isAlive() ? 0 : 1;
        }
        const std::optional<StageResult::Round> round = StageResult{world}.round;
        stats.decidedOnTime = round && round->result.isOnTime() ? 1 : 0;
        stats.timedOut = world.hasOutcome() ? 0 : 1;
        stats.ticks = world.tick;
        for (const TurnCounter& turnCounter : turnCounters_)
            stats.quickTurns += turnCounter.getQuickTurnCount();
        return stats;
    }

private:
    [[gnu::noinline]] void recordEvent(const Event& event, const World& world) {
        if ((event.type == EventType::EnemyDestroyed || event.type == EventType::ArmourStruck) &&
            !world.mission.repeatsWave())
            lastProgressTick_ = world.tick;
        if (event.type == EventType::PlayerDestroyed) ++stats_.livesLost;
        if (event.source.side != Side::Players) return;
        if (event.type == EventType::PartnerStunned) ++stats_.partnerHits;
        const TeamId team = world.getTeam(event.source.index);
        if (event.type == EventType::BaseDestroyed && event.baseTeam == team) ++stats_.ownBaseHits;
        if ((event.type == EventType::BrickBroken || event.type == EventType::SteelBroken) &&
            getBaseWallRect(world.layout.getBaseCell(team)).containsPoint(event.position))
            ++stats_.ownWallHits;
    }

    BotMatchStats stats_;
    PerPlayer<TurnCounter> turnCounters_{};
    int lastRemainingCount_ = 0;
    int lastProgressTick_ = 0;
};

BotMatchStats runToOutcome(World& world, auto computeInputs, const auto& onTick) {
    StatsCollector collector;
    Inputs inputs{};
    for (Events events; !world.hasOutcome() && !collector.hasTimedOut(world);) {
        computeInputs(inputs);
        advanceWorld(world, inputs, events);
        collector.recordTick(world, events);
        if (!onTick(world, inputs, events)) break;
    }
    return collector.getStats(world);
}

BotMatchStats playWorld(World& world, SkillLevel skill, Seed seed, const auto& onTick) {
    const int playerCount = world.players.size();
    if (skill == SkillLevel::Random) {
        Random random{~seed};
        int nextTick = 0;
        const auto computeInputs = [&](Inputs& inputs) {
            if (world.tick < nextTick) return;
            nextTick += randomInputTicks;
            for (int playerIndex = 0; playerIndex < playerCount; ++playerIndex)
                inputs[playerIndex] = {rotateClockwise(Direction::Up, random.nextInt(4)), Trigger::Held};
        };
        return runToOutcome(world, computeInputs, onTick);
    }
    std::vector<Bot> bots;
    bots.reserve(static_cast<std::size_t>(playerCount));
    for (int playerIndex = 0; playerIndex < playerCount; ++playerIndex)
        bots.emplace_back(createBotConfig(world, playerIndex, seed, TeammateType::Bot, skill));
    const auto computeInputs = [&](Inputs& inputs) {
        for (int playerIndex = 0; playerIndex < playerCount; ++playerIndex)
            inputs[playerIndex] = bots[static_cast<std::size_t>(playerIndex)].computeInput(world);
    };
    return runToOutcome(world, computeInputs, onTick);
}

BotMatchStats runMatch(const Level& level, const BotMatchConfig& config, Seed seed, const auto& onTick) {
    const int playerCount = std::max(config.playerCount, gameModeDefinitions[level.getMode()].minPlayers);
    World world{level, createInitialPlayerStates(playerCount), seed, config.options.getStageRules(level)};
    return playWorld(world, config.skill, seed, onTick);
}

constexpr auto continueAlways = [](const World& /*world*/, const Inputs& /*inputs*/,
                                   const Events& /*events*/) { return true; };

} // namespace

BotMatchStats& BotMatchStats::operator+=(const BotMatchStats& other) {
    using Self = BotMatchStats;
    for (const auto count :
         {&Self::runs, &Self::timedOut, &Self::decidedOnTime, &Self::ticks, &Self::livesLost,
          &Self::ownBaseHits, &Self::ownWallHits, &Self::partnerHits, &Self::quickTurns})
        this->*count += other.*count;
    teamCount = std::max(teamCount, other.teamCount);
    for (const TeamId team : allTeams) {
        wins[team] += other.wins[team];
        basesLost[team] += other.basesLost[team];
    }
    return *this;
}

BotMatchStats runBotMatch(const Level& level, const BotMatchConfig& config, Seed seed) {
    return runMatch(level, config, seed, continueAlways);
}

BotMatchStats runBotMatch(World& world, SkillLevel skill, Seed seed) {
    return playWorld(world, skill, seed, continueAlways);
}

BotMatchStats runBotMatch(const Level& level, const BotMatchConfig& config, Seed seed,
                          const TickCallback& onTick) {
    return runMatch(level, config, seed, onTick);
}

} // namespace tankcity::bot
