#include "render/mission_fixture.hpp"
#include "tankcity/render/boss_explosion.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/siege_tank_sprites.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

TEST_CASE("the siege tank glides to its next cell", "[story-render]") {
    MissionFixture fixture{createBossLevel()};
    fixture.accessibility.isShakeEnabled = false;
    const auto getHullY = [&] {
        return fixture.listSpriteRects(getSiegeHullSprite(SiegeHullFrame::Sealed)).at(1).y;
    };
    const int initialY = getHullY();
    fixture.runUntilEvent(EventType::BossAdvanced);
    CHECK(getHullY() == initialY);
    for (int tick = 0; tick < 12; ++tick) {
        const int previousY = getHullY();
        fixture.runTicks(1);
        CHECK(getHullY() >= previousY);
        CHECK(getHullY() <= previousY + 2);
    }
    CHECK(getHullY() == initialY + cellSize);
}

TEST_CASE("the siege tank's gun charges, recoils and returns to rest", "[story-render]") {
    MissionFixture fixture{createBossLevel()};
    CHECK(fixture.containsSprite(getSiegeGunSprite(SiegeGunFrame::Sealed)));
    fixture.runUntilEvent(EventType::CannonCharged);
    CHECK(fixture.containsSprite(getSiegeGunSprite(SiegeGunFrame::Charging)));
    fixture.runUntilEvent(EventType::CannonFired);
    CHECK(fixture.containsSprite(getSiegeGunSprite(SiegeGunFrame::Recoil)));
    fixture.runTicks(20);
    CHECK(fixture.containsSprite(getSiegeGunSprite(SiegeGunFrame::Sealed)));
}

TEST_CASE("a hit tints the siege tank briefly, unless flashes are disabled", "[story-render]") {
    MissionFixture fixture{createBossLevel()};
    fixture.accessibility.areFlashesEnabled = GENERATE(false, true);
    const auto isTinted = [&] {
        const DrawList& list = fixture.drawFrame();
        return list.getCommands()[findSpriteIndices(list, getSiegeHullSprite(SiegeHullFrame::Sealed)).at(1)]
                   .color != colors::untinted;
    };
    fixture.damageEnemies(EnemyKind::BossTread, 1);
    CHECK(isTinted() == fixture.accessibility.areFlashesEnabled);
    fixture.runTicks(10);
    CHECK_FALSE(isTinted());
}

TEST_CASE("the siege tank shows its damage, and becomes a wreck after a chain of explosions",
          "[story-render]") {
    MissionFixture fixture{createBossLevel()};
    fixture.damageEnemies(EnemyKind::BossTread, bossDefinitions[BossKind::SiegeTank].phases[0].partHits - 1);
    CHECK(fixture.containsSprite(getSiegeTreadSprite(Left, SiegeTreadFrame::Damaged)));
    fixture.destroyEnemies(EnemyKind::BossTread);
    CHECK(fixture.containsSprite(getSiegeTreadSprite(Right, SiegeTreadFrame::Destroyed)));
    CHECK(fixture.containsSprite(getSiegeGunSprite(SiegeGunFrame::Exposed)));

    fixture.destroyEnemies(EnemyKind::BossGun);
    for (int tick = 0; tick < bossFinalBlastTicks; ++tick, fixture.runTicks(1)) {
        const DrawList& list = fixture.drawFrame();
        REQUIRE(
            (containsSpriteId(list, SpriteId::BlastSmall) || containsSpriteId(list, SpriteId::BlastLarge)));
        REQUIRE(fixture.frame.overlayLayer.getCommands().empty());
        REQUIRE_FALSE(fixture.containsSprite(getSiegeHullSprite(SiegeHullFrame::Wreck)));
    }
    CHECK(fixture.containsSprite(getSiegeHullSprite(SiegeHullFrame::Wreck)));
    CHECK(joinTextCommands(fixture.frame.overlayLayer).contains("BOSS DEFEATED"));
}

TEST_CASE("each boss shows the state of its weak points in each phase, and then its wreck",
          "[story-render]") {
    using enum BossKind;
    const BossKind kind = GENERATE(Gunboat, Logger, Scorpion, Factory, Citadel);
    MissionFixture fixture{createBossLevel(kind)};
    for (int phaseIndex = 0; const BossPhaseDefinition& phase : bossDefinitions[kind].phases) {
        const auto countParts = [&](BossPartFrame frame) {
            int count = 0;
            for (int partIndex = 0; partIndex < phase.getPartCount(); ++partIndex)
                count +=
                    fixture.containsSprite(getBossPartSprite(kind, phaseIndex, partIndex, frame)) ? 1 : 0;
            return count;
        };
        CHECK(countParts(BossPartFrame::Open) == phase.getPartCount());
        fixture.damageEnemies(EnemyKind::BossPart, phase.partHits - 1);
        CHECK(countParts(BossPartFrame::Damaged) == phase.getPartCount());
        fixture.destroyEnemies(EnemyKind::BossPart);
        const bool isLastPhase = &phase == &bossDefinitions[kind].phases.back();
        CHECK(countParts(BossPartFrame::Destroyed) == (isLastPhase ? phase.getPartCount() : 0));
        ++phaseIndex;
    }
    fixture.runTicks(bossFinalBlastTicks);
    CHECK(fixture.containsSprite(getBossWreckSprite(kind)));
}

TEST_CASE("the gunboat glides sideways, over water", "[story-render]") {
    MissionFixture fixture{createBossLevel(BossKind::Gunboat)};
    const auto getGunRect = [&] {
        return fixture.listSpriteRects(getBossPartSprite(BossKind::Gunboat, 0, 0, BossPartFrame::Open)).at(0);
    };
    const Rect initialRect = getGunRect();
    fixture.runUntilEvent(EventType::BossAdvanced);
    CHECK(getGunRect() == initialRect);
    fixture.runTicks(12);
    CHECK(getGunRect() == initialRect.translate(Right, cellSize));
    CHECK(fixture.frame.playfield.value_or(PlayfieldView{}).map[{13, 5}].getTerrain() == Terrain::Water);
}

TEST_CASE("the icebreaker is shielded until it is stunned", "[story-render]") {
    MissionFixture fixture{createBossLevel(BossKind::Icebreaker)};
    fixture.runTicks(1);
    CHECK(fixture.containsSprite(getBossPartSprite(BossKind::Icebreaker, 0, 0, BossPartFrame::Shielded)));
    CHECK_FALSE(fixture.containsSprite(getIconSprite(Icon::Star)));
    fixture.game.world.map.fill({0, 12 * cellSize, fixture.game.world.map.getBounds().width, cellSize},
                                Terrain::Steel);
    fixture.runUntilEvent(EventType::BossStunned);
    fixture.runTicks(1);
    CHECK(fixture.containsSprite(getBossPartSprite(BossKind::Icebreaker, 0, 0, BossPartFrame::Open)));
    CHECK(fixture.containsSprite(getIconSprite(Icon::Star)));
}
