#include "tankcity/ui/scenes/skin_picker.hpp"

namespace tankcity::ui {
namespace {

class SkinPickerScene final : public Scene {
public:
    SkinPickerScene(SceneIo io, SkinLibraryPtr library, SkinSlotChoice choice,
                    std::function<void(const render::SkinSlot&)> onSelect)
        : Scene(io), library_(std::move(library)), choice_(std::move(choice)),
          onSelect_(std::move(onSelect)) {
        const auto initial = std::ranges::find(choice_.slots, choice_.initialSlot);
        list_.reset(choice_.slots.size(), initial == choice_.slots.end()
                                              ? 0
                                              : static_cast<std::size_t>(initial - choice_.slots.begin()));
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        const bool isActivated = list_.update(action, getMouse(), getAudio());
        library_->updatePlayback(findSelectedSlot());
        if (!isActivated) return {};
        if (const render::SkinSlot* slot = findSelectedSlot())
            onSelect_(*slot);
        else
            choice_.onOwnFile();
        return PopScene{};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        frame.usesMouse = true;
        drawMenuBackground(list, translate("SKIN"));
        drawText(list, {skinListPanel.x + 3, skinDetailsPanel.y + 1}, choice_.question,
                 {.color = colors::untinted, .maxWidth = skinListPanel.width - 4});
        list_.draw(list, [&](const ScrollList::Row& row) {
            if (choice_.slots[row.index] == nullptr) {
                drawIconTile(list, centerIn(row.thumbnail, {18, 18}), Icon::Plus);
                drawParagraph(list, row.firstLine.translate(Direction::Down, 6), translate("My own file"),
                              {.color = row.color});
                return;
            }
            const render::SkinSlot& slot = *choice_.slots[row.index];
            library_->drawThumbnail(list, row.thumbnail, slot);
            drawParagraph(list, row.firstLine.translate(Direction::Down, 6), slot.name,
                          makeUserTextStyle(row.color));
        });
        drawPanel(list, skinDetailsPanel);
        if (const render::SkinSlot* slot = findSelectedSlot())
            library_->drawDetails(list, skinDetailsPanel.inflate(-7), *slot);
        else
            drawParagraph(list, skinDetailsPanel.inflate(-7),
                          translate("Choose an Ogg, WAV, MP3 or FLAC file from your Downloads or Desktop."));
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("select")), makeBackPrompt()});
    }

private:
    const render::SkinSlot* findSelectedSlot() const { return choice_.slots[list_.getCursor()]; }

    SkinLibraryPtr library_;
    SkinSlotChoice choice_;
    std::function<void(const render::SkinSlot&)> onSelect_;
    ScrollList list_{skinListPanel, skinThumbnailSize};
};

} // namespace

ScenePtr createSkinPickerScene(SceneIo io, SkinLibraryPtr library, SkinSlotChoice choice,
                               std::function<void(const render::SkinSlot&)> onSelect) {
    return std::make_unique<SkinPickerScene>(io, std::move(library), std::move(choice), std::move(onSelect));
}

} // namespace tankcity::ui
