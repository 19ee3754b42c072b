#pragma once

#include "app/app_driver.hpp"

#include <span>

namespace tankcity::test {

// Takes a new AppDriver from the title to one scene.
struct SceneSetup {
    std::string_view sceneFile; // the stem of the scene's source file
    void (*open)(AppDriver& game);
};

// At least one for each file in src/ui/scenes and src/editor/scenes. Call writeSceneFixtures() first.
std::span<const SceneSetup> getSceneSetups();

// Writes a user's level, an arena, a pack with an invalid and a doubtful level, and a replay. Returns their
// paths.
std::vector<std::filesystem::path> writeSceneFixtures(AppDriver& game, Seed seed);

} // namespace tankcity::test
