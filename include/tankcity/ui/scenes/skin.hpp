#pragma once

#include "tankcity/store/game_paths.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/skin_library.hpp"

namespace tankcity::ui {

// Shows and changes one skin. Throws FileError if the built-in sprites cannot be read.
ScenePtr createSkinScene(SceneIo io, SkinServices services, const store::GamePaths& paths,
                         const OpenSkin& request);

} // namespace tankcity::ui
