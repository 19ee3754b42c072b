#include "tankcity/store/expedition_result.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/match/expedition/tiers.hpp"
#include "tankcity/store/score_store.hpp"

namespace tankcity::store {
namespace {

ExpeditionResult summarizeRun(const match::GameSession& session, int playerIndex, ExpeditionOutcome outcome) {
    const match::ExpeditionState expedition =
        session.getMatchInfo().expedition.value_or(match::ExpeditionState{});
    const sim::PlayerStates& playerStates = session.getPlayerStates();
    ExpeditionResult result{.sessionId = expedition.runId,
                            .playerConfig = session.getPlayerConfig(),
                            .tier = expedition.config.tier,
                            .dailyDate = expedition.config.dailyDate,
                            .outcome = outcome,
                            .ticks = session.getStats().ticks,
                            .points = getScore(session).points,
                            .isAssisted = session.getMatchInfo().isAssisted};
    // A player who has only just joined has no state.
    if (0 <= playerIndex && playerIndex < playerStates.size())
        result.loadout = playerStates[playerIndex].loadout;
    for (const match::RouteStep& step : expedition.route)
        result.marks.add(step.lostTankCount + step.baseHitCount == 0 ? StageMark::Flawless
                                                                     : StageMark::Damaged);
    if (outcome != ExpeditionOutcome::Won) result.marks.removeLast();
    if (outcome == ExpeditionOutcome::Lost) result.marks.add(StageMark::Lost);
    return result;
}

std::string formatStageMarks(const ExpeditionResult& result) {
    constexpr auto squares = makeEnumArray<StageMark, std::string_view>({"⬜", "🟩", "🟨", "🟥"});
    std::string text;
    for (int index = 0; index < level::expeditionStageCount; ++index) {
        if (index > 0 && index % level::stagesPerAct == 0) text += ' ';
        text += squares[index < result.marks.size() ? result.marks[index] : StageMark::NotPlayed];
    }
    return text;
}

std::string formatResultHeading(const ExpeditionResult& result, TryKind tryKind) {
    if (!result.dailyDate)
        return translate("Tank City expedition, tier {}: {}", result.tier,
                         translate(match::getTierText(result.tier).title));
    const std::string date = match::formatDayNumber(*result.dailyDate);
    const std::string_view twist = translate(match::getTwist(*result.dailyDate).title);
    return tryKind == TryKind::Counted ? translate("Tank City daily {}: {}", date, twist)
                                       : translate("Tank City daily {}: {} (practice)", date, twist);
}

} // namespace

int ExpeditionResult::countWonStages() const {
    return static_cast<int>(std::ranges::count(marks, StageMark::Flawless) +
                            std::ranges::count(marks, StageMark::Damaged));
}

ExpeditionResult createExpeditionResult(const match::GameSession& session, int playerIndex) {
    return summarizeRun(session, playerIndex, ExpeditionOutcome::Unfinished);
}

ExpeditionResult createExpeditionResult(const match::StageCompletion& completion, int playerIndex) {
    if (!completion.isGameFinished()) return createExpeditionResult(completion.after, playerIndex);
    const bool isWon = completion.transition == match::StageTransition::Ending;
    return summarizeRun(completion.after, playerIndex,
                        isWon ? ExpeditionOutcome::Won : ExpeditionOutcome::Lost);
}

std::string describeBuild(const sim::Loadout& loadout) {
    std::array<sim::UpgradeFamily, sim::upgradeFamilyCount> families{};
    for (std::size_t index = 0; index < families.size(); ++index)
        families[index] = static_cast<sim::UpgradeFamily>(index);
    const auto countOwned = [&](sim::UpgradeFamily family) { return sim::countUpgrades(loadout, family); };
    std::ranges::stable_sort(families, std::greater{}, countOwned);

    if (countOwned(families[0]) == 0)
        return std::string{translate(sim::getChassisText(loadout.chassis).title)};
    const std::string_view firstName = translate(sim::getMasteryText(families[0]).title);
    constexpr int minSecondFamilyCount = 2;
    if (countOwned(families[1]) < minSecondFamilyCount) return std::string{firstName};
    return translate("{} + {}", firstName, translate(sim::getMasteryText(families[1]).title));
}

std::string formatResultLines(const ExpeditionResult& result, TryKind tryKind) {
    const int seconds = result.ticks / sim::ticksPerSecond;
    std::vector<std::string> items{formatText("{} {}/{}", formatStageMarks(result), result.countWonStages(),
                                              level::expeditionStageCount),
                                   describeBuild(result.loadout),
                                   formatText("{}:{:02}", seconds / 60, seconds % 60)};
    if (result.playerConfig != match::PlayerConfig::Solo) items.emplace_back(translate("in a team"));
    if (result.isAssisted) items.emplace_back(translate("assisted"));
    return formatText("{}\n{}", formatResultHeading(result, tryKind), joinText(items, " · "));
}

} // namespace tankcity::store
