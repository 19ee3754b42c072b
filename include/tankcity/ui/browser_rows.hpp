#pragma once

#include "tankcity/store/level_catalog.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/session_factory.hpp"

#include <span>
#include <vector>

// Which rows the level browser lists, and which game a row starts.
namespace tankcity::ui {

struct BrowserRow {
    // The types after File stand for commands. NoMatch replaces an empty list.
    enum class Type : std::uint8_t { Pack, File, NewLevel, NewPack, InstallPack, EditPack, NoMatch };

    Type type = Type::NoMatch;
    std::size_t index = 0; // among the catalog's packs or files
};

// Returns the packs and the files that match `query`. Without a query, returns the files of `openPack`, or if
// that is null all packs and loose files.
std::vector<BrowserRow> listBrowserRows(const store::LevelCatalog& catalog, const store::LevelPack* openPack,
                                        std::string_view query);

// Returns the indices of the files in the pack of `fileIndex`, or only that index for a loose file.
std::vector<std::size_t> listPackFileIndices(const store::LevelCatalog& catalog, std::size_t fileIndex);

// Calls `onLoaded` with a game that starts at `fileIndex`, which must be a valid level among
// `packFileIndices`. Its stages are those of them that have the same mode. The result is loadLevelFiles()'s.
SceneTransition loadPackSession(SceneIo io, SessionFactory& sessions, const store::LevelCatalog& catalog,
                                std::span<const std::size_t> packFileIndices, std::size_t fileIndex,
                                std::function<SceneTransition(match::GameSession)> onLoaded);

} // namespace tankcity::ui
