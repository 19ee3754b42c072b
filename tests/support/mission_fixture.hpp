#pragma once

#include "support/world_fixture.hpp"

#include <initializer_list>
#include <stdexcept>

namespace tankcity::test {

// Returns an empty classic field with player 1 at `start`, the base at (12, 24) and one entry at (0, 0).
inline Level createOpenLevel(Cell start, const MissionConfig& mission = {}) {
    Level level = createLevel("");
    level.map.fill(level.map.getBounds(), Terrain::Empty);
    level.layout.playerSpawnPoints = {start, Cell{24, 24}};
    level.layout.enemySpawnPoints = {Cell{0, 0}};
    level.mission = mission;
    applyLayout(level.layout, level.map);
    return level;
}

inline void setCells(TileMap& map, Terrain terrain, std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) map[cell] = Tile{terrain};
}

inline const Boss& getBoss(const WorldFixture& fixture) {
    if (!fixture.world.mission.boss) throw std::logic_error{"the world has no boss"};
    return *fixture.world.mission.boss;
}

// Runs until an event of `type` has been recorded, and returns the tick count.
inline int runUntilEvent(WorldFixture& fixture, EventType type) {
    return fixture.runUntil([&] { return fixture.count(type) > 0; });
}

// Returns an active enemy of `kind`, or null.
inline EnemyTank* findActiveEnemy(EnemyKind kind, World& world) {
    for (EnemyTank& enemy : world.enemies)
        if (enemy.getKind() == kind && enemy.isActive()) return &enemy;
    return nullptr;
}

// Lands player 1's bullets on the active enemies of `kind` until none is left, and returns their count.
inline int destroyEnemies(EnemyKind kind, WorldFixture& fixture) {
    int shotCount = 0;
    for (; const EnemyTank* enemy = findActiveEnemy(kind, fixture.world); ++shotCount) {
        REQUIRE(shotCount < 1000);
        fixture.shoot(*enemy);
    }
    return shotCount;
}

} // namespace tankcity::test
