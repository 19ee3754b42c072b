#include "tankcity/bot/large_field.hpp"

#include <algorithm>
#include <functional>

namespace tankcity::bot {
namespace {

using namespace sim;

// The area around the bot's tank, in pixels: a square, and a cross along the tank's row and column.
struct Vicinity {
    int radius = 0;
    int laneHalfWidth = 0;
    int laneLength = 0;

    bool contains(const Tank& other, const PlayerTank& tank) const {
        const Point gap = other.getCenter() - tank.getCenter();
        const auto [across, along] = std::minmax({std::abs(gap.x), std::abs(gap.y)});
        return along < radius || (across < laneHalfWidth && along < laneLength);
    }
};

// A tank here is a reason to look ahead.
constexpr Vicinity alertVicinity{.radius = 56, .laneHalfWidth = 32, .laneLength = 160};

// An enemy here is simulated. The lanes are unlimited, since the default policy fires at any range.
constexpr Vicinity rolloutVicinity{.radius = 72, .laneHalfWidth = 32, .laneLength = maxFieldCells * cellSize};

// How far the bot's tank can be from a bullet, to either side and ahead, and meet it in a rollout.
constexpr int bulletHalfWidth = 48;
constexpr int bulletRange = 224;

// A min-heap of blocks. A block is added once as a goal and at most once from each neighbor.
class BlockHeap {
public:
    struct Entry {
        int priority = 0;
        Cell block;
    };

    bool empty() const { return keys_.empty(); }

    void push(Entry entry) {
        keys_.add(entry.priority * maxCells + entry.block.row * maxFieldCells + entry.block.column);
        std::ranges::push_heap(keys_, std::greater{});
    }

    Entry pop() {
        const int key = keys_[0];
        std::ranges::pop_heap(keys_, std::greater{});
        keys_.removeLast();
        return {key / maxCells, {key % maxFieldCells, key % maxCells / maxFieldCells}};
    }

private:
    FixedVector<int, 5 * maxCells> keys_;
};

bool isApproaching(const Bullet& bullet, const PlayerTank& tank) {
    const Ray flight{bullet.position, bullet.direction};
    const int range = flight.getForwardDistance(tank.getCenter());
    return bullet.isFlying() && flight.getLateralDistance(tank.getCenter()) < bulletHalfWidth &&
           -blockSize < range && range < bulletRange;
}

// A fixture can be a part of a boss or of the objective, and an ability can reach further than a shot.
bool isRemovable(const EnemyTank& enemy) {
    return !enemy.isFixture() && enemy.getAbility() == EnemyAbility::None;
}

} // namespace

int getAreaFactor(const World& world) {
    return std::max(world.map.getColumnCount() * world.map.getRowCount() /
                        (2 * classicFieldCells * classicFieldCells),
                    1);
}

void propagateToward(Cell start, DistanceField& field, const MoveCostFunction& moveCost) {
    // No path from `start` through the block costs less.
    const auto getLowerBound = [&](Cell block) {
        return field[block] +
               cellTicks * (std::abs(block.column - start.column) + std::abs(block.row - start.row));
    };
    BlockHeap heap;
    field.forEachReachableBlock([&](Cell goal) { heap.push({getLowerBound(goal), goal}); });
    while (!heap.empty()) {
        const auto [lowerBound, block] = heap.pop();
        if (lowerBound > field[start] + maxDetourTicks) return;
        if (lowerBound != getLowerBound(block)) continue; // it was added again at a lower cost
        for (const Direction direction : allDirections) {
            const Cell from = block.getNeighbor(direction);
            if (!field.covers(from) || field[from] <= field[block] + cellTicks) continue;
            const int cost = field[block] + moveCost(from, getOpposite(direction));
            if (cost >= field[from]) continue;
            field.setCost(from, cost);
            heap.push({getLowerBound(from), from});
        }
    }
}

// An enemy that stays keeps its bullet, since without one it could fire again.
void removeDistantEnemies(World& world, const PlayerTank& tank) {
    for (const EnemyTank& enemy : world.enemies)
        if (isRemovable(enemy) && !rolloutVicinity.contains(enemy, tank)) world.enemies.remove(enemy);
    for (const Bullet& bullet : world.bullets)
        if (bullet.owner.side == Side::Enemies && !world.enemies.contains(bullet.owner.index) &&
            !isApproaching(bullet, tank))
            world.bullets.remove(bullet);
}

bool isIsolated(const World& world, const PlayerTank& tank) {
    if (world.mission.needsUpdate()) return false;
    for (const EnemyTank& enemy : world.enemies)
        if (alertVicinity.contains(enemy, tank)) return false;
    for (const Bullet& bullet : world.bullets)
        if (bullet.owner != tank.getId() && isApproaching(bullet, tank)) return false;
    return std::ranges::none_of(world.players, [&](const PlayerTank& player) {
        return player.getId() != tank.getId() && player.isSolid() && alertVicinity.contains(player, tank);
    });
}

} // namespace tankcity::bot
