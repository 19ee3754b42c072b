#pragma once

#include "render/draw_list_queries.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/world_presenter.hpp"

namespace tankcity::test {

inline Level createSurvivalLevel(int seconds) {
    Level level = createLevel("");
    level.mission.surviveSeconds = seconds;
    return level;
}

inline Level createRaidLevel() {
    Level level = createLevel("");
    level.mission.targets = {Cell{4, 8}, Cell{20, 8}};
    return level;
}

inline Level createBossLevel(BossKind kind = BossKind::SiegeTank) {
    Level level = createLevel("");
    level.mission.boss = BossPlacement{.kind = kind, .cell = {10, 3}};
    if (kind == BossKind::Gunboat)
        level.map.fill({0, 3 * cellSize, level.map.getBounds().width, bossSize}, Terrain::Water);
    return level;
}

inline Level createAllyLevel(AllyKind kind) {
    Level level = createLevel("");
    level.mission.ally = AllyPlacement{kind, {20, 6}};
    return level;
}

// A one-player world without a wave, and a presenter that handles each of its ticks.
struct MissionFixture {
    explicit MissionFixture(const Level& initialLevel)
        : level(initialLevel), game(WorldFixture::createWithPlayers(initialLevel, 1)) {}

    void runTicks(int tickCount) {
        for (; tickCount > 0; --tickCount) {
            if (isPlayerShielded) game.getPlayer().raiseShield(2);
            game.runTicks(1);
            presenter.handleTick(game.world, game.events);
            lastEvents = std::exchange(game.events, {});
        }
    }

    void runUntilEvent(EventType type) {
        constexpr int timeoutTicks = 2000;
        const int endTick = game.world.tick + timeoutTicks;
        do runTicks(1);
        while (!std::ranges::contains(lastEvents, type, &Event::type) && game.world.tick < endTick &&
               !game.world.isOver());
        REQUIRE(std::ranges::contains(lastEvents, type, &Event::type));
    }

    // Hits each active enemy of `kind`, and runs one tick. A fixture's last hit is a bullet in that tick,
    // since the mission checks its targets only on a tick that has events.
    void damageEnemies(EnemyKind kind, int hitCount) {
        const int bulletSlot = getFirstBulletSlot(game.getPlayer().getId());
        while (game.world.bullets.contains(bulletSlot)) runTicks(1);
        bool needsBullet = enemyTraits[kind].isFixture();
        for (EnemyTank& enemy : game.world.enemies) {
            if (enemy.getKind() != kind || !enemy.isActive()) continue;
            const bool takesBullet = std::exchange(needsBullet, false);
            enemy.takeDamage(std::min(hitCount, enemy.getHitsLeft()) - (takesBullet ? 1 : 0),
                             game.getPlayer().getId(), enemy.getCenter(), game.world, game.events);
            if (takesBullet)
                game.world.bullets.insert({.position = enemy.getCenter(), .owner = game.getPlayer().getId()});
        }
        runTicks(1);
    }

    void destroyEnemies(EnemyKind kind) { damageEnemies(kind, 100); }

    // Returns the entity layer.
    const render::DrawList& drawFrame() {
        frame.clear();
        presenter.draw(frame, game.world, level, accessibility);
        return frame.entityLayer;
    }

    std::vector<Rect> listSpriteRects(const render::Sprite& sprite) {
        const render::DrawList& list = drawFrame();
        std::vector<Rect> rects;
        for (const std::size_t index : findSpriteIndices(list, sprite))
            rects.push_back(list.getCommands()[index].destination);
        return rects;
    }

    bool containsSprite(const render::Sprite& sprite) { return !listSpriteRects(sprite).empty(); }

    Level level;
    WorldFixture game;
    Events lastEvents;
    bool isPlayerShielded = true;
    render::AccessibilityOptions accessibility;
    render::WorldPresenter presenter;
    render::RenderFrame frame;
};

} // namespace tankcity::test
