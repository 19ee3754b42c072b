#pragma once

#include "support/level_text.hpp"
#include "tankcity/match/game_session.hpp"

namespace tankcity::test {

inline constexpr match::Roster oneHuman{};
inline constexpr match::Roster twoHumans{.humanCount = 2};
inline constexpr match::Roster humanWithBot{.partnerCount = 1};

// An empty field. Levels with different `pace` have different content ids.
inline match::Stage createStage(int pace = 1, std::filesystem::path sourcePath = {}) {
    const std::string keys = "name: Stage " + std::to_string(pace) + "\npace: " + std::to_string(pace);
    return {std::make_shared<const Level>(createLevel("", keys)), std::move(sourcePath)};
}

inline match::GameSession createCampaign(int stageCount, const match::Roster& roster = {}) {
    std::vector<match::Stage> stages;
    stages.reserve(static_cast<std::size_t>(stageCount));
    for (int stageNumber = 1; stageNumber <= stageCount; ++stageNumber)
        stages.push_back(createStage(stageNumber, "/pack/" + std::to_string(stageNumber)));
    return match::GameSession{match::createMatchConfig(GameMode::Campaign, roster, {}, 1), std::move(stages)};
}

inline match::GameSession createDuel(const match::Roster& roster) {
    Level level = createLevel("", "name: The Range");
    level.layout.bases.add({4, 0});
    applyLayout(level.layout, level.map);
    const auto arena = std::make_shared<const Level>(std::move(level));
    return match::GameSession{match::createMatchConfig(GameMode::Duel, roster, {}, 1), {{arena}}};
}

inline match::GameSession createEndlessGame(Seed seed) {
    return match::GameSession{match::createMatchConfig(GameMode::Endless, {}, {}, seed)};
}

// Finishes the current stage as if player N had scored points[N] in it.
inline match::StageCompletion finishStage(const match::GameSession& session,
                                          std::optional<TeamId> winningTeam, PerPlayer<int> points = {}) {
    StageResult result{session.createStageSetup().createWorld()};
    result.winningTeam = winningTeam;
    result.playerStates = session.getPlayerStates();
    for (int playerIndex = 0; playerIndex < result.playerStates.size(); ++playerIndex)
        result.playerStates[playerIndex].score += points[playerIndex];
    return session.finishStage(result);
}

} // namespace tankcity::test
