#include "support/catch.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/sim/level_warnings.hpp"
#include "tankcity/sim/pathfinding.hpp"
#include "tankcity/sim/validation.hpp"

#include <map>
#include <set>

using namespace tankcity;
using namespace tankcity::level;
using namespace tankcity::sim;
using level::generateStage;
using level::writeNativeLevel;

namespace {

constexpr int styleCount = 9;
constexpr int lastStage = std::numeric_limits<int>::max();

// Ten games of one stage in each style.
const std::vector<Level>& getSampleLevels() {
    static const std::vector<Level> levels = [] {
        std::vector<Level> generated;
        for (Seed seed = 0; seed < 10; ++seed)
            for (int stage = 1; stage <= styleCount; ++stage)
                generated.push_back(generateStage(~seed, stage));
        return generated;
    }();
    return levels;
}

std::uint64_t hashText(std::string_view text) {
    std::uint64_t bits = 0;
    for (const char character : text) bits = Random::mixBits(bits + static_cast<unsigned char>(character));
    return bits;
}

std::string formatTerrain(const TileMap& map) {
    std::string cells;
    for (const Tile tile : map.getTiles()) cells += static_cast<char>(tile.getTerrain());
    return cells;
}

TileMap replaceBrickWithSteel(TileMap map) {
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (map[cell].getTerrain() == Terrain::Brick) map[cell] = Tile{Terrain::Steel};
    });
    return map;
}

// The entries are along the top, so only a shot straight down can get to the wall.
bool hasCoverAbove(const Rect& wall, const TileMap& map, int column) {
    for (Cell cell{column, 0}; cell.getTopLeft().y < wall.y; ++cell.row)
        if (terrainTraits[map[cell].getTerrain()].stopsBullets) return true;
    return false;
}

// How many arrivals are of this kind or a later one in the table, which is to say a tougher one.
int countAtLeastAsTough(EnemyKind kind, const Wave& wave) {
    const auto isAsTough = [&](Arrival arrival) { return arrival.kind >= kind; };
    return static_cast<int>(std::ranges::count_if(wave.arrivals, isAsTough));
}

} // namespace

// Players share seeds, so a change to these numbers is a change to their games.
TEST_CASE("a seed gives the same stages on every machine", "[N1]") {
    std::string everyStyle;
    for (const Level& level : getSampleLevels()) everyStyle += writeNativeLevel(level);
    CHECK(hashText(everyStyle) == 0x5b8e483595a7293dU);
    CHECK(hashText(writeNativeLevel(generateStage(0, 1))) == 0xec706d003a091fdaU);
    CHECK(hashText(writeNativeLevel(generateStage(1985, 20))) == 0x8243053b4a2400b1U);
    CHECK(hashText(writeNativeLevel(generateStage(~Seed{0}, lastStage))) == 0xf1135dad9f870b3dU);
}

TEST_CASE("a stage depends on its seed and its number, and on nothing else", "[N1]") {
    const Level level = generateStage(7, 3);
    CHECK(generateStage(8, 3).map != level.map);
    CHECK(generateStage(8, 2).map != level.map);
    CHECK(generateStage(7, 3 + styleCount).map != level.map);
    CHECK(generateStage(7, 3) == level);
}

TEST_CASE("of a thousand seeds none has a warning or a validation error, and no two are the same", "[N2]") {
    std::set<std::string> maps;
    std::set<std::string> names;
    std::map<Theme, int> themes;
    for (Seed seed = 1; seed <= 1000; ++seed) {
        INFO("seed " << seed);
        const Level level = generateStage(seed, 1);
        REQUIRE(findWarnings(level).empty());
        REQUIRE_FALSE(validateLevel(level));
        REQUIRE(maps.insert(formatTerrain(level.map)).second);
        REQUIRE(level.name.size() <= 20);
        names.insert(level.name);
        ++themes[level.theme];
    }
    CHECK(names.size() > 500);
    CHECK(themes.size() == 7);
    for (const auto& [theme, count] : themes) CHECK(count > 70);
}

TEST_CASE("a generated stage reads back from its text", "[N2]") {
    for (const Level& level : std::span{getSampleLevels()}.first(styleCount))
        CHECK(level::readLevel(writeNativeLevel(level), "generated") == level);
}

TEST_CASE("a generated stage's spawn points are connected", "[N2]") {
    for (const Level& level : getSampleLevels()) {
        INFO(level.name);
        CHECK(level.layout == createClassicLayout(level.map));
        ReachabilityMap reachability{level.map};
        reachability.addReachableFrom(level.layout.playerSpawnPoints[0]);
        for (const Cell entry : level.layout.enemySpawnPoints) CHECK(reachability.contains(entry));
    }
}

TEST_CASE("a generated base has a wall, cover in front, and an open path around it", "[N2]") {
    for (const Level& level : getSampleLevels()) {
        INFO(level.name);
        const SpawnLayout& layout = level.layout;
        const Rect wall = getClippedWallRect(layout.bases[0], level.map);
        int bricks = 0;
        forEachCellUnder(wall, [&](Cell cell) { bricks += level.map[cell] == Tile{Terrain::Brick} ? 1 : 0; });
        CHECK(bricks == 8);
        CHECK(hasCoverAbove(wall, level.map, layout.bases[0].column));
        CHECK(hasCoverAbove(wall, level.map, layout.bases[0].column + 1));

        const TileMap unbreakable = replaceBrickWithSteel(level.map);
        ReachabilityMap reachability{unbreakable};
        reachability.addReachableFrom(layout.playerSpawnPoints[0]);
        CHECK(reachability.contains(layout.playerSpawnPoints[1]));
    }
}

TEST_CASE("a game uses every style before it repeats one", "[N2]") {
    using enum Theme;
    const std::multiset<Theme> themeOfEachStyle{Town,   River,   Forest,   Forest,  Winter,
                                                Desert, Foundry, Fortress, Fortress};
    for (std::size_t first = 0; first < getSampleLevels().size(); first += styleCount) {
        std::multiset<Theme> themes;
        for (const Level& level : std::span{getSampleLevels()}.subspan(first, styleCount))
            themes.insert(level.theme);
        CHECK(themes == themeOfEachStyle);
    }
}

TEST_CASE("the wave is never easier than the one before", "[N3]") {
    Wave previous = generateStage(5, 1).wave;
    for (int stage = 2; stage <= 60; ++stage) {
        INFO("stage " << stage);
        const Wave wave = generateStage(5, stage).wave;
        CHECK(wave.pace >= previous.pace);
        for (int index = 0; index < enemyLimitCount; ++index)
            CHECK(wave.atOnce[index] >= previous.atOnce[index]);
        for (const EnemyTraits& traits : enemyTraits)
            CHECK(countAtLeastAsTough(traits.kind, wave) >= countAtLeastAsTough(traits.kind, previous));
        if (!previous.arrivals.full())
            CHECK((wave.pace > previous.pace || wave.arrivals.size() > previous.arrivals.size()));
        previous = wave;
    }
}

TEST_CASE("the wave starts gently, is at full pace by stage 12, and ends at the game's limits", "[N3]") {
    const Wave first = generateStage(5, 1).wave;
    CHECK(first.pace == 5);
    CHECK(countByKind(first.arrivals) == PerEnemyKind<int>{{16, 3, 1, 0}});
    CHECK(first.arrivals[3].cargo == Cargo::PowerUp);

    const Wave twelfth = generateStage(5, 12).wave;
    CHECK(twelfth.pace == maxPace);
    CHECK(countByKind(twelfth.arrivals) == PerEnemyKind<int>{{0, 6, 5, 9}});
    CHECK(twelfth.atOnce == first.atOnce);

    const Level last = generateStage(5, lastStage);
    CHECK_FALSE(validateLevel(last));
    CHECK(last.wave.arrivals.full());
    CHECK(last.wave.atOnce == EnemyLimits{{maxEnemiesAtOnce, maxEnemiesAtOnce}});
}
