#include "tankcity/ui/level_list.hpp"

#include "tankcity/ui/pack_view.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui {

LevelList::LevelList(const store::GamePaths& paths, CommandRows commandRows)
    : paths_(paths), commandRows_(commandRows),
      catalog_({paths.gameLevels, paths.getUserLevelDirectory()}, paths.getStoryDirectory()) {
    listRows({});
    readVisibleFiles();
}

const store::LevelFile* LevelList::findSelectedFile() const {
    const BrowserRow& row = getSelectedRow();
    return row.type == BrowserRow::Type::File ? &catalog_.getFiles()[row.index] : nullptr;
}

const sim::Level* LevelList::findSelectedLevel() const {
    const store::LevelFile* file = findSelectedFile();
    return file != nullptr ? file->level.get() : nullptr;
}

const store::LevelPack* LevelList::findOpenPack() const {
    const auto pack =
        std::ranges::find(catalog_.getPacks(), openPackDirectory_, &store::LevelPack::directory);
    return pack != catalog_.getPacks().end() && !isSearching() ? &*pack : nullptr;
}

const store::LevelPack* LevelList::findCurrentPack() const {
    const auto [type, index] = getSelectedRow();
    if (type == BrowserRow::Type::Pack) return &catalog_.getPacks()[index];
    return type == BrowserRow::Type::File ? catalog_.findPack(index) : findOpenPack();
}

const std::filesystem::path& LevelList::getPath(const BrowserRow& row) const {
    static const std::filesystem::path emptyPath;
    if (row.type == BrowserRow::Type::Pack) return catalog_.getPacks()[row.index].directory;
    return row.type == BrowserRow::Type::File ? catalog_.getFiles()[row.index].getPath() : emptyPath;
}

void LevelList::addCommandRows() {
    using enum BrowserRow::Type;
    const store::LevelPack* pack = findOpenPack();
    if (pack == nullptr)
        rows_.insert(rows_.end(), {{NewLevel}, {NewPack}, {InstallPack}});
    else if (isEditableDirectory(pack->directory, paths_))
        rows_.push_back({EditPack});
}

// Without a row for `selection`, the cursor keeps its index.
void LevelList::listRows(const RowKey& selection) {
    rows_ = listBrowserRows(catalog_, findOpenPack(), search_.getText());
    if (commandRows_ == CommandRows::Listed && !isSearching()) addCommandRows();
    if (rows_.empty()) rows_.push_back({BrowserRow::Type::NoMatch});
    const auto selected = std::ranges::find_if(rows_, [&](const BrowserRow& row) {
        return row.type == selection.type && getPath(row) == selection.path;
    });
    list_.reset(rows_.size(), selected != rows_.end() ? static_cast<std::size_t>(selected - rows_.begin())
                                                      : list_.getCursor());
}

void LevelList::listRowsFromTop(const RowKey& selection) {
    list_.reset(0, 0);
    listRows(selection);
    readVisibleFiles();
}

void LevelList::readVisibleFiles() {
    for (int passCount = 0; passCount < maxNoteRemovalPassCount; ++passCount) {
        const RowKey selection = getSelectedKey();
        list_.forEachVisibleRow([&](const ScrollList::Row& visibleRow) {
            const BrowserRow& row = rows_[visibleRow.index];
            if (row.type == BrowserRow::Type::File) catalog_.readFile(row.index);
            if (row.type != BrowserRow::Type::Pack) return;
            const store::LevelPack& pack = catalog_.getPacks()[row.index];
            for (std::size_t offset = 0; offset < std::min(pack.fileCount, packThumbnailCount); ++offset)
                catalog_.readFile(pack.firstIndex + offset);
        });
        if (!catalog_.removeNotes()) return;
        listRows(selection);
    }
}

LevelList::CatalogChange LevelList::updateCatalog() {
    const RowKey selection = getSelectedKey();
    const bool isRefreshed = ++elapsedTicks_ % catalogRefreshTicks == 0 && catalog_.refresh();
    const bool hasLoadedMore = catalog_.loadNextBatch();
    const bool hasRemovedNotes = catalog_.removeNotes();
    if (isRefreshed || hasRemovedNotes || (hasLoadedMore && isSearching())) listRows(selection);
    readVisibleFiles();
    if (isRefreshed) return CatalogChange::FilesChanged;
    return hasLoadedMore || hasRemovedNotes ? CatalogChange::FilesRead : CatalogChange::None;
}

bool LevelList::handleInput(std::optional<UiAction> action, input::InputState& input, AudioCommands& audio) {
    const bool isSpace = input.getTypedText() == " ";
    const bool isLockedOut = isSpace && input.extendConfirmLockout(); // Space is a fire key
    if (isSpace && !isLockedOut && !isSearching())
        action = UiAction::Confirm; // as in every other menu
    else if (!isLockedOut && search_.handleInput(input, action, searchRect_, TextField::KeyPolicy::Shared))
        listRowsFromTop({});
    const bool isActivated = list_.update(action, input.mouse, audio);
    readVisibleFiles();
    if (!isActivated || getSelectedRow().type != BrowserRow::Type::Pack) return isActivated;
    audio.play(SoundEffect::MenuSelect);
    openPackDirectory_ = getSelectedPath();
    search_.clear();
    listRowsFromTop({});
    return false;
}

void LevelList::undoSearchEdit() {
    search_.undoEdit();
    listRowsFromTop({});
}

bool LevelList::navigateUp() {
    if (!isSearching() && findOpenPack() == nullptr) return false;
    const RowKey selection = isSearching()
                                 ? getSelectedKey()
                                 : RowKey{BrowserRow::Type::Pack, std::exchange(openPackDirectory_, {})};
    search_.clear();
    listRowsFromTop(selection);
    return true;
}

void LevelList::rescan() {
    const RowKey selection = getSelectedKey();
    catalog_.rescan();
    listRows(selection);
    readVisibleFiles();
}

bool LevelList::selectPath(const std::filesystem::path& path) {
    if (path.empty()) return false;
    if (path == getSelectedPath()) return true;
    const std::vector<store::LevelFile>& files = catalog_.getFiles();
    const auto file = std::ranges::find(files, path, &store::LevelFile::getPath);
    const bool isFile = file != files.end();
    if (!isFile && !std::ranges::contains(catalog_.getPacks(), path, &store::LevelPack::directory))
        return false;
    const store::LevelPack* pack =
        isFile ? catalog_.findPack(static_cast<std::size_t>(file - files.begin())) : nullptr;
    openPackDirectory_ = pack != nullptr ? pack->directory : std::filesystem::path{};
    search_.clear();
    listRows({isFile ? BrowserRow::Type::File : BrowserRow::Type::Pack, path});
    readVisibleFiles();
    return true;
}

void LevelList::drawHeading(DrawList& list, std::string_view title, int reservedWidth) const {
    const store::LevelPack* pack = findOpenPack();
    if (pack == nullptr) {
        drawText(list, {listPanel.getCenter().x - reservedWidth / 2, 8}, title,
                 {Font::Headline, colors::headlineGold, Align::Center, listPanel.width - reservedWidth});
        return;
    }
    constexpr Rect panel{listPanel.x, searchPanel.y, listPanel.width, searchPanel.height};
    drawPanel(list, panel);
    list.drawSprite(getIconSprite(pack->info->isInArchive ? Icon::Zip : Icon::Folder),
                    panel.getTopLeft() + Point{9, 8});
    drawParagraph(list, {panel.x + 22, panel.y + 6, panel.width - 28 - reservedWidth, textLineHeight},
                  pack->name, makeUserTextStyle(colors::yellow));
}

void LevelList::drawSearchField(SceneFrame& frame, int reservedWidth) const {
    frame.backgroundLayer.drawSprite(getIconSprite(Icon::Search), searchPanel.getTopLeft() + Point{8, 8},
                                     colors::steel);
    searchRect_ = {searchPanel.x + 21, searchPanel.y + 6, searchPanel.width - 28 - reservedWidth,
                   textLineHeight};
    search_.draw(frame.overlayLayer, searchRect_, translate("type to find a level"));
}

} // namespace tankcity::ui
