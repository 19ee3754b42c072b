#pragma once

#include "tankcity/store/save_store.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui {

ScenePtr createTitleScene(SceneIo io, SessionFactory& sessions, const store::GamePaths& paths,
                          store::SaveStore& saves);

} // namespace tankcity::ui
