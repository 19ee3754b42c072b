#include "tankcity/ui/scenes/bindings.hpp"

#include "tankcity/ui/key_labels.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

using input::GamepadButton;
using input::PlayerAction;

struct BindingRow {
    PlayerAction action;
    std::string_view name;
};

constexpr auto bindingRows = std::to_array<BindingRow>({
    {PlayerAction::Up, markTranslatable("Up")},
    {PlayerAction::Down, markTranslatable("Down")},
    {PlayerAction::Left, markTranslatable("Left")},
    {PlayerAction::Right, markTranslatable("Right")},
    {PlayerAction::Fire, markTranslatable("Fire")},
    {PlayerAction::SecondFire, markTranslatable("Also fire")},
    {PlayerAction::Rewind, markTranslatable("Rewind")},
    {PlayerAction::Order, markTranslatable("Order")},
});
constexpr int resetRow = static_cast<int>(bindingRows.size());
constexpr int gamepadColumn = input::keyboardLayoutCount; // after a column for each keyboard layout
constexpr int bindingColumnWidth = 61;
constexpr Rect bindingsPanel{4, 27, 376, 146};
constexpr Rect bindingMessagePanel{4, 174, 376, 22};

struct BindingCell {
    int column = 0;
    int row = 0;

    bool isGamepad() const { return column == gamepadColumn; }
    const BindingRow& getRow() const { return bindingRows[static_cast<std::size_t>(row)]; }

    Rect getRect() const {
        const Rect first{bindingsPanel.x + 66, bindingsPanel.y + 16 + row * 14, bindingColumnWidth, 14};
        return row == resetRow ? Rect{first.x, first.y, (gamepadColumn + 1) * first.width, 13}
                               : first.translate(Direction::Right, column * first.width);
    }

    std::string formatName() const {
        const std::string_view action = translate(getRow().name);
        return isGamepad() ? std::string{action} : translate("{}P {}", column + 1, action);
    }

    friend bool operator==(BindingCell, BindingCell) = default;
};

void forEachBindingCell(auto callback) {
    for (int row = 0; row < resetRow; ++row)
        for (int column = 0; column <= gamepadColumn; ++column) callback(BindingCell{column, row});
}

std::optional<BindingCell> findBindingCell(std::optional<Point> point) {
    std::optional<BindingCell> found;
    const auto testCell = [&](BindingCell cell) {
        if (point && cell.getRect().containsPoint(*point)) found = cell;
    };
    forEachBindingCell(testCell);
    testCell({0, resetRow});
    return found;
}

class BindingsScene final : public Scene {
public:
    BindingsScene(SceneIo io, store::SettingsStore& settings) : Scene(io), settings_(settings) {}

    InputMode getInputMode() const override { return isCapturing_ ? InputMode::Rebinding : InputMode::Menu; }

    SceneTransition update(std::optional<UiAction> action) override {
        if (isCapturing_) {
            updateCapture(action);
            return {};
        }
        if (action == UiAction::Back) return goBack();
        const BindingCell previous = cursor_;
        cursor_.row = wrapIndex(cursor_.row, getVerticalDelta(action), resetRow + 1);
        if (cursor_.row != resetRow)
            cursor_.column = wrapIndex(cursor_.column, getHorizontalDelta(action), gamepadColumn + 1);
        const std::optional<BindingCell> clicked = findBindingCell(getMouse().clickedAt);
        cursor_ = clicked.value_or(findBindingCell(getMouse().movedTo).value_or(cursor_));
        if (cursor_ != previous) getAudio().play(SoundEffect::MenuMove);
        if (action == UiAction::Confirm || clicked) activateCell();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("KEYS AND BUTTONS"));
        drawPanel(list, bindingsPanel);
        const Rect highlight = cursor_.getRect().inflate(1);
        list.fillRect(highlight, colors::charcoal);
        list.drawOutline(highlight, colors::yellow);
        for (int column = 0; column <= gamepadColumn; ++column) {
            const BindingCell cell{column, 0};
            drawText(list, {cell.getRect().getCenter().x, bindingsPanel.y + 5},
                     cell.isGamepad() ? translateFixed("Pads") : translateFixed("{}P", column + 1),
                     {Font::Bold, cell.isGamepad() ? colors::silver : getPlayerColor(column), Align::Center,
                      bindingColumnWidth});
        }
        forEachBindingCell([&](BindingCell cell) { drawCell(list, cell); });
        const Rect resetRect = BindingCell{0, resetRow}.getRect();
        drawText(list, {resetRect.getCenter().x, resetRect.y + 1}, translate("Go back to the defaults"),
                 {Font::Text, cursor_.row == resetRow ? colors::yellow : colors::silver, Align::Center,
                  resetRect.width});
        drawPanel(list, bindingMessagePanel);
        drawParagraph(list,
                      {bindingMessagePanel.x + 8, bindingMessagePanel.y + 5, bindingMessagePanel.width - 16,
                       textLineHeight},
                      message_, {.align = Align::Center});
        if (isCapturing_)
            drawFooter(frame, {getPrompts().makePausePrompt(translate("cancel"))});
        else
            drawFooter(frame, {makePrompt(UiAction::Confirm,
                                          cursor_.row == resetRow ? translate("reset") : translate("change")),
                               makeBackPrompt()});
    }

private:
    ButtonGlyph makeGlyph(BindingCell cell) const {
        return fitGlyph(getPrompts().makeGlyph(cell.isGamepad() ? DeviceType::Gamepad : DeviceType::Keyboard,
                                               cell.column, cell.getRow().action),
                        bindingColumnWidth - 2);
    }

    void activateCell() {
        getAudio().play(SoundEffect::MenuSelect);
        if (cursor_.row != resetRow) {
            isCapturing_ = true;
            message_ = cursor_.isGamepad()
                           ? translate("Press the new pad button for {}.", cursor_.formatName())
                           : translate("Press the new key for {}.", cursor_.formatName());
            return;
        }
        const store::Settings defaults;
        store::Settings& settings = settings_.getSettings();
        settings.buttons = defaults.buttons;
        for (int index = 0; index < input::keyboardLayoutCount; ++index)
            settings.players[index].keys = defaults.players[index].keys;
        finishCapture(translate("All keys and buttons are back to their defaults."));
    }

    void updateCapture(std::optional<UiAction> action) {
        const std::optional<input::CapturedInput>& captured = getInput().capturedInput;
        const auto* key = captured ? std::get_if<std::string>(&*captured) : nullptr;
        const auto* button = captured ? std::get_if<GamepadButton>(&*captured) : nullptr;
        store::Settings& settings = settings_.getSettings();
        if ((key != nullptr && input::isReservedKey(*key)) || (button != nullptr && isReserved(*button))) {
            message_ = translate("The game needs that one. Press another.");
            getAudio().play(SoundEffect::MenuBack);
        } else if (key != nullptr && !cursor_.isGamepad() && wouldUnbindRequiredKey(*key)) {
            message_ = translate("That key is in use. Press another.");
            getAudio().play(SoundEffect::MenuBack);
        } else if (key != nullptr && !cursor_.isGamepad()) {
            bindInput(*key, [&](BindingCell cell) -> auto& {
                return settings.players[cell.column].keys[cell.getRow().action];
            });
        } else if (button != nullptr && cursor_.isGamepad()) {
            bindInput(*button,
                      [&](BindingCell cell) -> auto& { return settings.buttons[cell.getRow().action]; });
        } else if (captured || action == UiAction::Back || getMouse().clickedAt) {
            finishCapture(translate("Nothing was changed."));
        }
    }

    // Whether swapping with the unbound action at the cursor would leave an action without the key that it
    // needs.
    bool wouldUnbindRequiredKey(const std::string& key) const {
        const input::PlayerSettingsList& players = settings_.getSettings().players;
        bool isRequired = false;
        forEachBindingCell([&](BindingCell cell) {
            isRequired |= !cell.isGamepad() && players[cell.column].keys[cell.getRow().action] == key &&
                          !input::isOptionalBinding(cell.column, cell.getRow().action);
        });
        return isRequired && players[cursor_.column].keys[cursor_.getRow().action].empty();
    }

    // If `newInput` is bound elsewhere, the two bindings are swapped, so that none is duplicated or missing.
    void bindInput(const auto& newInput, auto getBinding) {
        const auto oldInput = std::exchange(getBinding(cursor_), newInput);
        std::string message = translate("{} is now {}.", cursor_.formatName(),
                                        translateKeyLabel(makeGlyph(cursor_).label).toView());
        forEachBindingCell([&](BindingCell other) {
            if (other == cursor_ || other.isGamepad() != cursor_.isGamepad() || getBinding(other) != newInput)
                return;
            getBinding(other) = oldInput;
            const std::string label{translateKeyLabel(makeGlyph(other).label).toView()};
            message = label.empty() ? translate("That was {}, which now has no key.", other.formatName())
                                    : translate("That was {}, which is now {}.", other.formatName(), label);
        });
        finishCapture(message);
    }

    void finishCapture(std::string_view message) {
        message_ = message;
        isCapturing_ = false;
        getInput().buttons.releaseAll(); // the release of a held key may now map to another action
        settings_.save();
        getAudio().play(SoundEffect::MenuSelect);
    }

    void drawCell(DrawList& list, BindingCell cell) const {
        const Rect rect = cell.getRect();
        const int nameLeft = bindingsPanel.x + 9;
        if (cell.column == 0)
            drawText(list, {nameLeft, rect.y + 2}, translate(cell.getRow().name),
                     {.maxWidth = rect.x - nameLeft});
        if (isCapturing_ && cell == cursor_)
            drawText(list, {rect.getCenter().x, rect.y + 2}, translate("press..."),
                     {Font::Text, colors::yellow, Align::Center, rect.width - 4});
        else if (makeGlyph(cell).label.empty())
            drawText(list, {rect.getCenter().x, rect.y + 1}, "-",
                     makeUserTextStyle(colors::iron, Align::Center));
        else
            drawButtonGlyph(list, {rect.getCenter().x - measureGlyph(makeGlyph(cell)) / 2, rect.y + 1},
                            makeGlyph(cell));
    }

    store::SettingsStore& settings_;
    BindingCell cursor_;
    bool isCapturing_ = false;
    std::string message_{translate("A pad's left stick always drives too.")};
};

} // namespace

ScenePtr createBindingsScene(SceneIo io, store::SettingsStore& settings) {
    return std::make_unique<BindingsScene>(io, settings);
}

} // namespace tankcity::ui
