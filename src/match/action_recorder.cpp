#include "tankcity/match/action_recorder.hpp"

#include "tankcity/sim/sight.hpp"

#include <ranges>
#include <utility>

namespace tankcity::match {
namespace {

constexpr int guardKillPixels = 7 * cellSize;
constexpr int rescueKillPixels = 2 * blockSize;
constexpr int ploughDazeTicks = 80; // E21
constexpr int maxCreakTicks = 10 * sim::ticksPerSecond;

bool isGunShot(sim::Weapon weapon) {
    return weapon == sim::Weapon::Gun || weapon == sim::Weapon::Ricochet;
}

bool isBesideTeammate(Point position, sim::TankId player, const sim::World& world) {
    return std::ranges::any_of(world.players, [&](const sim::PlayerTank& other) {
        return other.getId() != player && other.isActive() && !world.areHostile(player, other.getId()) &&
               isWithinChebyshevDistance(rescueKillPixels, position, other.getCenter());
    });
}

// Returns the player whose shot has stopped at `position` on this tick.
std::optional<int> findShooterAt(Point position, const sim::World& world) {
    for (const sim::Bullet& bullet : world.bullets)
        if (bullet.owner.side == sim::Side::Players && bullet.blastTicksLeft == sim::bulletBlastTicks &&
            isWithinChebyshevDistance(cellSize, bullet.position, position))
            return bullet.owner.index;
    return std::nullopt;
}

} // namespace

void ActionRecorder::addTrackedAction(TrackedActionType type, int playerIndex, const sim::World& world) {
    actions_.push_back({type, playerIndex, world.tick - 1});
}

void ActionRecorder::recordEvent(const sim::Event& event, const sim::World& world,
                                 const HitAttribution& attribution) {
    using enum sim::EventType;
    if (event.type == PlayerDestroyed && event.target)
        addTrackedAction(TrackedActionType::Death, event.target->index, world);
    if (event.type == TerrainChanged && event.terrain == sim::Terrain::Bridge)
        creakingCells_.push_back({event.position, world.tick});
    if (event.type == EnemyDestroyed && attribution.findTerrain(event) == sim::Terrain::BrokenBridge)
        recordBridgeCollapse(event, world);
    if (event.source.side == sim::Side::Players)
        recordPlayerEvent(event, world, !attribution.findStrike(event) && !attribution.findTerrain(event));
}

void ActionRecorder::recordPlayerEvent(const sim::Event& event, const sim::World& world, bool isDirectHit) {
    using enum sim::EventType;
    const int playerIndex = event.source.index;
    switch (event.type) {
    case Fired:
        if (isGunShot(event.weapon)) addTrackedAction(TrackedActionType::Shot, playerIndex, world);
        break;
    case ArmourStruck:
    case HitAbsorbed: recordHit(event, world, isDirectHit); break;
    case BrickBroken:
    case BrickCrushed: addTrackedAction(TrackedActionType::Brick, playerIndex, world); break;
    case SteelBroken: addTrackedAction(TrackedActionType::SteelBroken, playerIndex, world); break;
    case ForestCleared: addTrackedAction(TrackedActionType::ForestCleared, playerIndex, world); break;
    case BaseDestroyed: recordBaseDestroyed(event, world); break;
    case PowerUpTaken:
        addTrackedAction(TrackedActionType::PowerUp, playerIndex, world);
        if (event.powerUp == sim::PowerUpKind::Grenade) grenadeTick_ = world.tick;
        break;
    case EnemyDestroyed:
    case PlayerDestroyed: recordKill(event, world, isDirectHit); break;
    default: break;
    }
}

void ActionRecorder::recordHit(const sim::Event& event, const sim::World& world, bool isDirectHit) {
    if (!event.target || !world.areHostile(event.source, *event.target)) return;
    addTrackedAction(TrackedActionType::Damage, event.source.index, world);
    if (isDirectHit && isGunShot(event.weapon))
        addTrackedAction(TrackedActionType::ShotHit, event.source.index, world);
}

void ActionRecorder::recordKill(const sim::Event& event, const sim::World& world, bool isDirectHit) {
    if (!event.target || !world.areHostile(event.source, *event.target)) return;
    const int playerIndex = event.source.index;
    // The results table does not count a grenade's kills either.
    if (grenadeTick_ == world.tick && isDirectHit) {
        addTrackedAction(TrackedActionType::GrenadeKill, playerIndex, world);
        return;
    }
    recordHit(event, world, isDirectHit);
    const bool isEnemy =
        event.target->side == sim::Side::Enemies && world.enemies.contains(event.target->index);
    actions_.push_back(
        {TrackedActionType::Kill, playerIndex, world.tick - 1,
         isDirectHit ? event.weapon : sim::Weapon::Blast,
         isEnemy ? std::optional{world.enemies[event.target->index].getKind()} : std::nullopt});
    const Rect base = world.layout.getBaseCell(world.getTeam(playerIndex)).getBlockRect();
    if (isWithinChebyshevDistance(guardKillPixels, event.position, base.getCenter()))
        addTrackedAction(TrackedActionType::GuardKill, playerIndex, world);
    if (isBesideTeammate(event.position, event.source, world))
        addTrackedAction(TrackedActionType::RescueKill, playerIndex, world);

    const sim::Terrain ground = world.map[toCell(world.players[playerIndex].getCenter())].getTerrain();
    if (ground == sim::Terrain::Ice) addTrackedAction(TrackedActionType::IceKill, playerIndex, world);
    if (ground == sim::Terrain::Water) addTrackedAction(TrackedActionType::WaterKill, playerIndex, world);
    if (isEnemy) recordEnemyKill(event, event.target->index, world, isDirectHit);
}

void ActionRecorder::recordEnemyKill(const sim::Event& event, int slot, const sim::World& world,
                                     bool isDirectHit) {
    const int playerIndex = event.source.index;
    // A barrel is the only strike that a player owns.
    if (!isDirectHit) addTrackedAction(TrackedActionType::BarrelKill, playerIndex, world);
    if (world.enemiesAreFrozen()) addTrackedAction(TrackedActionType::ClockKill, playerIndex, world);
    if (enemies_[slot].isCloaked) addTrackedAction(TrackedActionType::CloakedKill, playerIndex, world);
    if (world.tick <= enemies_[slot].exposedUntilTick)
        addTrackedAction(TrackedActionType::PloughKill, playerIndex, world);
}

void ActionRecorder::recordBaseDestroyed(const sim::Event& event, const sim::World& world) {
    const int playerIndex = event.source.index;
    const sim::TeamId team = world.getTeam(playerIndex);
    if (event.baseTeam == team) return;
    addTrackedAction(TrackedActionType::Damage, playerIndex, world);
    addTrackedAction(TrackedActionType::BaseDestroyed, playerIndex, world);
    if (!world.bases[team].isAlive()) addTrackedAction(TrackedActionType::RevengeBase, playerIndex, world);
}

void ActionRecorder::recordBridgeCollapse(const sim::Event& event, const sim::World& world) {
    for (const CreakingCell& cell : creakingCells_ | std::views::reverse) {
        if (!cell.playerIndex || !isWithinChebyshevDistance(blockSize, cell.center, event.position)) continue;
        addTrackedAction(TrackedActionType::BridgeCollapseKill, *cell.playerIndex, world);
        return;
    }
}

// All of a bridge creaks on one tick, and the shot has stopped in one of its cells.
void ActionRecorder::attributeCreakingCells(const sim::World& world) {
    std::erase_if(creakingCells_,
                  [&](const CreakingCell& cell) { return cell.tick < world.tick - maxCreakTicks; });
    std::optional<int> shooterIndex;
    for (const CreakingCell& cell : creakingCells_)
        if (cell.tick == world.tick && !shooterIndex) shooterIndex = findShooterAt(cell.center, world);
    for (CreakingCell& cell : creakingCells_)
        if (cell.tick == world.tick) cell.playerIndex = shooterIndex;
}

void ActionRecorder::finishTick(const sim::World& world) {
    attributeCreakingCells(world);
    for (const sim::EnemyTank& enemy : world.enemies) {
        EnemyHistory& history = enemies_[enemy.getSlot()];
        if (!enemy.isActive()) history = {};
        history.isCloaked = enemy.isCloaked();
        if (enemy.isActive() && enemy.isCharging())
            history.exposedUntilTick = world.tick + 1 + ploughDazeTicks;
    }
    for (const sim::PlayerTank& player : world.players) {
        const Point previous = std::exchange(positions_[player.getIndex()], player.getPosition());
        if (!player.isActive()) continue;
        int& pixelCount = pixelsDriven_[player.getIndex()];
        const int previousBlockCount = pixelCount / blockSize;
        pixelCount += sim::getManhattanDistance(previous, player.getPosition());
        if (pixelCount / blockSize > previousBlockCount)
            addTrackedAction(TrackedActionType::BlockDriven, player.getIndex(), world);
    }
}

} // namespace tankcity::match
