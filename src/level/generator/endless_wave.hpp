#pragma once

#include "tankcity/level/generator/generator_random.hpp"
#include "tankcity/sim/level.hpp"

namespace tankcity::level::generator {

// No parameter of the wave is easier than in the previous stage. `random` affects only the spawn order.
sim::Wave generateEndlessWave(int stageNumber, GeneratorRandom& random);

} // namespace tankcity::level::generator
