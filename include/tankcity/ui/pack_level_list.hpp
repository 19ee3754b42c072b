#pragma once

#include "tankcity/store/level_catalog.hpp"
#include "tankcity/ui/scroll_list.hpp"

namespace tankcity::ui {

// The levels of one pack in a scrolling list, which follows changes to the files, and in which the player
// can move a level with the keys or by dragging it.
class PackLevelList {
public:
    static constexpr Rect panel{3, 29, 236, 166};

    explicit PackLevelList(std::filesystem::path directory);

    const store::Pack& getPack() const { return pack_; }
    store::LevelCatalog& getCatalog() { return catalog_; }
    const store::LevelCatalog& getCatalog() const { return catalog_; }

    // The catalog's index of the file in each row.
    const std::vector<std::size_t>& getFileIndices() const { return fileIndices_; }
    std::size_t getSelectedFileIndex() const { return fileIndices_[list_.getCursor()]; }
    const store::LevelFile* findSelectedFile() const;

    bool isFullyRead() const { return isFullyRead_; }

    // Reads more files, and merges the results of the background scan. Call once on each tick, except during
    // a move.
    void updateCatalog();

    // Scans at once. Selects `pathToSelect`, or else a file that is new, or else keeps the selection.
    void rescan(const std::filesystem::path& pathToSelect);

    enum class Event : std::uint8_t { None, Activated, Moved };

    // After Event::Moved, getFileIndices() has the new order, which the caller must save.
    Event handleInput(std::optional<UiAction> action, const MouseState& mouse, AudioCommands& audio);

    // Makes the selected level follow the cursor, until the move is confirmed or cancelled.
    void beginMove() { move_ = Move{list_.getCursor()}; }
    bool isMoving() const { return move_.has_value(); }

    const ScrollList& getScrollList() const { return list_; }

private:
    struct Move {
        std::size_t originRow;
        std::optional<int> pointerY{}; // during a drag
        int elapsedTicks = 0;
    };

    // The left button is down on a row, which is either a click or the start of a drag.
    struct Press {
        bool wasRowSelected;
    };

    std::filesystem::path getSelectedPath() const;
    void listFiles(const std::filesystem::path& pathToSelect);
    void readVisibleFiles();
    Event updateMove(Move& move, std::optional<UiAction> action, const MouseState& mouse,
                     AudioCommands& audio);
    void moveRow(std::size_t fromRow, std::size_t toRow);

    store::Pack pack_;
    store::LevelCatalog catalog_;
    std::vector<std::size_t> fileIndices_;
    ScrollList list_{panel, {30, 30}};
    std::optional<Move> move_;
    std::optional<Press> press_;
    bool isFullyRead_ = false;
    int elapsedTicks_ = 0;
};

} // namespace tankcity::ui
