#include "tankcity/ui/scenes/skin.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/store/pack.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/skin_commands.hpp"
#include "tankcity/ui/skin_rows.hpp"
#include "tankcity/ui/skin_watcher.hpp"

namespace tankcity::ui {
namespace {

constexpr auto skinTabLabels = makeEnumArray<SkinTab, std::string_view>(
    {markTranslatable("In use"), markTranslatable("Sprites"), markTranslatable("Sounds")});

Rect getSkinTabRect(int tabIndex) {
    const int width = skinListPanel.width / skinTabLabels.size();
    return {skinListPanel.x + 1 + tabIndex * width, skinDetailsPanel.y, width - 1, 13};
}

class SkinScene final : public Scene {
public:
    SkinScene(SceneIo io, SkinServices services, SkinTarget target)
        : Scene(io), target_(std::move(target)), library_(std::make_shared<SkinLibrary>(std::move(services))),
          watcher_(library_->getServices().codec) {
        watcher_.setDirectory(target_.parentDirectory);
        listRows();
    }

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Silence; // so that the previews can be heard
        library_->restartPlayback();
    }

    bool onFileDropped(const std::filesystem::path& file) override {
        if (getSkinFileType(file) == SkinFileType::Other) return false;
        commands_.addFile(file, nullptr);
        return true;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        refreshSkin();
        if (!commands_.isBusy()) {
            if (action == UiAction::Back) return goBack();
            handleInput(action);
        }
        const SkinRow* row = findSelectedRow();
        const bool isPreviewed = row != nullptr && (row->file == nullptr || row->file->problem.empty());
        library_->updatePlayback(isPreviewed ? row->slot : nullptr, watcher_.getSkin());
        busyTicks_ = commands_.isBusy() || (watcher_.isLoading() && watcher_.getSkin().files.empty())
                         ? busyTicks_ + 1
                         : 0;
        return commands_.update();
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        frame.usesMouse = true;
        drawHeader(list);
        list_.draw(list, [&](const ScrollList::Row& row) {
            drawSkinRow(list, row, rows_[row.index], *library_, watcher_.getSkin());
        });
        drawPanel(list, skinDetailsPanel);
        const SkinRow* row = findSelectedRow();
        if (row != nullptr)
            drawSkinRowDetails(list, skinDetailsPanel.inflate(-7), *row, *library_, watcher_.getSkin());
        else
            drawParagraph(list, skinListPanel.inflate(-10),
                          translate("This pack has no skin, so it looks and sounds as the game does."));
        drawJobPanel(frame.overlayLayer, busyTicks_);
        drawFooter(frame,
                   {makePrompt(UiAction::Left, UiAction::Right, translate("list")),
                    target_.isEditable ? makePrompt(UiAction::Confirm, translate("change")) : ButtonPrompt{},
                    makePrompt(UiAction::Secondary, translate("menu")), makeBackPrompt()});
    }

private:
    const SkinRow* findSelectedRow() const { return rows_.empty() ? nullptr : &rows_[list_.getCursor()]; }

    // The rows point into the watcher's skin, so they are listed again as soon as it changes.
    void refreshSkin() {
        watcher_.update();
        if (const std::optional<const render::SkinSlot*> slot = commands_.pollChange()) {
            changedSlot_ = *slot;
            watcher_.reload();
        }
        if (!watcher_.pollChange()) return;
        listRows();
        if (const render::SkinSlot* slot = std::exchange(changedSlot_, nullptr)) selectSlot(*slot);
    }

    void listRows() {
        rows_ = listSkinRows(tab_, watcher_.getSkin(), target_.isEditable);
        list_.reset(rows_.size(), list_.getCursor());
    }

    void selectSlot(const render::SkinSlot& slot) {
        if (!std::ranges::contains(rows_, &slot, &SkinRow::slot)) selectTab(SkinTab::Files);
        if (const auto row = std::ranges::find(rows_, &slot, &SkinRow::slot); row != rows_.end())
            list_.reset(rows_.size(), static_cast<std::size_t>(row - rows_.begin()));
    }

    void selectTab(SkinTab tab) {
        if (tab == tab_) return;
        tabCursors_[std::exchange(tab_, tab)] = list_.getCursor();
        listRows();
        list_.reset(rows_.size(), tabCursors_[tab]);
        getAudio().play(SoundEffect::MenuMove);
    }

    void handleInput(std::optional<UiAction> action) {
        selectTab(
            static_cast<SkinTab>(findIndexAt(getMouse().clickedAt, skinTabLabels.size(), getSkinTabRect)
                                     .value_or(wrapIndex(static_cast<int>(tab_), getHorizontalDelta(action),
                                                         skinTabLabels.size()))));
        const bool isActivated = list_.update(action, getMouse(), getAudio());
        const SkinRow* row = findSelectedRow();
        if (action == UiAction::Secondary || action == UiAction::Menu) commands_.openSkinMenu();
        if (action == UiAction::Undo) commands_.restoreLastFile();
        if (action == UiAction::Paste && getInput().clipboard != nullptr)
            commands_.addPastedFiles(getInput().clipboard->readText(), nullptr);
        if (row == nullptr) return;
        if (action == UiAction::Delete && row->file != nullptr)
            commands_.removeFile(row->file->metadata.path);
        if (isActivated) activateRow(*row);
    }

    void activateRow(SkinRow row) {
        if (!row.shortcut) return commands_.openItemMenu(row.slot, row.file);
        switch (*row.shortcut) {
        case SkinShortcut::Recolor: commands_.chooseSpriteToRecolor(); break;
        case SkinShortcut::BattleMusic:
            commands_.chooseBuiltInSound(*findSlot(render::getSoundSlots(), render::anyBattleSlotName));
            break;
        case SkinShortcut::AddFile: commands_.askForFile(nullptr); break;
        case SkinShortcut::Template: commands_.exportTemplate(); break;
        }
    }

    void drawHeader(DrawList& list) const {
        constexpr int sideWidth = 140;
        drawMenuBackground(list, translate("SKIN"));
        drawParagraph(list, {skinListPanel.x + 3, 10, sideWidth, textLineHeight}, target_.title,
                      makeUserTextStyle());
        if (!target_.isEditable)
            drawText(list, {skinDetailsPanel.getRight() - 3, 10}, translate("read-only"),
                     {Font::Text, colors::sky, Align::Right, sideWidth});
        for (int index = 0; index < skinTabLabels.size(); ++index) {
            const Rect rect = getSkinTabRect(index);
            const auto tab = static_cast<SkinTab>(index);
            list.fillRect(rect, tab == tab_ ? colors::slate : colors::ink);
            drawText(
                list, {rect.getCenter().x, rect.y + 1}, translate(skinTabLabels[tab]),
                {Font::Text, tab == tab_ ? colors::yellow : colors::steel, Align::Center, rect.width - 2});
        }
    }

    SkinTarget target_;
    SkinLibraryPtr library_;
    SkinWatcher watcher_;
    SkinCommands commands_{getIo(), library_, target_, watcher_.getSkin()};
    SkinTab tab_ = SkinTab::Files;
    EnumArray<SkinTab, std::size_t, skinTabLabels.values.size()> tabCursors_{};
    std::vector<SkinRow> rows_;
    ScrollList list_{skinListPanel, skinThumbnailSize};
    const render::SkinSlot* changedSlot_ = nullptr; // is selected once the skin has been reloaded
    int busyTicks_ = 0;
};

} // namespace

ScenePtr createSkinScene(SceneIo io, SkinServices services, const store::GamePaths& paths,
                         const OpenSkin& request) {
    const std::filesystem::path& pack = request.packDirectory;
    return std::make_unique<SkinScene>(
        io, std::move(services),
        SkinTarget{.parentDirectory = pack.empty() ? paths.data : pack,
                   .title = pack.empty()
                                ? std::string{translate("For all levels")}
                                : std::string{level::translatePackTitle(store::readPack(pack).getTitle())},
                   .isEditable = pack.empty() ? !paths.data.empty() : store::isEditableDirectory(pack, paths),
                   .templateDirectory = paths.getDataPath("skin-template"),
                   .downloadDirectories = paths.downloadDirectories});
}

} // namespace tankcity::ui
