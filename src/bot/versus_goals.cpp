#include "tankcity/bot/versus_goals.hpp"

#include "tankcity/bot/escort.hpp"
#include "tankcity/bot/friendly_fire_check.hpp"
#include "tankcity/bot/move_cost.hpp"

namespace tankcity::bot {

namespace {

using namespace sim;

// Initial costs are in ticks, and only their differences matter.
constexpr int attackTicks = 200;
constexpr int lastResortTicks = 2000; // for the base, when an opponent has to be stopped first
constexpr int duelPowerUpTicks = 150; // the detour that a power-up is worth
constexpr int duelHeadOnTicks = 30;
constexpr int duelCoverTicks = 27; // for each shot that brick would take

constexpr int maxShotsAtOpponentBase = 16;
constexpr int maxShotsAtOpponent = 2;

// The lead, in ticks, that it requires before it leaves its base undefended.
constexpr ValueRange cautionRange{-70, 50};
constexpr int cautionPeriodTicks = 300; // between two draws from that range

// Only one shot flies at a time, so range slows the digging.
void addGoalsAtBase(DistanceFieldBuilder& search, const World& world, Gun gun, Cell base, int initialCost) {
    for (const Direction direction : allDirections) {
        forEachFiringPosition(
            world.map, base, direction, maxShotsAtOpponentBase, [&](const FiringPosition& position) {
                const int shotTicks =
                    (position.range / static_cast<int>(gun.speed) + bulletBlastTicks) / gun.atOnce;
                if (!position.isOffAxis)
                    search.addGoal(position.block, initialCost + (position.shots + 1) * shotTicks);
            });
    }
}

void addGoalsAtOpposingBases(DistanceFieldBuilder& search, const World& world, BotConfig config,
                             int initialCost) {
    config.anyOpposingBase(world, [&](Cell base) {
        if (isInOrderedZone(base.getBlockRect().getCenter(), world, config))
            addGoalsAtBase(search, world, config.getTank(world).getGun(), base, initialCost);
        return false;
    });
}

// Returns the ticks that the bot needs, from each block, to destroy any opposing base.
DistanceField searchAttack(const World& world, BotConfig config) {
    DistanceFieldBuilder search{world.map};
    addGoalsAtOpposingBases(search, world, config, 0);
    search.propagate(MoveCostFunction{world, config});
    return search.getField();
}

// Returns the ticks that the opponent nearest to the bot's base needs, from each block, to destroy it. One
// search serves for all opponents. Returns nullopt if there is no opponent or no base.
std::optional<DistanceField> searchAttackOnOwnBase(const World& world, BotConfig config) {
    const Cell base = config.getBaseCell(world);
    const auto getDistance = [&](const PlayerTank& tank) {
        return getManhattanDistance(tank.getPosition(), base.getTopLeft());
    };
    const PlayerTank* nearest = nullptr;
    for (const PlayerTank& player : world.players)
        if (config.isOpponent(player, world) &&
            (nearest == nullptr || getDistance(player) < getDistance(*nearest)))
            nearest = &player;
    if (nearest == nullptr || !world.bases[config.getTeam(world)].isAlive()) return std::nullopt;
    DistanceFieldBuilder search{world.map};
    addGoalsAtBase(search, world, nearest->getGun(), base, 0);
    search.propagate(MoveCostFunction{world, {nearest->getIndex()}});
    return search.getField();
}

int getTicksToWin(const DistanceField& attack, const PlayerTank& tank, const World& world) {
    return attack[getNearestBlock(tank.getPositionOrSpawnPoint(world))] + tank.getStunSteps() +
           tank.getStepsLeft();
}

int getCautionTicks(BotConfig config, const World& world) {
    return cautionRange.min +
           Random{~config.variationSeed + static_cast<Seed>(world.tick / cautionPeriodTicks)}.nextInt(
               cautionRange.max - cautionRange.min);
}

void addGoalsAtOpponent(DistanceFieldBuilder& search, const World& world, BotConfig config,
                        const PlayerTank& opponent) {
    for (const Direction direction : allDirections) {
        const int approach = direction == getOpposite(opponent.getFacing()) ? duelHeadOnTicks : 0;
        forEachFiringPosition(world.map, getNearestBlock(opponent.getPosition()), direction,
                              maxShotsAtOpponent, [&](const FiringPosition& position) {
                                  const Ray shot =
                                      makeShotRay(position.block.getBlockRect().getCenter(), direction);
                                  const bool isBlocked = position.isOffAxis &&
                                                         !countShotsToClear(world.map, shot, pieceSize + 1);
                                  if (!isBlocked && !isAimedAtOwnBase(world, config, shot))
                                      search.addGoal(position.block, approach + position.range +
                                                                         position.shots * duelCoverTicks);
                              });
    }
}

} // namespace

void addVersusGoals(DistanceFieldBuilder& search, const World& world, BotConfig config) {
    if (config.order != Order::Attack) {
        for (const PlayerTank& opponent : world.players)
            if (config.isOpponent(opponent, world) && isInOrderedZone(opponent.getCenter(), world, config))
                addGoalsAtOpponent(search, world, config, opponent);
        addGoalsAtOpposingBases(search, world, config, attackTicks);
        addEscortPosts(search, world, config, lastResortTicks);
        return;
    }

    const DistanceField attack = searchAttack(world, config);
    const std::optional<DistanceField> opponentAttack = searchAttackOnOwnBase(world, config);
    const int ownTicks = getTicksToWin(attack, config.getTank(world), world);
    bool mustDefend = false;
    for (const PlayerTank& opponent : world.players) {
        // Of two bots, the one that is nearer to an opponent stops it. A human may not.
        const bool isLeftToTeammate =
            config.teammateType == TeammateType::Bot && config.isTeammateNearer(opponent.getCenter(), world);
        if (!opponentAttack || !config.isOpponent(opponent, world) || isLeftToTeammate ||
            getTicksToWin(*opponentAttack, opponent, world) > ownTicks + getCautionTicks(config, world))
            continue;
        mustDefend = true;
        addGoalsAtOpponent(search, world, config, opponent);
    }
    addGoalsAtOpposingBases(search, world, config, mustDefend ? lastResortTicks : attackTicks);
    if (world.powerUp) {
        const Cell block = world.powerUp->block;
        search.addGoal(block, mustDefend ? 0
                                         : attackTicks + std::min(attack[block], lastResortTicks) -
                                               duelPowerUpTicks);
    }
}

} // namespace tankcity::bot
