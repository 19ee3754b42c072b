#pragma once

#include "support/level_text.hpp"
#include "tankcity/match/achievements/stage_play.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

// A small game for each achievement that is earned in play.
namespace tankcity::test {

// What gives a human's inputs, once the tank has driven up for AchievementScenario::driveTicks.
enum class ScenarioPilot : std::uint8_t {
    Idle,
    Aim,    // turns to an enemy or a base that is in line, and fires
    Salvo,  // holds fire from tick 300
    Patrol, // drives up and down
    Expert, // the computer player's algorithm
};

struct AchievementScenario {
    std::vector<std::string_view> achievementNames;
    std::string keys;
    std::string pattern;
    ScenarioPilot pilot = ScenarioPilot::Aim;
    int driveTicks = 0;
    GameMode mode = GameMode::Campaign;
    match::LevelOrigin origin = match::LevelOrigin::Classic;
    match::Roster roster{};
    Difficulty difficulty = Difficulty::Normal;
    std::vector<Upgrade> upgrades{};
    int stageCount = 1; // to play in each game
    int gameCount = 1;
    void (*prepare)(match::SessionState& state, int gameIndex) = nullptr;
    std::vector<int> earlierKeys{}; // that an achievement of ProgressKind::DistinctKeys has already
};

// A steel corridor from an entry down to player 1, with a block of each symbol of `blocks` on the way.
inline std::string formatLanePattern(std::string_view blocks) {
    std::string pattern = "*.@ ..@ ";
    for (const char symbol : blocks) pattern += formatText("{0}{0}@ {0}{0}@ ", symbol);
    return pattern + "1.@ ..@ @@@";
}

// Moves an expedition to `stageNumber`, by risky roads.
inline void skipToExpeditionStage(match::SessionState& state, int stageNumber) {
    state.matchInfo.stageNumber = stageNumber;
    for (auto& route = state.matchInfo.expedition.value().route; route.size() < stageNumber;)
        route.add({level::Road::Risky});
}

inline std::vector<AchievementScenario> listAchievementScenarios() {
    using enum ScenarioPilot;
    using enum match::LevelOrigin;
    using match::SessionState;
    constexpr GameMode expedition = GameMode::Expedition;
    const std::string quick =
        "pace: 35\ncarriers: none\nlegend: C=clock, G=grenade, S=star, A=boat, O=barrel, "
        "I=bridge, Y=convoy, B=boss\n";
    const auto wave = [&](std::string_view enemies) { return formatText("{}enemies: {}\n", quick, enemies); };
    const std::string one = wave("1 basic");
    const std::string lane = formatLanePattern("..");
    const std::string clockLane = formatLanePattern("..C");
    const std::string twinLanes = "*.@*.@ ..@..@ ..@..@ ..@..@ 1.@2.@ ..@..@ @@@@@@";
    const std::string duel = "E.......E . . . . . ........1";

    // clang-format off
    return {
        {.achievementNames = {"first-win", "flawless", "accuracy", "hard", "three-medals", "last-stage"},
         .keys = wave("10 basic") + "challenge: time 600", .pattern = formatLanePattern("."), .origin = ClassicFinale,
         .difficulty = Difficulty::Hard},
        {{"grenade"}, wave("4 basic"), "*.*.*.*.@ ........@ @@@@@@@@@ G. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. .. 1", Idle, 400},
        {{"clock", "ice"}, wave("4 basic"), formatLanePattern(".--C"), Aim, 80},
        {{"ambusher"}, wave("4 ambusher"), "*", Expert},
        {{"steel", "boat", "forest"}, one + "rules: 1990\nstars: 3", formatLanePattern("@%~~AS"), Aim, 110},
        {{"bridge"}, one + "objective: survive 30", "*.IIIIII@ ..IIIIII@ @@~~~~~~@ @@~~~~~~@ ......1", Salvo},
        {{"barrels"}, wave("3 basic"), "*.*.*. ...... OOOOOO . . . . . ..C . ..1", Salvo, 50},
        {{"plough"}, wave("6 plough"), "*", Expert},
        {{"convoy"}, one, lane + " . . . . . . . . . ..............Y", Aim},
        {.achievementNames = {"beacon", "flawless-boss", "all-bosses"}, .keys = one + "stars: 2",
         .pattern = "*.@.......B ..@ @@@", .pilot = Expert, .origin = Story, .difficulty = Difficulty::Easy,
         .earlierKeys = {2, 3, 4, 5, 6, 7}},
        {.achievementNames = {"secret"}, .keys = one, .pattern = lane, .origin = StorySecret},

        {.achievementNames = {"versus", "whitewash", "quick-base"}, .keys = "", .pattern = duel, .mode = GameMode::Duel,
         .origin = Arena, .difficulty = Difficulty::Hard, .stageCount = 3},
        {.achievementNames = {"decider"}, .keys = "", .pattern = duel, .mode = GameMode::Duel, .origin = Arena,
         .prepare = [](SessionState& state, int) { state.matchInfo.roundsWon = {{2, 2}}; }},
        {{"two-bases", "revenge"}, "", "........E . . . E.......1.......E . . . 2.........E.....3 . . . . . ..........4", Aim, 0,
         GameMode::FreeForAll, Arena},
        {.achievementNames = {"buddies", "rescue", "online"}, .keys = wave("12 basic"), .pattern = twinLanes,
         .roster = {.humanCount = 2}},
        {.achievementNames = {"captain"}, .keys = one, .pattern = lane + " . 3.4", .roster = {.partnerCount = 3}},

        {.achievementNames = {"endless-5", "endless-10", "todays-run"}, .keys = one, .pattern = clockLane,
         .driveTicks = 50, .mode = GameMode::Endless, .origin = Generated, .stageCount = 10},
        {{"custom-level", "author-time"}, wave("10 basic"), lane, Aim, 0, GameMode::Campaign, Custom},
        {.achievementNames = {"custom-pack"}, .keys = one, .pattern = lane, .origin = Custom, .stageCount = 3},

        {.achievementNames = {"reflect", "no-gun"}, .keys = one, .pattern = formatLanePattern("...."), .pilot = Idle,
         .driveTicks = 80, .mode = expedition, .origin = Generated, .upgrades = {Upgrade::Mirror}},
        {.achievementNames = {"ricochet"}, .keys = wave("8 basic") + "objective: survive 30",
         .pattern = ". . *.......@ ........@ @@@@@@..@ .....@C.@ .....@..@ .....@1", .pilot = Salvo, .driveTicks = 50,
         .mode = expedition, .origin = Generated, .upgrades = {Upgrade::Seeker}},
        {.achievementNames = {"beam", "burst"}, .keys = wave("4 basic"), .pattern = "* . * . * . * . . . C . 1",
         .pilot = Salvo, .driveTicks = 50, .mode = expedition, .origin = Generated, .upgrades = {Upgrade::Railgun}},
        {.achievementNames = {"ram"}, .keys = wave("8 basic") + "objective: survive 30\nlives: 9", .pattern = lane,
         .pilot = Patrol, .mode = expedition, .origin = Generated, .upgrades = {Upgrade::Ram}},
        {.achievementNames = {"mines"}, .keys = wave("8 basic") + "objective: survive 60\nlives: 9", .pattern = lane,
         .pilot = Patrol, .mode = expedition, .origin = Generated, .upgrades = {Upgrade::Mines}},
        {.achievementNames = {"weapons"}, .keys = wave("20 basic"), .pattern = "*.......*", .pilot = Expert,
         .mode = expedition, .origin = Generated,
         .upgrades = {Upgrade::Drone, Upgrade::Mortar, Upgrade::Seeker, Upgrade::Lightning, Upgrade::Shrapnel, Upgrade::Hijack}},
        {.achievementNames = {"mastery", "all-masteries"}, .keys = one, .pattern = lane, .mode = expedition,
         .origin = Generated, .gameCount = upgradeFamilyCount,
         .prepare = [](SessionState& state, int gameIndex) {
             const auto family = static_cast<UpgradeFamily>(gameIndex);
             Loadout& loadout = state.playerStates[0].loadout;
             for (const Upgrade upgrade : allUpgrades)
                 if (getUpgradeInfo(upgrade).family == family && !hasMastery(loadout, family)) loadout.add(upgrade);
         }},

        {.achievementNames = {"first-act", "risky-roads", "last-hit-point", "all-chassis"}, .keys = one, .pattern = lane,
         .mode = expedition, .origin = Generated, .gameCount = chassisCount,
         .prepare = [](SessionState& state, int gameIndex) {
             skipToExpeditionStage(state, 2 * level::stagesPerAct);
             state.matchInfo.expedition.value().base.hitPoints = 1;
             state.playerStates[0].loadout = createLoadout(static_cast<Chassis>(gameIndex));
         }},
        {.achievementNames = {"expedition", "unhurt-base", "tier-3", "tier-5"}, .keys = one, .pattern = clockLane,
         .driveTicks = 50, .mode = expedition, .origin = Generated,
         .prepare = [](SessionState& state, int) {
             skipToExpeditionStage(state, level::expeditionStageCount);
             state.matchInfo.expedition.value().config.tier = level::maxTier;
         }},
        {.achievementNames = {"daily-boss", "three-dailies"}, .keys = one, .pattern = lane, .mode = expedition,
         .origin = Generated, .gameCount = 3,
         .prepare = [](SessionState& state, int gameIndex) {
             skipToExpeditionStage(state, level::stagesPerAct);
             state.matchInfo.expedition.value().config.dailyDate = 2027'01'01 + gameIndex;
         }},
    };
    // clang-format on
}

} // namespace tankcity::test
