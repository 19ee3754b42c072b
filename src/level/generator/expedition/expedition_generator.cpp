#include "tankcity/level/generator/expedition_generator.hpp"

#include "base_defenses.hpp"
#include "expedition_wave.hpp"
#include "field_analysis.hpp"
#include "piece_placement.hpp"
#include "tankcity/core/overloaded.hpp"

#include <numeric>

namespace tankcity::level {
namespace {

using namespace generator;
using sim::Objective;

constexpr int minSideEntryRow = 4;
constexpr EnumArray<int, int, actCount> maxSideEntryRows{{0, 8, 14}}; // by act; the first has none

// What an act deals to one road of one stage, so that nothing repeats within the act.
struct StageAssignment {
    std::size_t layoutIndex = 0; // in the region's layouts, or on a boss stage in its arenas
    std::size_t adjectiveIndex = 0;
    Objective objective = Objective::Boss;
};

auto shuffleItems(auto items, GeneratorRandom& random) {
    for (std::size_t index = 1; index < items.size(); ++index)
        std::swap(items[index], items[static_cast<std::size_t>(random.nextInt(static_cast<int>(index) + 1))]);
    return items;
}

template <std::size_t Count>
std::array<std::size_t, Count> shuffleIndices(GeneratorRandom& random) {
    std::array<std::size_t, Count> indices{};
    std::ranges::iota(indices, std::size_t{0});
    return shuffleItems(indices, random);
}

// Each stream of a run's random numbers has its own `streamIndex`.
GeneratorRandom createStageRandom(Seed runSeed, int streamIndex) {
    return GeneratorRandom{Random::mixBits(Random::mixBits(runSeed) + static_cast<Seed>(streamIndex))};
}

Objective assignObjective(const ExpeditionStageConfig& config, GeneratorRandom& random) {
    using enum Objective;
    const Objective allyObjective = random.pickRandom({Escort, Hold});
    std::array objectives{Defend, Survive, Raid, config.road == Road::Safe ? Defend : allyObjective};
    // The roads take different orders.
    if (config.road == Road::Risky) objectives = shuffleItems(objectives, random);
    objectives = shuffleItems(objectives, random);
    if (getActNumber(config.stageNumber) == 1)
        std::iter_swap(objectives.begin(), std::ranges::find(objectives, Defend));

    const Objective objective = objectives[static_cast<std::size_t>((config.stageNumber - 1) % stagesPerAct)];
    const bool isAllyUnsafe = std::ranges::contains(config.hazards, sim::Hazard::Demolishers);
    return objective == allyObjective && isAllyUnsafe ? Defend : objective;
}

StageAssignment assignStage(const ExpeditionStageConfig& config) {
    GeneratorRandom random = createStageRandom(config.runSeed, -getActNumber(config.stageNumber));
    const auto layoutIndices = shuffleIndices<std::tuple_size_v<RegionLayouts>>(random);
    const auto arenaIndices = shuffleIndices<roadCount>(random);
    const auto adjectiveIndices = shuffleIndices<std::tuple_size_v<decltype(RegionInfo::adjectives)>>(random);
    const auto roadIndex = static_cast<std::size_t>(config.road);
    const std::size_t slotIndex =
        static_cast<std::size_t>((config.stageNumber - 1) % stagesPerAct * roadCount) + roadIndex;
    const std::size_t adjectiveIndex = adjectiveIndices[slotIndex % adjectiveIndices.size()];
    if (isBossStage(config.stageNumber)) return {arenaIndices[roadIndex], adjectiveIndex};
    return {layoutIndices[slotIndex], adjectiveIndex, assignObjective(config, random)};
}

sim::TileMap drawLayout(const FieldLayout& layout, const RegionInfo& region, GeneratorRandom& random) {
    return std::visit(Overloaded{[&](FieldStyle style) { return style(random); },
                                 [&](const FieldPlan& plan) {
                                     sim::TileMap map{mapCells, mapCells};
                                     drawFieldPlan(map, plan, generationArea.row, region.prefabs, random);
                                     return map;
                                 }},
                      layout.source);
}

// Endless's styles sometimes leave a block out of reach, so it retries. The region's last layout is a plan,
// which never does.
sim::Level generateField(const FieldLayout& layout, const RegionInfo& region, GeneratorRandom& random) {
    constexpr int maxAttempts = 12;
    sim::Level level;
    level.name = layout.noun;
    for (int attempt = 0; attempt <= maxAttempts; ++attempt) {
        level.map = drawLayout(attempt < maxAttempts ? layout : region.layouts.back(), region, random);
        addBaseDefenses(level, BaseCover::Light, region.prefabs, random);
        if (canReachEveryEnemy(level)) break;
    }
    return level;
}

sim::Level generateArena(const ArenaLayout& arena, const RegionInfo& region, GeneratorRandom& random) {
    sim::Level level;
    level.name = arena.noun;
    level.map = sim::TileMap{arenaColumnCount, mapCells};
    addBaseDefenses(level, BaseCover::Heavy, region.prefabs, random);
    drawFieldPlan(level.map, {Composition::Upright, arena.symbols}, 0, region.prefabs, random);
    level.layout.enemySpawnPoints.removeIf(
        [&](Cell entry) { return entry.column == level.layout.bases[0].column; });
    const sim::BossPlacement boss{region.boss, arena.bossCell};
    level.map.fill(boss.getBodyRect(), Terrain::Empty);
    level.mission.boss = boss;
    return level;
}

// Adds an entry on each side edge, on the lowest row down to `lastRow` where both are open ground within
// reach. A strong build could otherwise destroy a whole wave as it enters at the top.
void addSideEntries(sim::Level& level, int lastRow) {
    const sim::CellMask land = findPlayerLand(level);
    const auto isUsable = [&](Cell block) {
        return land.contains(block) && !level.map.hasTerrain(block.getBlockRect(), [](Terrain terrain) {
            return terrain != Terrain::Empty && terrain != Terrain::Brick && terrain != Terrain::Sand &&
                   terrain != Terrain::Ice;
        });
    };
    for (int row = lastRow; row >= minSideEntryRow; --row) {
        const std::array entries{Cell{0, row}, Cell{level.map.getColumnCount() - laneCells, row}};
        if (!std::ranges::all_of(entries, isUsable)) continue;
        for (const Cell entry : entries) level.layout.enemySpawnPoints.add(entry);
        return;
    }
}

int countTurrets(const ExpeditionStageConfig& config, const RegionInfo& region, Objective objective) {
    constexpr int maxRaidTurretCount = 2; // so that depots and turrets leave enough enemy slots
    const int hazardTurretCount = std::ranges::contains(config.hazards, sim::Hazard::Turrets)
                                      ? getStageTuning(config).hazardTurretCount
                                      : 0;
    if (objective == Objective::Raid) return std::min(hazardTurretCount, maxRaidTurretCount);
    const bool hasRegionalTurrets = objective == Objective::Defend || objective == Objective::Survive;
    return hazardTurretCount + (hasRegionalTurrets ? region.turretCount : 0);
}

// Turrets come first: depots could take all their sites, and they can block a convoy's route. Without a route
// the objective becomes a hold.
void addMissionPieces(sim::Level& level, const ExpeditionStageConfig& config, const RegionInfo& region,
                      Objective objective, GeneratorRandom& random) {
    const StageTuning tuning = getStageTuning(config);
    if (objective == Objective::Defend || objective == Objective::Survive || objective == Objective::Raid)
        addSideEntries(level, maxSideEntryRows[getActNumber(config.stageNumber) - 1]);
    if (objective == Objective::Survive) level.mission.surviveSeconds = tuning.surviveSeconds;
    addTurrets(level, countTurrets(config, region, objective), random);
    if (objective == Objective::Raid) addDepots(level, tuning.depotCount, random);
    if (objective == Objective::Hold || (objective == Objective::Escort && !addConvoy(level, random)))
        addOutpost(level, random);
}

// Freezes the ground in the rows of generationArea, except for an outline around the layout's own ice.
void addBlackIce(sim::Level& level) {
    sim::TileMap& map = level.map;
    const Rect area{0, generationArea.row * cellSize, map.getBounds().width,
                    generationArea.height * cellSize};
    const sim::CellMask ice = findCells(map, Terrain::Ice);
    sim::CellMask cells = findCells(map, Terrain::Empty) & sim::CellMask{area};
    for (const Direction direction : allDirections) cells = cells - ice.translate(direction);
    level.mission.forEachPieceRect([&](const Rect& piece) { cells = cells - sim::CellMask{piece}; });
    fillCells(map, cells, Terrain::Ice);
}

} // namespace

sim::Level generateExpeditionStage(const ExpeditionStageConfig& config) {
    assert(1 <= config.stageNumber && config.stageNumber <= expeditionStageCount);
    assert(1 <= config.tier && config.tier <= maxTier);
    const RegionInfo& region =
        getRegionInfo(getExpeditionRegion(config.runSeed, getActNumber(config.stageNumber)));
    const StageAssignment assignment = assignStage(config);
    GeneratorRandom random =
        createStageRandom(config.runSeed, config.stageNumber * roadCount + static_cast<int>(config.road));

    sim::Level level = isBossStage(config.stageNumber)
                           ? generateArena(region.arenas[assignment.layoutIndex], region, random)
                           : generateField(region.layouts[assignment.layoutIndex], region, random);
    level.name = std::string{region.adjectives[assignment.adjectiveIndex]} + ' ' + level.name;
    level.theme = region.themes[static_cast<std::size_t>(config.road)];
    addMissionPieces(level, config, region, assignment.objective, random);
    if (std::ranges::contains(config.hazards, sim::Hazard::BlackIce)) addBlackIce(level);
    sim::applyLayout(level.layout, level.map); // clears the side entries
    level.wave = generateExpeditionWave(config, region, level.mission, random);
    return level;
}

} // namespace tankcity::level
