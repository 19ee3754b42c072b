#pragma once

#include "tankcity/store/pack_install.hpp"
#include "tankcity/ui/library_editor.hpp"

// The dialogs that install and update packs.
namespace tankcity::ui {

// Offers to install, update or only play the archive of `plan`. A game starts at `stageNumber`, if the pack
// has that many stages.
ScenePtr createInstallDialog(SceneIo io, const LibraryServices& services, const store::InstallPlan& plan,
                             std::optional<int> stageNumber = std::nullopt);

// Offers to replace the older of two versions that are both among the user's levels. `editor` must outlive
// the result.
ScenePtr createUpdateDialog(LibraryEditor& editor, const store::InstallPlan& plan);

} // namespace tankcity::ui
