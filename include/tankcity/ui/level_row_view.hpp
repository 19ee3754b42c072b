#pragma once

#include "tankcity/ui/browser_rows.hpp"
#include "tankcity/ui/scroll_list.hpp"

// The rows of the lists of levels and packs.
namespace tankcity::ui {

// Returns the level's name, or the file's if it has no level.
std::string getDisplayName(const store::LevelFile& file);

// Draws the thumbnail, `title`, and the error, the first warning or else `subtitle`.
void drawLevelRow(DrawList& list, const ScrollList::Row& row, const store::LevelFile& file,
                  std::string_view title, std::string_view subtitle);

struct BrowserRowState {
    bool isSearchResult = false;
    std::size_t clearedCount = 0; // among the row's levels
};

void drawBrowserRow(DrawList& list, const ScrollList::Row& visibleRow, const store::LevelCatalog& catalog,
                    const BrowserRow& row, BrowserRowState state);

} // namespace tankcity::ui
