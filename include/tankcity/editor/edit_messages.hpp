#pragma once

#include "tankcity/editor/piece_edits.hpp"

namespace tankcity::ui::editor {

// All return translated text.

std::string_view getPlacementErrorText(PlacementError error);

// `conflict` is a result of findConflictingObjective().
std::string_view getReplacementText(PlacementError conflict);

// Describes the mission, pieces and entry assignments of `before` that `after` lacks. Returns an empty string
// if there are none. For edits that remove them as a side effect.
std::string describeRemovedData(const sim::Level& before, const sim::Level& after);

} // namespace tankcity::ui::editor
