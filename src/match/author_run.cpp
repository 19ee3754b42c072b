#include "tankcity/match/author_run.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/match/run_proof.hpp"

namespace tankcity::match {
namespace {

StageSetup createProofSetup(const sim::Level& level, const RunProof& proof) {
    constexpr sim::GameMode mode = sim::GameMode::Campaign;
    return createInitialSetup(level, {.mode = mode,
                                      .players = createPlayerSlots(mode, {ControllerType::Local}),
                                      .options = {proof.ruleSet, proof.difficulty},
                                      .seed = proof.seed});
}

// Whether `played` starts with stars, a boat or forest shots that a new tank lacks on its level.
bool hasCarriedUpgrades(const StageSetup& played) {
    const sim::PlayerState& state = played.playerStates[0];
    const sim::RuleSetTraits& traits = played.rules.getRuleSetConfig();
    return (state.stars > 0 && !played.level.mission.startingStars) ||
           (state.hull == sim::Hull::Boat && traits.hasBoats) ||
           (state.clearsForest && traits.hasForestShots);
}

bool isSoloHuman(const StageSetup& setup) {
    return setup.matchInfo.players.size() == 1 && !setup.matchInfo.players[0].isBot();
}

// Returns the direction of each input, with a trigger only on the ticks that fire a shot. That plays the
// same, and compresses better.
std::vector<sim::Input> removeIdleTriggers(const StageSetup& setup, std::span<const sim::Inputs> inputLog) {
    sim::World world = setup.createWorld();
    sim::Events events;
    std::vector<sim::Input> result;
    for (const sim::Inputs& inputs : inputLog) {
        if (world.isOver()) break;
        advanceWorld(world, inputs, events);
        const bool hasFired = std::ranges::any_of(events, [](const sim::Event& event) {
            return event.type == sim::EventType::Fired && event.source.side == sim::Side::Players;
        });
        result
            .emplace_back(inputs[0].getDirection(), hasFired ? sim::Trigger::Pressed : sim::Trigger::Released)
            .cornerAssist = inputs[0].cornerAssist;
    }
    return result;
}

std::unexpected<std::string> rejectAuthorTime(std::string_view reason) {
    return std::unexpected{
        translate("author-time is ignored: {} (win the level in the editor to record it again)", reason)};
}

} // namespace

std::optional<level::AuthorTime> createAuthorTime(const StageSetup& setup,
                                                  std::span<const sim::Inputs> inputLog) {
    const bool hasHelp = std::ranges::any_of(
        inputLog, [](const sim::Inputs& inputs) { return inputs[0].help == sim::Help::On; });
    if (!isSoloHuman(setup) || setup.matchInfo.isAssisted || hasHelp || hasCarriedUpgrades(setup))
        return std::nullopt;
    const RunProof proof{setup.seed, setup.rules.ruleSet, setup.rules.difficulty,
                         removeIdleTriggers(setup, inputLog)};
    if (proof.inputs.empty() || std::ssize(proof.inputs) > level::maxAuthorTicks) return std::nullopt;
    level::AuthorTime authorTime{static_cast<int>(proof.inputs.size()), encodeRunProof(proof)};
    if (!verifyAuthorTime(setup.level, authorTime)) return std::nullopt;
    return authorTime;
}

std::expected<AuthorRun, std::string> verifyAuthorTime(const sim::Level& level,
                                                       const level::AuthorTime& authorTime) {
    if (level.getMode() != sim::GameMode::Campaign)
        return std::unexpected{
            std::string{translate("author-time is ignored: an arena has no time to beat (remove the key)")}};
    RunProof proof;
    try {
        proof = decodeRunProof(authorTime.proof);
    } catch (const FormatError& error) {
        return rejectAuthorTime(translate("its proof is invalid, since {}", error.what()));
    }
    if (std::ssize(proof.inputs) != authorTime.tickCount)
        // TRANSLATORS: two durations; follows "author-time is ignored:"
        return rejectAuthorTime(
            translate("it is {}, but its proof lasts {}", level::formatRunTime(authorTime.tickCount).toView(),
                      level::formatRunTime(static_cast<int>(proof.inputs.size())).toView()));

    AuthorRun run{createProofSetup(level, proof), {}};
    sim::World world = run.setup.createWorld();
    sim::Events events;
    for (const sim::Input input : proof.inputs) {
        if (world.hasOutcome()) break;
        run.inputs.emplace_back()[0] = input;
        advanceWorld(world, run.inputs.back(), events);
    }
    if (world.phase != sim::StagePhase::Won || run.getTickCount() != authorTime.tickCount)
        return rejectAuthorTime(translate("its proof does not win this level in that time"));
    return run;
}

std::optional<RunMismatch> findRunMismatch(const AuthorRun& run, const StageSetup& played) {
    if (!isSoloHuman(played)) return RunMismatch::Players;
    if (played.matchInfo.isAssisted) return RunMismatch::Assisted;
    if (played.rules.difficulty != run.setup.rules.difficulty) return RunMismatch::Difficulty;
    if (played.rules.ruleSet != run.setup.rules.ruleSet) return RunMismatch::Rules;
    if (hasCarriedUpgrades(played)) return RunMismatch::CarriedUpgrades;
    return std::nullopt;
}

} // namespace tankcity::match
