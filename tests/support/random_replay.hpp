#pragma once

#include "support/random_play.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/match/stage_runner.hpp"

namespace tankcity::test {

inline match::Replay generateRandomReplay(Seed seed, int tickCount) {
    const match::StageSetup setup = generateRandomSetup(seed);
    std::vector<sim::Inputs> inputs(static_cast<std::size_t>(tickCount));
    std::ranges::generate(inputs, [keys = RandomKeys{seed}] mutable { return keys.next(); });
    return match::makeReplay(setup, inputs, 1'800'000'000);
}

inline match::Replay generateRandomMultiplayerReplay(Seed seed, int tickCount) {
    const match::StageSetup setup = generateRandomMultiplayerSetup(seed);
    RandomMultiplayerKeys keys{seed, setup};
    sim::World world = setup.createWorld();
    std::vector<sim::Inputs> inputs;
    for (sim::Events events; world.tick < tickCount && !world.isOver();)
        advanceWorld(world, inputs.emplace_back(keys.generateInputs(world)), events);
    return match::makeReplay(setup, inputs, 1'800'000'000);
}

// The end of `replay`, as a saved game of version 2 has it: without a rewind world.
inline match::StageProgress toStageProgress(const match::Replay& replay) {
    return {.world = replay.keyframes.back(), .inputLog = replay.inputs};
}

} // namespace tankcity::test
