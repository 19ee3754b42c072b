#include "tankcity/ui/pack_level_list.hpp"

#include "tankcity/ui/level_list.hpp"

#include <algorithm>
#include <ranges>
#include <unordered_set>
#include <utility>

namespace tankcity::ui {

PackLevelList::PackLevelList(std::filesystem::path directory)
    : pack_(store::readPack(directory)), catalog_({std::move(directory)}) {
    listFiles({});
    readVisibleFiles();
}

const store::LevelFile* PackLevelList::findSelectedFile() const {
    return fileIndices_.empty() ? nullptr : &catalog_.getFiles()[getSelectedFileIndex()];
}

std::filesystem::path PackLevelList::getSelectedPath() const {
    const store::LevelFile* file = findSelectedFile();
    return file != nullptr ? file->getPath() : std::filesystem::path{};
}

// The files of subdirectories, which are packs of their own, are left out.
void PackLevelList::listFiles(const std::filesystem::path& pathToSelect) {
    std::size_t cursor = list_.getCursor();
    fileIndices_.clear();
    for (std::size_t index = 0; index < catalog_.getFiles().size(); ++index) {
        if (catalog_.findPack(index) != nullptr) continue;
        if (catalog_.getFiles()[index].getPath() == pathToSelect) cursor = fileIndices_.size();
        fileIndices_.push_back(index);
    }
    list_.reset(fileIndices_.size(), cursor);
    isFullyRead_ = false;
}

// During a move the indices must not shift, so notes stay until it ends.
void PackLevelList::readVisibleFiles() {
    for (int passCount = 0; passCount < maxNoteRemovalPassCount; ++passCount) {
        const std::filesystem::path selectedPath = getSelectedPath();
        list_.forEachVisibleRow(
            [&](const ScrollList::Row& row) { catalog_.readFile(fileIndices_[row.index]); });
        if (isMoving() || !catalog_.removeNotes()) return;
        listFiles(selectedPath);
    }
}

void PackLevelList::updateCatalog() {
    const std::filesystem::path selectedPath = getSelectedPath();
    if (++elapsedTicks_ % catalogRefreshTicks == 0 && catalog_.refresh()) {
        pack_ = store::readPack(pack_.directory);
        listFiles(selectedPath);
    }
    isFullyRead_ = !catalog_.loadNextBatch();
    readVisibleFiles();
}

void PackLevelList::rescan(const std::filesystem::path& pathToSelect) {
    const auto getNativePath = [](const store::LevelFile& file) { return file.getPath().native(); };
    const std::unordered_set oldPaths{std::from_range,
                                      catalog_.getFiles() | std::views::transform(getNativePath)};
    std::filesystem::path selectedPath = getSelectedPath();
    pack_ = store::readPack(pack_.directory);
    catalog_.rescan();
    for (const store::LevelFile& file : catalog_.getFiles())
        if (!oldPaths.contains(file.getPath().native())) selectedPath = file.getPath();
    listFiles(pathToSelect.empty() ? selectedPath : pathToSelect);
    readVisibleFiles();
}

PackLevelList::Event PackLevelList::handleInput(std::optional<UiAction> action, const MouseState& mouse,
                                                AudioCommands& audio) {
    if (move_) return updateMove(*move_, action, mouse, audio);
    const bool isActivated = list_.update(action, mouse, audio);
    readVisibleFiles();
    if (mouse.clickedAt)
        press_ = list_.findRowAt(*mouse.clickedAt).transform([&](std::size_t) { return Press{isActivated}; });
    if (!press_) return isActivated ? Event::Activated : Event::None;
    if (mouse.draggedTo && list_.findNearestRow(mouse.draggedTo->y) != list_.getCursor()) {
        press_.reset();
        return updateMove(move_.emplace(list_.getCursor(), mouse.draggedTo->y), {}, mouse, audio);
    }
    // The release is missed if another scene was on top.
    const bool wasRowSelected = press_->wasRowSelected;
    if (mouse.isReleased || action) press_.reset();
    return (mouse.isReleased && wasRowSelected) || action == UiAction::Confirm ? Event::Activated
                                                                               : Event::None;
}

PackLevelList::Event PackLevelList::updateMove(Move& move, std::optional<UiAction> action,
                                               const MouseState& mouse, AudioCommands& audio) {
    constexpr int autoScrollTicks = 8;
    const std::size_t oldRow = list_.getCursor();
    bool isFinished = action == UiAction::Confirm || action == UiAction::Secondary;
    if (action == UiAction::Back) {
        moveRow(oldRow, move.originRow);
        isFinished = true;
    } else if (move.pointerY) {
        const int pointerY = mouse.draggedTo ? mouse.draggedTo->y : *move.pointerY;
        const bool isOutside = !panel.inflate(-8).containsPoint({panel.getCenter().x, pointerY});
        move.pointerY = pointerY;
        if (move.elapsedTicks++ % autoScrollTicks == 0 || !isOutside || mouse.isReleased)
            moveRow(oldRow, list_.findNearestRow(pointerY));
        if (list_.getCursor() != oldRow) audio.play(SoundEffect::MenuMove);
        isFinished |= mouse.isReleased;
    } else {
        list_.update(action, mouse, audio);
        moveRow(oldRow, list_.getCursor());
        isFinished |= mouse.clickedAt && list_.findRowAt(*mouse.clickedAt);
    }
    readVisibleFiles();
    if (!isFinished) return Event::None;
    const bool hasMoved = list_.getCursor() != move.originRow;
    move_.reset();
    audio.play(hasMoved ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
    return hasMoved ? Event::Moved : Event::None;
}

void PackLevelList::moveRow(std::size_t fromRow, std::size_t toRow) {
    const std::size_t fileIndex = fileIndices_[fromRow];
    fileIndices_.erase(fileIndices_.begin() + static_cast<std::ptrdiff_t>(fromRow));
    fileIndices_.insert(fileIndices_.begin() + static_cast<std::ptrdiff_t>(toRow), fileIndex);
    list_.reset(fileIndices_.size(), toRow);
}

} // namespace tankcity::ui
