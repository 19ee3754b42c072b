#pragma once

#include "tankcity/store/legend_saving.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

namespace tankcity::ui {

using store::LegendRequest;

// Returns nullopt unless `file` has an error that a legend can fix. It reads the file again.
std::optional<LegendRequest> findLegendRequest(const store::LevelFile& file);

// The same for a pasted text.
std::optional<LegendRequest> findPastedLegendRequest(std::string_view text);

// Receives the file that is now a valid level, which may be a new copy. Its result ends the scene.
using LegendSavedHandler = std::function<SceneTransition(const std::filesystem::path& levelFile)>;

// What the LegendSavedHandler does, which the prompt for saving names.
enum class LegendOutcome : std::uint8_t { Play, Return };

// Asks what each symbol of the grid is, and saves the answer. UiAction::Back pops the scene. `request` must
// be a result of the functions above.
ScenePtr createLegendScene(SceneIo io, const store::GamePaths& paths, LegendRequest request,
                           LegendOutcome outcome, LegendSavedHandler onSaved);

} // namespace tankcity::ui
