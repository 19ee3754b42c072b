#include "tankcity/ui/scenes/online_host.hpp"

#include "tankcity/ui/online_widgets.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

// Those from Upnp on are only for the internet.
enum class HostRow : std::uint8_t { Reach, Listing, Upnp, Relay, PublicAddress };

struct HostRowText {
    std::string_view name;
    std::string_view help;
};

constexpr auto hostRowTexts = makeEnumArray<HostRow, HostRowText>({
    {markTranslatable("Who can join"), {}},
    {markTranslatable("List on this network"),
     markTranslatable("Players on your network see the game, and can ask to join without the code. You "
                      "decide who comes in.")},
    {markTranslatable("Ask the router (UPnP)"),
     markTranslatable("Asks your router to forward the game's port until you leave. Many home routers do.")},
    {markTranslatable("Relay"),
     markTranslatable("A server that runs tankcity-relay. It connects players whatever their routers do, "
                      "and cannot read the game.")},
    {markTranslatable("Public address"),
     markTranslatable("If you have forwarded a UDP port to this computer yourself, enter your address on "
                      "the internet and that port.")},
});

constexpr Rect hostMapPanel{4, 25, 376, 50};
constexpr Rect hostRowsPanel{4, 75, 376, 89};
constexpr Rect hostHelpPanel{4, 164, 376, 34};
constexpr int maxHostNameLength = 100;

class OnlineHostScene final : public Scene {
public:
    OnlineHostScene(SceneIo io, store::SettingsStore& settings, input::Clipboard& clipboard,
                    std::optional<match::GameSession> session)
        : Scene(io), settings_(settings), clipboard_(clipboard), session_(std::move(session)) {
        relay_.replaceText(getOnline().relay);
        publicAddress_.replaceText(getOnline().publicAddress);
    }

    InputMode getInputMode() const override { return isTextRow() ? InputMode::Typing : InputMode::Menu; }

    void saveState() override { settings_.save(); }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action == UiAction::Back) return goBack();
        if (isTextRow()) action = editText(action);
        if (action == UiAction::Confirm) return openRoom();
        const std::optional<Point> click = moveCursor(
            cursor_, getRowCount(), [](HostRow row) { return getValueRow(row).rect; }, action, getMouse(),
            getAudio());
        if (!isTextRow() && getHorizontalDelta(action) + getValueRow(cursor_).getClickDelta(click) != 0) {
            getFlag(cursor_) = !getFlag(cursor_);
            getAudio().play(SoundEffect::MenuMove);
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("HOST"));
        drawMap(list);
        drawPanel(list, hostRowsPanel);
        for (int index = 0; index < hostRowTexts.size(); ++index) drawRow(list, static_cast<HostRow>(index));
        drawPanel(list, hostHelpPanel);
        drawParagraph(list, hostHelpPanel.inflate(-5), getHelpText(), {.align = Align::Center});
        const ButtonPrompt confirm = makePrompt(UiAction::Confirm, translate("open lobby"));
        if (isTextRow())
            drawTextRowFooter(frame, getIo(), confirm);
        else
            drawFooter(frame, {confirm, makePrompt(UiAction::Left, UiAction::Right, translate("change")),
                               makeBackPrompt()});
    }

private:
    store::OnlineSettings& getOnline() const { return settings_.getSettings().online; }
    bool isTextRow() const { return cursor_ >= HostRow::Relay; }

    int getRowCount() const {
        return getOnline().isInternet ? hostRowTexts.size() : static_cast<int>(HostRow::Upnp);
    }

    static ValueRow getValueRow(HostRow row) {
        return getPanelRow(hostRowsPanel, static_cast<int>(row), 16, 190);
    }

    bool& getFlag(HostRow row) const {
        if (row == HostRow::Reach) return getOnline().isInternet;
        return row == HostRow::Listing ? getOnline().isListedOnLan : getOnline().usesUpnp;
    }

    // Returns `action`, unless the field has used it.
    std::optional<UiAction> editText(std::optional<UiAction> action) {
        TextField& field = cursor_ == HostRow::Relay ? relay_ : publicAddress_;
        field.handleInput(getInput(), action, getTextRowLine(getValueRow(cursor_)));
        if (action == UiAction::Secondary) field.replaceText(clipboard_.readText());
        getOnline().relay = relay_.getText();
        getOnline().publicAddress = publicAddress_.getText();
        return field.filterAction(action);
    }

    // Returns false, with a warning and the cursor on `row`, if the field is neither empty nor an address.
    bool readAddress(HostRow row, transport::Port defaultPort,
                     std::optional<transport::HostAndPort>& address) {
        const std::string& text = (row == HostRow::Relay ? relay_ : publicAddress_).getText();
        address = transport::parseHostAndPort(text, defaultPort);
        if (address || text.empty()) return true;
        cursor_ = row;
        getToast().showError(translate("That is not an address"),
                             translate("Write a name or an IPv4 address, and a port if it is not {0}, as in "
                                       "example.org:{0}.",
                                       defaultPort));
        return false;
    }

    SceneTransition openRoom() {
        const store::OnlineSettings& online = getOnline();
        net::HostConfig config{.name = online.name,
                               .playerCount = online.playerCount,
                               .lanListing =
                                   online.isListedOnLan ? net::LanListing::Listed : net::LanListing::Hidden};
        if (online.isInternet) {
            config.reach = transport::Reach::Internet;
            config.portMapping = online.usesUpnp ? net::PortMappingMode::Upnp : net::PortMappingMode::Off;
            if (!readAddress(HostRow::Relay, transport::defaultRelayPort, config.relay) ||
                !readAddress(HostRow::PublicAddress, transport::defaultGamePort, config.publicAddress))
                return {};
        }
        getAudio().play(SoundEffect::MenuSelect);
        return HostRoom{std::move(config), session_};
    }

    std::string_view getHelpText() const {
        if (cursor_ != HostRow::Reach) return translate(hostRowTexts[cursor_].help);
        return getOnline().isInternet
                   ? translate("Anyone who has your code, if your router, a relay or a forwarded port lets "
                               "them through.")
                   : translate("Only computers on your own network, as at home or in an office. Nothing is "
                               "sent to the internet.");
    }

    // The guests are beside the host, or far across the city map.
    void drawMap(DrawList& list) const {
        constexpr Rect map = hostMapPanel.inflate(-5);
        constexpr Point host{map.x + 62, map.getCenter().y};
        constexpr auto nearOffsets = makeEnumArray<int, Point>({{-44, 9}, {44, -11}, {52, 11}});
        constexpr auto farOffsets = makeEnumArray<int, Point>({{-44, 9}, {170, -11}, {276, 11}});
        const auto& offsets = getOnline().isInternet ? farOffsets : nearOffsets;
        drawPanel(list, hostMapPanel);
        list.drawSprite(getSprite(SpriteId::CityMap).getPart({9, 92, map.width, map.height}),
                        map.getTopLeft(), colors::iron);
        for (int index = 0; index < offsets.size(); ++index) {
            const Point guest = host + offsets[index];
            drawDottedLine(list, guest, host, getPlayerColor(index + 1), tick_);
            list.drawSpriteCentered(
                render::getPlayerSprite(index + 1, 0,
                                        {guest.x < host.x ? Direction::Right : Direction::Left}),
                guest);
        }
        list.drawSpriteCentered(render::getPlayerSprite(0, 0), host);
    }

    void drawRow(DrawList& list, HostRow row) const {
        const ValueRow valueRow = getValueRow(row);
        const std::string_view name = translate(hostRowTexts[row].name);
        if (static_cast<int>(row) >= getRowCount()) {
            drawText(list, valueRow.rect.getTopLeft() + Point{4, 2}, name,
                     {.color = colors::iron, .maxWidth = valueRow.rect.width - valueRow.valueWidth});
        } else if (row >= HostRow::Relay) {
            drawTextRow(list, valueRow, row == HostRow::Relay ? relay_ : publicAddress_,
                        {name, translate("HOST:PORT (optional)"), row == cursor_});
        } else {
            std::string_view value = getFlag(row) ? translate("YES") : translate("NO");
            if (row == HostRow::Reach)
                value = getFlag(row) ? translate("THE INTERNET") : translate("THIS NETWORK ONLY");
            drawValueRow(list, valueRow, {name, value, row == cursor_, true, true, Font::Bold});
        }
    }

    store::SettingsStore& settings_;
    input::Clipboard& clipboard_;
    std::optional<match::GameSession> session_;
    TextField relay_{maxHostNameLength};
    TextField publicAddress_{maxHostNameLength};
    HostRow cursor_ = HostRow::Reach;
    int tick_ = 0;
};

} // namespace

ScenePtr createOnlineHostScene(SceneIo io, store::SettingsStore& settings, input::Clipboard& clipboard,
                               std::optional<match::GameSession> session) {
    return std::make_unique<OnlineHostScene>(io, settings, clipboard, std::move(session));
}

} // namespace tankcity::ui
