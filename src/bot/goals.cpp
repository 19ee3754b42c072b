#include "tankcity/bot/goals.hpp"

#include "tankcity/bot/escort.hpp"
#include "tankcity/bot/friendly_fire_check.hpp"
#include "tankcity/bot/gun_model.hpp"
#include "tankcity/bot/move_cost.hpp"

#include <ranges>

namespace tankcity::bot {
namespace {

using namespace sim;

// Initial costs are in ticks, and only their differences matter. This keeps them all above zero.
constexpr int neutralCost = 1000;

// The choice of enemy.
constexpr int threatPercent = 63;        // of the time that it needs to destroy the base
constexpr int urgentThreatTicks = 424;   // below this, each tick less counts for more
constexpr int urgentThreatPercent = 77;  // by so much
constexpr int chaseTicks = 250;          // below this, the distance to it counts for less
constexpr int chasePercent = 40;         // of the distance to it
constexpr int teammateNearerTicks = 150; // the partner is nearer to it

// The choice of firing position.
constexpr int rangePercent = 79;          // of the range, along its way
constexpr int crossingRangePercent = 104; // across its way, where it soon leaves the line
constexpr int coverTicks = 27;            // for each shot that brick would take
constexpr int headOnTicks = 31;           // it can shoot back
constexpr int offAxisShotTicks = 19;      // from the next lane, where its shots cannot be cancelled
constexpr int maxShotsAtEnemy = 4;
constexpr int maxRangeOffset = 2; // what the range of a shot can exceed that of its spot by, in pixels
constexpr int sureRange = 8;      // pixels from which a shot toward the base cannot miss
constexpr int leadPercent = 59;   // of the distance to it
constexpr int maxLeadCells = 4;
constexpr int standoffTicks = 1800; // with no kill, after which range costs more
constexpr int standoffRangePercent = 500;

// The other goals.
constexpr int powerUpTicks = 150;
constexpr int helmetTicks = 250; // it does nothing for the base
constexpr int raceTicks = 150;   // less, for one that an enemy is close to taking (X5)
constexpr int raceRange = 80;    // pixels
constexpr int unstableGroundTicks = 120;
constexpr int commitTicks =
    2 * 60 * ticksPerSecond;      // from then on, an objective's target outweighs the base more and more
constexpr int commitPercent = 15; // of the ticks since
constexpr int maxCommitBonusTicks = 900;
constexpr int depotOffAxisTicks =
    6 * 60 * ticksPerSecond; // from then on, it shoots at a depot from the next lane too
constexpr int switchTicks = 900;
constexpr int urgentSwitchTicks = 300; // under an objective that waiting does not complete
constexpr int postTicks = 976;
constexpr int maxPostIdleTicks = 600; // at the post, after which its cost grows

constexpr int escortPostTicks = 2500; // worse than any enemy in the ordered zone

// The path back to the base.
constexpr int postCells = 3;              // from the base: just outside the wall
constexpr int returnPercent = 79;         // of the whole path
constexpr int lateReturnPercent = 114;    // of the part that there may be no time for
constexpr int slackPercent = 44;          // of the time that the next most dangerous enemy needs
constexpr int unspawnedThreatTicks = 546; // what an enemy still to come is taken to need
constexpr int maxReturnDetourTicks = 300;

// On the side of the base that faces the middle of the field, from where either flank is near.
Cell getPostBlock(const World& world) {
    const Cell base = getDefendedBlock(world);
    if (const std::optional<Ally>& ally = world.mission.ally) {
        // Midway between the base and the ally.
        const Cell middle{(base.column + ally->getBlock().column) / 2, (base.row + ally->getBlock().row) / 2};
        if (!middle.getBlockRect().overlaps(getBaseWallRect(base))) return middle;
    }
    return {base.column, base.row + (base.row < world.map.getRowCount() / 2 ? postCells : -postCells)};
}

// The ticks from each block to the post. Its whole row counts, in case the post itself is walled in.
const DistanceField& computeTicksToPost(const World& world, BotConfig config, RouteCache& cache) {
    DistanceFieldBuilder search{world.map};
    const Cell post = getPostBlock(world);
    for (int aside = -postCells; aside <= postCells; ++aside)
        search.addGoal({post.column + aside, post.row}, std::abs(aside) * cellTicks);
    const Hull hull = config.getTank(world).getHull();
    const MoveCostFunction moveCost{world, config, hull, cache.sliverRule};
    return cache.returnField.update(world.map, moveCost.findOccupiedCells(),
                                    {config.getBaseCell(world), hull, cache.sliverRule, config.wallPolicy},
                                    search.getField(), std::cref(moveCost));
}

// Returns the block that `enemy` reaches by the time that `hunter` is near, if it drives straight on.
Cell predictBlock(const EnemyTank& enemy, const PlayerTank& hunter, const World& world) {
    Cell block = getNearestBlock(enemy.getPosition());
    if (!enemy.isActive() || enemy.isFixture() || enemy.isFrozen() || world.enemiesAreFrozen()) return block;
    const int lead = percent(leadPercent, getManhattanDistance(enemy.getCenter(), hunter.getCenter())) /
                     enemyTraits[enemy.getKind()].getTicksPerStep();
    const int cells = std::min(lead / cellSize, maxLeadCells);
    for (int driven = 0; driven < cells && isOpen(world.map, block, enemy.getFacing(), enemy.getHull());
         ++driven)
        block = block.getNeighbor(enemy.getFacing());
    return block;
}

// Whether a tank on `block` would hold up the convoy within its next few moves.
bool obstructsConvoy(Cell block, const Mission& mission) {
    constexpr int lookAheadCells = 3;
    if (!mission.ally) return false;
    Cell convoy = mission.ally->getBlock();
    for (const Direction direction : mission.convoyRoute | std::views::drop(mission.ally->getRouteIndex()) |
                                         std::views::take(lookAheadCells)) {
        convoy = convoy.getNeighbor(direction);
        if (convoy.getBlockRect().overlaps(block.getBlockRect())) return true;
    }
    return false;
}

// Whether a tank can stand still on `block` for long.
bool isFirmGround(Cell block, const TileMap& map) {
    return !map.hasTerrain(map.getBounds().clip(block.getBlockRect()), [](Terrain terrain) {
        return terrain == Terrain::ThinIce || terrain == Terrain::Piston ||
               getDriftDirection(terrain).has_value();
    });
}

// A fixture's cover usually stops a shot from the next lane, but steel can leave a depot open to no other.
bool canShootOffAxis(const EnemyTank& enemy, const World& world) {
    return !enemy.isFixture() || (enemy.getKind() == EnemyKind::Depot && world.tick >= depotOffAxisTicks);
}

class GoalBuilder {
public:
    GoalBuilder(DistanceFieldBuilder& search, const World& world, BotConfig config, const Threats& threats,
                RouteCache& cache)
        : search_(search), world_(world), config_(config), threats_(threats),
          ticksToPost_(config.order == Order::Follow ? DistanceField{}
                                                     : computeTicksToPost(world, config, cache)) {}

    void addFiringPositions(const EnemyTank& enemy, int idleTicks) {
        const int standoffPercent = idleTicks > standoffTicks ? standoffRangePercent : 0;
        const int slack = computeSlackTicks(&enemy);
        const int initialCost = computeEnemyCost(enemy);
        const Cell target = predictBlock(enemy, config_.getTank(world_), world_);
        const GunModel gun = getGunModel(config_.getTank(world_), world_);
        for (const Direction direction : allDirections) {
            if (enemy.deflects(direction, gun.strength)) continue;
            const bool crosses = isVertical(direction) != isVertical(enemy.getFacing());
            const int approach =
                initialCost + (direction == getOpposite(enemy.getFacing()) ? headOnTicks : 0);
            forEachFiringPosition(
                world_.map, target, direction, maxShotsAtEnemy, [&](const FiringPosition& position) {
                    const bool cannotMiss = position.range <= sureRange && position.shots == 0;
                    const Ray shot = makeShotRay(position.block.getBlockRect().getCenter(), direction);
                    if (position.range + maxRangeOffset > gun.range ||
                        (position.isOffAxis && !canShootOffAxis(enemy, world_)) ||
                        isAimedAtTeammate(world_, config_, shot) ||
                        (!cannotMiss && isAimedAtOwnBase(world_, config_, shot)))
                        return;
                    const int aim = percent((crosses ? crossingRangePercent : rangePercent) + standoffPercent,
                                            position.range);
                    add(position.block,
                        approach + aim + position.shots * coverTicks +
                            (position.isOffAxis ? offAxisShotTicks : 0),
                        slack);
                });
        }
    }

    // The blocks around it collect it too (P3), and may be the only ones in reach.
    void addPowerUp(const PowerUp& powerUp) {
        if (config_.isTeammateNearer(powerUp.getCenter(), world_) ||
            !isInOrderedZone(powerUp.getCenter(), world_, config_))
            return;
        const int initialCost = (powerUp.kind == PowerUpKind::Helmet ? helmetTicks : powerUpTicks) -
                                (isRaceFor(powerUp) ? raceTicks : 0);
        forEachCellUnder(powerUp.block.getRect().inflate(cellSize), [&](Cell block) {
            const int cellsOff =
                getManhattanDistance(block.getTopLeft(), powerUp.block.getTopLeft()) / cellSize;
            add(block, initialCost + cellsOff * (cellTicks + 1), computeSlackTicks(nullptr));
        });
    }

    // While the gates are closed. It is a poorer goal than a target that is in reach.
    void addSwitches() {
        if (config_.order != Order::Attack ||
            !std::ranges::contains(world_.map.getTiles(), Tile{Terrain::Gate}))
            return;
        const int initialCost = world_.mission.repeatsWave() ? urgentSwitchTicks : switchTicks;
        forEachCellUnder(world_.map.getBounds(), [&](Cell cell) {
            if (world_.map[cell].getTerrain() == Terrain::Switch)
                add(cell, initialCost, computeSlackTicks(nullptr));
        });
    }

    void addPost(int idleTicks) {
        if (config_.order == Order::Follow) {
            addEscortPosts(search_, world_, config_, escortPostTicks);
            return;
        }
        const int idleCost = world_.clockTicks + std::max(0, idleTicks - maxPostIdleTicks);
        const Cell post = getPostBlock(world_);
        add(post, postTicks + idleCost, 0);
        if (world_.mission.convoyRoute.empty()) return;
        // The post can be on the route or out of reach. Without any goal the tank would stay where it is,
        // which can be in the convoy's way.
        forEachCellUnder(post.getRect().inflate(postCells * cellSize),
                         [&](Cell block) { add(block, postTicks + idleCost + maxReturnDetourTicks, 0); });
    }

private:
    bool isRaceFor(const PowerUp& powerUp) const {
        if (!world_.rules.getRuleSetConfig().enemiesCollect) return false;
        for (const EnemyTank& enemy : world_.enemies)
            if (enemy.isSolid() &&
                isWithinChebyshevDistance(raceRange, enemy.getCenter(), powerUp.getCenter()))
                return true;
        return false;
    }

    int computeEnemyCost(const EnemyTank& enemy) const {
        const int threat = threats_[enemy.getSlot()];
        const int distance = getManhattanDistance(enemy.getCenter(), config_.getTank(world_).getCenter());
        const bool isObjective = enemy.getKind() == EnemyKind::Depot || isBossPart(enemy.getKind());
        const int commitment = isObjective ? std::clamp(percent(commitPercent, world_.tick - commitTicks), 0,
                                                        maxCommitBonusTicks)
                                           : 0;
        return percent(threatPercent, threat) - commitment -
               percent(urgentThreatPercent, std::max(0, urgentThreatTicks - threat)) -
               scaleByUrgency(percent(chasePercent, distance), threat, chaseTicks) +
               (config_.isTeammateNearer(enemy.getCenter(), world_) ? teammateNearerTicks : 0);
    }

    // Returns how many ticks from the post the bot can be, given the threats other than `target`.
    int computeSlackTicks(const EnemyTank* target) const {
        int soonest =
            world_.spawner.getReserveCount() > 0 ? unspawnedThreatTicks : DistanceField::unreachable;
        for (const EnemyTank& enemy : world_.enemies)
            if (enemy.isSolid() && !enemy.isFixture() && &enemy != target)
                soonest = std::min(soonest, threats_[enemy.getSlot()]);
        const int steelTicks = world_.bases[defendingTeam].getShovelTicks() - shovelWarningTicks;
        return percent(slackPercent, soonest) + std::max(world_.clockTicks, steelTicks);
    }

    void add(Cell block, int initialCost, int slack) {
        if (obstructsConvoy(block, world_.mission)) return;
        for (const PlayerTank& player : world_.players)
            if (config_.isTeammate(player, world_) && player.getHitbox().overlaps(block.getBlockRect()))
                return;

        // Capped, since there may be no path to the post.
        const int distance =
            getManhattanDistance(block.getTopLeft(), config_.getBaseCell(world_).getTopLeft());
        const int returnTicks = config_.order == Order::Follow
                                    ? 0
                                    : std::min(ticksToPost_[block], 2 * distance + maxReturnDetourTicks);
        const int returnCost = percent(returnPercent, returnTicks) +
                               percent(lateReturnPercent, std::max(0, returnTicks - slack));
        const int terrainCost =
            world_.mission.hasStoryPieces && !isFirmGround(block, world_.map) ? unstableGroundTicks : 0;
        search_.addGoal(block, std::max(0, neutralCost + initialCost + returnCost + terrainCost));
    }

    DistanceFieldBuilder& search_;
    const World& world_;
    BotConfig config_;
    const Threats& threats_;
    DistanceField ticksToPost_;
};

} // namespace

void addGoals(DistanceFieldBuilder& search, const World& world, BotConfig config, const Threats& threats,
              int idleTicks, RouteCache& cache) {
    GoalBuilder goals{search, world, config, threats, cache};
    for (const EnemyTank& enemy : world.enemies)
        if (enemy.isSolid() && isInOrderedZone(enemy.getCenter(), world, config))
            goals.addFiringPositions(enemy, idleTicks);
    if (world.powerUp) goals.addPowerUp(*world.powerUp);
    for (const PowerUp& powerUp : world.mission.powerUps) goals.addPowerUp(powerUp);
    if (world.mission.hasStoryPieces) goals.addSwitches();
    goals.addPost(idleTicks);
}

} // namespace tankcity::bot
