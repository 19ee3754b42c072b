#include "tankcity/sim/level.hpp"

#include "tankcity/sim/sight.hpp"

namespace tankcity::sim {

Direction SpawnLayout::getSpawnDirection(TeamId team) const {
    if (bases.size() == 1) return Direction::Up;
    Point offsetSum;
    for (const Cell base : bases) offsetSum = offsetSum + base.getTopLeft() - getBaseCell(team).getTopLeft();
    return getDirectionTo(offsetSum);
}

bool SpawnLayout::hasSpawnPointOn(const Rect& area) const {
    const auto isOnArea = [&](Cell block) { return block.getBlockRect().overlaps(area); };
    bool isFound = std::ranges::any_of(enemySpawnPoints, isOnArea);
    forEachSpawnPoint([&](int /*playerIndex*/, Cell block) { isFound |= isOnArea(block); });
    return isFound;
}

void orderBases(SpawnLayout& layout) {
    const auto getRank = [](Cell base) { return std::pair{-base.row, base.column}; };
    std::ranges::sort(layout.bases, {}, getRank);
    if (layout.bases.size() < maxTeams) return;

    const auto getTotalDistance = [&](const auto& bases) {
        int distance = 0;
        layout.forEachSpawnPoint([&](int playerIndex, Cell spawnPoint) {
            distance += getManhattanDistance(spawnPoint.getTopLeft(), bases[playerIndex].getTopLeft());
        });
        return distance;
    };
    for (auto bases = layout.bases; std::ranges::next_permutation(bases, {}, getRank).found;)
        if (getTotalDistance(bases) < getTotalDistance(layout.bases)) layout.bases = bases;
}

SpawnLayout createClassicLayout(const TileMap& map) {
    const int right = map.getColumnCount() - 2;
    const int center = right / 2;
    const int bottom = map.getRowCount() - 2;
    SpawnLayout layout;
    layout.bases[0] = {center, bottom};
    layout.playerSpawnPoints = {Cell{center - 4, bottom}, Cell{center + 4, bottom}};
    for (const int column : {0, center, right}) layout.enemySpawnPoints.add({column, 0});
    return layout;
}

void applyLayout(const SpawnLayout& layout, TileMap& map) {
    layout.forEachSpawnPoint(
        [&](int /*playerIndex*/, Cell start) { map.fill(start.getBlockRect(), Terrain::Empty); });
    for (const Cell entry : layout.enemySpawnPoints) map.fill(entry.getBlockRect(), Terrain::Empty);
    for (const Cell base : layout.bases) map.fill(base.getBlockRect(), Terrain::Base);
}

Arrivals createDefaultArrivals(int pace) {
    struct Composition {
        int upToPace;
        PerEnemyKind<int> counts;
    };
    static constexpr std::array<Composition, 4> compositions{{
        {3, {{15, 4, 0, 1}}},
        {10, {{7, 4, 7, 2}}},
        {30, {{5, 5, 5, 5}}},
        {maxPace, {{1, 7, 4, 8}}},
    }};
    const Composition& composition =
        *std::ranges::lower_bound(compositions, pace, {}, &Composition::upToPace);
    Arrivals arrivals;
    for (const EnemyTraits& traits : enemyTraits)
        for (int i = 0; i < composition.counts[traits.kind]; ++i) arrivals.add({traits.kind});
    return arrivals;
}

PerEnemyKind<int> countByKind(const Arrivals& arrivals) {
    PerEnemyKind<int> counts{};
    for (const Arrival& arrival : arrivals) ++counts[arrival.kind];
    return counts;
}

void markDefaultCarriers(Arrivals& arrivals) {
    for (int number = 4; number <= arrivals.size(); number += 7) arrivals[number - 1].cargo = Cargo::PowerUp;
}

} // namespace tankcity::sim
