#include "tankcity/ui/scenes/dialog.hpp"

#include "tankcity/ui/modal_scene.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

constexpr int plainQuestionWidth = 216;
constexpr int maxQuestionLineCount = 6;

class DialogScene final : public ModalScene {
public:
    DialogScene(SceneIo io, std::string question, std::vector<DialogOption> options, DialogHeader header)
        : ModalScene(io), question_(std::move(question)), options_(std::move(options)),
          header_(std::move(header)),
          menu_(getMenuRect(), {std::from_range, options_ | std::views::transform(&DialogOption::label)}) {}

private:
    SceneTransition updatePanel(std::optional<UiAction> action) override {
        const std::optional<std::size_t> index = menu_.update(action, getMouse(), getAudio());
        if (!index) return {};
        const DialogOption& option = options_[*index];
        if (option.onSelect) option.onSelect();
        return closeAndContinue(option.getTransition ? option.getTransition() : SceneTransition{});
    }

    void drawContent(SceneFrame& frame) const override {
        const Rect panel = getPanelRect();
        const Rect header{panel.x + 10, panel.y + 8, getContentWidth(), header_.height};
        drawPanel(frame.overlayLayer, panel);
        if (header_.draw) header_.draw(frame.overlayLayer, header);
        drawParagraph(frame.overlayLayer, {header.x, header.getBottom(), header.width, getQuestionHeight()},
                      question_, {.color = colors::untinted});
        menu_.draw(frame);
    }

    int getContentWidth() const { return header_.draw ? DialogHeader::width : plainQuestionWidth; }

    int getQuestionHeight() const {
        return std::min(render::countLines(question_, getContentWidth()), maxQuestionLineCount) *
               textLineHeight;
    }

    int getMenuHeight() const {
        return static_cast<int>(options_.size()) * (options_.size() > 4 ? 13 : 15) + 13;
    }

    Rect getPanelRect() const {
        const int contentHeight = header_.height + getQuestionHeight();
        return centerIn(virtualScreen, {getContentWidth() + 20,
                                        contentHeight + (contentHeight > 0 ? 6 : 0) + getMenuHeight()});
    }

    Rect getMenuRect() const {
        const Rect panel = getPanelRect();
        return {panel.x, panel.getBottom() - getMenuHeight(), panel.width, getMenuHeight()};
    }

    std::string question_;
    std::vector<DialogOption> options_;
    DialogHeader header_;
    MenuList menu_;
};

} // namespace

ScenePtr createDialogScene(SceneIo io, std::string question, std::vector<DialogOption> options,
                           DialogHeader header) {
    return std::make_unique<DialogScene>(io, std::move(question), std::move(options), std::move(header));
}

} // namespace tankcity::ui
