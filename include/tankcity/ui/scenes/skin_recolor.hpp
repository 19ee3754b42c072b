#pragma once

#include "tankcity/render/skin.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

namespace tankcity::ui {

// Shifts the colors of `image`, which is that of `slot`. It calls `onSave` with the result, and pops.
ScenePtr createSkinRecolorScene(SceneIo io, const render::SkinSlot& slot, render::Image image,
                                std::function<void(const render::Image&)> onSave);

} // namespace tankcity::ui
