#include "tankcity/sim/spawner.hpp"

#include "tankcity/sim/enemy_hits.hpp"

namespace tankcity::sim {
namespace {

// E15
constexpr int percentPerExtraPlayer = 30;
constexpr int extraEnemiesPerCarrier = 6;

int getEnemyPercent(int playerCount) {
    return 100 + percentPerExtraPlayer * std::max(playerCount - 2, 0);
}

} // namespace

Arrivals scaleArrivals(const Arrivals& arrivals, int playerCount) {
    const int count = std::min((arrivals.size() * getEnemyPercent(playerCount) + 50) / 100, maxArrivals);
    Arrivals scaled;
    int extraCount = 0;
    for (int index = 0; index < arrivals.size(); ++index) {
        scaled.add(arrivals[index]);
        while (scaled.size() < (index + 1) * count / arrivals.size()) {
            const bool isCarrier = ++extraCount % extraEnemiesPerCarrier == extraEnemiesPerCarrier / 2;
            Arrival extra = arrivals[index];
            extra.cargo = isCarrier ? Cargo::PowerUp : Cargo::None;
            scaled.add(extra);
        }
    }
    return scaled;
}

Spawner::Spawner(const Wave& wave, int playerCount)
    : arrivals_(scaleArrivals(wave.arrivals, playerCount)), pace_(wave.pace), limits_(wave.atOnce) {
    setPlayerCount(playerCount);
}

// E6, E7, E15
void Spawner::setPlayerCount(int playerCount) {
    const int percent = getEnemyPercent(playerCount);
    interval_ = (190 - 4 * pace_ - (playerCount > 1 ? 20 : 0)) * 100 / percent;
    atOnce_ = std::min((limits_[std::min(playerCount, enemyLimitCount) - 1] * percent + 50) / 100,
                       maxEnemiesAtOnce);
}

void Spawner::run(World& world) {
    if (waitTicks_ > 0) {
        --waitTicks_;
        return;
    }
    const int slot = world.enemies.findHighestFree(atOnce_);
    if (slot < 0 || getReserveCount() == 0 || world.tick < arrivals_[sent_].startSecond * ticksPerSecond)
        return;
    const std::optional<int> entry = findFreeEntry(arrivals_[sent_], world);
    if (!entry) return;

    const Arrival arrival = arrivals_[sent_++];
    EnemyTank enemy{slot, arrival, world.layout.enemySpawnPoints[*entry]};
    enemy.addHits(countTeamPlates(slot, world));
    world.enemies.insert(enemy);
    if (arrival.cargo == Cargo::PowerUp) world.powerUp.reset(); // E11
    lastEntry_ = *entry;
    waitTicks_ = interval_;
}

// D8, O6
std::optional<int> Spawner::findFreeEntry(const Arrival& arrival, const World& world) const {
    const auto& entries = world.layout.enemySpawnPoints;
    const int firstEntry = arrival.entryIndex ? *arrival.entryIndex : lastEntry_ + 1;
    for (int offset = 0; offset < entries.size(); ++offset) {
        const int entry = (firstEntry + offset) % entries.size();
        if (!world.hasTankOn(entries[entry].getBlockRect())) return entry;
    }
    return std::nullopt;
}

} // namespace tankcity::sim
