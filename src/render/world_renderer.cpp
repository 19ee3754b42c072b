#include "tankcity/render/world_renderer.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/ally_view.hpp"
#include "tankcity/render/arsenal_view.hpp"
#include "tankcity/render/base_view.hpp"
#include "tankcity/render/boss_explosion.hpp"
#include "tankcity/render/boss_view.hpp"
#include "tankcity/render/bulldozer_effects.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/enemy_effects.hpp"
#include "tankcity/render/hud_objective.hpp"
#include "tankcity/render/mission_pieces.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/strike_warnings.hpp"
#include "tankcity/render/terrain_warnings.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/render/upgraded_tank.hpp"

#include <algorithm>
#include <cstdlib>

namespace tankcity::render {
namespace {

using sim::TankState;

constexpr int pickupLabelTicks = 50;   // P3
constexpr int gameOverRiseTicks = 127; // G9

// V7
bool isBlinkOn(const sim::World& world) {
    return world.tick / 8 % 2 == 0;
}

TankPose getTankPose(const sim::Tank& tank) {
    return {tank.getFacing(), tank.getTreadFrame()};
}

// Draws sprites under the forest (F11).
struct ForestOccluder {
    const sim::TileMap& map;
    sim::Theme theme;
    DrawList& list;

    void draw(const Sprite& sprite, Point center, Color tint = {}) const {
        list.drawSpriteCentered(sprite, center, tint);
        drawForestLayer(list, map, theme, Rect{list.getCommands().back().destination});
    }
};

// Pulses twice, from large to small to large (V3).
Sprite getSpawnSprite(const sim::Tank& tank) {
    constexpr int pulseSteps = sim::spawnSteps / 2;
    const int step = (sim::spawnSteps - tank.getStepsLeft()) % pulseSteps;
    return getSprite(SpriteId::Sparkle, std::abs(step - pulseSteps / 2) / 2);
}

// V5
void drawExplosion(DrawList& list, const sim::Tank& tank, std::optional<int> points) {
    if (tank.getState() != TankState::Exploding) return;
    constexpr EnumArray<int, int, 6> sizes{{0, 1, 2, 3, 4, 2}};
    const int step = sim::explosionSteps - tank.getStepsLeft();
    if (step / 3 < sizes.size())
        list.drawSpriteCentered(getExplosionSprite(sizes[step / 3]), tank.getCenter());
    else if (points)
        list.drawSpriteCentered(getPointsSprite(*points),
                                tank.getCenter() - Point{0, step - 3 * sizes.size()});
    else
        list.drawSpriteCentered(getExplosionSprite(0), tank.getCenter());
}

enum class BoatOverlay : std::uint8_t { Hidden, Visible };

// `layers` are in back-to-front order. `offset` moves them, and `tint` colors them, but not the boat.
void drawTank(const sim::Tank& tank, std::span<const Sprite> layers, Point offset, BoatOverlay boat,
              const sim::World& world, const ForestOccluder& occluder, Color tint = {}) {
    const Point center = tank.getCenter() + offset;
    if (!tank.isActive()) {
        occluder.draw(getSpawnSprite(tank), center);
        return;
    }
    if (boat == BoatOverlay::Visible) {
        const int foamFrame = world.map.hasWaterUnder(tank.getHitbox()) ? world.tick / 8 % 2 : 0;
        occluder.draw(getSprite(SpriteId::Boat, static_cast<int>(tank.getFacing()) * 2 + foamFrame),
                      tank.getCenter());
    }
    for (const Sprite& layer : layers) occluder.draw(layer, center, tint);
}

FixedVector<Sprite, 4> getEnemyLayers(const sim::EnemyTank& enemy, const sim::World& world) {
    const int hitsTaken = enemy.countHitsTaken();
    const Flash flash = enemy.isCarrier() && isBlinkOn(world) ? Flash::On : Flash::Off;
    const int facing = static_cast<int>(enemy.getFacing());
    FixedVector<Sprite, 4> layers;
    layers.add(getEnemySprite(enemy.getKind(), getTankPose(enemy), hitsTaken, flash));
    if (enemy.hasPlates()) layers.add(getSprite(SpriteId::EnemyGear, facing));
    if (enemy.gear.gun) layers.add(getSprite(SpriteId::EnemyGear, 4 + facing));
    if (enemy.isFrozen()) layers.add(getSprite(SpriteId::IceShell, world.tick / 24 % 2));
    return layers;
}

FixedVector<Sprite, 2> getPlayerLayers(const sim::PlayerTank& player, Paint paint) {
    FixedVector<Sprite, 2> layers;
    layers.add(getPlayerSprite(player.getIndex(), player.getPlayerState().stars, getTankPose(player)));
    if (paint != Paint::None) layers.add(getPaintSprite(paint, player.getFacing()));
    return layers;
}

// Draws what lies under an enemy with an ability. Returns true if that replaces its tank.
bool drawAbilityLayer(const sim::EnemyTank& enemy, const sim::World& world,
                      AccessibilityOptions accessibility, const ForestOccluder& occluder) {
    if (!enemy.isActive()) {
        const bool isSurfacing = enemy.getAbility() == sim::EnemyAbility::Burrow;
        if (isSurfacing) occluder.draw(getMoundSprite(enemy), enemy.getCenter());
        return isSurfacing;
    }
    const Sprite sprite = getEnemyLayers(enemy, world)[0];
    if (enemy.isCloaked()) {
        drawShimmer(occluder.list, sprite, enemy.getPosition(), world.tick, accessibility);
        drawForestLayer(occluder.list, world.map, occluder.theme, enemy.getHitbox().inflate(1));
        return true;
    }
    if (isDashing(enemy, world)) {
        drawAfterimages(occluder.list, sprite, enemy);
        drawForestLayer(occluder.list, world.map, occluder.theme,
                        enemy.getHitbox().translate(enemy.getFacing(), -10));
    }
    if (enemy.getAbility() == sim::EnemyAbility::Swim)
        drawRipples(occluder.list, enemy.getHitbox(), world.map, world.tick);
    return false;
}

void drawEnemies(const sim::World& world, const ParticleSystem& particles, AccessibilityOptions accessibility,
                 const ForestOccluder& occluder) {
    for (const sim::EnemyTank& enemy : world.enemies) {
        if (!enemy.isSolid() || enemy.isFixture()) continue;
        Point offset = enemy.isBulldozer() ? getShudderOffset(enemy, world)
                                           : particles.getRecoilOffset(enemy, world.tick);
        if (enemy.getAbility() != sim::EnemyAbility::None) {
            if (drawAbilityLayer(enemy, world, accessibility, occluder)) continue;
            offset = offset + getRevvingOffset(enemy, world);
        }
        drawTank(enemy, getEnemyLayers(enemy, world), offset,
                 enemy.gear.boat ? BoatOverlay::Visible : BoatOverlay::Hidden, world, occluder,
                 getEnemyTint(enemy, world));
    }
}

void drawPlayer(const sim::PlayerTank& player, Point offset, Paint paint, const sim::World& world,
                const ForestOccluder& occluder) {
    const auto* expedition = world.findModeState<sim::ExpeditionMode>();
    if (expedition == nullptr || !player.isActive()) {
        drawTank(player, getPlayerLayers(player, paint), offset,
                 player.getHull() == sim::Hull::Boat ? BoatOverlay::Visible : BoatOverlay::Hidden, world,
                 occluder);
        return;
    }
    const Point center = player.getCenter() + offset;
    drawLiveUpgradedTank(
        occluder.list, player.getPlayerState().loadout, player.getIndex(), center,
        {getTankPose(player), paint, &expedition->arsenal.tanks[player.getIndex()], world.tick});
    drawForestLayer(occluder.list, world.map, occluder.theme,
                    Rect{center.x, center.y, 0, 0}.inflate(upgradedTankSize / 2));
}

void drawPlayers(const sim::World& world, const ParticleSystem& particles, Paint paint,
                 const ForestOccluder& occluder) {
    for (const sim::PlayerTank& player : world.players) {
        if (player.isSolid() && (!player.isStunned() || isBlinkOn(world)))
            drawPlayer(player, particles.getRecoilOffset(player, world.tick), paint, world, occluder);
        if (player.getShieldTicks() > 0)
            occluder.draw(getSprite(SpriteId::Shield, world.tick / 2 % 2), player.getCenter());
    }
}

bool isFlyingOutsideForest(const sim::Bullet& bullet, const sim::TileMap& map) {
    bool isVisible = bullet.isFlying();
    forEachCellUnder(map.getBounds().clip(Rect{bullet.position.x, bullet.position.y, 0, 0}.inflate(4)),
                     [&](Cell cell) { isVisible &= map[cell].getTerrain() != sim::Terrain::Forest; });
    return isVisible;
}

// V4
Sprite getBulletSprite(const sim::Bullet& bullet) {
    if (!bullet.isFlying()) return getExplosionSprite((sim::bulletBlastTicks - bullet.blastTicksLeft) / 3);
    return getSprite(SpriteId::Bullet,
                     static_cast<int>(bullet.owner.side) * 4 + static_cast<int>(bullet.direction));
}

// These are drawn last, so that only a forest can occlude a bullet, and in an expedition nothing can.
void drawFlyingBullets(DrawList& list, const sim::World& world) {
    if (world.mode == sim::GameMode::Expedition) {
        drawHostileBullets(list, world);
        return;
    }
    for (const sim::Bullet& bullet : world.bullets)
        if (isFlyingOutsideForest(bullet, world.map))
            list.drawSpriteCentered(getBulletSprite(bullet), bullet.position);
}

// V6, V9
void drawAboveForest(DrawList& list, const sim::World& world) {
    for (const sim::EnemyTank& enemy : world.enemies)
        drawExplosion(list, enemy,
                      enemy.wasDestroyedByHits() ? std::optional{sim::enemyTraits[enemy.getKind()].points}
                                                 : std::nullopt);
    for (const sim::PlayerTank& player : world.players) drawExplosion(list, player, std::nullopt);
    for (const sim::TeamId team : world.layout.listBaseTeams()) {
        const int ticksLeft = world.bases[team].getBlastTicksLeft();
        if (ticksLeft == 0) continue;
        constexpr int maxSize = 4;
        const int frame = (sim::baseBlastTicks - ticksLeft) / 4;
        list.drawSpriteCentered(getExplosionSprite(std::max(0, maxSize - std::abs(frame - maxSize))),
                                world.layout.getBaseCell(team).getBlockRect().getCenter());
    }
    if (world.powerUp && isBlinkOn(world))
        list.drawSpriteCentered(getPowerUpSprite(world.powerUp->kind), world.powerUp->getCenter());
    for (const sim::EnemyTank& enemy : world.enemies) // H4, E17
        if ((enemy.isActive() && enemy.isAimingAtPlayer()) ||
            (enemy.isPushing() && isAboutToCrush(enemy, world)))
            list.drawSpriteCentered(getSprite(SpriteId::Alert),
                                    {enemy.getCenter().x, std::max(enemy.getPosition().y - 4, 4)});
}

// `offsetY` is relative to the middle of the screen.
void drawBanner(DrawList& overlay, const Rect& playfieldRect, int offsetY, std::string_view text,
                Color color) {
    const int y = virtualScreen.getCenter().y - 8 + offsetY;
    overlay.fillRect(playfieldRect.clip({playfieldRect.x, y - 5, playfieldRect.width, 26}), colors::dimming);
    drawTitle(overlay, y, text, color, playfieldViewport.width);
}

// A boss's banner waits for the end of its explosion, and is in the other half of the playfield.
void drawCompletionBanner(RenderFrame& frame, const sim::World& world, std::string_view message) {
    int offsetY = 0;
    if (const std::optional<sim::Boss>& boss = world.mission.boss) {
        if (getTicksSinceDestruction(*boss, world.tick).value_or(0) < bossFinalBlastTicks) return;
        const bool isInUpperHalf = boss->getBodyRect().getCenter().y < world.map.getBounds().getCenter().y;
        offsetY = (isInUpperHalf ? 1 : -1) * frame.playfieldRect.height / 4;
    }
    drawBanner(frame.overlayLayer, frame.playfieldRect, offsetY, message, colors::headlineGold);
}

// Returns nullopt until the round is decided and no base is exploding.
std::optional<sim::TeamId> findAnnouncedWinner(const sim::World& world) {
    const auto* duel = world.findModeState<sim::VersusMode>();
    const std::optional<sim::RoundResult> result = duel != nullptr ? duel->getRoundResult() : std::nullopt;
    if (result &&
        std::ranges::all_of(world.bases, [](const sim::Base& base) { return base.getBlastTicksLeft() == 0; }))
        return result->winningTeam;
    return std::nullopt;
}

} // namespace

void WorldRenderer::handleEvents(const sim::World& world, const sim::Events& events) {
    for (const sim::Event& event : events) handleEvent(world, event);
    particles_.emitAmbientParticles(world);
}

void WorldRenderer::handleEvent(const sim::World& world, const sim::Event& event) {
    particles_.handleEvent(event, world);
    strikeEffects_.handleEvent(event, world);
    upgradeEffects_.handleEvent(event, world.tick);
    if (event.type == sim::EventType::PowerUpTaken) lastPickup_ = {event, world.tick};
}

void WorldRenderer::draw(RenderFrame& frame, const sim::World& world, const sim::Level& level,
                         AccessibilityOptions accessibility, Paint paint) const {
    frame.playfield = {.map = world.map,
                       .initialMap = level.map,
                       .theme = level.theme,
                       .animationTick = world.tick,
                       .shakeOffset =
                           accessibility.isShakeEnabled ? particles_.getShakeOffset(world.tick) : Point{}};

    const bool hasStoryPieces = world.mission.hasStoryPieces;
    if (hasStoryPieces && frame.playfield) addMissionTerrain(*frame.playfield, world.mission);

    DrawList& list = frame.entityLayer;
    const ForestOccluder occluder{world.map, level.theme, list};
    particles_.drawDecals(list, world);
    for (const sim::TeamId team : world.layout.listBaseTeams())
        list.drawSprite(getBaseSprite(world.layout, toIndex(team), world.bases[team].isAlive()),
                        world.layout.getBaseCell(team).getTopLeft());
    const auto* expedition = world.findModeState<sim::ExpeditionMode>();
    if (expedition != nullptr) {
        drawBaseGear(list, world, *expedition);
        ArsenalView{world, *expedition, level.theme, accessibility}.drawGroundLayer(list);
    }
    if (hasStoryPieces) {
        drawTerrainWarnings(list, world.map, world.tick, accessibility);
        drawConvoyRoute(list, world, WarningLayer::Ground);
    }
    drawStrikeWarnings(list, world, WarningLayer::Ground, accessibility);
    drawLitBarrels(list, world, accessibility);
    drawEnemies(world, particles_, accessibility, occluder);
    if (expedition == nullptr) drawPlayers(world, particles_, paint, occluder);
    if (hasStoryPieces) drawMissionBodies(list, world, accessibility);
    particles_.drawAirborne(list, world, accessibility);
    for (const sim::Bullet& bullet : world.bullets)
        if (expedition != nullptr ? !bullet.isFlying() : !isFlyingOutsideForest(bullet, world.map))
            occluder.draw(getBulletSprite(bullet), bullet.position);
    if (expedition != nullptr) {
        upgradeEffects_.draw(list, world.tick, level.theme, accessibility);
        ArsenalView{world, *expedition, level.theme, accessibility}.drawAirLayer(list);
        drawPlayers(world, particles_, paint, occluder); // or their own fire would hide them
    }
    drawStrikeWarnings(list, world, WarningLayer::Forest, accessibility);
    drawPlacedPowerUps(list, world);
    strikeEffects_.draw(list, world.tick, accessibility);
    drawAboveForest(list, world);
    if (hasStoryPieces) drawMissionOverlays(list, world, accessibility);
    strikeEffects_.drawMortarShells(list, world); // a hazard has them without Story's pieces
    if (lastPickup_) drawPickupLabel(list, *lastPickup_, world);
    if (const std::optional<int> hitTick = upgradeEffects_.getBaseHitTick(); hitTick && expedition != nullptr)
        drawBaseHitAlert(list, world, *expedition, world.tick - *hitTick, accessibility);
    drawFlyingBullets(list, world);
}

void WorldRenderer::drawMissionBodies(DrawList& list, const sim::World& world,
                                      AccessibilityOptions accessibility) const {
    drawConvoyRoute(list, world, WarningLayer::Forest);
    drawDepots(list, world, particles_);
    drawTurrets(list, world, particles_);
    drawAlly(list, world, accessibility);
    if (const std::optional<sim::Boss>& boss = world.mission.boss)
        BossView{*boss, world, particles_, strikeEffects_.getLastCannonTick(), accessibility}.drawBody(list);
}

void WorldRenderer::drawMissionOverlays(DrawList& list, const sim::World& world,
                                        AccessibilityOptions accessibility) const {
    for (const sim::EnemyTank& enemy : world.enemies)
        if (particles_.isDazed(enemy)) drawStunStars(list, enemy.getCenter() - Point{0, 8}, 7, world.tick);
    drawDepotMarkers(list, world);
    drawAllyOverlays(list, world);
    if (const std::optional<sim::Boss>& boss = world.mission.boss)
        BossView{*boss, world, particles_, strikeEffects_.getLastCannonTick(), accessibility}.drawOverlays(
            list);
}

void WorldRenderer::drawPickupLabel(DrawList& list, const Pickup& pickup, const sim::World& world) {
    const int ageTicks = world.tick - pickup.tick;
    const Point position = pickup.event.position - Point{0, ageTicks / 6};
    if (pickup.event.source.side == sim::Side::Players) {
        if (ageTicks < pickupLabelTicks)
            list.drawSpriteCentered(getPointsSprite(sim::powerUpPoints), position);
    } else if (ageTicks < 2 * pickupLabelTicks) {
        const int playfieldWidth = world.map.getBounds().width;
        const std::string_view label = translate(sim::powerUpTraits[pickup.event.powerUp].enemyGain);
        const TextStyle style{Font::Bold, colors::salmon, Align::Center, playfieldWidth - 2};
        drawFieldLabel(list, {position.x, std::max(position.y - 12, 1)}, label, style, playfieldWidth);
    }
}

std::string_view getLossHeadline(const sim::Mission& mission) {
    if (!mission.isAllyLost()) return translate("GAME OVER");
    return mission.objective == sim::Objective::Escort ? translate("CONVOY LOST") : translate("OUTPOST LOST");
}

void drawOutcomeBanner(RenderFrame& frame, const sim::World& world, const PlayerLabels& labels) {
    DrawList& overlay = frame.overlayLayer;
    const Rect& playfieldRect = frame.playfieldRect;
    if (world.isLost())
        drawBanner(overlay, playfieldRect, std::max(0, gameOverRiseTicks - world.phaseTicks),
                   getLossHeadline(world.mission), colors::red);
    if (const std::optional<std::string_view> message = findCompletionMessage(world))
        drawCompletionBanner(frame, world, *message);
    if (const std::optional<sim::TeamId> winningTeam = findAnnouncedWinner(world)) {
        const int skinIndex = getSkinIndex(findFirstTeamMember(world.teams, *winningTeam));
        drawBanner(overlay, playfieldRect, 0, formatWinner(world.teams, *winningTeam, labels),
                   skinIndex == 0 ? colors::headlineGold : colors::players[skinIndex]);
    }
}

} // namespace tankcity::render
