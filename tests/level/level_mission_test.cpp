#include "support/level_errors.hpp"
#include "support/level_text.hpp"
#include "tankcity/level/content_id.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/sim/validation.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr std::string_view pieceLegend = "legend: O=barrel, D=depot, B=boss, S=star, H=helmet";

// The legend is on line 1, `keys` on line 2, and the grid starts on line 3.
std::string formatMissionText(std::string_view pattern, std::string_view keys = "") {
    return formatLevelText(pattern, formatText("{}\n{}", pieceLegend, keys));
}

Level readMissionLevel(std::string_view pattern, std::string_view keys = "") {
    Level result = level::readLevel(formatMissionText(pattern, keys), "file");
    CHECK_FALSE(validateLevel(result));
    CHECK(level::readLevel(level::writeNativeLevel(result), "other") == result);
    return result;
}

} // namespace

TEST_CASE("the mission keys set a level's mission", "[mission-format]") {
    const Level mission = readMissionLevel("OO", "description: Hold on, \"Ace\"; see http://x\nObjective = "
                                                 "Survive 60s\nlives: 5\nstars: 0\nchallenge: barrels 4");
    CHECK(mission.description == "Hold on, \"Ace\"; see http://x");
    CHECK(mission.mission.surviveSeconds == 60);
    CHECK(mission.mission.startingLives == 5);
    CHECK(mission.mission.startingStars == 0);
    CHECK(mission.mission.challenge == Challenge{ChallengeKind::BarrelKills, 4});
    CHECK(readMissionLevel("", "challenge: time 90 seconds").mission.challenge ==
          Challenge{ChallengeKind::TimeLimit, 90});
    CHECK(readMissionLevel("", "challenge: wall").mission.challenge ==
          Challenge{ChallengeKind::IntactWall, 0});
    CHECK(readMissionLevel("S", "challenge: power-ups").mission.challenge ==
          Challenge{ChallengeKind::AllPowerUps, 0});
    CHECK(readMissionLevel("", "objective: defend").mission == MissionConfig{});
}

TEST_CASE("pieces imply the objective, and clear the terrain under them", "[mission-format]") {
    const Level raid = readMissionLevel("DDDDS#H.O DDDD##");
    CHECK(raid.mission.getObjective() == Objective::Raid);
    CHECK(std::ranges::equal(raid.mission.targets, std::array{Cell{0, 0}, Cell{2, 0}}));
    CHECK(raid.mission.powerUps ==
          PlacedPowerUps{{PowerUpKind::Star, {4, 0}}, {PowerUpKind::Helmet, {6, 0}}});
    CHECK(raid.map.countBrickPieces() == 0);
    CHECK(raid.map[{8, 0}].getTerrain() == Terrain::Barrel);

    const Level boss = readMissionLevel(".B##### .###### . . . .######", "objective: boss\nboss: siege-tank");
    CHECK(boss.mission.boss == BossPlacement{BossKind::SiegeTank, {1, 0}});
    CHECK(boss.map.countBrickPieces() == 0);
}

TEST_CASE("default markers avoid the pieces", "[mission-format]") {
    std::string text = formatMissionText("");
    text.replace(text.find("....."), 11, "S.........B");
    const Level boss = level::readLevel(text, "file");
    CHECK_FALSE(validateLevel(boss));
    CHECK(std::ranges::equal(boss.layout.enemySpawnPoints, std::array{Cell{2, 0}, Cell{8, 0}, Cell{24, 0}}));
}

TEST_CASE("a run may name its entry and its start time", "[mission-format]") {
    const std::string_view keys =
        GENERATE("enemies: 1 basic, 2 bulldozer from 1 at 20s, 1 fast from 3",
                 "enemies: 1 basic, 2x Bulldozer AT 20 FROM 1 1 fast from 3",
                 "enemies:\n- 1 basic\n\n- 2 bulldozer from 1 at 20 s\n\n- 1 fast from 3");
    const Arrival bulldozer{EnemyKind::Bulldozer, Cargo::None, 0, 20};
    CHECK(readMissionLevel("", keys).wave.arrivals ==
          Arrivals{{EnemyKind::Basic}, bulldozer, bulldozer, {EnemyKind::Fast, Cargo::PowerUp, 2}});
}

TEST_CASE("an invalid or conflicting mission is an error at its cause", "[mission-format]") {
    const auto [pattern, keys, expected] = GENERATE(table<std::string, std::string, std::string>({
        {"D.B", "", "3:3: 'B' (the boss) and 'D' (a depot) on line 3 set two objectives"},
        {"D", "objective: survive 60", "2:12: 'D' (a depot) on line 3 makes the objective 'raid'"},
        {"", "objective: defend\nobjective: survive 9", "3:1: 'objective' is already set on line 2"},
        {"", "objective: raid", "2:12: 'raid' needs a depot in the grid"},
        {"", "objective: boss", "2:12: 'boss' needs a boss in the grid"},
        {"", "boss: siege-tank", "2:7: 'siege-tank' needs a boss in the grid"},
        {"", "boss: dragon", "2:7: unknown boss 'dragon' (use siege-tank, gunboat"},
        {"", "objective: rescue",
         "2:12: unknown objective 'rescue' (use defend, survive, raid, boss, escort, hold)"},
        {"", "objective: survive", "2:19: 'survive' needs a number of seconds"},
        {"", "objective: survive 0", "2:20: the seconds to survive must be from 1 to 3600"},
        {"", "objective: survive 60 // long", "2:23: a comment takes a whole line"},
        {"", "objectve: raid", "2:1: unknown key 'objectve' (the nearest key is 'objective'"},
        {"", "lives: 0", "2:8: lives must be from 1 to 9"},
        {"", "lives: three", "2:8: lives must be a whole number"},
        {"", "stars: 4", "2:8: stars must be from 0 to 3"},
        {"", "challenge: wall 3", "2:17: unexpected '3'"},
        {"", "challenge: power-ups", "2:12: 'power-ups' needs a power-up in the grid"},
        {"", "enemies: 3 fast from 4", "2:22: there is no entry 4: the level has 3"},
        {"", "enemies: 3 fast at 1:30", "2:21: unexpected ':30' (write a time in whole seconds"},
        {"", "enemies: 3 fast at 5 at 6", "2:22: this run already has 'at'"},
        {"", "enemies: 2 depot", "2:12: 'depot' cannot arrive in a wave"},
        {"", "enemies: 1 boss", "2:12: 'boss' cannot arrive in a wave"},
        {"B...S", "", "3:5: 'S' (a power-up) overlaps the 'B' at line 3, column 1 (they take 2x2 and 6x6"},
        {"SH", "", "3:2: 'H' (a power-up) overlaps the 'S'"},
        {"D.D.D.D.D.D.D", "", "3:13: 'D' (a depot) is one too many (a level has at most 6"},
        {"S.S.S.S.H.H.H.H.S", "", "3:17: 'S' (a power-up) is one too many (a level has at most 8"},
        {"B.....B", "", "3:7: 'B' (the boss) is one too many"},
        {".....................B", "", "3:22: 'B' (the boss) sticks out of the field (it takes 6x6"},
        {"E.2.1.E", "lives: 3", "2:8: an arena cannot set 'lives'"},
        {"E.2.1.E.S", "", "3:9: 'S' (a power-up) cannot be in an arena"},
    }));
    checkError(formatMissionText(pattern, keys), expected);
}

TEST_CASE("a challenge that cannot be met gives a warning", "[mission-format]") {
    const auto [keys, expected] = GENERATE(table<std::string, std::string>({
        {"challenge: barrels 2", "the challenge needs barrels"},
        {"objective: survive 60\nchallenge: time 45", "the challenge allows 45 seconds"},
    }));
    CHECK(level::parseLevel(formatMissionText("#", keys), "file").warnings.at(0).starts_with(expected));
}

TEST_CASE("a title that starts with a mission key stays a title", "[mission-format]") {
    const std::string title =
        GENERATE("Boss Fight", "Legend of the Lake", "Stars and Stripes", "Nine Lives", "Challenge 3", "Boss",
                 "Stars, Stripes", "Lives 3", "Start 1", "Objective Moon", "Legends", "1 Bulldozer",
                 "3 Depots", "Thyme Village", "Boss：最终");
    const level::ParsedLevel parsed = level::parseLevel(formatLevelText("#", title), "file");
    CHECK(parsed.level == createLevel("#", "name: " + title));
    CHECK(parsed.warnings.empty());
}

TEST_CASE("prose after a mission key is ignored with a warning", "[mission-format]") {
    const std::string line =
        GENERATE("Objective: protect the eagle!", "Objective: survive 10 waves", "Challenge: do not die",
                 "Legend: # is brick", "Legend: # = brick, E = your eagle", "Legend: # = steel, @ = brick",
                 "Legend: * = star, 1 = tank", "Boss: none at all", "Lives: as many as you like");
    const level::ParsedLevel parsed = level::parseLevel(formatLevelText("#", line), "file");
    CHECK(parsed.level == createLevel("#"));
    CHECK(parsed.warnings.at(0).starts_with("line 1 is ignored: "));
}

TEST_CASE("a mission key that is malformed, disabled or in a chat message sets nothing", "[mission-format]") {
    CHECK(level::parseLevel(formatLevelText("#", "lives 3"), "file")
              .warnings.at(0)
              .starts_with("line 1 sets nothing unless it starts with 'lives:'"));
    CHECK(level::parseLevel(formatLevelText("#", "\x1b[1mdescription: Go on"), "file")
              .warnings.at(0)
              .starts_with("line 1 sets nothing"));
    CHECK(createLevel("#", "# objective: survive 60") == createLevel("#"));
    CHECK(level::readLevel("Stars: 5\n" + formatLevelText("#", "```") + "```", "file") == createLevel("#"));
    CHECK(createLevel("#", "description: one\ndescription: two").description == "one");
}

TEST_CASE("the writer prints only the mission keys that a level uses", "[mission-format]") {
    CHECK(level::writeNativeLevel(readMissionLevel("D.O", "description: Go.\nstars: 1\nenemies: 1 fast at 5"))
              .starts_with("name: file\nauthor:\ndescription: Go.\nsize: 26x26\ntheme: town\nrules: classic\n"
                           "objective: raid\nstars: 1\npace: 10\nenemies: 1 fast at 5s\ncarriers: none\n"
                           "at-once: 4, 6\nlegend: O=barrel, D=depot\n\nDDO."));
    CHECK(level::writeNativeLevel(readMissionLevel("#", "enemies: 1 fast"))
              .starts_with("name: file\nauthor:\nsize: 26x26\ntheme: town\nrules: classic\npace: 10\n"
                           "enemies: 1 fast\ncarriers: none\nat-once: 4, 6\n\n#."));
}

TEST_CASE("each mission property but the description changes the content id", "[mission-format]") {
    std::set<level::ContentHash> hashes;
    for (const char* pattern : {".", "O", "D", ".D", "B", "S", "H"})
        CHECK(hashes.insert(level::ContentId{readMissionLevel(pattern)}.getHash()).second);
    for (const char* keys : {"objective: survive 5", "objective: survive 6", "lives: 3", "stars: 3",
                             "stars: 0", "challenge: wall", "challenge: time 5", "enemies: 1 fast",
                             "enemies: 1 fast from 1", "enemies: 1 fast at 1"})
        CHECK(hashes.insert(level::ContentId{readMissionLevel(".", keys)}.getHash()).second);
    CHECK(level::ContentId{readMissionLevel(".", "description: Go.")}.toKey() ==
          level::ContentId{createLevel(".")}.toKey());
}
