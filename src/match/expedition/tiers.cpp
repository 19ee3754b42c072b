#include "tankcity/match/expedition/tiers.hpp"

#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/match/expedition/draws.hpp"
#include "tankcity/match/expedition/tuning.hpp"

namespace tankcity::match {
namespace {

void addDistinctHazard(std::optional<sim::Hazard> hazard, sim::Hazards& hazards) {
    if (hazard && !std::ranges::contains(hazards, *hazard)) hazards.add(*hazard);
}

} // namespace

const TierText& getTierText(int tier) {
    return tuning::tiers[tier - 1].text;
}

sim::Hazards listRunHazards(const ExpeditionConfig& config) {
    sim::Hazards hazards = getTwist(config).hazards;
    for (int tierIndex = 0; tierIndex < config.tier; ++tierIndex)
        addDistinctHazard(tuning::tiers[tierIndex].hazard, hazards);
    return hazards;
}

sim::Hazards listSafeRoadHazards(const ExpeditionConfig& config, int stageNumber) {
    sim::Hazards hazards = listRunHazards(config);
    addDistinctHazard(tuning::actHazards[level::getActNumber(stageNumber) - 1], hazards);
    return hazards;
}

sim::Hazards listRiskyRoadHazards(const ExpeditionState& state, int stageNumber) {
    const sim::Hazards safeHazards = listSafeRoadHazards(state.config, stageNumber);
    const int actNumber = level::getActNumber(stageNumber);
    sim::Hazards candidates;
    for (const tuning::RoadHazard& row : tuning::roadHazards)
        if (row.firstAct <= actNumber && (row.suitsBoss || !level::isBossStage(stageNumber)) &&
            !std::ranges::contains(safeHazards, row.hazard))
            candidates.add(row.hazard);

    Random random = createDrawRandom(state.seed, DrawPurpose::Hazards, stageNumber);
    sim::Hazards hazards;
    while (hazards.size() < tuning::roadHazardCounts[actNumber - 1] && !candidates.empty()) {
        const sim::Hazard hazard = candidates[random.nextInt(candidates.size())];
        hazards.add(hazard);
        candidates.removeIf([hazard](sim::Hazard candidate) { return candidate == hazard; });
    }
    return hazards;
}

sim::Hazards listStageHazards(const ExpeditionState& state) {
    sim::Hazards hazards = listSafeRoadHazards(state.config, state.route.size());
    if (state.getCurrentStep().road == level::Road::Risky)
        for (const sim::Hazard hazard : listRiskyRoadHazards(state, state.route.size())) hazards.add(hazard);
    return hazards;
}

} // namespace tankcity::match
