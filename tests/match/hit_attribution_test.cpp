#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/match/input_script.hpp"
#include "tankcity/match/stage_summary.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

namespace {

StageSummary summarizeMission(std::string_view pattern, std::string_view keys, std::string_view script) {
    const Level level =
        createLevel(pattern, "legend: O=barrel, B=boss, D=depot, P=piston, Q=outpost\n" + std::string{keys});
    const MatchConfig config = createMatchConfig(level.getMode(), {.humanCount = 1}, {}, 1);
    return summarizeStage(createInitialSetup(level, config), ScriptInputSource{script}.toInputLog());
}

} // namespace

TEST_CASE("a player's death by the own barrel is no kill", "[G19][mission-format]") {
    const StageSummary summary = summarizeMission("OO .. 1.", "enemies: 1 basic at 99s", "400 -\n1 F\n60 -");
    CHECK(summary.players[0].deathCount == 1);
    CHECK(summary.players[0].killCount == 0);
    CHECK(summary.players[0].hitCount == 0);
    CHECK(summary.decisiveHit.value().strike == StrikeKind::Barrel);
    CHECK(std::get<int>(summary.decisiveHit.value().attacker) == 0);
}

TEST_CASE("a barrel's kill counts for the player who lit it, but not as a hit", "[G19][mission-format]") {
    const StageSummary summary =
        summarizeMission("OOD. OO . . . . . . . . 1.", "enemies: 1 basic at 99s", "60 -\n1 F\n120 -");
    CHECK(summary.players[0].killCount == 1);
    CHECK(summary.players[0].hitCount == 0);
}

TEST_CASE("a bulldozer is the cause of the loss of the base that it crushes", "[G19][mission-format]") {
    const StageSummary summary = summarizeMission("*. .. .. .. E.", "enemies: 1 bulldozer", "900 -");
    CHECK(summary.decisiveHit.value().baseTeam == TeamId::First);
    CHECK(std::get<EnemyKind>(summary.decisiveHit.value().attacker) == EnemyKind::Bulldozer);
    CHECK_FALSE(summary.decisiveHit.value().strike);
}

TEST_CASE("a barrel that a bulldozer lights is attributed to it", "[G19][mission-format]") {
    const StageSummary summary =
        summarizeMission("*. .. OO1. .. .. .. .. .. .. .. E.", "enemies: 1 bulldozer at 6s", "600 -");
    CHECK(summary.decisiveHit.value().strike == StrikeKind::Barrel);
    CHECK(std::get<EnemyKind>(summary.decisiveHit.value().attacker) == EnemyKind::Bulldozer);
}

TEST_CASE("a boss is the cause of the hits of its cannon and its mortar", "[G19][mission-format]") {
    const auto [pattern, expected] = GENERATE(table<std::string, StrikeKind>({
        {"B . . . . . . . . . . . ..E.", StrikeKind::Cannon},
        {"B . . . . . @@@@@@", StrikeKind::Mortar},
    }));
    const StageSummary summary = summarizeMission(pattern, "enemies: 1 basic at 99s", "900 -");
    CHECK(summary.decisiveHit.value().strike == expected);
    CHECK(std::get<EnemyKind>(summary.decisiveHit.value().attacker) == EnemyKind::BossGun);
}

TEST_CASE("a death by terrain names the terrain, and is no hit or kill", "[G19][story-format]") {
    const StageSummary summary = summarizeMission("PP PP 1.", "enemies: 1 basic at 99s", "60 -\n60 U\n600 -");
    CHECK(summary.decisiveHit.value().terrain == Terrain::Piston);
    CHECK(summary.players[0].hitCount == 0);
    CHECK(summary.players[0].killCount == 0);
}

TEST_CASE("a torch, a plough and a mortar are the causes of their own hits", "[G19][story-format]") {
    const auto [name, expected] = GENERATE(table<std::string, EnemyKind>({
        {"torch", EnemyKind::Torch},
        {"plough", EnemyKind::Plough},
        {"mortar", EnemyKind::Mortar},
    }));
    const StageSummary summary =
        summarizeMission("*.@ ..@ ..@ ..@ ..@ ..@ ..@ ..@ 1.@ ..@ @@@", "enemies: 1 " + name, "1800 -");
    CHECK(std::get<EnemyKind>(summary.decisiveHit.value().attacker) == expected);
    CHECK_FALSE(summary.decisiveHit.value().terrain);
}

TEST_CASE("the loss of the ally is the decisive hit", "[G19][story-format]") {
    const StageSummary summary =
        summarizeMission("*.@ ..@ ..@ ..@ Q.@ ..@ @@@", "enemies: 1 power", "6000 -");
    CHECK(summary.decisiveHit.value().ally == AllyKind::Outpost);
    CHECK_FALSE(summary.decisiveHit.value().baseTeam);
    CHECK(std::get<EnemyKind>(summary.decisiveHit.value().attacker) == EnemyKind::Power);
}
