#include "tankcity/store/score_keys.hpp"

#include "tankcity/core/format.hpp"

namespace tankcity::store {
namespace {

// An expedition's score table is that of its tier, or the one of all daily expeditions.
std::string makeExpeditionPackId(const match::ExpeditionConfig& config) {
    return config.dailyDate ? formatText("{}daily", expeditionKeyPrefix)
                            : formatText("{}{}", expeditionKeyPrefix, config.tier);
}

} // namespace

std::optional<int> findExpeditionTier(std::string_view packId) {
    for (int tier = 1; tier <= level::maxTier; ++tier)
        if (packId == makeExpeditionPackId({.tier = tier})) return tier;
    return std::nullopt;
}

RecordKey makeRecordKey(const match::StageSetup& setup) {
    const match::MatchInfo& matchInfo = setup.matchInfo;
    if (matchInfo.expedition)
        return {makeExpeditionPackId(matchInfo.expedition->config), matchInfo.options,
                matchInfo.getPlayerConfig()};
    if (matchInfo.isRotation())
        return {formatText("{}{}", rotationKeyPrefix, toString(matchInfo.mode)),
                {matchInfo.options.ruleSet.value_or(sim::RuleSet::Classic), matchInfo.options.difficulty},
                matchInfo.getPlayerConfig()};
    return {sim::getStageSource(matchInfo.mode) == sim::StageSource::Generator
                ? formatText("{}:{}", endlessPackId, matchInfo.endlessSeed.value_or(0))
                : level::ContentId{setup.level}.toKey(),
            {setup.rules.ruleSet, setup.rules.difficulty},
            matchInfo.getPlayerConfig()};
}

} // namespace tankcity::store
