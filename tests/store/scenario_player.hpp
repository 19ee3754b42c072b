#pragma once

#include "store/achievement_scenarios.hpp"
#include "support/catch.hpp"
#include "tankcity/bot/bot.hpp"

namespace tankcity::test {

// A stage of a scenario, with all that a match::FinishedStage refers to.
struct PlayedScenarioStage {
    match::StageCompletion completion;
    match::StageSetup setup;
    match::StageSummary summary;
    match::Participation participation;
    match::LevelOrigin origin;

    // The application supplies the two flags, which tests/app/achievement_flow_test.cpp checks.
    match::FinishedStage toFinishedStage() const {
        return {completion, setup, summary, participation, origin, true, true};
    }
};

inline Input aimAtTargetInLine(const PlayerTank& player, const World& world) {
    std::vector<Point> targets;
    for (const EnemyTank& enemy : world.enemies)
        if (enemy.isActive()) targets.push_back(enemy.getCenter());
    for (const TeamId team : listTeams(world.mode))
        if (world.getModeDefinition().isCompetitive() && world.bases[team].isAlive())
            targets.push_back(world.layout.getBaseCell(team).getBlockRect().getCenter());
    for (const Point target : targets) {
        const Point offset = target - player.getCenter();
        if (offset.x != 0 && offset.y != 0) continue;
        const Direction direction =
            offset.x == 0 ? (offset.y < 0 ? Up : Down) : (offset.x < 0 ? Left : Right);
        return direction == player.getFacing() ? Input{std::nullopt, Trigger::Pressed}
                                               : Input{direction, Trigger::Released};
    }
    return {};
}

inline Input getScenarioInput(const AchievementScenario& scenario, const PlayerTank& player,
                              const World& world, bot::Bot& expert) {
    if (world.tick < scenario.driveTicks) return {Up, Trigger::Released};
    switch (scenario.pilot) {
    case ScenarioPilot::Idle: break;
    case ScenarioPilot::Aim: return aimAtTargetInLine(player, world);
    case ScenarioPilot::Salvo: return {std::nullopt, world.tick < 300 ? Trigger::Released : Trigger::Held};
    case ScenarioPilot::Patrol: return {world.tick % 120 < 50 ? Up : Down, Trigger::Released};
    case ScenarioPilot::Expert: return expert.computeInput(world);
    }
    return {};
}

// The bots' tanks stand still. It stops after two minutes.
inline PlayedScenarioStage playScenarioStage(const AchievementScenario& scenario,
                                             const match::GameSession& session) {
    const match::StageSetup setup = session.createStageSetup();
    World world = setup.createWorld();
    bot::Bot expert{{}};
    std::vector<Inputs> inputLog;
    for (Events events; !world.isOver() && world.tick < 120 * ticksPerSecond;) {
        Inputs& inputs = inputLog.emplace_back();
        for (const PlayerTank& player : world.players)
            if (!session.getPlayers()[player.getIndex()].isBot())
                inputs[player.getIndex()] = getScenarioInput(scenario, player, world, expert);
        advanceWorld(world, inputs, events);
    }
    // Any other human is at another machine.
    return {session.finishStage(StageResult{world}),
            setup,
            summarizeStage(setup, inputLog),
            {.isLocal = {{true}}, .isOnline = scenario.roster.humanCount > 1},
            scenario.origin};
}

inline std::vector<PlayedScenarioStage> playScenario(const AchievementScenario& scenario, Seed seed) {
    const auto level = std::make_shared<const Level>(createLevel(scenario.pattern, scenario.keys));
    const bool isList = getStageSource(scenario.mode) == StageSource::List;
    const std::vector<match::Stage> stages(gameModeDefinitions[scenario.mode].generatesStages() ? 0U
                                           : isList ? static_cast<unsigned>(scenario.stageCount)
                                                    : 1U,
                                           {level});
    std::vector<PlayedScenarioStage> played;
    for (int gameIndex = 0; gameIndex < scenario.gameCount; ++gameIndex) {
        match::SessionState state =
            match::GameSession{
                createMatchConfig(scenario.mode, scenario.roster, {.difficulty = scenario.difficulty}, seed),
                stages}
                .getState();
        for (const Upgrade upgrade : scenario.upgrades) state.playerStates[0].loadout.add(upgrade);
        if (scenario.prepare != nullptr) scenario.prepare(state, gameIndex);
        match::GameSession session{state};
        for (int stageIndex = 0; stageIndex < scenario.stageCount; ++stageIndex) {
            session.setLevel(*level);
            session = played.emplace_back(playScenarioStage(scenario, session)).completion.after;
            if (played.back().completion.isGameFinished()) break;
        }
    }
    return played;
}

} // namespace tankcity::test
