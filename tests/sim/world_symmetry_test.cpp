#include "support/random_play.hpp"
#include "support/seed_count.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/sim/world_symmetry.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Returns an arena of two or four bases, with four players.
World createRandomArenaWorld(Seed seed) {
    const match::StageSetup setup = generateRandomMultiplayerSetup(2 * seed + 1);
    return {setup.level, createInitialPlayerStates(maxPlayers), seed, setup.rules};
}

// Whether a team's rivals lie on a diagonal, so that no spawn direction is symmetric under a transposition.
bool hasDiagonalRivals(const SpawnLayout& layout) {
    return std::ranges::any_of(layout.bases, [&](Cell own) {
        Point sum;
        for (const Cell base : layout.bases) sum = sum + base.getTopLeft() - own.getTopLeft();
        return std::abs(sum.x) == std::abs(sum.y);
    });
}

World transformWorld(World world, Symmetry symmetry) {
    applySymmetry(world, symmetry);
    return world;
}

} // namespace

TEST_CASE("the inverse of a symmetry restores a world in play", "[U7][property]") {
    const Seed seed = GENERATE(range(0U, 4U));
    World world = createRandomArenaWorld(seed);
    RandomKeys keys{seed, maxPlayers};
    for (Events events; world.tick < 400 && !world.isOver();) advanceWorld(world, keys.next(), events);
    for (int index = 0; index < Symmetry::count; ++index) {
        const Symmetry symmetry = Symmetry::fromIndex(index);
        const World image = transformWorld(world, symmetry);
        CHECK((computeHash(image) == computeHash(world)) == (index == 0));
        CHECK(computeHash(transformWorld(image, symmetry.getInverse())) == computeHash(world));
    }
}

TEST_CASE("a transformed arena with transformed inputs plays out symmetrically", "[U7][property]") {
    const Seed seed = GENERATE(range(0U, scaleSeedCount(28)));
    World world = createRandomArenaWorld(seed);
    const Symmetry symmetry =
        Symmetry::fromIndex(1 + static_cast<int>(seed % (hasDiagonalRivals(world.layout) ? 3 : 7)));
    World image = transformWorld(world, symmetry);
    RandomKeys keys{seed, maxPlayers};
    for (Events events; world.tick < 1000 && !world.isOver();) {
        Inputs inputs = keys.next();
        // The tie-breaker picks a lane from midway by its coordinate (M5), so no tank turns there.
        for (const PlayerTank& player : world.players)
            if (player.getPosition().x % cellSize == cellSize / 2 ||
                player.getPosition().y % cellSize == cellSize / 2)
                inputs[player.getIndex()].heading = player.getFacing();
        advanceWorld(world, inputs, events);
        for (Input& input : inputs.values) input.heading = symmetry.apply(input.heading);
        advanceWorld(image, inputs, events);

        // A power-up's position is random.
        const World expected = transformWorld(world, symmetry);
        image.powerUp = expected.powerUp;
        image.random = expected.random;
        if (computeHash(image) != computeHash(expected))
            FAIL("seed " << seed << " diverges at tick " << world.tick);
    }
    CHECK(image.getWinningTeam() == world.getWinningTeam());
}
