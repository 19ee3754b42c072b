#pragma once

#include "tankcity/store/game_paths.hpp"
#include "tankcity/store/save_store.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui {

// The kinds of game that a host can offer. Each opens the scene that selects such a game offline.
ScenePtr createOnlineGamesScene(SceneIo io, SessionFactory& sessions, const store::GamePaths& paths,
                                const store::SaveStore& saves);

} // namespace tankcity::ui
