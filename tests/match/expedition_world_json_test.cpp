#include "support/catch.hpp"
#include "support/random_expedition.hpp"
#include "support/random_play.hpp"
#include "support/seed_count.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/sim/hash.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::sim;
using namespace tankcity::test;

TEST_CASE("a world with any build reads back from JSON with the same hash and the same future",
          "[R5][sync][property]") {
    const Seed seed = GENERATE(range(100U, 100 + scaleSeedCount(12)));
    const StageSetup setup = generateRandomExpeditionSetup(seed);
    const World initialWorld = setup.createWorld();
    World world = initialWorld;
    World restoredWorld = world;
    RandomMultiplayerKeys keys{seed, setup};
    for (Events events; world.tick < 1000 && !world.isOver();) {
        const Inputs inputs = keys.generateInputs(world);
        advanceWorld(world, inputs, events);
        advanceWorld(restoredWorld, inputs, events);
        if (world.tick % 197 != 0) continue;
        CAPTURE(seed, world.tick);
        REQUIRE(computeHash(restoredWorld) == computeHash(world));
        const auto json = nlohmann::json::parse(R"({"state":)" + writeWorld(world).dump() + "}");
        restoredWorld = readWorld(json, "state", initialWorld, setup.matchInfo.players).value();
        REQUIRE(computeHash(restoredWorld) == computeHash(world));
    }
    CHECK(computeHash(restoredWorld) == computeHash(world));
}
