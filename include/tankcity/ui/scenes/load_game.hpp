#pragma once

#include "tankcity/store/save_store.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Lists the saved games, to continue or to delete.
ScenePtr createLoadGameScene(SceneIo io, store::SaveStore& saves);

} // namespace tankcity::ui
