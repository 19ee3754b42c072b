#pragma once

#include "tankcity/editor/editor_services.hpp"
#include "tankcity/editor/editor_state.hpp"
#include "tankcity/match/match_config.hpp"

namespace tankcity::ui::editor {

// Plays the level of `state` once, with no score, saved game or replay. `playStart` replaces player 1's spawn
// point for this game; without it, a win can become the author's time.
ScenePtr createEditorPlayScene(SceneIo io, const EditorServices& services, EditorStatePtr state,
                               const match::MatchConfig& config, std::optional<Cell> playStart);

} // namespace tankcity::ui::editor
