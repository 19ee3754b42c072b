#include "tankcity/ui/scenes/story_page.hpp"

#include "tankcity/render/drawing.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr int pageLineTicks = 100;
constexpr int pageLineSpacing = 14;
constexpr int pageTicks = pageLineTicks * static_cast<int>(storyOpening.lines.size());
constexpr Rect pagePictureRect{96, 14, 192, 96};
constexpr Rect pageHeadlinePanel{112, 107, 160, 24};
constexpr Rect pageTextPanel{24, 122, 336, 70};

// Centers the whole of `line`, and draws its first `visibleCount` code points.
void drawPageLine(DrawList& list, int y, std::string_view line, int visibleCount) {
    constexpr int maxWidth = pageTextPanel.width - 12;
    const Font font = render::selectTextFont(line, maxWidth);
    drawText(list, {pageTextPanel.getCenter().x - measureText(line, font) / 2, y},
             render::takeCodePoints(line, visibleCount), {font, colors::untinted});
}

class StoryPageScene final : public Scene {
public:
    StoryPageScene(SceneIo io, std::vector<StoryPage> pages, AppRequest nextRequest)
        : Scene(io), pages_(std::move(pages)), nextRequest_(std::move(nextRequest)) {}

    void onEnter() override {
        if (tick_ == 0) beginPage();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action == UiAction::Back || (action == UiAction::Confirm && isComplete())) {
            if (pageIndex_ + 1 == pages_.size()) return nextRequest_;
            ++pageIndex_;
            beginPage();
        } else if (action == UiAction::Confirm) {
            tick_ = pageTicks;
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawBackground(list);
        drawPanel(list, pagePictureRect.inflate(6));
        list.drawSprite(getSprite(SpriteId::StoryPicture, getPage().pictureFrame),
                        pagePictureRect.getTopLeft());
        drawPanel(list, pageTextPanel);
        const int textTop =
            getPage().headline.empty() ? pageTextPanel.y + 8 : pageHeadlinePanel.getBottom() + 2;
        for (int index = 0; const std::string_view line : getPage().lines) {
            drawPageLine(frame.hudLayer, textTop + index * pageLineSpacing, translate(line),
                         tick_ - index * pageLineTicks);
            ++index;
        }
        if (isComplete() && !getPage().headline.empty()) {
            drawPanel(frame.hudLayer, pageHeadlinePanel);
            drawText(frame.hudLayer, {pageHeadlinePanel.getCenter().x, pageHeadlinePanel.y + 4},
                     translate(getPage().headline),
                     {Font::Headline, colors::yellow, Align::Center, pageHeadlinePanel.width - 12});
        }
        drawFooter(frame,
                   {makePrompt(UiAction::Confirm, isComplete() ? translate("continue") : translate("skip"))});
    }

private:
    bool isComplete() const { return tick_ >= pageTicks - pageLineTicks / 2; }

    const StoryPage& getPage() const { return pages_[pageIndex_]; }

    void beginPage() {
        const StoryPage& page = getPage();
        tick_ = 0;
        getAudio().newTrack = page.track;
        if (page.sound) getAudio().play(*page.sound);
        getInput().suppressInputUntilIdle();
    }

    std::vector<StoryPage> pages_;
    std::size_t pageIndex_ = 0;
    AppRequest nextRequest_;
    int tick_ = 0;
};

} // namespace

ScenePtr createStoryPageScene(SceneIo io, std::vector<StoryPage> pages, AppRequest nextRequest) {
    return std::make_unique<StoryPageScene>(io, std::move(pages), std::move(nextRequest));
}

} // namespace tankcity::ui
