#pragma once

#include "support/catch.hpp"
#include "support/test_paths.hpp"
#include "support/test_sessions.hpp"

namespace tankcity::test {

// The files that saveRevision() changes.
inline constexpr std::array storedFileNames{"settings.json", "progress.json", "runs/run-000000000001.json"};

inline void clearStage(store::UserStores& stores, const std::string& levelName) {
    stores.scores.update([levelName](store::Progress& progress) {
        progress.recordStage("test:" + levelName, {}, match::PlayerConfig::Solo, {{100}, true});
    });
}

// A game of one stage that starts from `setup`.
inline match::GameSession createSession(const match::StageSetup& setup, match::SessionStats stats) {
    return match::GameSession{store::createSessionState({.stats = stats, .levelId = {}, .setup = setup})};
}

// Saves the game with id 1, and `killCount` to tell its saves apart.
inline void saveTestGame(store::UserStores& stores, int killCount) {
    static const match::StageSetup setup = createCampaign(1).createStageSetup();
    stores.saves.save(createSession(setup, {.id = 1, .killCount = killCount}), sim::FriendlyFire::Stun);
}

inline void saveRevision(store::UserStores& stores, int revision) {
    stores.settings.getSettings().musicVolume = revision % 100;
    stores.settings.save();
    clearStage(stores, std::to_string(revision));
    saveTestGame(stores, revision);
}

inline void saveFirstRevision(const TestPaths& testPaths) {
    store::UserStores stores{testPaths.paths};
    saveRevision(stores, 1);
}

} // namespace tankcity::test
