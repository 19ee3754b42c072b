#pragma once

#include "tankcity/store/level_catalog.hpp"
#include "tankcity/ui/library_services.hpp"

// The player's records, for the current players and options, of the levels that a catalog has read.
namespace tankcity::ui {

store::LevelRecord findLevelRecord(const LibraryServices& services, const store::LevelCatalog& catalog,
                                   std::size_t fileIndex);

// Returns the number of cleared levels in each pack.
std::vector<std::size_t> countClearedLevels(const LibraryServices& services,
                                            const store::LevelCatalog& catalog);

} // namespace tankcity::ui
