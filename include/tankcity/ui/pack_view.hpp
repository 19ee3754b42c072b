#pragma once

#include "tankcity/store/level_catalog.hpp"
#include "tankcity/ui/common_types.hpp"

// Shows what a pack's manifest says.
namespace tankcity::ui {

inline constexpr std::size_t packThumbnailCount = 6;

// Returns the version as the player reads it: a manifest without one is version 1.
std::string getDisplayVersion(const store::Pack& pack);

// Returns "version 2, by Ada", or without an author "version 2".
std::string formatPackCredit(const store::Pack& pack);

// For the details panel. The manifest's error, its warnings and the description rotate as `tick` advances.
void drawPackDetails(DrawList& list, const Rect& bounds, const store::LevelCatalog& catalog,
                     const store::LevelPack& pack, int tick);

// Returns the first valid level among the first files at `path`, or null.
sim::LevelPtr loadPackPreview(const std::filesystem::path& path);

inline constexpr int packCardHeight = 5 * textLineHeight + 6;

// For a dialog. `preview` may be null.
void drawPackCard(DrawList& list, const Rect& bounds, const store::Pack& pack, std::size_t levelCount,
                  const sim::Level* preview);

} // namespace tankcity::ui
