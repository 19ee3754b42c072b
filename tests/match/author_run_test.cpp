#include "support/author_runs.hpp"
#include "support/level_text.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "tankcity/match/run_proof.hpp"

namespace tankcity::test {
namespace {

sim::Level createAuthorCorridor(const std::string& keys = "enemies: 1 basic") {
    return createLevel("*.@ ..@ ..@ ..@ ..@ 1.@ ..@ @@@ E. .. 2", keys);
}

std::string captureRejection(const sim::Level& level, const level::AuthorTime& authorTime) {
    return match::verifyAuthorTime(level, authorTime).error_or("verified");
}

sim::World simulateInputs(const match::StageSetup& setup, std::span<const sim::Inputs> inputLog) {
    sim::World world = setup.createWorld();
    sim::Events events;
    for (const sim::Inputs& inputs : inputLog) advanceWorld(world, inputs, events);
    return world;
}

} // namespace

TEST_CASE("Each solo win gives an author time whose run ends as the win did") {
    const sim::Level level = createAuthorCorridor("enemies: 2 basic");
    int winCount = 0;
    for (Seed seed = 0; seed < 30; ++seed) {
        CAPTURE(seed);
        const match::StageSetup setup = createSoloSetup(
            level, {static_cast<sim::RuleSet>(seed % 2), static_cast<sim::Difficulty>(seed % 3)}, ~seed);
        match::StageRunner runner{setup};
        RandomKeys keys{seed, 1};
        for (sim::Events events; !runner.getWorld().isOver() && runner.getWorld().tick < 3000;)
            runner.advance(keys.next(), events);
        const sim::World& expected = runner.getWorld();

        const std::optional<level::AuthorTime> authorTime = createAuthorTime(setup, runner.getInputLog());
        REQUIRE(authorTime.has_value() == (expected.phase == sim::StagePhase::Won));
        if (!authorTime) continue;
        ++winCount;
        const match::AuthorRun run = match::verifyAuthorTime(level, *authorTime).value();
        const sim::World replayed = simulateInputs(run.setup, run.inputs);
        CHECK(authorTime->tickCount == expected.tick);
        CHECK(replayed.players[0].getPosition() == expected.players[0].getPosition());
        CHECK(replayed.map == expected.map);
        CHECK(!findRunMismatch(run, setup));
    }
    CHECK(winCount >= 10);
}

TEST_CASE("An author time is rejected with another time, level or proof") {
    const sim::Level level = createAuthorCorridor();
    const level::AuthorTime authorTime = recordAuthorTime(level);
    CHECK(captureRejection(level, authorTime) == "verified");
    CHECK(contains(captureRejection(level, {authorTime.tickCount - 1, authorTime.proof}), "its proof lasts"));
    CHECK(contains(captureRejection(createAuthorCorridor("enemies: 2 basic"), authorTime), "does not win"));
    for (std::size_t size = 0; size < authorTime.proof.size(); ++size)
        CHECK(contains(captureRejection(level, {authorTime.tickCount, authorTime.proof.substr(0, size)}),
                       "proof is invalid"));

    for (const int tickCount : {authorTime.tickCount - 1, authorTime.tickCount + 1}) {
        match::RunProof proof = match::decodeRunProof(authorTime.proof);
        proof.inputs.resize(static_cast<std::size_t>(tickCount));
        CHECK(contains(captureRejection(level, {tickCount, encodeRunProof(proof)}), "does not win"));
    }

    sim::Level arena = level;
    arena.layout.bases.add({20, 0});
    CHECK(contains(captureRejection(arena, authorTime), "arena"));
}

TEST_CASE("A proof of more than the maximum length is rejected") {
    match::RunProof proof{.inputs = std::vector<sim::Input>(level::maxAuthorTicks)};
    CHECK(match::decodeRunProof(encodeRunProof(proof)).inputs == proof.inputs);
    sim::Input& lastInput = proof.inputs.emplace_back(Direction::Left, sim::Trigger::Held);
    lastInput.cornerAssist = sim::CornerAssist::Off;
    lastInput.turbo = sim::Turbo::On;
    CHECK_THROWS_AS(match::decodeRunProof(encodeRunProof(proof)), FormatError);
}

TEST_CASE("Only an unassisted solo stage with a new tank is recorded or compared") {
    using match::RunMismatch;
    const sim::Level level = createAuthorCorridor();
    const match::AuthorRun run = match::verifyAuthorTime(level, recordAuthorTime(level)).value();
    const auto checkSetup = [&](std::optional<RunMismatch> expected, bool isRecorded, auto change) {
        match::StageSetup setup = createSoloSetup(level);
        change(setup);
        CHECK(findRunMismatch(run, setup) == expected);
        CHECK(createAuthorTime(setup, playHoldingFire(setup)).has_value() == isRecorded);
    };
    checkSetup(std::nullopt, true, [](auto& setup) { setup.playerStates[0].score = 5000; });
    checkSetup(RunMismatch::Players, false, [](auto& setup) { setup.matchInfo.players.add({}); });
    checkSetup(RunMismatch::Assisted, false, [](auto& setup) { setup.matchInfo.isAssisted = true; });
    checkSetup(RunMismatch::CarriedUpgrades, false, [](auto& setup) { setup.playerStates[0].stars = 1; });
    checkSetup(RunMismatch::Difficulty, true,
               [](auto& setup) { setup.rules.difficulty = sim::Difficulty::Easy; });
    checkSetup(RunMismatch::Rules, true, [](auto& setup) { setup.rules.ruleSet = sim::RuleSet::Tank1990; });
    checkSetup(std::nullopt, true, [](auto& setup) {
        setup.playerStates[0].stars = 3;
        setup.level.mission.startingStars = 0;
    });

    std::vector<sim::Inputs> inputLog = run.inputs;
    inputLog[10][0].help = sim::Help::On;
    CHECK(!createAuthorTime(run.setup, inputLog));
}

TEST_CASE("A stored author time of version 1 is verified") {
    const std::u32string_view value =
        U"0:08.16 05LJlQ5tdxF5aDSp61UdNM8QjzUq38TlQ5WLi90gmk5EAIojFIMw3wAA8nVzxeaeo3Hk2TqG4970UEuZVA"
        U"wyumHyHD19lfqiTFb3DjUfvBjVJoHBC7HSQ01Om7E1UEwbCbVRJlol3z2HEkD4rHVYqZgFzS26H2i7O4HmFFzcu9Kv"
        U"Obc748nlG6";
    CHECK(captureRejection(createAuthorCorridor("enemies: 2 basic"), level::parseAuthorTime({value, {}})) ==
          "verified");
}

} // namespace tankcity::test
