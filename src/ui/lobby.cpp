#include "tankcity/ui/lobby.hpp"

#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/ui/hud_info.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

using input::DeviceId;
using input::PlayerAction;

// Returns a device that is not in `usedDevices`, and adds it: a connected gamepad, or else a keyboard layout.
std::optional<DeviceId> takeSpareDevice(const input::InputState& state, const PromptFactory& prompts,
                                        input::DeviceSet& usedDevices) {
    for (const DeviceType type : {DeviceType::Gamepad, DeviceType::Keyboard}) {
        for (const DeviceId device : input::allDevices) {
            if (device.type != type || usedDevices[device.toOrdinal()] ||
                !state.connectedDevices[device.toOrdinal()] ||
                prompts.makeGlyph(device, PlayerAction::Fire).label.empty())
                continue;
            usedDevices.set(device.toOrdinal());
            return device;
        }
    }
    return std::nullopt;
}

// Draws a gamepad's number, or a layout's driving keys. A key that has a long name shows its last character.
void drawDrivingControls(DrawList& list, const Rect& line, const PromptFactory& prompts, DeviceId device) {
    constexpr int maxGlyphWidth = 19;
    if (!device.isKeyboard()) {
        list.drawSprite(getIconSprite(Icon::Gamepad), line.getTopLeft() + Point{3, 3});
        drawText(list, line.getTopLeft() + Point{15, 1}, translateFixed("pad {}", device.index + 1),
                 {.maxWidth = line.width - 15});
        return;
    }
    int x = line.x;
    for (ButtonGlyph glyph : prompts.makeDrivePrompt(device.type, device.index).glyphs) {
        if (measureGlyph(glyph) > maxGlyphWidth) glyph.label = glyph.label.substr(glyph.label.rfind(' ') + 1);
        if (glyph.label.empty() || measureGlyph(glyph) > maxGlyphWidth) glyph.label = "?";
        drawButtonGlyph(list, {x, line.y}, glyph);
        x += measureGlyph(glyph) + 1;
    }
}

Rect getSecondLine(const Rect& card) {
    return {card.x + 6, card.y + 21, card.width - 12, 13};
}

void drawPlayerHeading(DrawList& list, const Rect& card, const match::MatchInfo& info, int playerIndex) {
    list.drawSprite(render::getPlayerSprite(playerIndex, 0), card.getTopLeft() + Point{5, 4});
    const int maxNameWidth = info.players[playerIndex].isBot() ? 48 : 16; // a human's fire key follows it
    drawPlayerName(list, card.getTopLeft() + Point{23, 9}, playerIndex, getBotFlags(info.players),
                   Align::Left, maxNameWidth);
    const std::optional<render::PlayerStatus> status = listStatuses(info)[playerIndex];
    if (status)
        list.drawSprite(getIconSprite(status->icon),
                        {card.getRight() - 14, card.y + (info.players[playerIndex].isBot() ? 8 : 23)});
}

void drawHumanControls(DrawList& list, const Rect& card, const PromptFactory& prompts, DeviceId device) {
    const ButtonGlyph fire = fitGlyph(prompts.makeGlyph(device, PlayerAction::Fire), 44);
    drawButtonGlyph(list, {card.getRight() - 5 - measureGlyph(fire), card.y + 6}, fire);
    drawDrivingControls(list, getSecondLine(card), prompts, device);
}

// `joinDevice` would replace this bot.
void drawBotLine(DrawList& list, const Rect& card, const PromptFactory& prompts,
                 std::optional<DeviceId> joinDevice) {
    const Rect line = getSecondLine(card);
    if (joinDevice)
        drawPrompts(list, line.getTopLeft(),
                    {{{fitGlyph(prompts.makeGlyph(*joinDevice, PlayerAction::Fire), 44)}, translate("join")}},
                    {Align::Left, line.width});
    else
        drawText(list, line.getTopLeft(), translate("computer"),
                 {.color = colors::steel, .maxWidth = line.width});
}

void drawJoinCard(DrawList& list, const Rect& card, const PromptFactory& prompts, DeviceId device) {
    const ButtonGlyph fire = fitGlyph(prompts.makeGlyph(device, PlayerAction::Fire), card.width - 12);
    drawButtonGlyph(list, {card.getCenter().x - measureGlyph(fire) / 2, card.y + 6}, fire);
    drawText(list, {card.getCenter().x, card.y + 21},
             device.isKeyboard() ? translateFixed("to join")
                                 : translateFixed("pad {}: join", device.index + 1),
             {Font::Text, colors::steel, Align::Center, card.width - 10});
}

} // namespace

Rect getPlayerCardRect(const Rect& bounds, sim::GameMode mode, int playerIndex) {
    if (mode != sim::GameMode::Duel) {
        const int width = bounds.width / sim::maxPlayers;
        return {bounds.x + playerIndex * width, bounds.y, width, bounds.height};
    }
    const int width = (bounds.width - versusGapWidth) / sim::maxPlayers;
    const int offset = versusGapWidth / 2 + playerIndex / 2 * width;
    return {playerIndex % 2 == 0 ? bounds.getCenter().x - offset - width : bounds.getCenter().x + offset,
            bounds.y, width, bounds.height};
}

Lobby::Lobby(std::optional<DeviceId> firstDevice) {
    if (firstDevice) joined_.add(*firstDevice);
}

std::optional<DeviceId> Lobby::getFirstDevice() const {
    return joined_.empty() ? std::nullopt : std::optional{joined_[0]};
}

bool Lobby::tryJoin(DeviceId device) {
    if (joined_.full() || std::ranges::contains(joined_, device)) return false;
    joined_.add(device);
    return joined_.size() > 1;
}

bool Lobby::tryJoin(const SceneIo& io, MatchSetup& setup) {
    const std::optional<DeviceId> device = io.input.getActionDevice();
    if (!device || !tryJoin(*device)) return false;
    setup.setHumanCount(std::max(setup.getRoster().humanCount, getJoinedCount()));
    io.audio.play(SoundEffect::Pickup);
    return true;
}

ButtonPrompt Lobby::makeStartPrompt(const PromptFactory& prompts) const {
    ButtonPrompt prompt = prompts.makePrompt(UiAction::Confirm, translate("start"));
    if (const std::optional<DeviceId> device = getFirstDevice())
        prompt.glyphs[0] = {device->isKeyboard() ? prompts.makeGlyph(*device, PlayerAction::Fire).label
                                                 : input::getButtonLabel(UiAction::Confirm),
                            device->type, UiAction::Confirm};
    return prompt;
}

void Lobby::limitTo(int humanCount) {
    while (joined_.size() > humanCount) joined_.removeLast();
}

// Devices take the humans' tanks in the order in which they joined. While only the keyboard has, each layout
// keeps its own number if it can, so that two players have the same keys whoever pressed first.
Lobby::PlayerDevices Lobby::listJoinedDevices(const match::PlayerSlots& players) const {
    const input::HumanPlayers humans = listHumans(players);
    const bool isKeyboardOnly = std::ranges::all_of(joined_, &DeviceId::isKeyboard);
    const auto keepsNumber = [&](DeviceId device) { return isKeyboardOnly && device.index < humans.size(); };

    PlayerDevices devices{};
    for (const DeviceId device : joined_)
        if (keepsNumber(device)) devices[humans[device.index]] = device;
    for (const DeviceId device : joined_)
        if (const auto* free = std::ranges::find_if(humans, [&](int index) { return !devices[index]; });
            !keepsNumber(device) && free != humans.end())
            devices[*free] = device;
    return devices;
}

void Lobby::applyTo(input::DeviceAssignment& assignment, const match::PlayerSlots& players) const {
    const PlayerDevices devices = listJoinedDevices(players);
    for (const DeviceId device : input::allDevices) {
        const auto index =
            static_cast<int>(std::ranges::find(devices, std::optional{device}) - devices.begin());
        assignment.setPreferredPlayer(device, index < devices.size() ? std::optional{index} : std::nullopt);
    }
}

void Lobby::drawCards(DrawList& list, const Rect& bounds, const SceneIo& io,
                      const match::MatchInfo& info) const {
    // The confirm key starts a game that nobody has joined, so its layout is shown as the first player's.
    const Lobby shown = joined_.empty() ? Lobby{DeviceId{DeviceType::Keyboard, 1}} : *this;
    const PlayerDevices devices = shown.listJoinedDevices(info.players);
    input::DeviceSet usedDevices;
    for (const DeviceId device : shown.joined_) usedDevices.set(device.toOrdinal());
    const bool isCompetitive = sim::gameModeDefinitions[info.mode].isCompetitive();
    const bool hasBots = countHumans(info.players) < info.players.size();
    if (info.mode == sim::GameMode::Duel)
        drawText(list, bounds.getCenter() - Point{0, 4}, translate("VS"),
                 {Font::Bold, colors::untinted, Align::Center, versusGapWidth});

    for (int index = 0; index < sim::maxPlayers; ++index) {
        const Rect card = getPlayerCardRect(bounds, info.mode, index);
        const bool isPresent = index < info.players.size();
        const bool isBot = isPresent && info.players[index].isBot();
        // In versus, the next person replaces a bot.
        const bool offersJoin = isCompetitive && hasBots ? isBot : !isPresent;
        std::optional<DeviceId> device = devices[index];
        if (!device && (offersJoin || (isPresent && !isBot)))
            device = takeSpareDevice(io.input, io.prompts, usedDevices);
        if (isPresent || offersJoin) drawPanel(list, card);
        if (isPresent) drawPlayerHeading(list, card, info, index);
        if (isBot)
            drawBotLine(list, card, io.prompts, device);
        else if (isPresent)
            drawHumanControls(list, card, io.prompts, device.value_or(DeviceId{DeviceType::Gamepad, index}));
        else if (device)
            drawJoinCard(list, card, io.prompts, *device);
    }
}

void followRoom(MatchSetup& setup, const SessionFactory& sessions) {
    const net::OnlineSession* online = sessions.findOnlineSession();
    if (online == nullptr) return;
    if (const int count = std::max(online->getRoom().countPlayers(), 1);
        count != setup.getRoster().humanCount)
        setup.setHumanCount(count);
}

bool editSeed(SeedField& field, std::optional<UiAction> action, const input::InputState& input,
              SessionFactory& sessions) {
    const bool isTyped = field.handleInput(input);
    if (action == UiAction::PageUp) field.selectHigherDigit();
    if (action == UiAction::PageDown) field.selectLowerDigit();
    if (action == UiAction::Secondary) field.setSeed(sessions.generateShortSeed());
    return isTyped;
}

ButtonPrompt makeDigitPrompt(const SceneIo& io) {
    return io.input.activeDevice == DeviceType::Gamepad
               ? io.prompts.makePrompt(UiAction::PageUp, UiAction::PageDown, translate("digit"))
               : ButtonPrompt{{ButtonGlyph{"0-9"}}, translate("type")};
}

} // namespace tankcity::ui
