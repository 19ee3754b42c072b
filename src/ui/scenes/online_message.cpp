#include "tankcity/ui/scenes/online_message.hpp"

#include "tankcity/ui/online_widgets.hpp"

namespace tankcity::ui {
namespace {

constexpr int messageTextWidth = 300;
constexpr int messageParagraphGap = 5;

int getParagraphHeight(std::string_view paragraph) {
    return std::min(render::countLines(paragraph, messageTextWidth), 5) * textLineHeight;
}

class OnlineMessageScene final : public Scene {
public:
    OnlineMessageScene(SceneIo io, OnlineMessage message) : Scene(io), message_(std::move(message)) {}

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Title;
        getAudio().play(SoundEffect::MenuBack);
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || action == UiAction::Confirm) return goBack();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        int height = 52;
        for (const std::string& paragraph : message_.paragraphs)
            height += getParagraphHeight(paragraph) + messageParagraphGap;
        Rect panel = centerIn(virtualScreen, {messageTextWidth + 24, height});
        panel.y = std::min(panel.y, 18); // above the painting's tanks
        drawDimmedBackdrop(frame);
        drawPanel(list, panel);
        list.drawSprite(getIconSprite(Icon::Warning), panel.getTopLeft() + Point{12, 12});
        drawText(list, panel.getTopLeft() + Point{25, 10}, message_.title,
                 {.color = colors::salmon, .maxWidth = messageTextWidth - 13});
        Rect rect{panel.x + 12, panel.y + 27, messageTextWidth, 0};
        for (const std::string& paragraph : message_.paragraphs) {
            rect.height = getParagraphHeight(paragraph);
            drawParagraph(list, rect, paragraph, {.color = colors::untinted});
            rect.y += rect.height + messageParagraphGap;
        }
        drawClickablePrompts(frame, {panel.getCenter().x, panel.getBottom() - 22},
                             {makePrompt(UiAction::Confirm, translate("close"))});
    }

private:
    OnlineMessage message_;
};

} // namespace

ScenePtr createOnlineMessageScene(SceneIo io, OnlineMessage message) {
    return std::make_unique<OnlineMessageScene>(io, std::move(message));
}

} // namespace tankcity::ui
