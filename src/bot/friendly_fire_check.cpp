#include "tankcity/bot/friendly_fire_check.hpp"

#include "tankcity/bot/targeting.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int fastestBullet = static_cast<int>(BulletSpeed::Fast);
constexpr int thickCover = 4;   // layers of brick: more than other shots can clear while one is in flight
constexpr int partnerCover = 2; // the same, to shield a partner

// Whether a player could collect a power-up of this kind within so many ticks.
bool mayBeCollected(PowerUpKind kind, int ticks, const World& world) {
    return world.anyPowerUp([&](const PowerUp& powerUp) {
        return powerUp.kind == kind && std::ranges::any_of(world.players, [&](const PlayerTank& player) {
                   return isWithinChebyshevDistance(pickupDistance + cellSize + ticks, player.getCenter(),
                                                    powerUp.getCenter());
               });
    });
}

bool passesThrough(const Ray& shot, const Rect& area, int margin) {
    const int reach = area.width / 2 + margin;
    return shot.getLateralDistance(area.getCenter()) <= reach &&
           shot.getForwardDistance(area.getCenter()) >= -reach;
}

// How far a shot flies to the base or what is left of its wall, through any terrain before them.
std::optional<int> findDistanceToBase(const World& world, BotConfig config, const Ray& shot) {
    if (config.wallPolicy == WallPolicy::Breach && world.rules.getDifficultyConfig().ownShotsSpareBase)
        return std::nullopt; // H3
    const Rect guarded = config.getProtectedRect(world);
    if (!passesThrough(shot, guarded, 0)) return std::nullopt;

    const int middle = shot.getForwardDistance(guarded.getCenter());
    const int end = middle + guarded.width / 2;
    const Base& base = world.bases[config.getTeam(world)];
    const bool isComingBack = base.getWallRemovedTicks() > 0 && base.getWallRemovedTicks() <= end / 2;
    const bool mayBeRebuilt =
        base.getShovelTicks() > 0 || isComingBack || mayBeCollected(PowerUpKind::Shovel, end / 2, world);
    for (int flown = std::max(0, middle - guarded.width / 2); flown <= end; ++flown) {
        bool inside = false;
        bool stopped = mayBeRebuilt;
        for (const Point probe : getProbePoints(shot, flown)) {
            if (!world.map.contains(toCell(probe))) continue;
            inside |= guarded.containsPoint(probe);
            stopped |= getObstacleTerrain(world.map, probe) != Terrain::Empty;
        }
        if (inside && stopped) return flown;
    }
    return std::nullopt;
}

// One shot that points at the base, and whether something is bound to stop it in time.
class ShotInterceptionCheck {
public:
    ShotInterceptionCheck(const World& world, BotConfig config, const Ray& shot, int safeDistance)
        : world_(world), config_(config), shot_(shot), gun_(config.getTank(world).getGun()),
          safeDistance_(safeDistance) {}

    bool isSureToStop() const {
        for (const EnemyTank& enemy : world_.enemies)
            if (isSureToHit(enemy)) return true;
        for (const Bullet& bullet : world_.bullets)
            if (isSureToCancel(bullet)) return true;
        return isSureToMeetTerrain();
    }

private:
    int getFlightTicks(int distance) const {
        const int speed = static_cast<int>(gun_.speed);
        return (std::max(distance, 0) + speed - 1) / speed;
    }

    // How many other shots of one side could get to a point within so many ticks.
    int countOtherShots(Side side, Point point, int ticks) const {
        const int reach = fastestBullet * (ticks + 1) + blockSize;
        int shots = 0;
        for (const Bullet& bullet : world_.bullets) {
            const Ray flight{bullet.position, bullet.direction};
            if (bullet.owner.side == side && bullet.isFlying() &&
                flight.getLateralDistance(point) < blockSize + ticks &&
                -blockSize < flight.getForwardDistance(point) && flight.getForwardDistance(point) < reach)
                ++shots;
        }
        const auto couldFire = [&](const Tank& tank) {
            return isWithinChebyshevDistance(reach + halfBlock, tank.getCenter(), point) &&
                   std::min(std::abs(tank.getCenter().x - point.x), std::abs(tank.getCenter().y - point.y)) <
                       blockSize + ticks;
        };
        if (side == Side::Players) {
            for (const PlayerTank& player : world_.players)
                if (config_.isOtherPlayer(player) && couldFire(player)) shots += player.getGun().atOnce;
        } else if (world_.clockTicks <= ticks) {
            for (const EnemyTank& enemy : world_.enemies)
                if (couldFire(enemy)) ++shots;
        }
        return shots;
    }

    // It must be unable to leave the line, to outrun the shot, or to die of something else first.
    bool isSureToHit(const EnemyTank& enemy) const {
        const int gap = shot_.getForwardDistance(enemy.getCenter()) - hitDistance + 1;
        if (!enemy.isActive() || gap < -blockSize) return false;
        const int ticks = getFlightTicks(gap + 1);
        const int drift =
            world_.clockTicks > ticks ? 0 : ticks / enemyTraits[enemy.getKind()].getTicksPerStep() + 1;
        if (shot_.getLateralDistance(enemy.getCenter()) + drift >= hitDistance) return false;

        // It cannot drive into what the shot would harm, if that is squarely behind it.
        const bool wallIsBehindIt =
            shot_.getLateralDistance(enemy.getCenter()) < halfBlock && gap + blockSize <= safeDistance_ + 1;
        if (!wallIsBehindIt && std::max(gap, 0) + 2 * drift + fastestBullet >= safeDistance_) return false;
        return (ticks == 0 ||
                countOtherShots(Side::Players, enemy.getCenter(), ticks) < enemy.countHitsToDestroy()) &&
               !mayBeCollected(PowerUpKind::Grenade, ticks, world_);
    }

    bool isSureToCancel(const Bullet& bullet) const {
        const int gap = shot_.getForwardDistance(bullet.position);
        return bullet.owner.side == Side::Enemies && bullet.isFlying() &&
               bullet.direction == getOpposite(shot_.direction) &&
               shot_.getLateralDistance(bullet.position) == 0 && cancelDistance < gap &&
               gap < safeDistance_ && countShotsToClear(world_.map, shot_, gap + pieceSize) == 0 &&
               countOtherShots(Side::Players, bullet.position, getFlightTicks(gap)) == 0;
    }

    // Brick will do if it is thick on both sides of the line, or if no other shot can take it away first.
    bool isSureToMeetTerrain() const {
        std::array<int, 2> pieces{};
        for (int flown = 0; flown + pieceSize <= safeDistance_; flown += pieceSize) {
            const std::array<Point, 2> probes = getProbePoints(shot_, flown);
            for (std::size_t side = 0; side < probes.size(); ++side) {
                const Terrain obstacle = getObstacleTerrain(world_.map, probes[side]);
                if (obstacle == Terrain::Empty) continue;
                const bool isFirst = pieces == std::array{0, 0};
                if ((isFirst || obstacle == Terrain::Steel) && isSafeFromOtherShots(obstacle, flown))
                    return true;
                ++pieces[side];
            }
            if (std::min(pieces[0], pieces[1]) >= thickCover && !anyBreaksSteel()) return true;
        }
        return false;
    }

    bool isSafeFromOtherShots(Terrain obstacle, int distance) const {
        if (obstacle == Terrain::Steel && !anyBreaksSteel()) return true;
        const Point point = shot_.at(distance);
        const int ticks = getFlightTicks(distance + pieceSize);
        return countOtherShots(Side::Players, point, ticks) + countOtherShots(Side::Enemies, point, ticks) ==
               0;
    }

    bool anyBreaksSteel() const {
        for (const Bullet& bullet : world_.bullets)
            if (bullet.strength >= Strength::BreaksSteel) return true;
        for (const EnemyTank& enemy : world_.enemies)
            if (enemy.gear.gun) return true;
        return std::ranges::any_of(world_.players, [&](const PlayerTank& player) {
            return config_.isOtherPlayer(player) && player.getGun().strength >= Strength::BreaksSteel;
        });
    }

    const World& world_;
    BotConfig config_;
    Ray shot_;
    Gun gun_;
    int safeDistance_; // pixels of flight before it does harm
};

// The line is widened by the snap of a turn (M5), and by as far as the partner may drive into it.
bool isInLineOfFire(const PlayerTank& partner, const Ray& shot, const World& world) {
    const int gap = shot.getForwardDistance(partner.getCenter());
    if (gap <= -hitDistance) return false;
    const int aside = shot.getLateralDistance(partner.getCenter());
    const bool isClosing =
        shot.getLateralDistance(partner.getCenter() + toUnitVector(partner.getFacing())) < aside;
    const int drift = isClosing && partner.holdsDirection() ? std::max(gap, 0) / 2 : 0;
    return aside < hitDistance + pieceSize + drift &&
           countShotsToClear(world.map, shot, gap - blockSize, partnerCover - 1).has_value();
}

// R4
bool areShotsHarmless(const World& world) {
    return world.mode == GameMode::Expedition;
}

} // namespace

bool isAimedAtTeammate(const World& world, BotConfig config, const Ray& shot) {
    return !areShotsHarmless(world) && std::ranges::any_of(world.players, [&](const PlayerTank& player) {
        return config.isTeammate(player, world) && isInLineOfFire(player, shot, world);
    });
}

bool isAimedAtOwnBase(const World& world, BotConfig config, const Ray& shot) {
    if (areShotsHarmless(world)) return false;
    const std::optional<int> distance = findDistanceToBase(world, config, shot);
    return distance && countShotsToClear(world.map, shot, *distance, thickCover - 1).has_value();
}

bool isSafeToFire(const World& world, BotConfig config) {
    if (areShotsHarmless(world)) return true;
    const PlayerTank& tank = config.getTank(world);
    const Ray shot = makeShotRay(tank.getCenter(), tank.getFacing());
    // Two computer players that face each other across brick would otherwise both hold their fire for good.
    const bool digsOutOfStall = config.wallPolicy == WallPolicy::Breach &&
                                config.teammateType == TeammateType::Bot && isFacingBrick(tank, world);
    if (!digsOutOfStall && isAimedAtTeammate(world, config, shot)) return false;

    // A tank between lanes may snap to either before it fires (D4).
    const bool isInLane = (isVertical(shot.direction) ? shot.origin.x : shot.origin.y) % cellSize == 0;
    if (!isInLane) return !passesThrough(shot, config.getProtectedRect(world), cellSize);

    const std::optional<int> safeDistance = findDistanceToBase(world, config, shot);
    return !safeDistance || ShotInterceptionCheck{world, config, shot, *safeDistance}.isSureToStop();
}

} // namespace tankcity::bot
