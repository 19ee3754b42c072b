#include "tankcity/bot/action_search.hpp"

#include "tankcity/bot/large_field.hpp"
#include "tankcity/bot/rollout_evaluator.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int safetyRolloutCount = 3; // to confirm that the default policy is safe
constexpr int finalistCount = 4;      // after one rollout for every candidate
constexpr int finalRolloutCount = 5;  // for each of them

constexpr int alertRange = 48;        // pixels from a hostile tank, within which the search always runs
constexpr int defaultPolicyBias = 12; // what another action must gain, so that noise does not select it

// The durations of actions.
constexpr int faceTicks = 2;   // only changes the facing
constexpr int shortTicks = 10; // one lane
constexpr int longTicks = 22;  // two lanes, which is out of a shot's way

struct Candidate {
    BotAction action;
    int score = 0; // summed over the rollouts so far
};

using Candidates = FixedVector<Candidate, 16>;

Candidates listCandidates(const World& world, const BotController& controller) {
    using enum BotAction::Type;
    Candidates candidates;
    candidates.add({{.type = DefaultPolicy}});
    if (controller.getAction().isActive(world)) candidates.add({controller.getAction()});
    for (const Direction direction : allDirections) {
        if (direction != controller.getConfig().getTank(world).getFacing())
            candidates.add({{Drive, direction, world.tick + faceTicks}});
        for (const int ticks : {shortTicks, longTicks})
            candidates.add({{Drive, direction, world.tick + ticks}});
    }
    for (const int ticks : {shortTicks, longTicks})
        candidates.add({{.type = Stand, .endTick = world.tick + ticks}});
    candidates.add({{.type = HoldFire, .endTick = world.tick + longTicks}});
    return candidates;
}

Random createRolloutRandom(Random& rolloutRandom) {
    return Random{Random::mixBits(static_cast<Seed>(rolloutRandom.nextInt(std::numeric_limits<int>::max())))};
}

// Most of the time nothing is near, and no search is needed.
bool isDefaultPolicySafe(const World& world, const BotController& controller,
                         const RolloutEvaluator& evaluator, Random& rolloutRandom) {
    if (controller.getAction().isActive(world)) return false;
    for (const PlayerTank& player : world.players)
        if (controller.getConfig().isOpponent(player, world) &&
            isWithinChebyshevDistance(alertRange, player.getCenter(),
                                      controller.getConfig().getTank(world).getCenter()))
            return false;
    for (const EnemyTank& enemy : world.enemies)
        if (enemy.isActive() && isWithinChebyshevDistance(alertRange, enemy.getCenter(),
                                                          controller.getConfig().getTank(world).getCenter()))
            return false;
    for (int rollout = 0; rollout < safetyRolloutCount; ++rollout)
        if (evaluator.runRollout({}, createRolloutRandom(rolloutRandom)).isHarmful) return false;
    return true;
}

// Whether `action`, from `startTick`, would have given the inputs of a rollout of the default policy.
bool matchesDefaultRollout(BotAction action, int startTick, const RolloutResult& defaultRollout) {
    return std::ranges::all_of(
        defaultRollout.inputs | std::views::take(std::max(action.endTick - startTick, 0)), [&](Input input) {
            switch (action.type) {
            case BotAction::Type::Drive: return input.getDirection() == action.direction;
            case BotAction::Type::Stand: return !input.getDirection();
            case BotAction::Type::HoldFire: return input.trigger == Trigger::Released;
            case BotAction::Type::DefaultPolicy: break;
            }
            return true;
        });
}

bool isDefaultPolicy(const Candidate& candidate) {
    return candidate.action.type == BotAction::Type::DefaultPolicy;
}

// All candidates use the same random numbers, so that noise does not separate them. Those that would repeat
// the default policy's rollout share its result.
void evaluateActions(std::span<Candidate> candidates, const RolloutEvaluator& evaluator, int startTick,
                     Random random) {
    const std::optional<RolloutResult> defaultRollout = std::ranges::any_of(candidates, isDefaultPolicy)
                                                            ? std::optional{evaluator.runRollout({}, random)}
                                                            : std::nullopt;
    for (Candidate& candidate : candidates) {
        candidate.score +=
            defaultRollout && matchesDefaultRollout(candidate.action, startTick, *defaultRollout)
                ? defaultRollout->score
                : evaluator.runRollout(candidate.action, random).score;
        if (isDefaultPolicy(candidate)) candidate.score += defaultPolicyBias;
    }
}

// The first of equal candidates wins on every toolchain, which std::sort would not guarantee.
Candidate& findBestCandidate(std::span<Candidate> candidates) {
    return *std::ranges::max_element(candidates, {}, &Candidate::score);
}

BotAction searchActions(const World& world, const BotController& controller, const FlowField& flowField,
                        const Threats& threats, Random& rolloutRandom) {
    const RolloutEvaluator evaluator{world, controller, flowField, threats};
    if (isDefaultPolicySafe(world, controller, evaluator, rolloutRandom)) return {};

    Candidates candidates = listCandidates(world, controller);
    const std::span<Candidate> all{candidates.begin(), candidates.end()};
    evaluateActions(all, evaluator, world.tick, createRolloutRandom(rolloutRandom));

    const std::span<Candidate> best = all.first(finalistCount);
    for (std::size_t rank = 0; rank < best.size(); ++rank)
        std::swap(all[rank], findBestCandidate(all.subspan(rank)));
    for (int rollout = 0; rollout < finalRolloutCount; ++rollout)
        evaluateActions(best, evaluator, world.tick, createRolloutRandom(rolloutRandom));
    return findBestCandidate(best).action;
}

} // namespace

BotAction selectAction(const World& world, const BotController& controller, const FlowField& flowField,
                       const Threats& threats, Random& rolloutRandom) {
    if (!isSearchCostly(world)) return searchActions(world, controller, flowField, threats, rolloutRandom);

    const PlayerTank& tank = controller.getConfig().getTank(world);
    if (isIsolated(world, tank)) return {};
    World localWorld = world;
    removeDistantEnemies(localWorld, tank);
    return searchActions(localWorld, controller, flowField, threats, rolloutRandom);
}

BotAction breakStalemate(const World& world, const BotController& controller, const FlowField& flowField,
                         const Threats& threats, Random& rolloutRandom) {
    const PlayerTank& tank = controller.getConfig().getTank(world);
    Candidates candidates;
    for (const Direction direction : allDirections)
        if (direction != tank.getFacing() && tank.findObstacleAhead(direction, world) == Obstacle::None)
            candidates.add({{BotAction::Type::Drive, direction, world.tick + longTicks}});
    if (candidates.empty()) return {};
    const std::span<Candidate> all{candidates.begin(), candidates.end()};
    evaluateActions(all, RolloutEvaluator{world, controller, flowField, threats}, world.tick,
                    createRolloutRandom(rolloutRandom));
    return findBestCandidate(all).action;
}

} // namespace tankcity::bot
