#include "tankcity/ui/scenes/item_picker.hpp"

#include "tankcity/render/level_preview.hpp"
#include "tankcity/ui/modal_scene.hpp"
#include "tankcity/ui/scroll_list.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

class ItemPickerScene final : public ModalScene {
public:
    ItemPickerScene(SceneIo io, PickerContent content)
        : ModalScene(io), content_(std::move(content)), previews_(content_.items.size()) {
        list_.reset(content_.items.size(), content_.initialIndex);
        loadVisibleItems();
    }

private:
    static constexpr Rect panel{32, 3, 320, 210};
    static constexpr Rect listPanel{panel.x + 6, panel.y + 21, panel.width - 12, 136};

    void loadVisibleItems() {
        list_.forEachVisibleRow([this](const ScrollList::Row& row) {
            PickerItem& item = content_.items[row.index];
            if (const auto load = std::exchange(item.loadItem, nullptr)) item = load();
            if (const auto load = std::exchange(item.loadPreview, nullptr)) previews_[row.index] = load();
        });
    }

    SceneTransition updatePanel(std::optional<UiAction> action) override {
        const bool isActivated = list_.update(action, getMouse(), getAudio());
        loadVisibleItems();
        if (!isActivated) return {};
        getAudio().play(SoundEffect::MenuSelect);
        return closeAndContinue(content_.items[list_.getCursor()].onSelect());
    }

    void drawRow(DrawList& list, const ScrollList::Row& row) const {
        const PickerItem& item = content_.items[row.index];
        if (previews_[row.index])
            drawThumbnail(list, row.thumbnail.inflate(-2), previews_[row.index].get());
        else
            drawIconTile(list, row.thumbnail.inflate(-2), item.icon);
        drawParagraph(list, row.firstLine, item.title, makeUserTextStyle(row.color));
        drawParagraph(list, row.secondLine, item.subtitle, makeUserTextStyle(colors::steel));
    }

    void drawContent(SceneFrame& frame) const override {
        DrawList& list = frame.overlayLayer;
        const bool isEmpty = content_.items.empty();
        drawPanel(list, panel);
        drawText(list, {panel.getCenter().x, panel.y + 9}, content_.title,
                 {Font::Bold, colors::yellow, Align::Center, panel.width - 20});
        list_.draw(list, [&](const ScrollList::Row& row) { drawRow(list, row); });
        if (isEmpty)
            drawParagraph(list, centerIn(listPanel, {listPanel.width - 40, 3 * textLineHeight}),
                          content_.emptyText, {.align = Align::Center});
        drawParagraph(list, {panel.x + 10, listPanel.getBottom() + 3, panel.width - 20, 2 * textLineHeight},
                      content_.note, {.color = colors::steel, .align = Align::Center});
        drawClickablePrompts(
            frame, {panel.getCenter().x, panel.getBottom() - 20},
            {isEmpty ? ButtonPrompt{} : makePrompt(UiAction::Confirm, content_.prompt), makeBackPrompt()},
            panel.width - 12);
    }

    PickerContent content_;
    std::vector<sim::LevelPtr> previews_; // for each item
    ScrollList list_{listPanel, {30, 30}};
};

} // namespace

ScenePtr createItemPickerScene(SceneIo io, PickerContent content) {
    return std::make_unique<ItemPickerScene>(io, std::move(content));
}

} // namespace tankcity::ui
