#include "tankcity/ui/scenes/online_menu.hpp"

#include "tankcity/ui/online_widgets.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

enum class OnlineMenuRow : std::uint8_t { Name, Players, Cards };

struct OnlineMenuCard {
    Rect rect;
    int pictureX; // in the title's painting
    ScreenId screen;
    std::string_view label;
    std::string_view help;
};

constexpr Rect onlineMenuPanel{4, 26, 376, 42};
constexpr auto onlineMenuCards = makeEnumArray<int, OnlineMenuCard>({
    {{4, 69, 187, 108},
     0,
     ScreenId::OnlineHost,
     markTranslatable("HOST"),
     markTranslatable("Open a lobby, and send its code to your friends.")},
    {{193, 69, 187, 108},
     209,
     ScreenId::OnlineJoin,
     markTranslatable("JOIN"),
     markTranslatable("Paste a friend's code, or pick a game on this network.")},
});

class OnlineMenuScene final : public Scene {
public:
    OnlineMenuScene(SceneIo io, store::SettingsStore& settings)
        : Scene(io), settings_(settings),
          name_(static_cast<int>(net::maxNameLength),
                getOnline().name.empty() ? "" : net::makeMemberName(getOnline().name)),
          cursor_(getOnline().name.empty() ? OnlineMenuRow::Name : OnlineMenuRow::Cards) {}

    InputMode getInputMode() const override {
        return cursor_ == OnlineMenuRow::Name ? InputMode::Typing : InputMode::Menu;
    }

    void saveState() override { settings_.save(); }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        if (cursor_ == OnlineMenuRow::Name) {
            if (name_.handleInput(getInput(), action, getTextRowLine(getValueRow(cursor_))))
                getOnline().name = name_.getText();
            action = name_.filterAction(action);
        }
        const std::optional<Point> click = moveCursor(cursor_, 3, getRowRect, action, getMouse(), getAudio());
        if (cursor_ == OnlineMenuRow::Cards) return updateCards(action, click);
        if (cursor_ == OnlineMenuRow::Players)
            changePlayerCount(getHorizontalDelta(action) + getValueRow(cursor_).getClickDelta(click));
        if (action == UiAction::Confirm) {
            cursor_ = OnlineMenuRow::Cards;
            getAudio().play(SoundEffect::MenuMove);
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        const int playerCount = getOnline().playerCount;
        drawMenuBackground(list, translate("ONLINE"));
        drawPanel(list, onlineMenuPanel);
        drawTextRow(list, getValueRow(OnlineMenuRow::Name), name_,
                    {translate("Your name"), translate("type a name"), cursor_ == OnlineMenuRow::Name});
        drawValueRow(list, getValueRow(OnlineMenuRow::Players),
                     {translate("Players at this computer"), FixedString{"{}", playerCount},
                      cursor_ == OnlineMenuRow::Players, playerCount > 1, playerCount < sim::maxPlayers,
                      Font::Bold});
        for (int index = 0; index < onlineMenuCards.size(); ++index) drawCard(list, index);
        drawHelpLine(list, getHelpText());
        const ButtonPrompt confirm = makePrompt(
            UiAction::Confirm, cursor_ == OnlineMenuRow::Cards ? translate("select") : translate("done"));
        if (cursor_ == OnlineMenuRow::Name)
            drawTextRowFooter(frame, getIo(), confirm);
        else
            drawFooter(frame, {confirm, makePrompt(UiAction::Left, UiAction::Right, translate("change")),
                               makeBackPrompt()});
    }

private:
    store::OnlineSettings& getOnline() const { return settings_.getSettings().online; }

    static ValueRow getValueRow(OnlineMenuRow row) {
        return getPanelRow(onlineMenuPanel, static_cast<int>(row), 16, 134);
    }

    static Rect getRowRect(OnlineMenuRow row) {
        constexpr Rect first = onlineMenuCards[0].rect;
        return row == OnlineMenuRow::Cards ? Rect{first.x, first.y, onlineMenuPanel.width, first.height}
                                           : getValueRow(row).rect;
    }

    void changePlayerCount(int delta) {
        const int count = std::clamp(getOnline().playerCount + delta, 1, sim::maxPlayers);
        if (std::exchange(getOnline().playerCount, count) != count) getAudio().play(SoundEffect::MenuMove);
    }

    SceneTransition updateCards(std::optional<UiAction> action, std::optional<Point> click) {
        const int next =
            findIndexAt(click ? click : getMouse().movedTo, onlineMenuCards.size(), [](int index) {
                return onlineMenuCards[index].rect;
            }).value_or(wrapIndex(cardIndex_, getHorizontalDelta(action), onlineMenuCards.size()));
        if (std::exchange(cardIndex_, next) != next) getAudio().play(SoundEffect::MenuMove);
        if (action != UiAction::Confirm && !click) return {};
        getAudio().play(SoundEffect::MenuSelect);
        settings_.save();
        return OpenScreen{onlineMenuCards[cardIndex_].screen};
    }

    std::string_view getHelpText() const {
        if (cursor_ == OnlineMenuRow::Name)
            return translate("The others see this name. You need no account.");
        if (cursor_ == OnlineMenuRow::Players) return translate("Friends beside you can play online too.");
        return translate(onlineMenuCards[cardIndex_].help);
    }

    void drawCard(DrawList& list, int index) const {
        const OnlineMenuCard& card = onlineMenuCards[index];
        const Rect& rect = card.rect;
        const bool isSelected = cursor_ == OnlineMenuRow::Cards && index == cardIndex_;
        drawPanel(list, rect);
        list.drawSprite(getSprite(SpriteId::TitleBackdrop).getPart({card.pictureX, 98, rect.width - 12, 76}),
                        rect.getTopLeft() + Point{6, 6}, isSelected ? colors::untinted : colors::steel);
        drawText(list, {rect.getCenter().x, rect.y + 85}, translate(card.label),
                 {Font::Headline, isSelected ? colors::headlineGold : colors::steel, Align::Center,
                  rect.width - 12});
        if (isSelected) list.drawOutline(rect, colors::yellow);
    }

    store::SettingsStore& settings_;
    TextField name_;
    OnlineMenuRow cursor_;
    int cardIndex_ = 0;
};

} // namespace

ScenePtr createOnlineMenuScene(SceneIo io, store::SettingsStore& settings) {
    return std::make_unique<OnlineMenuScene>(io, settings);
}

} // namespace tankcity::ui
