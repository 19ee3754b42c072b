#include "tankcity/sim/mission_validation.hpp"

#include "tankcity/sim/validation_support.hpp"
#include "tankcity/sim/world.hpp"

#include <algorithm>
#include <vector>

namespace tankcity::sim {
namespace {

std::string formatRect(const Rect& rect) {
    return formatText("{}x{} px at {}", rect.width, rect.height, formatPoint(rect.getTopLeft()));
}

OptionalError validateArrival(const Arrival& arrival, const Level& level) {
    if (enemyTraits[arrival.kind].isFixture())
        return makeError("/kind", toString(arrival.kind), "a kind that drives");
    const int entryCount = level.layout.enemySpawnPoints.size();
    if (arrival.entryIndex && *arrival.entryIndex >= entryCount)
        return makeError("/entryIndex", *arrival.entryIndex, formatText("less than {}", entryCount));
    return std::nullopt;
}

// Each piece must lie on empty ground, apart from the markers and from the other pieces.
OptionalError validatePieces(const Level& level) {
    std::vector<Rect> occupiedRects;
    const auto validatePiece = [&](const Rect& rect) -> OptionalError {
        bool isFree =
            level.map.getBounds().contains(rect) && !level.layout.hasSpawnPointOn(rect) &&
            std::ranges::none_of(occupiedRects, [&](const Rect& other) { return other.overlaps(rect); });
        if (isFree) forEachCellUnder(rect, [&](Cell cell) { isFree &= level.map[cell] == Tile{}; });
        occupiedRects.push_back(rect);
        if (isFree) return std::nullopt;
        return makeError("/mission", "a piece of " + formatRect(rect),
                         "empty ground inside the map, with no other marker on it");
    };
    OptionalError error;
    level.mission.forEachPieceRect([&](const Rect& rect) {
        if (!error) error = validatePiece(rect);
    });
    return error;
}

OptionalError validateStrike(const Strike& strike, const World& world) {
    const Rect& area = strike.area;
    const bool isOnCells = (area.x | area.y | area.width | area.height) % cellSize == 0;
    if (!world.map.getBounds().contains(area) || !isOnCells || area.width == 0 || area.height == 0)
        return makeError("/area", formatRect(area),
                         "whole cells inside the map of " + formatMapSize(world.map));
    if (strike.kind != StrikeKind::Barrel && strike.owner.side != Side::Enemies)
        return makeError("/owner/side", toString(strike.owner.side), "enemies for any strike but a barrel");
    const int ownerCount = strike.owner.side == Side::Players ? world.players.size() : sourceIndexCount;
    if (strike.owner.index >= ownerCount)
        return makeError("/owner/number", strike.owner.index, formatText("less than {}", ownerCount));
    return std::nullopt;
}

OptionalError validateBoss(const Boss& boss, const World& world) {
    const Rect body = boss.getBodyRect();
    if (!world.map.getBounds().contains(body) || body.overlaps(getDefendedBlock(world).getBlockRect()) ||
        world.layout.hasSpawnPointOn(body))
        return makeError("/placement", formatRect(body), "an area inside the map, with no marker on it");
    if (const auto phaseCount = std::ssize(boss.getDefinition().phases); boss.getPhaseIndex() >= phaseCount)
        return makeError("/phaseIndex", boss.getPhaseIndex(), formatText("less than {}", phaseCount));
    if (std::max(boss.getPhaseStartTick(), boss.getLastMoveTick()) > world.tick)
        return makeError("/lastMoveTick", boss.getLastMoveTick(),
                         formatText("it and /phaseStartTick at most the world's tick, {}", world.tick));
    return std::nullopt;
}

// Whether the mission has a place for the active `fixture` where it stands.
bool isFixtureExpected(const EnemyTank& fixture, const Mission& mission) {
    const auto isAt = [&](Cell block) { return block.getTopLeft() == fixture.getPosition(); };
    if (fixture.getKind() == EnemyKind::Depot) return std::ranges::any_of(mission.config.targets, isAt);
    if (fixture.getKind() == EnemyKind::Turret) return std::ranges::any_of(mission.config.turrets, isAt);
    return mission.boss && fixture.getKind() == mission.boss->getPhase().partKind &&
           std::ranges::any_of(mission.boss->listPartBlocks(), isAt) &&
           fixture.getHitsLeft() <= mission.boss->getPartHits(mission.boss->getPhase());
}

OptionalError validateAlly(const Ally& ally, AllyPlacement expected, const World& world) {
    const ConvoyRoute& route = world.mission.convoyRoute;
    if (ally.getRouteIndex() > route.size())
        return makeError("/routeIndex", ally.getRouteIndex(), formatText("at most {}", route.size()));
    for (int index = 0; index < ally.getRouteIndex(); ++index)
        expected.block = expected.block.getNeighbor(route[index]);
    if (AllyPlacement{ally.getKind(), ally.getBlock()} != expected)
        return makeError("/placement",
                         formatText("{} at {}", toString(ally.getKind()), formatCell(ally.getBlock())),
                         formatText("{} at {}", toString(expected.kind), formatCell(expected.block)));
    if (ally.getHitsLeft() > ally.getTotalHits())
        return makeError("/hitsLeft", ally.getHitsLeft(), formatText("at most {}", ally.getTotalHits()));
    if (std::max(ally.getLastMoveTick(), ally.getLastHitTick()) > world.tick)
        return makeError("/lastMoveTick", ally.getLastMoveTick(),
                         formatText("it and /lastHitTick at most the world's tick, {}", world.tick));
    return std::nullopt;
}

bool isIntentExpected(const EnemyTank& enemy) {
    if (enemy.isFixture()) return enemy.getIntent() == EnemyIntent::Idle;
    if (enemy.isFrozen()) return true;
    if (enemy.isBulldozer()) return enemy.getIntent() == EnemyIntent::Bulldoze;
    return enemy.getIntent() < EnemyIntent::Charge ||
           (enemy.isCharging() && enemy.getAbility() == EnemyAbility::Charge);
}

OptionalError validateBehavior(const EnemyTank& enemy, const Mission& mission) {
    if (!isIntentExpected(enemy))
        return makeError("/intent", toString(enemy.getIntent()),
                         formatText("one that suits {}", toString(enemy.getKind())));
    if (enemy.isFixture() && enemy.isSolid() && (!enemy.isActive() || !isFixtureExpected(enemy, mission)))
        return makeError("/position", formatPoint(enemy.getPosition()),
                         formatText("that of an active {} of the level", toString(enemy.getKind())));
    return std::nullopt;
}

} // namespace

OptionalError validateMissionConfig(const Level& level) {
    const MissionConfig& config = level.mission;
    if (!gameModeDefinitions[level.getMode()].hasEnemies && config != MissionConfig{})
        return makeError("/mission", "not empty", "no objective, placed piece or challenge in an arena");
    const int objectiveCount = int{config.surviveSeconds.has_value()} + int{!config.targets.empty()} +
                               int{config.boss.has_value()} + int{config.ally.has_value()};
    if (objectiveCount > 1)
        return makeError("/mission", formatText("{} objectives", objectiveCount),
                         "at most one of surviveSeconds, targets, boss and ally");
    for (const Tile tile : level.map.getTiles())
        if (isTransient(tile.getTerrain()) || tile.getAge() > 0)
            return makeError("/map",
                             formatText("a map with '{}' of age {}",
                                        terrainSymbols[static_cast<std::size_t>(tile.getTerrain())],
                                        tile.getAge()),
                             "only terrain that a level can place, of age 0");
    if (OptionalError error =
            validateList("/wave/arrivals", level.wave.arrivals,
                         [&](const Arrival& arrival) { return validateArrival(arrival, level); }))
        return error;
    return validatePieces(level);
}

OptionalError validateMission(const World& world, const World& initialWorld) {
    const Mission& mission = world.mission;
    if (mission.boss.has_value() != initialWorld.mission.boss.has_value())
        return makeError("/mission/boss", mission.boss ? "an object" : "null",
                         mission.boss ? "null" : "an object");
    if (const OptionalError error = mission.boss ? validateBoss(*mission.boss, world) : std::nullopt)
        return prependPath("/mission/boss", *error);
    if (mission.ally.has_value() != mission.config.ally.has_value())
        return makeError("/mission/ally", mission.ally ? "an object" : "null",
                         mission.ally ? "null" : "an object");
    if (mission.ally && mission.config.ally)
        if (const OptionalError error = validateAlly(*mission.ally, *mission.config.ally, world))
            return prependPath("/mission/ally", *error);
    const auto validatePowerUp = [&](const PowerUp& powerUp) -> OptionalError {
        if (std::ranges::contains(mission.config.powerUps, powerUp)) return std::nullopt;
        return makeError("/block", formatCell(powerUp.block),
                         formatText("that of a placed {}", toString(powerUp.kind)));
    };
    if (OptionalError error = validateList("/mission/powerUps", mission.powerUps, validatePowerUp))
        return error;
    if (OptionalError error = validateList("/mission/strikes", mission.strikes, [&](const Strike& strike) {
            return validateStrike(strike, world);
        }))
        return error;
    if (world.spawner.hasFixtureInWave())
        return makeError("/spawner/arrivals", "a list with a fixture", "only kinds that drive");
    return validateList("/enemies", world.enemies,
                        [&](const EnemyTank& enemy) { return validateBehavior(enemy, mission); });
}

} // namespace tankcity::sim
