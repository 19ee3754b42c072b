#include "tankcity/sim/player_tank.hpp"

#include "tankcity/sim/upgrades/upgrade_hooks.hpp"
#include "tankcity/sim/world.hpp"

#include <utility>

namespace tankcity::sim {
namespace {

constexpr int fullSlideSteps = 28;   // M11
constexpr int forcedSlideSteps = 16; // M12: from here up, steering is ignored

// M10. An aligned tank's center is on a corner, where a duel may not prefer one cell to the others (U7).
bool isOnIce(Point center, const World& world) {
    const auto isIce = [&](Point pixel) { return world.map[toCell(pixel)].getTerrain() == Terrain::Ice; };
    return isIce(center) &&
           (!world.getModeDefinition().usesSymmetricPhysics ||
            (isIce(center - Point{1, 0}) && isIce(center - Point{0, 1}) && isIce(center - Point{1, 1})));
}

// Sand takes half of the steps.
bool isHeldBack(Traction traction, int tick) {
    return traction == Traction::Stalled || (traction == Traction::Sand && tick % 2 == 1 && tick % 8 != 7);
}

} // namespace

PlayerTank::PlayerTank(int index, Cell start, PlayerState playerState)
    : Tank({Side::Players, static_cast<std::uint8_t>(index)}, start.getTopLeft(), Direction::Up),
      playerState_(playerState) {}

Point PlayerTank::getPositionOrSpawnPoint(const World& world) const {
    return isSolid() ? getPosition() : world.layout.playerSpawnPoints[getIndex()].getTopLeft();
}

void PlayerTank::steer(Input input, const World& world) {
    heldDirection_ = input.getDirection();
    cornerAssist_ = input.cornerAssist;
    help_ = input.help;
    if (!isActive()) return;

    onIce_ = isOnIce(getCenter(), world);
    if (!onIce_) slideSteps_ = 0;
    if (heldDirection_ && !isStunned() && slideSteps_ < forcedSlideSteps)
        turn(*heldDirection_, world, cornerAssist_);
}

[[gnu::flatten]] void PlayerTank::drive(World& world, Events& events) {
    if (isStunned()) {
        --stunSteps_;
        return;
    }
    if (traction_ != Traction::Firm && isHeldBack(traction_, world.tick)) return;
    if (traction_ != Traction::Drift)
        snapToLane(world, cornerAssist_); // in case other tanks prevented it at the turn (D4)

    const bool slides = slideSteps_ >= forcedSlideSteps || (slideSteps_ > 0 && !heldDirection_); // M12, M13
    if (slides) {
        --slideSteps_;
        advance(world);
    } else if (heldDirection_) {
        if (onIce_ && slideSteps_ == 0) {
            slideSteps_ = fullSlideSteps;
            events.push_back({EventType::Skidded, getCenter(), getId()});
        }
        rollTreads();
        advance(world);
    }
}

void PlayerTank::updateShield() {
    if (shieldTicks_ > 0) --shieldTicks_;
}

void PlayerTank::handleFireInput(Input input, World& world, Events& events) {
    const bool isDown = input.trigger != Trigger::Released;
    const bool wasDown = std::exchange(triggerWasDown_, isDown);
    if (!isDown) return;

    const bool isFresh = !wasDown || input.trigger == Trigger::Pressed;
    if (isFresh && isOut()) borrowLife(world, events);

    if (world.mode == GameMode::Expedition) {
        fireUpgradedGun(world, events);
        return;
    }
    const bool isShotRequested = isFresh || input.turbo == Turbo::On || world.tick >= nextHeldShotTick_; // D6
    if (isShotRequested && isActive() && canFire(world)) {
        fire(getGun(), world, events);
        nextHeldShotTick_ = world.tick + heldFireTicks;
    }
}

// R3. Out of line, or the flattened advanceWorld() would inline it.
[[gnu::noinline]] void PlayerTank::fireUpgradedGun(World& world, Events& events) {
    if (!isActive() || !canFire(world)) return;
    fireMainGun(*this, world, events);
    removeSliversInStalemate(world, events);
}

bool PlayerTank::canFire(const World& world) const {
    if (const auto* expedition = world.findModeState<ExpeditionMode>())
        return expedition->arsenal.tanks[getIndex()].reloadTicks == 0;
    int inUse = 0;
    for (int barrel = 0; barrel < bulletsPerPlayer; ++barrel)
        if (world.bullets.contains(getFirstBulletSlot(getId()) + barrel)) ++inUse;
    return inUse < getGun().atOnce;
}

[[gnu::noinline]] HitResult PlayerTank::takeHit(const Bullet& bullet, World& world, Events& events) {
    if (shieldTicks_ > 0 || world.getModeRules().deflectBullet(*this, bullet, world, events))
        return HitResult::Vanishes; // B14
    if (world.areHostile(bullet.owner, getId())) {
        takeDamage(bullet.owner, world, events);
    } else if (!isStunned()) { // B16
        stun();
        events.push_back({EventType::PartnerStunned, getCenter(), bullet.owner, getId()});
    }
    return HitResult::Explodes;
}

void PlayerTank::stun() {
    slideSteps_ = 0;
    stunSteps_ = fullStunSteps;
}

void PlayerTank::takeDamage(TankId attacker, World& world, Events& events) {
    playerState_.clearsForest = false;     // X4
    if (playerState_.hull == Hull::Boat) { // X2
        playerState_.hull = Hull::Tracks;
    } else if (playerState_.stars == maxStars && world.rules.getRuleSetConfig().topLevelTakesHit) { // X3
        --playerState_.stars;
    } else if (!world.getModeRules().absorbPlayerHit(*this, world, events)) {
        playerState_.stars = 0; // G3
        slideSteps_ = stunSteps_ = 0;
        startExploding();
        world.getModeRules().onPlayerDestroyed(getId(), attacker, world, events);
    }
    events.push_back(
        {isActive() ? EventType::HitAbsorbed : EventType::PlayerDestroyed, getCenter(), attacker, getId()});
}

void PlayerTank::gainStars(int count, const World& world) {
    if (playerState_.stars == maxStars && world.rules.getRuleSetConfig().hasForestShots)
        playerState_.clearsForest = true; // X4
    playerState_.stars = std::min(playerState_.stars + count, maxStars);
}

void PlayerTank::spawnIfAbsent(const World& world) {
    if (getState() == TankState::Absent && !isOut())
        startSpawning(world.layout.playerSpawnPoints[getIndex()].getTopLeft(),
                      world.layout.getSpawnDirection(world.getTeam(getIndex())));
}

void PlayerTank::onSpawned() {
    shieldTicks_ = spawnShieldTicks + 1; // this tick's timers have yet to run
}

void PlayerTank::onExploded(World& world, Events& events) {
    world.getModeRules().onPlayerExploded(*this, world, events);
}

void PlayerTank::loseLife(const World& world, Events& events) {
    if (!hasHelp()) --playerState_.lives;
    if (isOut()) events.push_back({EventType::PlayerOut, getCenter(), getId(), getId()});
    spawnIfAbsent(world);
}

void PlayerTank::applyPendingDeath() {
    if (getState() != TankState::Exploding) return;
    despawn();
    if (!hasHelp()) --playerState_.lives;
}

void PlayerTank::creditKill(EnemyKind kind, const World& world, Events& events) {
    ++kills_[kind];
    addPoints(enemyTraits[kind].points, world, events);
}

void PlayerTank::addPoints(int points, const World& world, Events& events) {
    if (playerState_.earnsLifeWith(points) && world.getModeDefinition().countsLives &&
        !world.isLossCertain(world.getTeam(getIndex())))
        gainLife(world, events);
    playerState_.score += points;
}

void PlayerTank::gainLife(const World& world, Events& events) {
    ++playerState_.lives;
    spawnIfAbsent(world); // D13
    events.push_back({EventType::ExtraLife, getCenter(), getId(), getId()});
}

void PlayerTank::borrowLife(World& world, Events& events) {
    if (hasHelp()) { // H8
        gainLife(world, events);
        return;
    }
    for (PlayerTank& partner : world.players) {
        if (!partner.hasLifeToSpare() || world.areHostile(partner.getId(), getId())) continue;
        --partner.playerState_.lives;
        gainLife(world, events);
        return;
    }
}

} // namespace tankcity::sim
