#pragma once

#include "support/catch.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/match/author_run.hpp"
#include "tankcity/match/stage_runner.hpp"

namespace tankcity::test {

inline match::StageSetup createSoloSetup(const sim::Level& level, sim::GameOptions options = {},
                                         Seed seed = 1) {
    return match::createInitialSetup(level,
                                     match::createMatchConfig(sim::GameMode::Campaign, {}, options, seed));
}

// Returns the inputs of a stage in which player 1 holds fire from `firstFireTick` on, for at most a minute.
inline std::vector<sim::Inputs> playHoldingFire(const match::StageSetup& setup, int firstFireTick = 0) {
    match::StageRunner runner{setup};
    sim::Events events;
    while (!runner.getWorld().isOver() && runner.getWorld().tick < 60 * sim::ticksPerSecond) {
        sim::Inputs inputs{};
        if (runner.getWorld().tick >= firstFireTick) inputs[0].trigger = sim::Trigger::Held;
        runner.advance(inputs, events);
    }
    return runner.getInputLog();
}

// `level` must be won by holding fire.
inline level::AuthorTime recordAuthorTime(const sim::Level& level, int firstFireTick = 0) {
    const match::StageSetup setup = createSoloSetup(level);
    const std::optional<level::AuthorTime> authorTime =
        createAuthorTime(setup, playHoldingFire(setup, firstFireTick));
    REQUIRE(authorTime);
    return authorTime.value_or(level::AuthorTime{});
}

// Returns `levelText` with an author time, which is false unless `claimedTickOffset` is 0.
inline std::string addAuthorTime(std::string_view levelText, int firstFireTick, int claimedTickOffset = 0) {
    const sim::Level level = level::readLevel(levelText, "level");
    level::AuthorTime authorTime = recordAuthorTime(level, firstFireTick);
    authorTime.tickCount += claimedTickOffset;
    return level::writeNativeLevel(level, authorTime);
}

} // namespace tankcity::test
