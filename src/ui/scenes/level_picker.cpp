#include "tankcity/ui/scenes/level_picker.hpp"

#include "tankcity/ui/details_layout.hpp"
#include "tankcity/ui/level_commands.hpp"
#include "tankcity/ui/level_details.hpp"
#include "tankcity/ui/level_list.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/pack_view.hpp"

#include <set>

namespace tankcity::ui {
namespace {

class LevelPickerScene final : public Scene {
public:
    LevelPickerScene(LibraryEditor& editor, const store::Pack& pack)
        : Scene(editor.getIo()), editor_(editor), packDirectory_(pack.directory), packTitle_(pack.getTitle()),
          levels_(editor.getServices().paths, LevelList::CommandRows::Omitted) {}

    InputMode getInputMode() const override { return InputMode::Typing; }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        levels_.updateCatalog();
        if (levels_.handleInput(action, getInput(), getAudio())) addSelectedLevel(Transfer::Copy);
        if (action == UiAction::Secondary) addSelectedLevel(Transfer::Move);
        if (action == UiAction::Edit) return goBack();
        if (action != UiAction::Back) return {};
        getAudio().play(SoundEffect::MenuBack);
        return levels_.navigateUp() ? SceneTransition{} : PopScene{};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawBackground(list);
        levels_.drawHeading(list, translate("ADD LEVELS"));
        drawPanel(list, LevelList::searchPanel);
        levels_.drawSearchField(frame, 0);
        levels_.drawRows(list, [&](const ScrollList::Row& visibleRow, const BrowserRow& row) {
            drawRow(list, visibleRow, row);
        });
        drawDetails(list);
        drawPanel(list, statusPanel);
        drawParagraph(list, {statusPanel.x + 7, statusPanel.y + 5, statusPanel.width - 14, textLineHeight},
                      addedPaths_.empty() ? translate("Add to {}", packTitle_)
                                          : translate("{} added to {}", addedPaths_.size(), packTitle_),
                      makeUserTextStyle(addedPaths_.empty() ? colors::silver : colors::mint, Align::Center));
        const bool isPack = levels_.getSelectedRow().type == BrowserRow::Type::Pack;
        drawFooter(
            frame,
            {makePrompt(UiAction::Confirm, isPack ? translate("open") : translate("add a copy")),
             canAdd(Transfer::Move) ? makePrompt(UiAction::Secondary, translate("move")) : ButtonPrompt{},
             makePrompt(UiAction::Edit, translate("done")), makeBackPrompt()});
    }

private:
    // A level is added once, so that a double click makes one copy.
    bool canAdd(Transfer transfer) const {
        const store::LevelFile* file = levels_.findSelectedFile();
        if (file == nullptr || !file->level || addedPaths_.contains(file->getPath())) return false;
        return transfer == Transfer::Copy ||
               (file->pack->directory != packDirectory_ && editor_.canEditLevel(file->getPath()));
    }

    void addSelectedLevel(Transfer transfer) {
        const bool isAllowed = canAdd(transfer);
        getAudio().play(isAllowed ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
        if (!isAllowed || !transferLevel(editor_, *levels_.findSelectedFile(), packDirectory_, transfer))
            return;
        addedPaths_.insert(levels_.getSelectedPath());
        if (transfer == Transfer::Move) levels_.rescan();
    }

    void drawRow(DrawList& list, const ScrollList::Row& visibleRow, const BrowserRow& row) const {
        const store::LevelCatalog& catalog = levels_.getCatalog();
        drawBrowserRow(list, visibleRow, catalog, row, {.isSearchResult = levels_.isSearching()});
        if (row.type == BrowserRow::Type::File &&
            addedPaths_.contains(catalog.getFiles()[row.index].getPath()))
            drawIconTile(list, centerIn(visibleRow.thumbnail, {14, 14}), Icon::Tick);
    }

    void drawDetails(DrawList& list) const {
        const Rect bounds = detailsPanel.inflate(-7);
        drawPanel(list, detailsPanel);
        if (const store::LevelFile* file = levels_.findSelectedFile())
            drawLevelDetails(list, bounds, *file, {}, nullptr, elapsedTicks_);
        else if (const store::LevelPack* pack = levels_.findCurrentPack())
            drawPackDetails(list, bounds, levels_.getCatalog(), *pack, elapsedTicks_);
    }

    LibraryEditor& editor_;
    std::filesystem::path packDirectory_;
    std::string packTitle_;
    LevelList levels_;
    std::set<std::filesystem::path> addedPaths_;
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createLevelPickerScene(LibraryEditor& editor, const store::Pack& pack) {
    return std::make_unique<LevelPickerScene>(editor, pack);
}

} // namespace tankcity::ui
