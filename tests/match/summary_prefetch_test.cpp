#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "tankcity/match/summary_prefetch.hpp"

using namespace tankcity;
using namespace tankcity::match;

namespace {

void playRandomKeys(StageRunner& runner, Seed seed, int tickCount) {
    test::RandomKeys keys{seed};
    for (sim::Events events; tickCount > 0; --tickCount) runner.advance(keys.next(), events);
}

std::vector<int> listSummaryValues(const StageSummary& summary) {
    std::vector<int> values{summary.isComplete ? 1 : 0, summary.isWallIntact ? 1 : 0,
                            summary.decisiveHit ? summary.decisiveHit->tick : -1,
                            summary.players[0].pixelsDriven};
    for (const TrackedAction& action : summary.actions)
        values.insert(values.end(), {static_cast<int>(action.type), action.playerIndex, action.tick});
    return values;
}

} // namespace

TEST_CASE("a prefetched summary equals the direct one, whatever was prefetched", "[property]") {
    const Seed seed = GENERATE(range(Seed{0}, Seed{6}));
    INFO(seed);
    const StageSetup setup = test::generateRandomSetup(seed);
    StageRunner runner{setup};
    playRandomKeys(runner, seed, 1500);

    SummaryPrefetch prefetch;
    SECTION("nothing") {}
    SECTION("the same play") {
        prefetch.start(setup, runner);
    }
    SECTION("play that is then rewound") {
        prefetch.start(setup, runner);
        runner.rewind(maxRewindTicks);
    }
    SECTION("other inputs") {
        StageRunner otherRunner{setup};
        playRandomKeys(otherRunner, seed + 1, 1500);
        prefetch.start(setup, otherRunner);
    }
    SECTION("another stage") {
        prefetch.start(test::generateRandomSetup(seed + 1), runner);
    }
    playRandomKeys(runner, seed + 2, 300);

    const StageSummary expected = summarizeStage(setup, runner.getInputLog());
    REQUIRE_FALSE(expected.actions.empty());
    const StageSummary actual = std::move(prefetch).finish(setup, runner.getInputLog());
    CHECK(listSummaryValues(actual) == listSummaryValues(expected));
}
