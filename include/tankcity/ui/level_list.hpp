#pragma once

#include "tankcity/ui/browser_rows.hpp"
#include "tankcity/ui/scene_frame.hpp"
#include "tankcity/ui/scroll_list.hpp"
#include "tankcity/ui/text_field.hpp"

namespace tankcity::ui {

// A searchable list of all packs and loose levels, or of one pack's levels, which follows changes to the
// files. It is the left half of the screen, and the search field at the top right.
class LevelList {
public:
    static constexpr Rect listPanel{3, 29, 186, 166};
    static constexpr Rect searchPanel{191, 4, 190, 23};

    enum class CommandRows : std::uint8_t { Omitted, Listed };

    // `paths` must outlive this object.
    LevelList(const store::GamePaths& paths, CommandRows commandRows);

    store::LevelCatalog& getCatalog() { return catalog_; }
    const store::LevelCatalog& getCatalog() const { return catalog_; }

    const BrowserRow& getSelectedRow() const { return rows_[list_.getCursor()]; }
    std::filesystem::path getSelectedPath() const { return getPath(getSelectedRow()); }
    const store::LevelFile* findSelectedFile() const;
    const sim::Level* findSelectedLevel() const;
    const store::LevelPack* findOpenPack() const;

    // Returns the selected pack, the pack of the selected file, or the open pack.
    const store::LevelPack* findCurrentPack() const;

    // Always false with CommandRows::Omitted.
    bool isOpenPackEditable() const { return rows_.back().type == BrowserRow::Type::EditPack; }

    bool isSearching() const { return !search_.getText().empty(); }

    const std::string& getSearchText() const { return search_.getText(); }
    void undoSearchEdit();
    bool hasTextSelection() const { return search_.hasSelection(); }

    enum class CatalogChange : std::uint8_t { None, FilesRead, FilesChanged };

    // Reads more files, and merges the results of the background scan. Call once on each tick.
    CatalogChange updateCatalog();

    // Handles the search and the cursor, and opens a pack. Returns whether another row was activated.
    bool handleInput(std::optional<UiAction> action, input::InputState& input, AudioCommands& audio);

    // Ends the search, or else closes the open pack. Returns false if there is neither.
    bool navigateUp();

    // Scans at once, and keeps the selection.
    void rescan();

    // Selects a pack or a file, ending the search and opening the file's pack if necessary. Returns false if
    // the catalog has neither at `path`.
    bool selectPath(const std::filesystem::path& path);

    // Draws the open pack's title, or else `title`, and leaves the last `reservedWidth` pixels free.
    void drawHeading(DrawList& list, std::string_view title, int reservedWidth = 0) const;

    // Draws on searchPanel, whose last `reservedWidth` pixels stay free.
    void drawSearchField(SceneFrame& frame, int reservedWidth) const;

    void drawRows(DrawList& list, auto drawRow) const {
        list_.draw(list,
                   [&](const ScrollList::Row& visibleRow) { drawRow(visibleRow, rows_[visibleRow.index]); });
    }

private:
    // Identifies a row across a change of the catalog's indices.
    struct RowKey {
        BrowserRow::Type type = BrowserRow::Type::NoMatch;
        std::filesystem::path path{};
    };

    RowKey getSelectedKey() const { return {getSelectedRow().type, getSelectedPath()}; }
    const std::filesystem::path& getPath(const BrowserRow& row) const;
    void addCommandRows();
    void listRows(const RowKey& selection);
    void listRowsFromTop(const RowKey& selection);
    void readVisibleFiles();

    const store::GamePaths& paths_;
    CommandRows commandRows_;
    store::LevelCatalog catalog_;
    std::filesystem::path openPackDirectory_;
    TextField search_{26};
    mutable Rect searchRect_;      // as it was last drawn, which is what a click refers to
    std::vector<BrowserRow> rows_; // never empty
    ScrollList list_{listPanel, {30, 30}};
    int elapsedTicks_ = 0;
};

// The interval between a scene's calls of LevelCatalog::refresh().
inline constexpr int catalogRefreshTicks = 30;

// Bounds the passes of reading the visible files and removing the notes among them, in one tick.
inline constexpr int maxNoteRemovalPassCount = 8;

} // namespace tankcity::ui
