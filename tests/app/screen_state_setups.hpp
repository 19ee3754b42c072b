#pragma once

#include "app/scene_setups.hpp"

namespace tankcity::test {

// States that the arrows do not reach from getSceneSetups(), and that have rows of their own to visit.
std::span<const SceneSetup> getStateSetups();

// States that each show a message that no other state does. A tour draws them, and sends no input.
std::span<const SceneSetup> getMessageSetups();

// Runs the first of getSceneSetups() that is for `sceneFile`.
AppDriver& openSceneSetup(AppDriver& game, std::string_view sceneFile);

} // namespace tankcity::test
