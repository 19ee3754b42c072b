#include "tankcity/level/content_id.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/random.hpp"

#include <bit>
#include <charconv>
#include <ranges>

namespace tankcity::level {
namespace {

constexpr std::string_view contentKeyPrefix = "content:";
constexpr std::uint64_t contentHashMask = (std::uint64_t{1} << 48U) - 1; // exact in any JSON tool

// Calls add(tag, values...) for each mission property that `level` uses. The tags are negative, so that they
// differ from every value, and must never change.
void addMissionContent(const sim::Level& level, const auto& add) {
    for (int index = 0; const sim::Arrival arrival : level.wave.arrivals) {
        if (arrival.entryIndex) add(-1, index, *arrival.entryIndex);
        if (arrival.startSecond > 0) add(-2, index, arrival.startSecond);
        ++index;
    }
    const sim::MissionConfig& mission = level.mission;
    if (mission.surviveSeconds) add(-3, *mission.surviveSeconds);
    for (const Cell target : mission.targets) add(-4, target.column, target.row);
    if (mission.boss) add(-5, mission.boss->kind, mission.boss->cell.column, mission.boss->cell.row);
    for (const sim::PowerUp& powerUp : mission.powerUps)
        add(-6, powerUp.kind, powerUp.block.column, powerUp.block.row);
    if (mission.startingLives) add(-7, *mission.startingLives);
    if (mission.startingStars) add(-8, *mission.startingStars);
    if (mission.challenge) add(-9, mission.challenge->kind, mission.challenge->amount);
    if (mission.ally) add(-10, mission.ally->kind, mission.ally->block.column, mission.ally->block.row);
    for (const Cell turret : mission.turrets) add(-11, turret.column, turret.row);
}

// The result is stored in players' files, so it must never change for an existing level. It therefore names
// each value instead of walking Level::visitFields. A new property is hashed only where a level uses it.
std::uint64_t hashPlayableContent(const sim::Level& level) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    const auto add = [&](auto... values) {
        ((hash = std::rotl((hash ^ static_cast<std::uint64_t>(values)) * 0x100000001b3U, 29)), ...);
    };
    const auto addCell = [&](Cell cell) { add(cell.column, cell.row); };

    add(level.map.getColumnCount(), level.map.getRowCount());
    for (const sim::Tile tile : level.map.getTiles())
        add(static_cast<unsigned>(tile.getTerrain()) << 8U | (tile.isPartBrick() ? tile.getPieces() : 0U));

    const sim::SpawnLayout& layout = level.layout;
    for (const Cell cell : {layout.bases[0], layout.getBaseCell(sim::TeamId::Second),
                            layout.playerSpawnPoints[0], layout.playerSpawnPoints[1]})
        addCell(cell);
    for (const Cell base : layout.bases | std::views::drop(2)) addCell(base);
    layout.forEachSpawnPoint([&](int playerIndex, Cell cell) {
        if (playerIndex >= sim::levelSpawnPointCount) add(playerIndex, cell.column, cell.row);
    });
    if (!sim::gameModeDefinitions[level.getMode()].hasEnemies) return Random::mixBits(hash);

    add(layout.enemySpawnPoints.size(), level.wave.pace, level.wave.atOnce[0], level.wave.atOnce[1]);
    for (const Cell entry : layout.enemySpawnPoints) addCell(entry);
    for (const sim::Arrival arrival : level.wave.arrivals) add(arrival.kind, arrival.cargo);
    addMissionContent(level, add);
    return Random::mixBits(hash);
}

} // namespace

void ContentId::accumulate(const sim::Level& level, int sign) {
    hash_ = (hash_ + static_cast<std::uint64_t>(sign) * hashPlayableContent(level)) & contentHashMask;
    (level.ruleSet == sim::RuleSet::Classic ? classicCount_ : tank1990Count_) += sign;
}

std::string ContentId::toKey() const {
    return formatText("{}{:012x}", contentKeyPrefix, hash_);
}

std::optional<ContentHash> ContentId::parseKey(std::string_view key) {
    if (!key.starts_with(contentKeyPrefix)) return std::nullopt;
    key.remove_prefix(contentKeyPrefix.size());
    ContentHash hash = 0;
    return std::from_chars(key.begin(), key.end(), hash, 16).ec == std::errc{} ? std::optional{hash}
                                                                               : std::nullopt;
}

sim::GameOptions ContentId::resolveOptions(sim::GameOptions requested) const {
    if (!requested.ruleSet && tank1990Count_ == 0) requested.ruleSet = sim::RuleSet::Classic;
    if (!requested.ruleSet && classicCount_ == 0) requested.ruleSet = sim::RuleSet::Tank1990;
    return requested;
}

} // namespace tankcity::level
