#include "tankcity/ui/scenes/text_prompt.hpp"

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/ui/on_screen_keyboard.hpp"
#include "tankcity/ui/text_field.hpp"

namespace tankcity::ui {
namespace {

constexpr Rect textPromptPanel = centerIn(virtualScreen, {276, 148});
constexpr Rect textPromptBox{textPromptPanel.x + 8, textPromptPanel.y + 33, textPromptPanel.width - 16, 17};
constexpr Rect textPromptLine{textPromptBox.x + 4, textPromptBox.y + 3, textPromptBox.width - 8,
                              textLineHeight};

class TextPromptScene final : public Scene {
public:
    TextPromptScene(SceneIo io, TextPrompt prompt, std::function<void(const std::string&)> onAccept)
        : Scene(io), prompt_(std::move(prompt)), onAccept_(std::move(onAccept)),
          field_(prompt_.maxLength, prompt_.initialText) {
        field_.selectAll();
    }

    InputMode getInputMode() const override { return InputMode::Typing; }
    TransitionStyle getTransitionStyle() const override { return TransitionStyle::Modal; }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        const std::optional<UiAction> gamepadAction = isGamepadActive() ? action : std::nullopt;
        if (field_.handleInput(getInput(), std::nullopt, textPromptLine)) isRejected_ = false;
        if (gamepadAction == UiAction::Edit) field_.update({&input::backspaceCharacter, 1});
        const std::optional<char> key = keyboard_.update(gamepadAction, getMouse(), getAudio());
        if (key == OnScreenKeyboard::enterCharacter || gamepadAction == UiAction::Secondary ||
            (action == UiAction::Confirm && !isGamepadActive()))
            return acceptText();
        if (key && field_.update({&*key, 1})) isRejected_ = false;
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.overlayLayer;
        list.fillRect(frame.canvas, colors::dimming);
        drawPanel(list, textPromptPanel);
        const int lineCount = std::clamp(render::countLines(prompt_.question, textPromptBox.width), 1, 2);
        drawParagraph(list,
                      {textPromptBox.x, textPromptPanel.y + 19 - lineCount * textLineHeight / 2,
                       textPromptBox.width, lineCount * textLineHeight},
                      prompt_.question, {.color = colors::untinted});
        list.fillRect(textPromptBox, colors::ink);
        list.drawOutline(textPromptBox, isRejected_ ? colors::salmon : colors::steel);
        field_.draw(list, textPromptLine, isRejected_ ? translate("This cannot be empty.") : "");
        keyboard_.draw(list, isGamepadActive());
        drawClickablePrompts(
            frame, {textPromptPanel.getCenter().x, textPromptPanel.getBottom() - 19},
            {makePrompt(isGamepadActive() ? UiAction::Secondary : UiAction::Confirm, translate("done")),
             isGamepadActive() ? makePrompt(UiAction::Edit, translate("erase")) : ButtonPrompt{},
             makePrompt(UiAction::Back, translate("cancel"))},
            textPromptBox.width);
    }

private:
    bool isGamepadActive() const { return getInput().activeDevice == DeviceType::Gamepad; }

    SceneTransition acceptText() {
        const std::string text = trimWhitespace(field_.getText());
        isRejected_ = text.empty() && prompt_.isRequired;
        getAudio().play(isRejected_ ? SoundEffect::MenuBack : SoundEffect::MenuSelect);
        if (isRejected_) return {};
        onAccept_(text);
        return PopScene{};
    }

    TextPrompt prompt_;
    std::function<void(const std::string&)> onAccept_;
    TextField field_;
    OnScreenKeyboard keyboard_{{textPromptBox.x, textPromptBox.getBottom() + 5}};
    bool isRejected_ = false;
};

} // namespace

ScenePtr createTextPromptScene(SceneIo io, TextPrompt prompt,
                               std::function<void(const std::string&)> onAccept) {
    return std::make_unique<TextPromptScene>(io, std::move(prompt), std::move(onAccept));
}

} // namespace tankcity::ui
