#include "tankcity/bot/rollout_evaluator.hpp"

#include "tankcity/bot/bot_config.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int lateDiscountPercent = 40; // at the horizon, where events are less certain
constexpr int maxEventCount = 128;      // an upper bound for one tick

// Scores, in ticks of driving.
constexpr int baseScore = 8000;
constexpr int shotAtBaseScore = 3200; // still in flight at the horizon
constexpr int wallScore = 92;         // for each hit
constexpr int lifeScore = 1184;
constexpr int lastLifeScore = 1500; // more
constexpr int starScore = 400;      // more, for each that a death takes away
constexpr int gearScore = 600;      // a boat or the top level, lost in place of a life
constexpr int stunScore = 700;
constexpr int opponentScore = 500; // and its own life, in a duel
constexpr int killScore = 79;
constexpr int urgentKillScore = 397; // more, as its threat falls from urgentTicks to nothing
constexpr int urgentTicks = 400;
constexpr int armorHitPercent = 52; // of a kill, for a hit on armour
constexpr int powerUpScore = 200;
constexpr int stolenPowerUpScore = 750; // for a power-up that a human was nearer to
constexpr int quickTurnScore = 40;
constexpr int hastePercent = 300; // more for progress, as the worst threat falls from hasteTicks to nothing
constexpr int hasteTicks = 200;

// For each tick.
constexpr int aimedAtScore = 12; // within point-blank range of an enemy's gun
constexpr int inLineScore = 4;   // the same, if it would have to turn first
constexpr int pointBlankRange = 26;
constexpr int boldTicks = 370;    // a more imminent threat reduces that penalty
constexpr int crowdingScore = 3;  // just in front of a human teammate
constexpr int blockingScore = 20; // more, if that stops them

constexpr FlowField emptyFlowField{};

// One buffer for all rollouts, so that planning allocates nothing.
Events& getScratchEvents() {
    thread_local Events events;
    events.reserve(maxEventCount);
    return events;
}

} // namespace

RolloutResult RolloutEvaluator::runRollout(BotAction action, Random random) const {
    World simulatedWorld = world_;
    PerPlayer<std::optional<BotController>> opponents{};
    for (const PlayerTank& player : world_.players)
        if (world_.areHostile(player.getId(), config_.getTank(world_).getId()))
            opponents[player.getIndex()] = predictOpponent(player, random);
    simulatedWorld.random = random;
    BotController controller = controller_;
    controller.beginAction(action);
    Inputs inputs = predictTeammateInputs();
    Events& events = getScratchEvents();

    RolloutResult result;
    int routeCost = 0;
    for (int tick = 0; tick < horizonTicks; ++tick) {
        inputs[config_.playerIndex] = controller.computeInput(simulatedWorld, flowField_);
        result.inputs[static_cast<std::size_t>(tick)] = inputs[config_.playerIndex];
        for (int index = 0; index < simulatedWorld.players.size(); ++index)
            if (std::optional<BotController>& opponent = opponents[index])
                inputs[index] = opponent->computeInput(simulatedWorld, emptyFlowField);
        advanceWorld(simulatedWorld, inputs, events);
        int score = -computeExposurePenalty(simulatedWorld) - computeBlockingPenalty(simulatedWorld);
        for (const Event& event : events) {
            score += scoreEvent(event, simulatedWorld);
            if (event.type == EventType::PowerUpAppeared)
                simulatedWorld.powerUp.reset(); // its position is random
        }
        result.isHarmful |= score < 0;
        result.score += score - percent(lateDiscountPercent, score) * tick / horizonTicks;
        routeCost += flowField_.getCostFrom(config_.getTank(simulatedWorld).getPosition());
    }

    const int terminalPenalty = computeTerminalPenalty(simulatedWorld);
    const int haste = scaleByUrgency(hastePercent, std::ranges::min(threats_), hasteTicks);
    result.isHarmful |= terminalPenalty > 0;
    result.score -= terminalPenalty + percent(100 + haste, routeCost / horizonTicks) +
                    (controller.getQuickTurnCount() - controller_.getQuickTurnCount()) * quickTurnScore;
    return result;
}

Inputs RolloutEvaluator::predictTeammateInputs() const {
    Inputs inputs{};
    for (const PlayerTank& player : world_.players)
        if (config_.isTeammate(player, world_) && player.holdsDirection())
            inputs[player.getIndex()] = {player.getFacing(), Trigger::Released};
    return inputs;
}

// The opponent keeps its course for a random time, and then stops and shoots at any target in line.
BotController RolloutEvaluator::predictOpponent(const PlayerTank& tank, Random& random) const {
    BotController opponent{BotConfig{tank.getIndex()}};
    if (tank.holdsDirection())
        opponent.beginAction(
            {BotAction::Type::Drive, tank.getFacing(), world_.tick + random.nextInt(horizonTicks)});
    return opponent;
}

int RolloutEvaluator::scoreEvent(const Event& event, const World& simulatedWorld) const {
    const PlayerTank& tank = config_.getTank(simulatedWorld);
    // A barrel that it lit can hit a teammate.
    const auto scoreHitOnOther = [&](int score) {
        if (event.source != tank.getId()) return 0;
        return event.target && simulatedWorld.areHostile(*event.target, tank.getId()) ? score : -lifeScore;
    };
    switch (event.type) {
    case EventType::BaseDestroyed:
        return event.baseTeam == config_.getTeam(simulatedWorld) ? -baseScore : baseScore;
    case EventType::BaseHit:
    case EventType::AllyDestroyed: return -baseScore;
    case EventType::BaseShielded:
    case EventType::AllyHit: return -lifeScore;
    case EventType::BrickBroken: {
        if (config_.getProtectedRect(simulatedWorld).containsPoint(event.position)) return -wallScore;
        const auto isHit = [&](Cell base) { return getBaseWallRect(base).containsPoint(event.position); };
        return config_.anyOpposingBase(simulatedWorld, isHit) ? wallScore : 0;
    }
    case EventType::PlayerDestroyed:
        if (event.target == tank.getId()) return -getLifeScore();
        return scoreHitOnOther(opponentScore);
    case EventType::HitAbsorbed:
        return event.target == tank.getId() ? -gearScore
                                            : scoreHitOnOther(percent(armorHitPercent, opponentScore));
    case EventType::EnemyDestroyed: return scoreKill(event.position, simulatedWorld);
    case EventType::ArmourStruck: return percent(armorHitPercent, scoreKill(event.position, simulatedWorld));
    case EventType::PowerUpTaken:
        if (event.source != tank.getId())
            return simulatedWorld.areHostile(event.source, tank.getId()) ? -powerUpScore : 0;
        return config_.teammateType == TeammateType::Human && config_.isTeammateNearer(event.position, world_)
                   ? -stolenPowerUpScore
                   : powerUpScore;
    default: return 0;
    }
}

// Uses the most urgent enemy at the hit, which need not be Event::target: a shot between two enemies is
// credited with the greater threat.
int RolloutEvaluator::scoreKill(Point position, const World& simulatedWorld) const {
    int threat = urgentTicks;
    for (const EnemyTank& enemy : simulatedWorld.enemies)
        if (isWithinChebyshevDistance(hitDistance, enemy.getCenter(), position))
            threat = std::min(threat, threats_[enemy.getSlot()]);
    return killScore + scaleByUrgency(urgentKillScore, threat, urgentTicks);
}

int RolloutEvaluator::getLifeScore() const {
    const PlayerState& playerState = config_.getTank(world_).getPlayerState();
    return (world_.getModeDefinition().countsLives ? lifeScore : opponentScore) +
           playerState.stars * starScore + (playerState.lives == 1 ? lastLifeScore : 0);
}

// A point-blank shot cannot be dodged. It is too rare to appear in a few rollouts, so its risk is counted on
// every tick.
int RolloutEvaluator::computeExposurePenalty(const World& simulatedWorld) const {
    const PlayerTank& tank = config_.getTank(simulatedWorld);
    if (!tank.isActive() || tank.getShieldTicks() > 0 || simulatedWorld.enemiesAreFrozen()) return 0;
    int exposure = 0;
    for (const EnemyTank& enemy : simulatedWorld.enemies) {
        if (!isWithinChebyshevDistance(pointBlankRange, enemy.getCenter(), tank.getCenter()) ||
            !enemy.isActive() || !enemy.isArmed())
            continue;
        const Ray shot = makeShotRay(enemy.getCenter(), getDirectionTo(tank.getCenter() - enemy.getCenter()));
        if (shot.getLateralDistance(tank.getCenter()) >= hitDistance ||
            countShotsToClear(simulatedWorld.map, shot,
                              shot.getForwardDistance(tank.getCenter()) - hitDistance) != 0)
            continue;
        const int risk = shot.direction == enemy.getFacing() ? aimedAtScore : inLineScore;
        exposure += risk - scaleByUrgency(risk, threats_[enemy.getSlot()], boldTicks);
    }
    return exposure;
}

int RolloutEvaluator::computeBlockingPenalty(const World& simulatedWorld) const {
    if (config_.teammateType != TeammateType::Human) return 0;
    int penalty = 0;
    for (const PlayerTank& human : simulatedWorld.players) {
        if (!config_.isTeammate(human, simulatedWorld) || !human.holdsDirection()) continue;
        const auto isWithinPixels = [&](int gap) {
            return human.getHitbox()
                .translate(human.getFacing(), gap)
                .overlaps(config_.getTank(simulatedWorld).getHitbox());
        };
        const bool blocks =
            isWithinPixels(1) && human.findObstacleAhead(human.getFacing(), simulatedWorld) == Obstacle::Tank;
        penalty += (isWithinPixels(blockSize) ? crowdingScore : 0) + (blocks ? blockingScore : 0);
    }
    return penalty;
}

// The penalty for bullets and stuns that are still active at the horizon.
int RolloutEvaluator::computeTerminalPenalty(const World& simulatedWorld) const {
    int penalty = 0;
    for (const Bullet& bullet : simulatedWorld.bullets)
        if (bullet.isFlying() &&
            simulatedWorld.areHostile(bullet.owner, config_.getTank(simulatedWorld).getId()) &&
            countShotsToBase(simulatedWorld.map, {bullet.position, bullet.direction},
                             config_.getBaseCell(simulatedWorld)) == 0)
            penalty += shotAtBaseScore;
    for (const PlayerTank& player : simulatedWorld.players)
        if (!simulatedWorld.areHostile(player.getId(), config_.getTank(simulatedWorld).getId()) &&
            player.isStunned() && !world_.players[player.getIndex()].isStunned())
            penalty += stunScore;
    return penalty;
}

} // namespace tankcity::bot
