#pragma once

#include "tankcity/ui/library_services.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Lists the packs and the loose levels, one pack's levels, or the results of a search.
ScenePtr createLevelBrowserScene(SceneIo io, const LibraryServices& services,
                                 const BrowserLocation& location);

} // namespace tankcity::ui
