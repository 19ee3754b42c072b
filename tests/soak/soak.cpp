// Plays random and computer games of 1 to 4 players in every mode, on fields of every size, with the
// invariants checked on each tick. Its arguments are how many ticks to play, and the first seed. With
// --levels, the best computer player plays that many random levels instead, and each timeout is a failure.
// A run of at least minCoverageTicks also fails if SoakCoverage has a case that it never simulated.

#include "soak_coverage.hpp"
#include "support/invariant_checker.hpp"
#include "support/random_expedition.hpp"
#include "support/random_mission.hpp"
#include "support/random_play.hpp"
#include "support/varied_levels.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/sim/validation.hpp"

#include <charconv>
#include <span>
#include <vector>

namespace {

using namespace tankcity;

constexpr int maxGameTicks = 20'000;
constexpr std::int64_t minCoverageTicks = 20'000'000;

struct Totals {
    std::int64_t games = 0;
    std::int64_t finished = 0;
    std::int64_t ticks = 0;
    std::int64_t botTicks = 0;
    test::SoakCoverage coverage;
};

// The computer costs a hundred times what random keys do. The period shares no factor with those of the
// modes.
std::optional<bot::SkillLevel> selectSkill(Seed seed) {
    const Seed skillIndex = seed % 49;
    return skillIndex <= static_cast<Seed>(bot::SkillLevel::Gentle)
               ? std::optional{static_cast<bot::SkillLevel>(skillIndex)}
               : std::nullopt;
}

// Replaces the input of each player of `world`, and adds to `bots` one for each player who has none.
void applyBotInputs(std::vector<bot::Bot>& bots, const sim::World& world, Seed seed, bot::SkillLevel skill,
                    sim::Inputs& inputs) {
    for (int index = 0; index < world.players.size(); ++index) {
        if (index == std::ssize(bots))
            bots.emplace_back(bot::createBotConfig(world, index, seed, bot::TeammateType::Bot, skill));
        inputs[index] = bots[static_cast<std::size_t>(index)].computeInput(world);
    }
}

// The periods share no factor with each other, or with those of the modes and the skills.
match::StageSetup generateSetup(Seed seed) {
    if (seed % 13 < 4) return test::generateRandomExpeditionSetup(seed);
    if (seed % 11 >= 7) return test::generateRandomMissionSetup(seed / 11 * 4 + seed % 11);
    return seed % 11 >= 3 ? test::generateRandomMultiplayerSetup(seed) : test::generateRandomSetup(seed);
}

// Returns the first violated invariant, or "".
std::string runGame(Seed seed, Totals& totals) {
    const match::StageSetup setup = generateSetup(seed);
    const sim::World initialWorld = setup.createWorld();
    const std::optional<bot::SkillLevel> skill = selectSkill(seed);
    std::vector<bot::Bot> bots;
    test::RandomMultiplayerKeys keys{seed, setup};
    test::InvariantChecker checker;
    Random random{seed};

    sim::World world = initialWorld;
    for (sim::Events events; !world.isOver() && world.tick < maxGameTicks;) {
        if (!skill) test::injectRandomEvents(world, random);
        sim::Inputs inputs = keys.generateInputs(world);
        if (skill) applyBotInputs(bots, world, seed, *skill, inputs);
        const sim::World before = world;
        advanceWorld(world, inputs, events);

        if (world.tick % 64 == 0) totals.coverage.recordPieces(world);
        std::string violation{checker.findViolation(before, world, events)};
        if (violation.empty() && world.tick % 64 == 0) // an invalid world's save would not load
            if (const std::optional<sim::ValidationError> error = sim::validateWorld(world, initialWorld))
                violation = error->toString();
        if (!violation.empty()) return formatText("seed {}, tick {}: {}", seed, world.tick, violation);
    }
    totals.coverage.recordGame(setup, world);
    ++totals.games;
    totals.finished += world.isOver() ? 1 : 0;
    totals.ticks += world.tick;
    totals.botTicks += skill ? world.tick : 0;
    return {};
}

// Returns the exit status. Prints each level that times out (with part-bricks rounded up) and its `autoplay`
// options.
int playVariedLevels(std::int64_t levelCount, Seed seed) {
    constexpr EnumArray<sim::Difficulty, std::string_view, 3> difficultyNames{{"easy", "normal", "hard"}};
    bot::BotMatchStats total;
    for (; total.runs < levelCount; ++seed) {
        const auto [level, config] = test::generateVariedTrial(seed);
        const bot::BotMatchStats result = bot::runBotMatch(level, config, 1);
        total += result;
        if (result.timedOut == 0) continue;
        std::fputs(formatText("// seed {} timed out: --seeds 1 --players {} --difficulty {}\n{}", seed,
                              config.playerCount, difficultyNames[config.options.difficulty],
                              level::writeNativeLevel(level))
                       .c_str(),
                   stderr);
    }
    std::puts(formatText("{} levels, {} ticks: {} won, {} own base hits, {} timed out", total.runs,
                         total.ticks, total.wins[sim::TeamId::First], total.ownBaseHits, total.timedOut)
                  .c_str());
    return total.timedOut == 0 ? 0 : 1;
}

bool parseInteger(std::string_view text, auto& number) {
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return error == std::errc{} && end == text.end();
}

} // namespace

int main(int argc, char** argv) {
    std::span<char*> arguments = std::span{argv, static_cast<std::size_t>(argc)}.subspan(1);
    const bool isLevelMode = !arguments.empty() && std::string_view{arguments[0]} == "--levels";
    if (isLevelMode) arguments = arguments.subspan(1);
    std::int64_t count = isLevelMode ? 1000 : 1'000'000;
    Seed seed = 0;
    if (arguments.size() > 2 || (!arguments.empty() && !parseInteger(arguments[0], count)) ||
        (arguments.size() > 1 && !parseInteger(arguments[1], seed)) || count < 1) {
        std::fputs(
            "usage: tankcity-soak [TICKS [FIRST_SEED]], or tankcity-soak --levels [COUNT [FIRST_SEED]], "
            "in digits, with TICKS and COUNT at least 1\n",
            stderr);
        return 2;
    }
    if (isLevelMode) return playVariedLevels(count, seed);

    Totals totals;
    int violationCount = 0;
    for (; totals.ticks < count && violationCount < 10; ++seed) {
        if (const std::string violation = runGame(seed, totals); !violation.empty()) {
            std::fprintf(stderr, "%s\n", violation.c_str());
            ++violationCount;
        }
    }
    std::puts(formatText("{} ticks, {} of them the computer's, in {} games, of which {} ended; {} faults",
                         totals.ticks, totals.botTicks, totals.games, totals.finished, violationCount)
                  .c_str());
    const std::set<std::string> missingCases = totals.coverage.listMissingCases();
    std::puts(formatText("{} cases of coverage were not simulated", missingCases.size()).c_str());
    const bool lacksCoverage = count >= minCoverageTicks && !missingCases.empty();
    if (lacksCoverage)
        for (const std::string& name : missingCases)
            std::fprintf(stderr, "not simulated: %s\n", name.c_str());
    return violationCount == 0 && !lacksCoverage ? 0 : 1;
}
