#include "match/expedition_fixtures.hpp"
#include "store/store_fixtures.hpp"
#include "support/string_utils.hpp"
#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/store/score_keys.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

namespace {

// Ends the run on `stageNumber`, after `ticks` in all.
match::StageCompletion endRun(const match::GameSession& session, int stageNumber, bool isWon,
                              int ticks = 600) {
    const match::GameSession last =
        changeRunState(skipToRunStage(session, stageNumber),
                       [&](match::SessionState& state, match::ExpeditionState& /*expedition*/) {
                           state.stats.ticks = ticks;
                       });
    return finishStage(last, isWon ? std::optional{TeamId::First} : std::nullopt, {{100}});
}

} // namespace

TEST_CASE("each win unlocks a chassis and the next tier, and only unassisted runs are bests") {
    constexpr int lastStage = level::expeditionStageCount;
    const TestPaths testPaths;
    UserStores stores{testPaths.paths};
    const ExpeditionProgress& progress = stores.scores.getProgress().expedition;
    const auto getBest = [&] { return requireNonNull(progress.findBest(1, match::PlayerConfig::Solo)); };

    const StageRecords loss = stores.scores.recordStage(endRun(createRunSession(1), 9, false));
    CHECK((loss.rank == 1 && !loss.expedition.isBestRun && getBest().countWonStages() == 8));
    CHECK((progress.getUnlockedTierCount() == 1 && !progress.isUnlocked(sim::Chassis::Scout)));

    match::GameSession assisted = createRunSession(1);
    assisted.markAssisted();
    const match::StageCompletion assistedWin = endRun(assisted, lastStage, true);
    const ExpeditionRecords first = stores.scores.recordStage(assistedWin).expedition;
    CHECK((first.unlockedTier == 2 && first.unlockedChassis == sim::Chassis::Scout && !first.isBestRun));
    CHECK_FALSE(stores.scores.recordStage(assistedWin).expedition.unlockedChassis);
    CHECK_FALSE(getBest().isWon());

    for (const auto& [ticks, isBest] : {std::pair{900, true}, {1000, false}, {800, true}}) {
        const ExpeditionRecords records =
            stores.scores.recordStage(endRun(createRunSession(1), lastStage, true, ticks)).expedition;
        CHECK((records.isBestRun == isBest && records.unlockedChassis && !records.unlockedTier));
    }
    const match::StageCompletion top = endRun(createRunSession(1, {.tier = level::maxTier}), lastStage, true);
    const StageRecords topRecords = stores.scores.recordStage(top);
    CHECK((topRecords.rank == 1 && !topRecords.expedition.unlockedChassis));
    CHECK(findExpeditionTier(stores.scores.getScoreTable(top.after).packId) == level::maxTier);
    CHECK((progress.getUnlockedTierCount() == level::maxTier &&
           progress.getUnlockedChassisCount() == sim::chassisCount));
    CHECK(getBest().ticks == 800);

    CHECK(pollErrors(stores).empty());
    CHECK(UserStores{testPaths.paths}.scores.getProgress() == stores.scores.getProgress());
    Progress merged;
    for (int mergeCount = 0; mergeCount < 2; ++mergeCount) merged.merge(stores.scores.getProgress());
    CHECK(merged.expedition == progress);
}

TEST_CASE("the first daily try that is started counts, in any copy of the game") {
    constexpr match::DayNumber date = 2027'01'08;
    const TestPaths testPaths;
    UserStores first{testPaths.paths};
    UserStores second{testPaths.paths};
    const ExpeditionProgress& progress = second.scores.getProgress().expedition;
    const match::GameSession counted = createRunSession(1, {.dailyDate = date});
    const match::GameSession practice = counted.createRestartedSession(2);
    CHECK((practice.getSeed() == counted.getSeed() && practice.getLevel() == counted.getLevel()));

    second.scores.recordExpeditionStart(skipToRunStage(practice, 3)); // as when joining a room late
    CHECK(progress.findDaily(date) == nullptr);
    first.scores.recordExpeditionStart(counted);
    first.queue.waitUntilIdle();
    second.scores.recordExpeditionStart(practice);
    CHECK((progress.getTryKind(practice) == TryKind::Practice &&
           progress.getTryKind(counted) == TryKind::Counted));
    CHECK_FALSE(second.scores.recordStage(endRun(practice, 6, false)).rank);
    CHECK(requireNonNull(progress.findDaily(date)) == createExpeditionResult(counted));

    // An online game's save has another id.
    const match::GameSession resumed =
        changeRunState(counted, [](match::SessionState& state, match::ExpeditionState& /*expedition*/) {
            ++state.stats.id;
        });
    second.scores.recordStage(finishStage(resumed, TeamId::First));
    CHECK(requireNonNull(progress.findDaily(date)).countWonStages() == 1);
    CHECK_FALSE(second.scores.recordStage(endRun(counted, 1, false)).rank); // an outdated copy of the save
    const match::StageCompletion loss = endRun(resumed, 3, false);
    CHECK(second.scores.recordStage(loss).rank == 1);
    CHECK(progress.getTryKind(loss.after) == TryKind::Counted);
    for (const auto& [stageNumber, ticks] : {std::pair{2, 600}, {3, 700}, {9, 600}}) {
        CAPTURE(stageNumber, ticks);
        const match::StageCompletion copyLoss = endRun(counted, stageNumber, false, ticks);
        CHECK_FALSE(second.scores.recordStage(copyLoss).rank);
        CHECK(progress.getTryKind(copyLoss.after) == TryKind::Practice);
    }
    CHECK(requireNonNull(progress.findDaily(date)) == createExpeditionResult(loss));
    CHECK(progress.bests.empty());
}

TEST_CASE("a streak crosses month and year ends, and ignores tries after today") {
    ExpeditionProgress progress;
    for (const match::DayNumber date :
         {2028'01'01, 2027'12'30, 2030'05'05, 2027'12'31, 2028'02'29, 2028'03'01, 2027'12'31})
        progress.claimDaily({.dailyDate = date});
    for (const auto& [today, expected] : {std::pair{2027'12'29, 0},
                                          {2027'12'31, 2},
                                          {2028'01'01, 3},
                                          {2028'01'02, 3},
                                          {2028'01'03, 0},
                                          {2028'03'01, 2},
                                          {1970'01'01, 0}})
        CHECK(progress.getStreak(today) == expected);
    CHECK(progress.getLongestStreak() == 3);

    const auto [stored, errors] =
        readProgress(R"({"format":"Tank City progress","version":3,"expedition":{"dailies":[
        {"date":20270102},{"date":20270230},{"date":20270101,"tier":9},{"date":20270102,"run":5}]}})");
    CHECK((stored.expedition.dailies.size() == 2 && stored.expedition.getStreak(2027'01'02) == 2));
    CHECK((errors.size() == 2 && contains(errors.back(), "/expedition/dailies/1/date is 20270230")));
}

TEST_CASE("the result lines have the date, the twist, a mark for each stage, the build and the time") {
    using enum sim::Upgrade;
    const match::GameSession session = changeRunState(
        skipToRunStage(createRunSession(1, {.dailyDate = 2027'01'08}), 7),
        [](match::SessionState& state, match::ExpeditionState& expedition) {
            expedition.route[1].lostTankCount = expedition.route[4].baseHitCount = 1;
            state.playerStates[0].loadout.upgrades = {Drone, Sentry, Ricochet, Mines, BaseTurret, Pierce};
        });
    ExpeditionResult result = createExpeditionResult(endRun(session, 7, false, 605 * ticksPerSecond));
    CHECK(formatResultLines(result) ==
          "Tank City daily 2027-01-08: " + std::string{match::getTwist(2027'01'08).title} +
              "\n🟩🟨🟩🟩🟨 🟩🟥⬜⬜⬜ ⬜⬜⬜⬜⬜ 6/15 · Engineer + Trickshot · 10:05");
    CHECK(contains(formatResultLines(result, TryKind::Practice), "(practice)\n"));
    result = {.tier = 2, .isAssisted = true};
    CHECK(formatResultLines(result).starts_with("Tank City expedition, tier 2"));
    CHECK(formatResultLines(result).ends_with("0/15 · Standard · 0:00 · assisted"));
}
