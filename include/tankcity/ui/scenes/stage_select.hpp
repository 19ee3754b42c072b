#pragma once

#include "tankcity/store/score_store.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

namespace tankcity::ui {

// Shows the stages of `session` as pictures, a chapter at a time, and calls onSelect(stageNumber). A chapter
// is a run of stages with one theme. Arenas have pages instead.
ScenePtr createStageSelectScene(SceneIo io, const store::ScoreStore& scores,
                                const match::GameSession& session, const match::Roster& roster,
                                std::function<void(int)> onSelect);

} // namespace tankcity::ui
