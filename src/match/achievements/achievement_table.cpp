#include "tankcity/core/translation.hpp"
#include "tankcity/match/achievements/achievement_conditions.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::match {
namespace {
namespace achievement_table {

using Play = const StagePlay&;
using enum TrackedActionType;

// A row's position gives its category and its icon.
// clang-format off
constexpr auto rows = std::to_array<AchievementInfo>({
    // Classic
    {"first-win", markTranslatable("Holding on"),
     markTranslatable("Win one of the game's stages, with no rewind, restart or help."),
     [](Play play) -> int { return play.isWon; }},
    {"flawless", markTranslatable("Not a scratch"),
     markTranslatable("Win a stage without losing your tank or any of your wall."),
     [](Play play) -> int {
         return isWonUnharmed(play) && play.stage.summary.isWallIntact &&
                !play.stage.completion.result.round;
     }},
    {"accuracy", markTranslatable("Dead eye"),
     markTranslatable("Win a stage with 10 shots or more, two in three of them hits."),
     [](Play play) -> int { return isWonAccurately(play); }},
    {"grenade", markTranslatable("Full house"),
     markTranslatable("Destroy four tanks with one grenade."),
     [](Play play) -> int { return play.countBurst(GrenadeKill, 0); }, 4},
    {"clock", markTranslatable("Borrowed time"),
     markTranslatable("Destroy four tanks while one clock holds them still."),
     [](Play play) -> int { return play.countBurst(ClockKill, sim::fullClockTicks); }, 4},
    {"steel", markTranslatable("Tin opener"),
     markTranslatable("Collect three stars, and shoot through steel."),
     [](Play play) -> int { return play.getMatchInfo().expedition ? 0 : play.countTrackedActions(SteelBroken); }},
    {"ice", markTranslatable("Ice skater"),
     markTranslatable("Destroy three tanks in one stage while you are on ice."),
     [](Play play) -> int { return play.countTrackedActions(IceKill); }, 3},
    {"hard", markTranslatable("Hard boiled"),
     markTranslatable("Win a stage on Hard without losing your tank."),
     [](Play play) -> int {
         return isWonOnHard(play) && isWonUnharmed(play) && !play.stage.completion.result.round;
     }},
    {"boat", markTranslatable("Admiral"),
     markTranslatable("Take a boat under the 1990 rules, and destroy a tank from water."),
     [](Play play) -> int {
         return play.stage.setup.rules.ruleSet == sim::RuleSet::Tank1990 && play.countTrackedActions(WaterKill) > 0;
     }},
    {"forest", markTranslatable("Timber!"),
     markTranslatable("Take a fourth star under the 1990 rules, and shoot down forest."),
     [](Play play) -> int { return play.countTrackedActions(ForestCleared); }},

    // Story
    {"bridge", markTranslatable("Troll bridge"),
     markTranslatable("In Story, drop a bridge under an enemy."),
     [](Play play) -> int { return play.countTrackedActions(BridgeCollapseKill); }},
    {"barrels", markTranslatable("Powder keg"),
     markTranslatable("Destroy three tanks with barrels, within eight seconds."),
     [](Play play) -> int { return play.countBurst(BarrelKill, 8 * sim::ticksPerSecond); }, 3},
    {"ambusher", markTranslatable("Sixth sense"),
     markTranslatable("Destroy an ambusher while only its tracks show."),
     [](Play play) -> int { return play.countTrackedActions(CloakedKill); }},
    {"plough", markTranslatable("Matador"),
     markTranslatable("Destroy a plough as it charges, or in its daze afterwards."),
     [](Play play) -> int { return play.countTrackedActions(PloughKill); }},
    {"convoy", markTranslatable("Fragile cargo"),
     markTranslatable("Bring a convoy home without a single hit on it."),
     [](Play play) -> int { return isConvoyUnharmed(play); }},
    {"beacon", markTranslatable("First light"),
     markTranslatable("Beat a boss in Story, and relight its beacon."),
     [](Play play) -> int { return play.stage.origin == LevelOrigin::Story && getBeatenBossKey(play) > 0; }},
    {"flawless-boss", markTranslatable("Giant killer"),
     markTranslatable("Beat a boss without losing your tank."),
     [](Play play) -> int { return isWonUnharmed(play) && getBeatenBossKey(play) > 0; }},
    {"three-medals", markTranslatable("Hat trick"),
     markTranslatable("Earn all three of a Story stage's medals in one game."),
     [](Play play) -> int { return play.isWon && play.stage.completion.result.medals.getCount() == 3; }},
    {"secret", markTranslatable("Back alley"),
     markTranslatable("Win one of Story's secret stages."),
     [](Play play) -> int { return play.isWon && play.stage.origin == LevelOrigin::StorySecret; }},
    {"all-bosses", markTranslatable("City of light"),
     markTranslatable("Beat all seven of Story's bosses."),
     [](Play play) -> int {
         return play.stage.origin == LevelOrigin::Story ? getBeatenBossKey(play) : 0;
     }, sim::bossDefinitions.size(), ProgressKind::DistinctKeys},

    // Together
    {"versus", markTranslatable("Duellist"),
     markTranslatable("Win a versus match."),
     [](Play play) -> int { return isVersusMatchWon(play); }},
    {"whitewash", markTranslatable("Clean sweep"),
     markTranslatable("Beat the computer on Hard in versus, without losing a round."),
     [](Play play) -> int {
         return isVersusMatchWon(play) && isWonOnHard(play) && hasOnlyBotOpponents(play) &&
                countRoundsLost(play) == 0;
     }},
    {"decider", markTranslatable("Photo finish"),
     markTranslatable("Win a versus match in which a rival has won two rounds."),
     [](Play play) -> int {
         return isVersusMatchWon(play) && countRoundsLost(play) == sim::roundsToWin - 1;
     }},
    {"quick-base", markTranslatable("Smash and grab"),
     markTranslatable("Destroy a rival's base in the first 20 seconds of a round."),
     [](Play play) -> int { return hasDestroyedBaseWithin(play, 20); }},
    {"two-bases", markTranslatable("Wrecking ball"),
     markTranslatable("Destroy two bases in one round of a free-for-all."),
     [](Play play) -> int { return play.stats.baseCount; }, 2},
    {"revenge", markTranslatable("Last laugh"),
     markTranslatable("In a free-for-all, destroy a base after yours has fallen."),
     [](Play play) -> int { return play.countTrackedActions(RevengeBase); }},
    {"buddies", markTranslatable("Buddies"),
     markTranslatable("Win a stage with a friend, with five kills each."),
     [](Play play) -> int { return play.isWon ? countSharedKills(play) : 0; }, 5},
    {"captain", markTranslatable("Captain"),
     markTranslatable("Win with three computer partners, and outshoot them all."),
     [](Play play) -> int {
         return play.isWon && countTeammates(play, ControllerType::Bot) == 3 && hasMostKills(play);
     }},
    {"rescue", markTranslatable("Wingman"),
     markTranslatable("Destroy a tank that is within two blocks of your partner."),
     [](Play play) -> int { return play.countTrackedActions(RescueKill); }},
    {"online", markTranslatable("Long distance"),
     markTranslatable("Win a stage or a round online, with somebody else in it."),
     [](Play play) -> int {
         return play.isWon && hasRemoteHuman(play);
     }, 1, ProgressKind::BestStage, LevelScope::Any},

    // Explorer
    {"endless-5", markTranslatable("Long haul"),
     markTranslatable("Win five stages in one Endless run."),
     [](Play play) -> int { return getWonStageNumber(play, sim::GameMode::Endless); }, 5},
    {"endless-10", markTranslatable("No end in sight"),
     markTranslatable("Win ten stages in one Endless run."),
     [](Play play) -> int { return getWonStageNumber(play, sim::GameMode::Endless); }, 10},
    {"todays-run", markTranslatable("Daily bread"),
     markTranslatable("Win three stages of Today's run, in Endless."),
     [](Play play) -> int {
         return play.stage.isTodaysRun ? getWonStageNumber(play, sim::GameMode::Endless) : 0;
     }, 3},
    {"last-stage", markTranslatable("Last stop"),
     markTranslatable("Win the last stage of Classic. You may start there."),
     [](Play play) -> int { return play.isWon && play.stage.origin == LevelOrigin::ClassicFinale; }},
    {"save-level", markTranslatable("Architect"),
     markTranslatable("Draw a level in the editor, and save it.")},
    {"export-pack", markTranslatable("Publisher"),
     markTranslatable("Put levels into a pack, and export it for your friends.")},
    {"custom-level", markTranslatable("Tourist"),
     markTranslatable("Win a home-made level that has ten enemies or more."),
     [](Play play) -> int {
         return play.isWon && play.stage.origin == LevelOrigin::Custom &&
                play.getLevel().wave.arrivals.size() >= 10;
     }, 1, ProgressKind::BestStage, LevelScope::Any},
    {"custom-pack", markTranslatable("Cover to cover"),
     markTranslatable("Win a home-made pack of three levels or more, from the first."),
     [](Play play) -> int {
         return play.isGameWon() && play.stage.origin == LevelOrigin::Custom &&
                play.stage.completion.before.getStats().firstStage == 1 &&
                getWonStageNumber(play, sim::GameMode::Campaign) >= 3;
     }, 1, ProgressKind::BestStage, LevelScope::Any},
    {"author-time", markTranslatable("Beat the maker"),
     markTranslatable("Beat the author's time of a level."),
     [](Play play) -> int {
         return play.isWon && play.stage.hasBeatenAuthor;
     }, 1, ProgressKind::BestStage, LevelScope::Any},
    {"open-replay", markTranslatable("Film night"),
     markTranslatable("Open one of your games from the list of replays.")},

    // Builds
    {"reflect", markTranslatable("Return to sender"),
     markTranslatable("Destroy a tank with a bullet that your mirror plate sent back."),
     [](Play play) -> int { return play.countKills(sim::Weapon::Reflected); }},
    {"ricochet", markTranslatable("Bank shot"),
     markTranslatable("Destroy five tanks in one stage with shots that have turned."),
     [](Play play) -> int { return play.countKills(sim::Weapon::Ricochet); }, 5},
    {"beam", markTranslatable("Kebab"),
     markTranslatable("Destroy three tanks with one beam of the railgun."),
     [](Play play) -> int { return play.countBurst(Kill, 0, sim::Weapon::Beam); }, 3},
    {"ram", markTranslatable("Road rage"),
     markTranslatable("Run down five tanks in one stage."),
     [](Play play) -> int { return play.countKills(sim::Weapon::Ram); }, 5},
    {"mines", markTranslatable("Mind your step"),
     markTranslatable("Destroy three tanks in one stage with mines."),
     [](Play play) -> int { return play.countKills(sim::Weapon::Mine); }, 3},
    {"no-gun", markTranslatable("Hold your fire"),
     markTranslatable("Win a stage of an expedition without firing your gun."),
     [](Play play) -> int {
         return play.isWon && play.getMatchInfo().expedition &&
                play.stage.summary.players[play.playerIndex].shotCount == 0;
     }},
    {"burst", markTranslatable("Domino effect"),
     markTranslatable("In an expedition, destroy four tanks within two seconds."),
     [](Play play) -> int {
         return play.getMatchInfo().expedition ? play.countBurst(Kill, 2 * sim::ticksPerSecond) : 0;
     }, 4},
    {"weapons", markTranslatable("Pocket knife"),
     markTranslatable("Destroy tanks with five different weapons in one stage."),
     [](Play play) -> int { return play.getMatchInfo().expedition ? countWeaponsUsed(play) : 0; }, 5},
    {"mastery", markTranslatable("Specialist"),
     markTranslatable("Take four upgrades of one family, and win with its mastery."),
     [](Play play) -> int { return getMasteryKey(play) > 0; }},
    {"all-masteries", markTranslatable("Polymath"),
     markTranslatable("Win a stage with each of the seven masteries."),
     [](Play play) -> int {
         return getMasteryKey(play);
     }, sim::upgradeFamilyCount, ProgressKind::DistinctKeys},

    // Expedition
    {"first-act", markTranslatable("Base camp"),
     markTranslatable("Beat the first boss of an expedition."),
     [](Play play) -> int { return isExpeditionBossBeaten(play); }},
    {"expedition", markTranslatable("Summit"),
     markTranslatable("Win an expedition."),
     [](Play play) -> int { return getWonTier(play) > 0; }},
    {"risky-roads", markTranslatable("Daredevil"),
     markTranslatable("Win five risky roads in one expedition."),
     [](Play play) -> int { return play.isWonWithGameShare ? countRiskyRoads(play) : 0; }, 5},
    {"last-hit-point", markTranslatable("By a thread"),
     markTranslatable("Beat an expedition's boss with your base on its last hit point."),
     [](Play play) -> int {
         return isExpeditionBossBeaten(play) &&
                play.stage.completion.result.expedition.value_or(sim::StageResult::Expedition{}).base.hitPoints == 1;
     }},
    {"unhurt-base", markTranslatable("Safe as houses"),
     markTranslatable("Win an expedition in which your base takes no hit."),
     [](Play play) -> int { return getWonTier(play) > 0 && countBaseHits(play) == 0; }},
    {"tier-3", markTranslatable("Thin air"),
     markTranslatable("Win an expedition at tier 3 or above."),
     [](Play play) -> int { return getWonTier(play); }, 3},
    {"tier-5", markTranslatable("Top of the world"),
     markTranslatable("Win an expedition at the highest tier."),
     [](Play play) -> int { return getWonTier(play); }, level::maxTier},
    {"all-chassis", markTranslatable("Test driver"),
     markTranslatable("Beat an expedition's boss with each of the five starting tanks."),
     [](Play play) -> int {
         return isExpeditionBossBeaten(play)
                ? static_cast<int>(play.stage.completion.result.playerStates[play.playerIndex].loadout.chassis) + 1
                : 0;
     }, sim::chassisCount, ProgressKind::DistinctKeys},
    {"daily-boss", markTranslatable("Early bird"),
     markTranslatable("Beat a boss in a daily expedition."),
     [](Play play) -> int { return isExpeditionBossBeaten(play) && getDailyKey(play) > 0; }},
    {"three-dailies", IN_CONTEXT("achievement: a frequent visitor", "Regular"),
     markTranslatable("Win a stage of the daily expedition on three different days."),
     [](Play play) -> int { return getDailyKey(play); }, 3, ProgressKind::DistinctKeys},
});
// clang-format on

consteval const AchievementInfo* findRow(std::string_view name) {
    return &rows.at(
        static_cast<std::size_t>(std::ranges::find(rows, name, &AchievementInfo::name) - rows.begin()));
}

constexpr auto rowsOutsidePlay = makeEnumArray<Achievement, const AchievementInfo*>(
    {findRow("save-level"), findRow("export-pack"), findRow("open-replay")});

} // namespace achievement_table
} // namespace

std::span<const AchievementInfo, achievementCount> listAchievements() {
    return achievement_table::rows;
}

const AchievementInfo& getAchievementInfo(Achievement achievement) {
    return *achievement_table::rowsOutsidePlay[achievement];
}

} // namespace tankcity::match
