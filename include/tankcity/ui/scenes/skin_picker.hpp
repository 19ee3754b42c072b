#pragma once

#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/skin_library.hpp"

#include <functional>

namespace tankcity::ui {

struct SkinSlotChoice {
    std::string question;                       // translated
    std::vector<const render::SkinSlot*> slots; // not empty; a null one is the row "My own file"
    const render::SkinSlot* initialSlot = nullptr;
    std::function<void()> onOwnFile{}; // for the null slot
};

// A list of built-in sprites or sounds, with previews. It calls `onSelect`, and pops.
ScenePtr createSkinPickerScene(SceneIo io, SkinLibraryPtr library, SkinSlotChoice choice,
                               std::function<void(const render::SkinSlot&)> onSelect);

} // namespace tankcity::ui
