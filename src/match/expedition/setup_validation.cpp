#include "tankcity/match/expedition/setup_validation.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/match/expedition/day_number.hpp"
#include "tankcity/match/expedition/route.hpp"
#include "tankcity/match/json_serializer.hpp"

namespace tankcity::match {
namespace {

template <class Value>
void requireEqual(std::string_view field, const Value& value, const Value& expected,
                  std::string_view reason) {
    const Json json = toJson(value);
    const Json expectedJson = toJson(expected);
    if (json != expectedJson)
        throwFieldError(std::string{field}, json.dump(), formatText("{} {}", expectedJson.dump(), reason));
}

void requireDistinct(std::string_view field, const auto& list) {
    for (int index = 0; index < list.size(); ++index)
        if (std::find(list.begin(), list.begin() + index, list[index]) != list.begin() + index)
            throwFieldError(formatText("{}/{}", field, index), toJson(list[index]).dump(),
                            "a value that no earlier entry has");
}

void checkRoute(const ExpeditionState& expedition, int stageNumber) {
    if (expedition.route.empty() || expedition.route.size() != stageNumber)
        throw FormatError{formatText(
            "/billing/expedition/route has {}, expected /billing/stageNumber ({}) entries, from 1 to {}",
            formatEntryCount(expedition.route.size()), stageNumber, level::expeditionStageCount)};
    requireEqual("/billing/expedition/route/0/road", expedition.route[0].road, level::Road::Safe,
                 "on the first stage");
    for (int index = 0; index < expedition.route.size(); ++index)
        if (const RouteStep& step = expedition.route[index];
            step.prize.has_value() != (step.road == level::Road::Risky))
            throwFieldError(formatText("/billing/expedition/route/{}/prize", index),
                            toJson(step.prize).dump(),
                            step.prize ? "null on a safe road" : "an object on a risky road");
    if (stageNumber == 1 || expedition.getCurrentStep().road == level::Road::Risky)
        requireEqual("/billing/expedition/isChoicePending", expedition.isChoicePending, false,
                     "on the first stage or a risky road");
}

void checkExpeditionRules(const StageSetup& setup, const ExpeditionState& expedition) {
    constexpr std::string_view reason = "in an expedition";
    const sim::StageRules& rules = setup.rules;
    requireEqual("/billing/variant", setup.matchInfo.options, expeditionOptions, reason);
    requireEqual("/rules/ruleSet", rules.ruleSet, sim::RuleSet::Classic, reason);
    requireEqual("/rules/partnerHits", rules.friendlyFire, sim::FriendlyFire::PassThrough, reason);
    requireEqual("/rules/difficulty", rules.difficulty, selectDifficulty(rules.expedition),
                 "for /rules/expedition/hazards");
    requireEqual("/rules/expedition/base", rules.expedition.base, expedition.base,
                 "as in /billing/expedition/base");
    requireDistinct("/rules/expedition/hazards", rules.expedition.hazards);
}

} // namespace

void checkExpeditionSetup(const StageSetup& setup) {
    const MatchInfo& matchInfo = setup.matchInfo;
    const std::string modeReason = formatText(R"(when /billing/mode is "{}")", toString(matchInfo.mode));
    const bool isExpedition = sim::getStageSource(matchInfo.mode) == sim::StageSource::Route;
    if (isExpedition != matchInfo.expedition.has_value())
        throwFieldError("/billing/expedition", isExpedition ? "null" : "an object",
                        formatText("{} {}", isExpedition ? "an object" : "null", modeReason));

    for (int index = 0; index < setup.playerStates.size(); ++index) {
        const sim::Loadout& loadout = setup.playerStates[index].loadout;
        const std::string field = formatText("/standings/{}/loadout", index);
        requireDistinct(field + "/upgrades", loadout.upgrades);
        if (!isExpedition) requireEqual(field, loadout, sim::Loadout{}, modeReason);
    }
    if (!matchInfo.expedition) {
        requireEqual("/rules/expedition", setup.rules.expedition, sim::ExpeditionRules{}, modeReason);
        return;
    }

    const ExpeditionState& expedition = *matchInfo.expedition;
    if (const std::optional<DayNumber> date = expedition.config.dailyDate; date && !isValidDate(*date))
        throwFieldError("/billing/expedition/config/dailyDate", formatText("{}", *date),
                        "a date as YYYYMMDD");
    requireEqual("/billing/stageCount", matchInfo.stageCount, level::expeditionStageCount, modeReason);
    checkRoute(expedition, matchInfo.stageNumber);
    checkExpeditionRules(setup, expedition);
}

} // namespace tankcity::match
