#include "tankcity/sim/bullet.hpp"

#include "tankcity/sim/connectivity.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::sim {
namespace {

// The piece under a probe, and the one beside it across the line of flight (B8).
Pieces getPiecesAcross(Point probe, Direction flight) {
    const Point beside =
        isVertical(flight) ? Point{probe.x ^ pieceSize, probe.y} : Point{probe.x, probe.y ^ pieceSize};
    return getPieceMask(probe) | getPieceMask(beside);
}

// H3, H7, H8
[[gnu::noinline]] bool isCellImmune(Cell cell, const Bullet& bullet, const World& world) {
    if (bullet.owner.side != Side::Players) return false;
    const PlayerTank& player = world.players[bullet.owner.index];
    return (world.rules.getDifficultyConfig().ownShotsSpareBase || player.hasHelp()) &&
           isProtectedWallCell(cell, player, world);
}

// `cell` is one of a base's four.
TeamId findBaseTeam(Cell cell, const SpawnLayout& layout) {
    return *std::ranges::find_if(allTeams, [&](TeamId team) {
        return layout.getBaseCell(team).getBlockRect().contains(cell.getRect());
    });
}

Impact strikeBase(Cell cell, const Bullet& bullet, World& world, Events& events) {
    const TeamId team = findBaseTeam(cell, world.layout);
    if (!world.bases[team].isAlive()) return Impact::None;
    if (!world.getModeRules().areBasesVulnerable(world) || isCellImmune(cell, bullet, world))
        return Impact::Wall;
    world.destroyBase(team, bullet.owner, bullet.position, events);
    return Impact::Base;
}

// For terrain that no shot removes directly.
[[gnu::noinline]] Impact strikeObject(Cell cell, const Bullet& bullet, World& world, Events& events) {
    if (world.map[cell].getTerrain() == Terrain::Base) return strikeBase(cell, bullet, world, events);
    if (world.map[cell].getTerrain() == Terrain::Ally && bullet.owner.side == Side::Enemies &&
        world.mission.ally)
        world.mission.ally->takeHit(bullet.owner, world, events);
    lightBarrel(cell, bullet.owner, barrelFuseTicks, world, events);
    return Impact::Wall;
}

void reportImpact(Impact impact, const Bullet& bullet, Events& events) {
    const auto report = [&](EventType type) { events.push_back({type, bullet.position, bullet.owner}); };
    switch (impact) {
    case Impact::Forest: report(EventType::ForestCleared); break;
    case Impact::Wall: report(EventType::WallStruck); break;
    case Impact::Brick: report(EventType::BrickBroken); break;
    case Impact::Steel: report(EventType::SteelBroken); break;
    case Impact::Base: // strikeBase has reported it, with the base's team
    case Impact::None: break;
    }
}

// Whether a bullet of any strength passes `probe` without an impact.
bool isOpenTerrain(Point probe, const TileMap& map) {
    const Cell cell = toCell(probe);
    if (!map.contains(cell)) return false;
    const Terrain terrain = map[cell].getTerrain();
    return terrain == Terrain::Empty || (!terrainTraits[terrain].stopsBullets && terrain != Terrain::Forest);
}

[[gnu::noinline]] Impact strikeProbe(World& world, const Bullet& bullet, Point probe, Events& events) {
    const Cell cell = toCell(probe);
    if (!world.map.contains(cell)) return Impact::Wall;
    Tile& tile = world.map[cell];
    if (!terrainTraits[tile.getTerrain()].stopsBullets) {
        if (bullet.strength != Strength::ClearsForest || tile.getTerrain() != Terrain::Forest)
            return Impact::None;
        tile = {}; // X4
        return Impact::Forest;
    }
    if (!isWall(tile.getTerrain())) return strikeObject(cell, bullet, world, events);

    const bool isBrick = tile.getTerrain() == Terrain::Brick;
    if (isBrick && (tile.getPieces() & getPieceMask(probe)) == 0) return Impact::None;
    const bool clearsCell = bullet.strength >= Strength::BreaksSteel; // B9
    if ((!isBrick && !clearsCell) || isCellImmune(cell, bullet, world)) return Impact::Wall;
    tile = clearsCell ? Tile{} : tile.without(getPiecesAcross(probe, bullet.direction));
    return isBrick ? Impact::Brick : Impact::Steel;
}

void collideWithTerrain(Bullet& bullet, World& world, Events& events) {
    if (bullet.probeDue && bullet.isFlying() && strikeTerrain(bullet, world, events) > Impact::Forest)
        bullet.explode();
}

// Calls action(bullet) for the players' bullets, in the order in which the players act on this tick (U7).
void forEachPlayerBulletInTurn(World& world, auto action) {
    world.forEachPlayerInTurn([&](const PlayerTank& player) {
        const int firstSlot = player.getIndex() * bulletsPerPlayer;
        for (int slot = firstSlot; slot < firstSlot + bulletsPerPlayer; ++slot)
            if (world.bullets.contains(slot)) action(world.bullets[slot]);
    });
}

void cancelWithAnother(const Bullet& shot, World& world) {
    for (const Bullet& other : world.bullets) {
        if (isWithinChebyshevDistance(cancelDistance, shot.position, other.position) &&
            other.owner != shot.owner && other.isFlying()) {
            world.bullets.remove(shot);
            world.bullets.remove(other);
            return;
        }
    }
}

bool isTouching(const Bullet& bullet, const Tank& tank) {
    return isWithinChebyshevDistance(hitDistance, bullet.position, tank.getCenter()) && tank.isActive() &&
           tank.getId() != bullet.owner;
}

Tank* findTarget(World& world, const Bullet& bullet) {
    if (bullet.owner.side == Side::Players) { // B12
        for (EnemyTank& enemy : world.enemies)
            if (isTouching(bullet, enemy)) return &enemy;
    }
    Tank* target = nullptr; // of several, the first to act on this tick (U7)
    for (PlayerTank& player : world.players)
        if (isTouching(bullet, player) &&
            (world.rules.friendlyFire != FriendlyFire::PassThrough ||
             world.areHostile(bullet.owner, player.getId())) &&
            (target == nullptr || world.tieBreaker == TieBreaker::SecondPlayer))
            target = &player;
    return target;
}

} // namespace

Impact strikeTerrain(const Bullet& bullet, World& world, Events& events) {
    // A bullet is on the corner of four pixels. B7 probes those below and to the right whichever way it
    // flies, which would let one side of a duel dig faster (U7).
    const bool fliesBack = bullet.direction == Direction::Up || bullet.direction == Direction::Left;
    const Point probe = fliesBack && world.getModeDefinition().usesSymmetricPhysics
                            ? bullet.position + toUnitVector(bullet.direction)
                            : bullet.position;
    const Point sideProbe = probe - (isVertical(bullet.direction) ? Point{1, 0} : Point{0, 1});
    if (isOpenTerrain(probe, world.map) && isOpenTerrain(sideProbe, world.map)) return Impact::None;
    const Impact first = strikeProbe(world, bullet, sideProbe, events);
    const Impact impact = std::max(first, strikeProbe(world, bullet, probe, events));
    if (impact != Impact::None) reportImpact(impact, bullet, events);
    return impact;
}

void moveBullets(World& world) {
    for (Bullet& bullet : world.bullets) {
        if (bullet.isFlying()) {
            bullet.position =
                bullet.position + toUnitVector(bullet.direction) * static_cast<int>(bullet.speed);
            // Once per 4 px, so that no piece is skipped or met twice (B7).
            bullet.probeDue = bullet.speed == BulletSpeed::Fast || !bullet.probeDue;
        } else if (--bullet.blastTicksLeft == 0) {
            world.bullets.remove(bullet);
        }
    }
}

void collideBulletsWithTerrain(World& world, Events& events) {
    if (world.tieBreaker == TieBreaker::FirstPlayer) {
        for (Bullet& bullet : world.bullets) collideWithTerrain(bullet, world, events);
        return;
    }
    // The tie-breaker varies only in a mode without enemies, so these are all the bullets.
    forEachPlayerBulletInTurn(world, [&](Bullet& bullet) { collideWithTerrain(bullet, world, events); });
}

void collideBulletsWithBullets(World& world) {
    const std::uint32_t slotMask = world.bullets.getOccupiedMask();
    const bool hasPlayerBullet = (slotMask & ((1U << playerBulletSlots) - 1)) != 0;
    if (!hasPlayerBullet || std::has_single_bit(slotMask)) return;
    forEachPlayerBulletInTurn(world, [&](const Bullet& bullet) {
        if (bullet.isFlying()) cancelWithAnother(bullet, world);
    });
}

void collideBulletsWithTanks(World& world, Events& events) {
    for (Bullet& bullet : world.bullets) {
        Tank* target = bullet.isFlying() ? findTarget(world, bullet) : nullptr;
        if (target == nullptr) continue;
        if (target->takeHit(bullet, world, events) == HitResult::Explodes)
            bullet.explode();
        else
            world.bullets.remove(bullet);
    }
}

} // namespace tankcity::sim
