#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/setting_rows.hpp"
#include "tankcity/editor/wave_edits.hpp"

using namespace tankcity;
using namespace tankcity::ui::editor;
using namespace tankcity::test;

namespace {

// The level has the three classic entries.
Level createLevelWithWave(std::string_view enemies, std::string_view carriers = "none") {
    return createLevel("", formatText("enemies: {}\ncarriers: {}", enemies, carriers));
}

} // namespace

TEST_CASE("a run ends where the kind, the entry or the start time changes, but not at a carrier") {
    const Level level =
        createLevelWithWave("3 basic, 2 basic from 1, 1 basic from 1 at 5s, 2 fast from 1 at 5s", "2");
    CHECK(listRuns(level.wave.arrivals) == std::vector<ArrivalRun>{{0, 3}, {3, 2}, {5, 1}, {6, 2}});
}

TEST_CASE("editing the enemies keeps their entries and start times") {
    Level level = createLevelWithWave("1 basic from 2 at 20s, 2 fast from 3", "3");
    Arrivals& arrivals = level.wave.arrivals;
    SECTION("a new kind") {
        setArrival(arrivals, 0, EnemyKind::Bulldozer);
        CHECK(level == createLevelWithWave("1 bulldozer from 2 at 20s, 2 fast from 3", "3"));
    }
    SECTION("a longer run") {
        resizeRun(arrivals, {0, 1}, 3);
        CHECK(level == createLevelWithWave("3 basic from 2 at 20s, 2 fast from 3", "5"));
    }
    SECTION("the removal of the arrival that delays the others") {
        removeArrival(arrivals, 0);
        CHECK(level == createLevelWithWave("2 fast from 3 at 20s", "2"));
    }
}

TEST_CASE("an arrival keeps its entry when the entries are renumbered") {
    Level level = createLevelWithWave("1 basic from 1, 1 fast from 2, 1 power from 3");
    std::string_view expectedEnemies;
    SECTION("a move") {
        REQUIRE(moveMarker(level, {0, 0}, {0, 6}));
        expectedEnemies = "1 basic from 3, 1 fast from 1, 1 power from 2";
    }
    SECTION("a removal") {
        REQUIRE(removeEnemySpawnPoint(level, {12, 0}));
        expectedEnemies = "1 basic from 1, 1 fast, 1 power from 2";
    }
    SECTION("an insertion") {
        REQUIRE(addEnemySpawnPoint(level, {20, 0}));
        CHECK(level.wave.arrivals[2].entryIndex == 3);
        REQUIRE(removeEnemySpawnPoint(level, {20, 0}));
        expectedEnemies = "1 basic from 1, 1 fast from 2, 1 power from 3";
    }
    CHECK(level.wave == createLevelWithWave(expectedEnemies).wave);
}

TEST_CASE("stepValue returns the next multiple of the step within the range") {
    CHECK(stepValue(42, 5, {1, 60}) == 45);
    CHECK(stepValue(42, -5, {1, 60}) == 40);
    CHECK(stepValue(5, -5, {1, 60}) == 1);
    CHECK(stepValue(60, 5, {1, 60}) == 60);
    CHECK(stepValue(-1, 1, {-1, 3}) == 0);
}
