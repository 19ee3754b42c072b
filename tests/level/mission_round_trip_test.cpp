#include "support/catch.hpp"
#include "support/random_mission.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"

using namespace tankcity;

TEST_CASE("a level with any mission round-trips, and can be patched into any other level's file",
          "[property][story-format]") {
    const Seed seed = GENERATE(range(0U, 28U));
    const sim::Level generated = test::generateRandomMissionSetup(seed).level;
    const std::string text = level::writeNativeLevel(generated);
    CAPTURE(seed, text);
    const sim::Level parsed = level::readLevel(text, "file");
    CHECK(parsed.map == generated.map);
    CHECK(parsed.mission.boss == generated.mission.boss);
    CHECK(parsed.mission.ally == generated.mission.ally);
    CHECK(std::ranges::is_permutation(parsed.mission.turrets, generated.mission.turrets));
    CHECK(level::writeNativeLevel(parsed) == text);

    const std::string original =
        "// comment\n" + level::writeNativeLevel(test::generateRandomMissionSetup(seed + 1).level);
    const std::string patched = level::rewriteNativeLevel(original, parsed, "file").value();
    CHECK(patched.starts_with("// comment\n"));
    CHECK(level::readLevel(patched, "file") == parsed);
}
