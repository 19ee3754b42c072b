#include "match/expedition_fixtures.hpp"
#include "tankcity/match/expedition/bot_expedition.hpp"
#include "tankcity/match/expedition/tuning.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;
using level::Road;

TEST_CASE("a run passes through each stage with the picks and roads that were shown", "[R1]") {
    GameSession session = createRunSession(5, {.chassis = {{sim::Chassis::Tinker}}}, twoHumans);
    CHECK(session.getPlayerStates()[0].loadout == sim::createLoadout(sim::Chassis::Tinker));
    CHECK(session.createStageSetup(FriendlyFire::Stun).rules.friendlyFire == FriendlyFire::PassThrough);
    for (int stageNumber = 2; stageNumber <= level::expeditionStageCount; ++stageNumber) {
        CAPTURE(stageNumber);
        const std::optional<Prize> previousPrize = getRunState(session).getCurrentStep().prize;
        const GameSession pending = winRunStage(session);
        REQUIRE((isChoicePending(pending) && pending.getStageNumber() == stageNumber));
        const Intermission intermission = createIntermission(pending);
        REQUIRE(intermission.awardedPrize == previousPrize);

        const Road road = stageNumber % 3 == 0 ? Road::Risky : Road::Safe;
        session = applyChoices(pending, {{{Pick::Second, Pick::Third}}, {{road, road}}});
        REQUIRE_FALSE(isChoicePending(session));
        REQUIRE(session.getPlayerStates()[0].loadout.contains(intermission.offers[0][Pick::Second]));
        REQUIRE(session.getPlayerStates()[1].loadout.contains(intermission.offers[1][Pick::Third]));
        REQUIRE(session.getLevel() == *intermission.roads[road].level);
        Hazards hazards = listSafeRoadHazards(getRunState(session).config, stageNumber);
        for (const Hazard hazard : intermission.roads[road].hazards) hazards.add(hazard);
        REQUIRE(session.createStageSetup().rules.expedition.hazards == hazards);
        REQUIRE(getRunState(session).getCurrentStep().prize == intermission.roads[road].prize);
    }
    const StageCompletion ending = finishStage(session, TeamId::First);
    CHECK(ending.transition == StageTransition::Ending);
    CHECK(ending.after.getPlayerStates()[0].score ==
          session.getPlayerStates()[0].score + tuning::lastStagePrizePoints);

    const GameSession restarted = ending.after.createRestartedSession(6);
    CHECK((restarted.getStageNumber() == 1 && getRunState(restarted).seed == 6));
    CHECK(getRunState(restarted).config == getRunState(session).config);
    CHECK(getRunState(restarted).runId != getRunState(session).runId);
}

TEST_CASE("a won stage carries the base over, revives a player, and awards its prize", "[R1][R2]") {
    const sim::BaseCondition damagedBase{.hitPoints = 2, .lostPieces = {{3}}};
    const GameSession start = createRunSession(1, {}, twoHumans);
    const auto finishWithPrize = [&](int stageNumber, std::optional<Prize> prize,
                                     std::optional<TeamId> winningTeam) {
        const GameSession session = changeRunState(skipToRunStage(start, stageNumber),
                                                   [&](SessionState& /*state*/, ExpeditionState& expedition) {
                                                       expedition.getCurrentStep().prize = prize;
                                                   });
        StageResult result{session.createStageSetup().createWorld()};
        result.winningTeam = winningTeam;
        result.expedition = {damagedBase, 4, 1};
        result.playerStates = {{.lives = 0}, {.lives = 2}};
        return session.finishStage(result).after;
    };

    const GameSession plain = finishWithPrize(2, {}, TeamId::First);
    CHECK((plain.getPlayerStates()[0].lives == 1 && plain.getPlayerStates()[1].lives == 2));
    CHECK(plain.createStageSetup().rules.expedition.base == damagedBase);
    CHECK((getRunState(plain).route[1].lostTankCount == 4 && getRunState(plain).route[1].baseHitCount == 1));
    CHECK(finishWithPrize(level::stagesPerAct, {}, TeamId::First).getPlayerStates()[1].lives ==
          2 + tuning::tiers[0].livesPerBoss);
    CHECK(finishWithPrize(2, Prize{PrizeKind::ExtraLife}, TeamId::First).getPlayerStates()[1].lives == 3);
    CHECK(finishWithPrize(2, Prize{PrizeKind::ExtraLife}, {}).getPlayerStates()[1].lives == 2);
    CHECK(getRunState(finishWithPrize(2, Prize{PrizeKind::Repair}, TeamId::First)).base.isIntact());
    const sim::Upgrade bonus = sim::allUpgrades[1];
    CHECK(finishWithPrize(2, Prize{PrizeKind::BonusUpgrade, bonus}, TeamId::First)
              .getPlayerStates()[1]
              .loadout.contains(bonus));
}

TEST_CASE("one player repairs a damaged base, and the team's votes select the road", "[R2]") {
    const GameSession intact = winRunStage(createRunSession(2, {}, {.humanCount = 2, .partnerCount = 1}));
    const GameSession damaged = changeRunState(
        intact, [](SessionState& /*state*/, ExpeditionState& expedition) { expedition.base.hitPoints = 1; });
    const ExpeditionChoices repair{{{Pick::Repair}}};
    CHECK((!canPick(intact, {}, 0, Pick::Repair) && canPick(damaged, {}, 0, Pick::Repair)));
    CHECK((!canPick(damaged, repair, 0, Pick::First) && !canPick(damaged, repair, 1, Pick::Repair)));
    CHECK((!canPick(damaged, {}, 3, Pick::First) && !canPick(damaged, {}, -1, Pick::First)));
    CHECK(completeChoices(intact, repair).picks[0] != Pick::Repair);

    const ExpeditionChoices completed = completeChoices(damaged, {});
    CHECK((completed.picks[2] == Pick::Repair && std::ranges::count(completed.picks, Pick::Repair) == 1));
    CHECK(completeChoices(damaged, completed) == completed);
    CHECK((!havePlayersPicked(damaged, repair) && havePlayersPicked(damaged, completed)));
    CHECK_FALSE(havePlayersVoted(damaged, completed));

    const GameSession repaired = applyChoices(damaged, {{{Pick::Repair, Pick::Repair}}});
    CHECK(getRunState(repaired).base.isIntact());
    CHECK((repaired.getPlayerStates()[0].loadout.upgrades.empty() &&
           repaired.getPlayerStates()[1].loadout.upgrades.size() == 1));

    CHECK(selectRoad(intact, {}) == Road::Safe);
    CHECK(selectRoad(intact, {.votes = {{std::nullopt, Road::Risky}}}) == Road::Risky);
    int riskyTieCount = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        const GameSession tied = changeRunState(
            intact, [&](SessionState& /*state*/, ExpeditionState& expedition) { expedition.seed = seed; });
        riskyTieCount += selectRoad(tied, {.votes = {{Road::Safe, Road::Risky}}}) == Road::Risky ? 1 : 0;
    }
    CHECK((0 < riskyTieCount && riskyTieCount < 20));
}

TEST_CASE("a player who joins an expedition catches up with the others' upgrades", "[G18]") {
    GameSession session = createRunSession(3, {.chassis = {{sim::Chassis::Tinker, sim::Chassis::Scout}}});
    for (int pickCount = 0; pickCount < 2; ++pickCount) session = applyChoices(winRunStage(session), {});
    const PlayerSlots pair = createPlayerSlots(GameMode::Expedition, twoHumans);
    GameSession pending = winRunStage(session);
    pending.setPlayers(pair);
    session.setPlayers(pair);

    GameSession restarted = session;
    restarted.beginNextAttempt();
    StageResult spawned{session.createStageSetup().createWorld()};
    spawned.winningTeam = TeamId::First;
    spawned.playerStates.add({});
    for (const GameSession& joined : {restarted, winRunStage(session), session.finishStage(spawned).after}) {
        CHECK(joined.getPlayerStates()[0].loadout == session.getPlayerStates()[0].loadout);
        CHECK(joined.getPlayerStates()[1].loadout.chassis == sim::Chassis::Scout);
        CHECK(joined.getPlayerStates()[1].loadout.upgrades.size() == 2);
    }
    const sim::Loadout loadout =
        applyChoices(pending, {{{Pick::First, Pick::First}}}).getPlayerStates()[1].loadout;
    CHECK((loadout.upgrades.size() == 3 &&
           loadout.contains(createIntermission(pending).offers[1][Pick::First])));
}

TEST_CASE("an upgrade's expected wins follow the win rate of the intermissions where it was picked") {
    const sim::Upgrade upgrade = sim::allUpgrades[0];
    ExpeditionStats stats{.wonCount = 2};
    stats.stages[1].reachedCount = 8;
    stats.stages[9].reachedCount = 4;
    stats.upgrades[upgrade].pickCounts[1] = 2;
    stats.upgrades[upgrade].pickCounts[9] = 3;
    stats += ExpeditionStats{stats};
    CHECK(stats.upgrades[upgrade].countPicks() == 10);
    CHECK(stats.computeExpectedWins(upgrade) == 4 * 0.25 + 6 * 0.5);
}

TEST_CASE("a bot's run counts each stage that it plays, and has one outcome") {
    std::int64_t stageCount = 0;
    std::int64_t ticks = 0;
    const ExpeditionStats stats =
        runBotExpedition(createRunSession(1), bot::SkillLevel::Novice,
                         [&](const GameSession& session, const sim::World& world) {
                             CHECK((session.getStageNumber() == ++stageCount && !isChoicePending(session)));
                             ticks += world.tick;
                         });
    const ExpeditionStageStats total = stats.sumStages();
    CHECK((stats.getRunCount() == 1 && total.reachedCount == stageCount && total.ticks == ticks));
    CHECK(stats.wonCount + total.lostByBaseCount + total.lostByLivesCount + total.lostByAllyCount +
              total.timedOutCount ==
          1);
}
