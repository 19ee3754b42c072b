#include "tankcity/ui/scenes/online_join.hpp"

#include "tankcity/net/online_session.hpp"
#include "tankcity/transport/lan_scanner.hpp"
#include "tankcity/ui/invite_code_field.hpp"
#include "tankcity/ui/invite_code_view.hpp"
#include "tankcity/ui/online_text.hpp"
#include "tankcity/ui/online_widgets.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr Rect joinCodePanel{4, 25, 376, 52};
constexpr Rect joinCodeBox{10, 47, 364, 24};
constexpr Rect joinLanPanel{4, 78, 376, 78};
constexpr Rect joinRolePanel{4, 157, 376, 20};
constexpr int visibleGameCount = 4;

// Row 0 is the code, and each later row is a game on the local network.
class OnlineJoinScene final : public Scene {
public:
    OnlineJoinScene(SceneIo io, const store::OnlineSettings& settings, transport::Network& network,
                    input::Clipboard& clipboard)
        : Scene(io), settings_(settings), clipboard_(clipboard), scanner_(network) {}

    InputMode getInputMode() const override { return InputMode::Typing; }

    // The scanner is updated last, so that an action refers to the list that was shown.
    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action == UiAction::Back) return goBack();
        action = editCode(action);
        if (getHorizontalDelta(action) != 0) {
            isSpectator_ = !isSpectator_;
            getAudio().play(SoundEffect::MenuMove);
        }
        const std::optional<Point> click = moveCursor(
            cursor_, getGameCount() + 1, [this](int row) { return getRowRect(row); }, action, getMouse(),
            getAudio());
        if (action == UiAction::Confirm || (click && cursor_ > 0)) return join();
        updateGames();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("JOIN"));
        drawCodePanel(frame);
        drawLanPanel(list);
        drawRolePanel(frame);
        drawStatus(list);
        drawFooter(
            frame,
            {makePrompt(UiAction::Confirm,
                        isSpectator_ ? translate(IN_CONTEXT("as a spectator", "watch")) : translate("join")),
             makePrompt(UiAction::Left, UiAction::Right,
                        isEditingCode() ? translate("cursor") : translate("play or watch")),
             code_.getText().empty()
                 ? ButtonPrompt{}
                 : makePrompt(UiAction::Edit, translate(IN_CONTEXT("verb: empty a text field", "clear"))),
             makeBackPrompt()});
    }

private:
    int getGameCount() const { return static_cast<int>(scanner_.getGames().size()); }

    const transport::DiscoveredGame& getGame(int row) const {
        return scanner_.getGames()[static_cast<std::size_t>(row - 1)];
    }

    static bool isCompatible(const transport::DiscoveredGame& game) {
        return game.version.protocol == net::getLocalVersion().protocol;
    }

    // It is empty for a game that is scrolled out of view.
    Rect getRowRect(int row) const {
        if (row == 0) return joinCodePanel;
        const int index = row - topRow_;
        if (index < 0 || index >= visibleGameCount) return {};
        return {joinLanPanel.x + 5, joinLanPanel.y + 17 + index * 14, joinLanPanel.width - 10, 14};
    }

    // The cursor stays on its game while others appear and disappear.
    void updateGames() {
        const std::optional<transport::PublicKey> selectedKey =
            cursor_ > 0 ? std::optional{getGame(cursor_).hostKey} : std::nullopt;
        scanner_.update();
        cursor_ = 0;
        for (int row = 1; row <= getGameCount(); ++row)
            if (getGame(row).hostKey == selectedKey) cursor_ = row;
        topRow_ = std::min(topRow_, std::max(getGameCount() - visibleGameCount, 0) + 1);
        if (cursor_ > 0) topRow_ = std::clamp(topRow_, cursor_ - visibleGameCount + 1, cursor_);
    }

    // While a code is incomplete, the keyboard's cursor keys edit it. Returns `action` unless they took it.
    std::optional<UiAction> editCode(std::optional<UiAction> action) {
        const bool usesCursorKeys = isEditingCode();
        if (action == UiAction::Edit) code_.replaceText({});
        if (code_.handleInput(getInput(), usesCursorKeys) || action == UiAction::Edit) {
            error_.reset();
            cursor_ = 0;
        }
        if (action == UiAction::Paste || action == UiAction::Secondary) pasteCode();
        return usesCursorKeys && isTextCursorAction(action) && !getInput().getTextEdits().empty()
                   ? std::nullopt
                   : action;
    }

    bool isEditingCode() const {
        return cursor_ == 0 && getInput().activeDevice == DeviceType::Keyboard && !code_.getText().empty() &&
               !transport::parseInviteCode(code_.getText());
    }

    // Text that is no code is not shown, since a clipboard can hold anything.
    void pasteCode() {
        const std::string text = clipboard_.readText();
        const auto invite = transport::parseInviteCode(text);
        code_.replaceText({});
        error_ = invite ? std::nullopt : std::optional{invite.error()};
        if (error_ != transport::InviteError::NotACode)
            code_.replaceText(invite ? formatInviteCode(*invite) : text);
        cursor_ = 0;
        getAudio().play(invite ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
    }

    std::optional<transport::ConnectTarget> findTarget() {
        if (cursor_ > 0)
            return isCompatible(getGame(cursor_)) ? std::optional{getGame(cursor_).toTarget()} : std::nullopt;
        const auto invite = transport::parseInviteCode(code_.getText());
        if (invite) return toConnectTarget(*invite);
        if (!code_.getText().empty()) error_ = invite.error();
        return std::nullopt;
    }

    SceneTransition join() {
        const std::optional<transport::ConnectTarget> target = findTarget();
        getAudio().play(target ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
        if (!target) return {};
        return JoinRoom{{settings_.name, isSpectator_ ? 0 : settings_.playerCount, *target}};
    }

    void drawCodePanel(SceneFrame& frame) const {
        DrawList& list = frame.backgroundLayer;
        const bool isSelected = cursor_ == 0;
        drawPanel(list, joinCodePanel);
        drawText(list, joinCodePanel.getTopLeft() + Point{7, 9}, translate("INVITE CODE"),
                 {Font::Bold, isSelected ? colors::yellow : colors::silver, Align::Left, 200});
        ButtonPrompt paste = makePrompt(UiAction::Secondary, translate("paste"));
        if (getInput().activeDevice == DeviceType::Keyboard) paste.glyphs[0].label = "Ctrl+V";
        drawClickablePrompts(
            frame, {joinCodeBox.getRight() - measurePrompts({paste}) / 2, joinCodePanel.y + 6}, {paste});
        const Color color = transport::parseInviteCode(code_.getText()) ? colors::mint : colors::untinted;
        code_.draw(list, error_ ? colors::salmon : color, isSelected);
    }

    void drawLanPanel(DrawList& list) const {
        drawPanel(list, joinLanPanel);
        drawText(list, joinLanPanel.getTopLeft() + Point{7, 7}, translate("GAMES ON THIS NETWORK"),
                 {Font::Bold, cursor_ > 0 ? colors::yellow : colors::silver, Align::Left, 250});
        if (getGameCount() > visibleGameCount)
            drawText(list, {joinLanPanel.getRight() - 8, joinLanPanel.y + 5},
                     translate("{}-{} of {}", topRow_, topRow_ + visibleGameCount - 1, getGameCount()),
                     {Font::Text, colors::steel, Align::Right, 100});
        for (int row = topRow_; row < std::min(topRow_ + visibleGameCount, getGameCount() + 1); ++row)
            drawGameRow(list, row);
        if (getGameCount() > 0) return;
        const Point center = joinLanPanel.getCenter();
        drawDottedLine(list, center + Point{-20, -1}, center + Point{44, -1}, colors::iron, tick_);
        list.drawSpriteCentered(render::getPlayerSprite(1, 0, {Direction::Right, tick_ / 6 % 2}),
                                center + Point{-32, -1});
        drawText(list, center + Point{0, 12}, translate("Looking for games. None has answered yet."),
                 {Font::Text, colors::steel, Align::Center, joinLanPanel.width - 12});
    }

    void drawGameRow(DrawList& list, int row) const {
        const transport::DiscoveredGame& game = getGame(row);
        const Rect rect = getRowRect(row);
        const int playerCount = std::min<int>(game.listing.playerCount, sim::maxPlayers);
        if (row == cursor_) list.fillRect(rect, colors::charcoal);
        drawParagraph(list, {rect.x + 4, rect.y + 1, 104, textLineHeight}, game.listing.hostName,
                      makeUserTextStyle(row == cursor_ ? colors::yellow : colors::untinted));
        for (int index = 0; index < sim::maxPlayers; ++index)
            list.drawSprite(render::getPlayerIcon(index), {rect.x + 112 + index * 9, rect.y + 3},
                            index < playerCount ? colors::untinted : colors::slate);
        drawParagraph(list, {rect.x + 152, rect.y + 1, 84, textLineHeight},
                      isCompatible(game) ? translatePlural("{} player", "{} players", playerCount)
                                         : std::string{translate("other version")},
                      {.color = isCompatible(game) ? colors::steel : colors::salmon});
        drawText(list, {rect.getRight() - 4, rect.y + 1}, toString(game.address),
                 makeUserTextStyle(colors::iron, Align::Right));
    }

    void drawRolePanel(SceneFrame& frame) const {
        const ValueRow row{joinRolePanel.inflate(-4), 150};
        drawPanel(frame.backgroundLayer, joinRolePanel);
        drawValueRow(frame.backgroundLayer, row,
                     {translate("Join as"),
                      isSpectator_ ? std::string{translate("SPECTATOR")}
                                   : translatePlural("{} PLAYER", "{} PLAYERS", settings_.playerCount),
                      false, true, true, Font::Bold});
        frame.clickTargets.push_back({joinRolePanel, UiAction::Right});
    }

    void drawStatus(DrawList& list) const {
        if (cursor_ > 0 && !isCompatible(getGame(cursor_)))
            drawHelpLine(list, describeVersionMismatch(getGame(cursor_).version), colors::salmon);
        else if (cursor_ > 0)
            drawHelpLine(list, translate("The host is asked to let you in."));
        else if (error_)
            drawHelpLine(list, describeInviteError(*error_), colors::salmon);
        else if (transport::parseInviteCode(code_.getText()))
            drawHelpLine(list, translate("The code is complete."), colors::mint);
        else
            drawHelpLine(list, translate("The host's lobby shows the code. Ask for a copy."));
    }

    const store::OnlineSettings& settings_;
    input::Clipboard& clipboard_;
    transport::LanScanner scanner_;
    InviteCodeField code_{joinCodeBox};
    std::optional<transport::InviteError> error_;
    bool isSpectator_ = false;
    int cursor_ = 0;
    int topRow_ = 1;
    int tick_ = 0;
};

} // namespace

ScenePtr createOnlineJoinScene(SceneIo io, const store::OnlineSettings& settings, transport::Network& network,
                               input::Clipboard& clipboard) {
    return std::make_unique<OnlineJoinScene>(io, settings, network, clipboard);
}

} // namespace tankcity::ui
