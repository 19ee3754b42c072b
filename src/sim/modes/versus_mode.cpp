#include "tankcity/sim/modes/versus_mode.hpp"

#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/stage_result.hpp"
#include "tankcity/sim/world.hpp"

#include <limits>
#include <utility>

namespace tankcity::sim {
namespace {

// U4
constexpr int firstPowerUpTick = 360;
constexpr int powerUpIntervalTicks = 720;

static_assert(wallsDownTicks + clearedTicks < maxWallRemovedTicks);

using Teams = FixedVector<TeamId, maxTeams>;

Teams listSurvivingTeams(const World& world) {
    Teams teams;
    for (const TeamId team : listTeams(world.mode))
        if (world.bases[team].isAlive()) teams.add(team);
    return teams;
}

// Returns the least distance in pixels from a player of `team` to the intact base of another team.
int getDistanceToOpposingBase(TeamId team, const World& world) {
    int distance = std::numeric_limits<int>::max();
    for (const TeamId opponent : listSurvivingTeams(world)) {
        const Point target = world.layout.getBaseCell(opponent).getTopLeft();
        for (const PlayerTank& player : world.players)
            if (opponent != team && world.getTeam(player.getIndex()) == team)
                distance =
                    std::min(distance, getManhattanDistance(player.getPositionOrSpawnPoint(world), target));
    }
    return distance;
}

// Returns those of `teams` that have the highest getScore(team).
Teams selectLeadingTeams(const Teams& teams, auto getScore) {
    Teams leaders;
    for (const TeamId team : teams) {
        if (!leaders.empty() && getScore(team) > getScore(leaders[0])) leaders = {};
        if (leaders.empty() || getScore(team) == getScore(leaders[0])) leaders.add(team);
    }
    return leaders;
}

} // namespace

int VersusMode::getTeamKillCount(TeamId team, const World& world) const {
    int killCount = 0;
    for (const PlayerTank& player : world.players)
        if (world.getTeam(player.getIndex()) == team) killCount += killCounts_[player.getIndex()];
    return killCount;
}

int VersusMode::getTicksLeft(const World& world) {
    const int elapsedTicks = world.tick - (world.phase == StagePhase::Fighting ? 0 : world.phaseTicks);
    return std::max(roundTicks - elapsedTicks, 0);
}

RoundResult VersusMode::computeTimeoutResult(const World& world) const {
    Teams teams = selectLeadingTeams(listSurvivingTeams(world),
                                     [&](TeamId team) { return getTeamKillCount(team, world); });
    if (teams.size() == 1) return {teams[0], WinReason::Kills};
    teams = selectLeadingTeams(teams, [&](TeamId team) { return -getDistanceToOpposingBase(team, world); });
    if (teams.size() == 1) return {teams[0], WinReason::Ground};
    const int index =
        teams.size() == 2 ? std::to_underlying(world.tieBreaker) : Random{world.random}.nextInt(teams.size());
    return {teams[index], WinReason::TieBreaker};
}

bool VersusMode::isEliminated(int playerIndex, const World& world) {
    return !world.bases[world.getTeam(playerIndex)].isAlive() &&
           world.players[playerIndex].getState() == TankState::Absent;
}

bool VersusMode::isRespawnSuspended(int playerIndex, const World& world) const {
    return respawnTicksLeft_[playerIndex] > 0 || isEliminated(playerIndex, world);
}

// U7
void VersusMode::startTick(World& world) {
    world.tieBreaker = world.random.rollOneIn(2) ? TieBreaker::FirstPlayer : TieBreaker::SecondPlayer;
}

void VersusMode::updateTimers(World& world, Events& events) {
    for (PlayerTank& player : world.players) {
        int& ticksLeft = respawnTicksLeft_[player.getIndex()];
        if (ticksLeft == 0) continue;
        --ticksLeft;
        if (ticksLeft == 0 && (roundResult_ || !isEliminated(player.getIndex(), world)))
            player.spawnIfAbsent(world);
    }
    if (roundResult_) return;

    if (world.tick % powerUpIntervalTicks == firstPowerUpTick) dropPowerUp({}, world, events);
    if (getTicksLeft(world) == wallsDownTicks)
        for (const TeamId team : listSurvivingTeams(world))
            world.removeBaseWall(team, maxWallRemovedTicks, events);
}

// U5
void VersusMode::updatePhase(World& world) {
    if (roundResult_) {
        ++world.phaseTicks;
        if (world.phaseTicks >= clearedTicks) world.phase = StagePhase::Won;
        return;
    }
    roundResult_ = checkWinCondition(world);
    if (roundResult_) world.enterPhase(StagePhase::Cleared);
}

// U5, U6
std::optional<RoundResult> VersusMode::checkWinCondition(const World& world) const {
    if (const Teams teams = listSurvivingTeams(world); teams.size() == 1)
        return RoundResult{teams[0], WinReason::Base};
    if (getTicksLeft(world) <= 1) return computeTimeoutResult(world);
    return std::nullopt;
}

void VersusMode::onPlayerDestroyed(TankId victim, TankId attacker, World& world, Events& events) {
    if (roundResult_ || attacker.side != Side::Players || !world.areHostile(victim, attacker)) return; // K5
    ++killCounts_[attacker.index];
    world.players[attacker.index].addPoints(duelKillPoints, world, events);
}

// U3
void VersusMode::onPlayerExploded(PlayerTank& player, World& /*world*/, Events& /*events*/) {
    respawnTicksLeft_[player.getIndex()] = respawnDelayTicks;
}

// U5. The round is decided at the end of a tick, so a base that was destroyed earlier in it counts too.
bool VersusMode::areBasesVulnerable(const World& world) const {
    return !roundResult_ && listSurvivingTeams(world).size() > 1;
}

std::optional<TeamId> VersusMode::getWinningTeam(const World& /*world*/) const {
    return roundResult_.transform([](RoundResult result) { return result.winningTeam; });
}

// U9
void VersusMode::completeResult(StageResult& result, const World& world) const {
    result.round = {roundResult_.value_or(RoundResult{}), killCounts_};
    for (const TeamId team : listSurvivingTeams(world)) result.round->intactBases[team] = true;
    const int bonusPoints = roundPoints + getTicksLeft(world) / ticksPerSecond * pointsPerSecondLeft;
    for (const PlayerTank& player : world.players)
        if (world.getTeam(player.getIndex()) == result.winningTeam)
            result.playerStates[player.getIndex()].score += bonusPoints;
}

} // namespace tankcity::sim
