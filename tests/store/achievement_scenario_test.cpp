#include "store/scenario_player.hpp"
#include "tankcity/store/achievement_log.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

using PlayedStages = std::vector<PlayedScenarioStage>;
using AchievementNames = std::set<std::string_view>;

// Returns all that `stages` earn.
AchievementNames listEarnedNames(const PlayedStages& stages, const std::vector<int>& earlierKeys = {}) {
    store::AchievementLog log;
    log.records["all-bosses"].keys.insert_range(earlierKeys);
    for (const PlayedScenarioStage& stage : stages)
        for (const match::AchievementMeasure& measure : measureAchievements(stage.toFinishedStage()))
            log.addMeasure(measure, 1);
    AchievementNames names;
    for (const match::AchievementInfo& achievement : match::listAchievements())
        if (log.findTimestamp(achievement)) names.insert(achievement.name);
    return names;
}

std::vector<std::string_view> listMissingNames(const AchievementScenario& scenario,
                                               const PlayedStages& stages) {
    std::vector<std::string_view> names = scenario.achievementNames;
    std::erase_if(names, [earned = listEarnedNames(stages, scenario.earlierKeys)](std::string_view name) {
        return earned.contains(name);
    });
    return names;
}

struct Disqualifier {
    std::string_view name;
    void (*apply)(PlayedScenarioStage& stage);
};

constexpr auto disqualifiers = std::to_array<Disqualifier>({
    {"assisted", [](PlayedScenarioStage& stage) { stage.setup.matchInfo.isAssisted = true; }},
    {"a bot's slot",
     [](PlayedScenarioStage& stage) {
         stage.setup.matchInfo.players[0].controller = match::ControllerType::Bot;
     }},
    {"a bot drove the slot",
     [](PlayedScenarioStage& stage) {
         stage.participation.absences[0] = {{0, stage.completion.result.ticks}};
     }},
    {"a remote player, or a spectator", [](PlayedScenarioStage& stage) { stage.participation.isLocal = {}; }},
    {"no input log", [](PlayedScenarioStage& stage) { stage.summary = summarizeStage(stage.setup, {}); }},
});

} // namespace

TEST_CASE("Each achievement is earned by its scenario, unless it is assisted or somebody else drives") {
    AchievementNames coveredNames;
    for (const AchievementScenario& scenario : listAchievementScenarios()) {
        CAPTURE(scenario.achievementNames);
        coveredNames.insert_range(scenario.achievementNames);
        // The enemies act at random, so a scenario must succeed with one of several seeds.
        PlayedStages stages = playScenario(scenario, 1);
        for (Seed seed = 2; seed <= 20 && !listMissingNames(scenario, stages).empty(); ++seed)
            stages = playScenario(scenario, seed);
        CHECK(listMissingNames(scenario, stages) == std::vector<std::string_view>{});

        for (const Disqualifier& disqualifier : disqualifiers) {
            CAPTURE(disqualifier.name);
            PlayedStages changed = stages;
            std::ranges::for_each(changed, disqualifier.apply);
            CHECK(listEarnedNames(changed, scenario.earlierKeys) == AchievementNames{});
        }
        for (PlayedScenarioStage& stage : stages) stage.origin = match::LevelOrigin::Custom;
        const AchievementNames customNames{"author-time", "custom-level", "custom-pack", "online"};
        CHECK(std::ranges::includes(customNames, listEarnedNames(stages, scenario.earlierKeys)));
    }

    AchievementNames names;
    for (const match::AchievementInfo& achievement : match::listAchievements()) {
        CAPTURE(achievement.name);
        CHECK(names.insert(achievement.name).second);
        CHECK(coveredNames.contains(achievement.name) == (achievement.measure != nullptr));
    }
}

TEST_CASE("A plain win earns no achievement that asks for more") {
    AchievementScenario scenario{
        {}, "enemies: 1 basic\nlegend: C=clock", formatLanePattern("..C"), ScenarioPilot::Aim, 50};
    // The scenario's player sets hasBeatenAuthor.
    AchievementNames expected{"first-win", "flawless", "author-time"};
    CHECK(listEarnedNames(playScenario(scenario, 1)) == expected);
    for (const GameMode mode : {GameMode::Endless, GameMode::Expedition}) {
        scenario.mode = mode;
        CHECK(listEarnedNames(playScenario(scenario, 1)) == expected);
    }
}

TEST_CASE("A wall that was rebuilt is not intact") {
    const match::StageSetup setup = match::createInitialSetup(
        createLevel("....E . ....## . . ....1 . . ....V", "enemies: 1 basic at 20s\nlegend: V=shovel"),
        match::createMatchConfig(GameMode::Campaign, {}, {}, 1));
    std::vector<Inputs> inputLog(120);
    CHECK(summarizeStage(setup, inputLog).isWallIntact);
    inputLog.push_back({{Input{std::nullopt, Trigger::Pressed}}});
    inputLog.resize(240, {{Input{Down, Trigger::Released}}});
    const match::StageSummary summary = summarizeStage(setup, inputLog);
    REQUIRE(summary.players[0].powerUpCount == 1);
    CHECK_FALSE(summary.isWallIntact);
}

TEST_CASE("A heavy shell does not earn the achievement for three stars") {
    const AchievementScenario scenario{.achievementNames = {},
                                       .keys = "enemies: 1 basic",
                                       .pattern = formatLanePattern("@."),
                                       .mode = GameMode::Expedition,
                                       .upgrades = {Upgrade::HeavyShell}};
    const PlayedStages stages = playScenario(scenario, 1);
    REQUIRE(listStagePlays(stages[0].toFinishedStage())
                .at(0)
                .countTrackedActions(match::TrackedActionType::SteelBroken) > 0);
    CHECK_FALSE(listEarnedNames(stages).contains("steel"));
}

TEST_CASE("A win needs half of an equal share of the team's damage") {
    const AchievementScenario scenario{.achievementNames = {},
                                       .keys = "enemies: 1 basic\nlegend: C=clock",
                                       .pattern = formatLanePattern("..C"),
                                       .driveTicks = 50,
                                       .roster = {.partnerCount = 1}};
    const PlayedStages stages = playScenario(scenario, 1);
    for (const int partnerDamage : {0, 3, 4}) {
        PlayedStages changed = stages;
        std::vector<match::TrackedAction>& actions = changed[0].summary.actions;
        actions.insert(actions.begin(), static_cast<std::size_t>(partnerDamage),
                       {match::TrackedActionType::Damage, 1});
        CHECK(listEarnedNames(changed).contains("first-win") == (partnerDamage <= 3));
    }

    // Player 2 is now a human, who has stood still while a bot won.
    PlayedStages swapped = stages;
    swapped[0].setup.matchInfo.players = {{match::ControllerType::Bot}, {match::ControllerType::Local}};
    swapped[0].participation.isLocal = {{false, true}};
    CHECK(listEarnedNames(swapped) == AchievementNames{});
}

TEST_CASE("An absence discards only the tracked actions in it and in the two seconds after it") {
    PlayedStages stages = playScenario(
        {{}, "enemies: 1 basic at 5s\nlegend: C=clock", formatLanePattern("..C"), ScenarioPilot::Aim, 50}, 1);
    const std::vector<match::TrackedAction>& actions = stages[0].summary.actions;
    const auto kill = std::ranges::find(actions, match::TrackedActionType::Kill, &match::TrackedAction::type);
    REQUIRE(kill != actions.end());
    const auto isKillCounted = [&](match::TickRange absence) {
        stages[0].participation.absences[0] = {{0, 1}, absence};
        return listStagePlays(stages[0].toFinishedStage()).at(0).stats.killCount == 1;
    };
    CHECK(isKillCounted({1, kill->tick - 2 * ticksPerSecond}));
    CHECK_FALSE(isKillCounted({1, kill->tick - 2 * ticksPerSecond + 1}));
    CHECK_FALSE(isKillCounted({kill->tick, kill->tick + 1}));
    CHECK(isKillCounted({kill->tick + 1, kill->tick + 2}));
}
