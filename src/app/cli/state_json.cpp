#include "tankcity/app/cli/state_json.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/hash.hpp"

#include <ranges>
#include <vector>

// Every string here is a fixed word, so there is nothing to escape.
namespace tankcity::app {
namespace {

constexpr sim::PerPlayer<std::string_view> playerIds{{"p1", "p2", "p3", "p4"}};

std::string formatPoseFields(Point position, Direction direction) {
    return formatText(R"("x": {}, "y": {}, "dir": "{}")", position.x, position.y, toString(direction));
}

std::string formatPlayerJson(const sim::PlayerTank& player) {
    const sim::PlayerState& playerState = player.getPlayerState();
    return formatText(
        R"({{{}, "active": {}, "lives": {}, "stars": {}, "score": {}, "shield": {}, "boat": {}}})",
        formatPoseFields(player.getPosition(), player.getFacing()), player.isActive(), playerState.lives,
        playerState.stars, playerState.score, player.getShieldTicks(), player.getHull() == sim::Hull::Boat);
}

std::string formatEnemyJson(const sim::EnemyTank& enemy) {
    return formatText(
        R"({{{}, "active": {}, "kind": "{}", "slot": {}, "hits": {}, "carrier": {}, "boat": {}}})",
        formatPoseFields(enemy.getPosition(), enemy.getFacing()), enemy.isActive(), toString(enemy.getKind()),
        enemy.getSlot(), enemy.countHitsToDestroy(), enemy.isCarrier(), enemy.gear.boat);
}

std::string formatBulletJson(const sim::Bullet& bullet) {
    return formatText(R"({{{}, "owner": "{}"}})", formatPoseFields(bullet.position, bullet.direction),
                      bullet.owner.side == sim::Side::Players ? playerIds[bullet.owner.index] : "enemy");
}

std::string_view getBaseStateName(const sim::Base& base) {
    return base.isAlive() ? "standing" : "ruined";
}

// The winner is a team, named after its first player.
std::string formatDuelJson(const sim::VersusMode& duel, const sim::World& world) {
    const std::optional<sim::TeamId> winningTeam = world.getWinningTeam();
    std::vector<int> killCounts;
    std::vector<std::string_view> baseStates;
    for (const sim::TeamId team : listTeams(world.mode)) {
        killCounts.push_back(duel.getTeamKillCount(team, world));
        baseStates.push_back(getBaseStateName(world.bases[team]));
    }
    const std::string allBases =
        baseStates.size() > 2 ? formatText(R"(, "bases": ["{}"])", joinText(baseStates, R"(", ")")) : "";
    return formatText(R"({{"base": "{}"{}, "kills": [{}], "ticks_left": {}, "winner": {}}})", baseStates[1],
                      allBases, joinText(killCounts, ", "), sim::VersusMode::getTicksLeft(world),
                      winningTeam ? formatText(R"("{}")", playerIds[sim::toIndex(*winningTeam)]) : "null");
}

std::string formatPowerUpJson(const sim::PowerUp& powerUp) {
    const Point topLeft = powerUp.block.getTopLeft();
    return formatText(R"({{"x": {}, "y": {}, "kind": "{}"}})", topLeft.x, topLeft.y, toString(powerUp.kind));
}

std::string formatRectFields(const Rect& rect) {
    return formatText(R"("x": {}, "y": {}, "width": {}, "height": {})", rect.x, rect.y, rect.width,
                      rect.height);
}

std::string formatBossJson(const sim::Boss& boss) {
    return formatText(R"({{{}, "kind": "{}", "phase": {}, "stunned": {}, "destroyed": {}}})",
                      formatRectFields(boss.getBodyRect()), toString(boss.getKind()),
                      boss.getPhaseIndex() + 1, boss.isStunned(), boss.isDestroyed());
}

std::string formatAllyJson(const sim::Ally& ally) {
    return formatText(R"({{{}, "kind": "{}", "hits": {}}})", formatRectFields(ally.getBlock().getBlockRect()),
                      toString(ally.getKind()), ally.getHitsLeft());
}

// Returns "" for a level with no mission keys and no placed pieces.
std::string formatMissionField(const sim::World& world) {
    const sim::Mission& mission = world.mission;
    if (mission.config == sim::MissionConfig{}) return "";
    const sim::ObjectiveProgress progress = sim::getObjectiveProgress(world);
    const sim::Medals medals = sim::computeMedals(world);
    return formatText(
        R"(, "mission": {{"objective": "{}", "remaining": {}, "total": {}, "power_ups": [{}], )"
        R"("boss": {}, "ally": {}, "medals": {{"won": {}, "no_tank_lost": {}, "challenge": {}}}}})",
        toString(mission.objective), progress.remaining, progress.total,
        joinText(mission.powerUps | std::views::transform(formatPowerUpJson), ", "),
        mission.boss ? formatBossJson(*mission.boss) : "null",
        mission.ally ? formatAllyJson(*mission.ally) : "null", medals.hasWon, medals.lostNoTank,
        medals.metChallenge);
}

// Returns "" if no strike is pending.
std::string formatStrikesField(const sim::Strikes& strikes) {
    if (strikes.empty()) return "";
    const auto formatStrikeJson = [](const sim::Strike& strike) {
        return formatText(R"({{{}, "kind": "{}", "ticks_left": {}}})", formatRectFields(strike.area),
                          toString(strike.kind), int{strike.ticksLeft});
    };
    return formatText(R"(, "strikes": [{}])",
                      joinText(strikes | std::views::transform(formatStrikeJson), ", "));
}

} // namespace

std::string formatStateJson(const sim::World& world) {
    std::vector<std::string> players;
    std::vector<std::string> enemies;
    std::vector<std::string> bullets;
    for (const sim::PlayerTank& player : world.players) players.push_back(formatPlayerJson(player));
    for (const sim::EnemyTank& enemy : world.enemies) enemies.push_back(formatEnemyJson(enemy));
    std::ranges::reverse(enemies); // slots are filled from the highest, so this is spawn order
    for (const sim::Bullet& bullet : world.bullets)
        if (bullet.isFlying()) bullets.push_back(formatBulletJson(bullet));

    const auto* duel = world.findModeState<sim::VersusMode>();
    return formatText(
        R"({{"tick": {}, "state": "{}", "bricks": {}, "hash": "{:016x}", "base": "{}", )"
        R"("reserve": {}, "players": [{}], "enemies": [{}], "bullets": [{}], "power_up": {}, "duel": {}{}{}}})",
        world.tick, toString(world.getOutcome(sim::TeamId::First)), world.map.countBrickPieces(),
        sim::computeHash(world), getBaseStateName(world.bases[sim::TeamId::First]),
        world.spawner.getReserveCount(), joinText(players, ", "), joinText(enemies, ", "),
        joinText(bullets, ", "), world.powerUp ? formatPowerUpJson(*world.powerUp) : "null",
        duel != nullptr ? formatDuelJson(*duel, world) : "null", formatMissionField(world),
        formatStrikesField(world.mission.strikes));
}

} // namespace tankcity::app
