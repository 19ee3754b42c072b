#include "app/app_driver.hpp"

#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/thread_catalog.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/render/sprites.hpp"

#include <algorithm>
#include <ranges>
#include <typeindex>

namespace tankcity::test {
namespace {

using input::ButtonPhase;
using input::PlayerAction;
using input::UiAction;

constexpr int maxWaitTicks = 2000;

const std::string& getDefaultKey(PlayerAction action, int layoutIndex) {
    static const store::Settings defaults;
    return defaults.players[layoutIndex].keys[action];
}

bool splitsNumber(std::string_view text, std::size_t index) {
    const auto isAsciiDigit = [](char character) { return '0' <= character && character <= '9'; };
    return index > 0 && index < text.size() && isAsciiDigit(text[index - 1]) && isAsciiDigit(text[index]);
}

// `expectedText` is for the failure message.
int runUntil(AppDriver& game, std::string_view expectedText, auto isDone) {
    int tickCount = 0;
    for (; !isDone(); ++tickCount) {
        if (tickCount == maxWaitTicks)
            FAIL("'" << expectedText << "' did not appear. The screen has:\n" << game.describeScreen());
        game.runTicks(1);
    }
    return tickCount;
}

} // namespace

std::string createCorridorLevel(std::string_view name) {
    return formatLevelText("*.@ ..@ ..@ ..@ ..@ 1.@ ..@ @@@ E. .. 2",
                           "enemies: 1 basic\nname: " + std::string{name});
}

void writeLongReplay(const std::filesystem::path& file) {
    static const std::string bytes = match::writeReplay(match::makeReplay(
        match::createInitialSetup(createLevel("*.@ ..@ @@@", "enemies: 1 basic"),
                                  match::createMatchConfig(sim::GameMode::Campaign, oneHuman, {}, 1)),
        std::vector<sim::Inputs>(std::size_t{5} * 60 * sim::ticksPerSecond), 0));
    io::writeFileAtomically(file, bytes);
}

std::vector<render::DrawCommand> listTankSprites(const AppDriver& game) {
    std::vector<render::DrawCommand> tanks;
    std::ranges::copy_if(
        game.getFrame().entityLayer.getCommands(), std::back_inserter(tanks),
        [](const render::DrawCommand& command) { return command.destination.width == blockSize; });
    return tanks;
}

int countSprites(const render::DrawList& list, const render::Sprite& sprite) {
    return static_cast<int>(
        std::ranges::count_if(list.getCommands(), [&](const render::DrawCommand& command) {
            const auto* drawnSprite = command.getIf<render::Sprite>();
            return drawnSprite != nullptr && *drawnSprite == sprite;
        }));
}

AppDriver::AppDriver() : AppDriver(std::make_shared<SharedNetwork>()) {}

AppDriver::AppDriver(std::shared_ptr<SharedNetwork> sharedNetwork, std::optional<SimulatedNetwork::LanId> lan)
    : network(std::move(sharedNetwork)),
      machine(network->simulation.addMachine(lan.value_or(network->defaultLan))) {
    network->drivers.push_back(this);
    levels.write("campaign/1", createCorridorLevel("Alpha"));
    levels.write("campaign/2", createCorridorLevel("Beta"));
    relaunch();
}

AppDriver::~AppDriver() {
    std::erase(network->drivers, this);
}

AppDriver& AppDriver::relaunch() {
    terminate();
    queuedEvents_.clear();
    app_ = std::make_unique<app::App>(
        store::GamePaths{levels.getPath(), data.getPath(), {getDownloadDirectory()}}, 1, clipboard, machine,
        [this] { return unixTime.value_or(io::getUnixTime()); });
    return sendEvent(input::KeyboardLayoutEvent{{{"w", "W"},
                                                 {"a", "A"},
                                                 {"s", "S"},
                                                 {"d", "D"},
                                                 {"f", "F"},
                                                 {"r", "R"},
                                                 {"i", "I"},
                                                 {"j", "J"},
                                                 {"k", "K"},
                                                 {"l", "L"},
                                                 {"h", "H"},
                                                 {"q", "Q"},
                                                 {"keypad 8", "Keypad 8"},
                                                 {"keypad 6", "Keypad 6"},
                                                 {"keypad 5", "Keypad 5"},
                                                 {"keypad 4", "Keypad 4"},
                                                 {"keypad 0", "Keypad 0"},
                                                 {"right shift", "Right Shift"},
                                                 {"t", "T"},
                                                 {"space", "Space"},
                                                 {"up", "Up"},
                                                 {"right", "Right"},
                                                 {"down", "Down"},
                                                 {"left", "Left"},
                                                 {"return", "Enter"},
                                                 {"right ctrl", "Right Ctrl"},
                                                 {"backspace", "Backspace"},
                                                 {"escape", "Esc"},
                                                 {"tab", "Tab"},
                                                 {"pageup", "PageUp"},
                                                 {"pagedown", "PageDown"},
                                                 {"f2", "F2"},
                                                 {"f3", "F3"},
                                                 {"f4", "F4"},
                                                 {"f5", "F5"}}});
}

AppDriver& AppDriver::queueEvent(input::InputEvent event) {
    queuedEvents_.push_back(std::move(event));
    return *this;
}

void AppDriver::updateApp() {
    output = app_->update(queuedEvents_);
    queuedEvents_.clear();
    audioLog.push_back(output.audio);
    getStores().queue.waitUntilIdle(); // so that no frame depends on how long a write takes
}

AppDriver& AppDriver::runTicks(int tickCount) {
    auto runningDrivers = network->drivers |
                          std::views::filter([](const AppDriver* driver) { return driver->app_ != nullptr; });
    if (tickCount == 0) app_->handleEvents(std::exchange(queuedEvents_, {}));
    for (int tick = 0; tick < tickCount; ++tick) {
        network->simulation.advanceTime(transport::Time{std::chrono::seconds{1}} / sim::ticksPerSecond);
        for (const std::unique_ptr<net::OnlineSession>& session : network->sessions) session->update({});
        for (AppDriver* driver : runningDrivers) driver->updateApp();
    }
    if (catalog != nullptr) setThreadCatalog(nullptr, catalog);
    for (AppDriver* driver : runningDrivers) driver->frame_ = &driver->app_->draw(driver->outputSize);
    if (catalog != nullptr) setMessageCatalog(catalog);
    return *this;
}

AppDriver& AppDriver::hold(PlayerAction action, int layoutIndex) {
    return queueEvent(input::KeyEvent{ButtonPhase::Press, getDefaultKey(action, layoutIndex)});
}

AppDriver& AppDriver::release(PlayerAction action, int layoutIndex) {
    return queueEvent(input::KeyEvent{ButtonPhase::Release, getDefaultKey(action, layoutIndex)});
}

AppDriver& AppDriver::tap(PlayerAction action, int layoutIndex) {
    return tapKey(getDefaultKey(action, layoutIndex));
}

AppDriver& AppDriver::tapKey(std::string_view scancodeName, input::KeyModifiers modifiers) {
    for (const ButtonPhase phase : {ButtonPhase::Press, ButtonPhase::Release})
        queueEvent(input::KeyEvent{phase, std::string{scancodeName}, std::nullopt, modifiers});
    return runTicks(1);
}

AppDriver& AppDriver::tapButton(input::GamepadButton button, int gamepadIndex) {
    for (const ButtonPhase phase : {ButtonPhase::Press, ButtonPhase::Release})
        queueEvent(input::GamepadButtonEvent{phase, gamepadIndex, button});
    return runTicks(1);
}

AppDriver& AppDriver::sendAction(UiAction action) {
    return tapKey(getActionKey(action));
}

AppDriver& AppDriver::typeText(std::string_view text) {
    return sendEvent(input::TextEvent{std::string{text}});
}

AppDriver& AppDriver::click(Point screenPosition) {
    for (const ButtonPhase phase : {ButtonPhase::Press, ButtonPhase::Release})
        queueEvent(input::MouseButtonEvent{phase, input::MouseButton::Left, {screenPosition, {-1, -1}}});
    return runTicks(1);
}

AppDriver& AppDriver::clickText(std::string_view text) {
    const std::vector<RenderedText> labels = listRenderedText(*frame_);
    const auto found = std::ranges::find_last(labels, text, &RenderedText::text);
    if (found.empty()) FAIL("No label is '" << text << "'. The screen has:\n" << describeScreen());
    return click(found.front().rect.getCenter());
}

AppDriver& AppDriver::paste(std::string text) {
    clipboard.text = std::move(text);
    return tapKey("v", {.control = true});
}

AppDriver& AppDriver::drag(Point from, Point to) {
    sendEvent(input::MouseButtonEvent{ButtonPhase::Press, input::MouseButton::Left, {from, {-1, -1}}});
    sendEvent(input::MouseMoveEvent{{to, {-1, -1}}, true});
    return sendEvent(input::MouseButtonEvent{ButtonPhase::Release, input::MouseButton::Left, {to, {-1, -1}}});
}

AppDriver& AppDriver::confirm() {
    while (getInput().isConfirmLocked()) runTicks(1);
    return tap(PlayerAction::Fire, getInput().mode == input::InputMode::Typing ? 1 : 0);
}

AppDriver& AppDriver::confirmAfterLockout() {
    return runTicks(input::InputState::inputLockoutTicks).confirm();
}

AppDriver& AppDriver::closeWindow() {
    return queueEvent(input::CloseRequestEvent{}).runTicks(2);
}

AppDriver& AppDriver::connectGamepads(int gamepadCount) {
    for (int gamepadIndex = 0; gamepadIndex < gamepadCount; ++gamepadIndex)
        queueEvent(input::GamepadConnectEvent{gamepadIndex, "Pad"});
    return runTicks(130);
}

bool AppDriver::containsText(std::string_view text) const {
    return std::ranges::any_of(listRenderedText(*frame_), [&](const RenderedText& label) {
        for (std::size_t index = label.text.find(text); index != std::string::npos;
             index = label.text.find(text, index + 1))
            if (!splitsNumber(label.text, index) && !splitsNumber(label.text, index + text.size()))
                return true;
        return catalog != nullptr && catalog->containsTranslationOf(label.text, text);
    });
}

bool AppDriver::containsLabels(std::initializer_list<std::string_view> labels) const {
    return std::ranges::contains_subrange(listRenderedText(*frame_), labels, {}, &RenderedText::text);
}

std::string AppDriver::describeScreen() const {
    std::string description;
    for (const RenderedText& label : listRenderedText(*frame_)) description += label.text + '\n';
    return description;
}

int AppDriver::countPlays(render::SoundEffect effect) const {
    return static_cast<int>(std::ranges::count_if(
        audioLog, [&](const render::AudioCommands& audio) { return audio.isPlaying(effect); }));
}

int AppDriver::countPlays(render::MusicTrack track) const {
    return static_cast<int>(
        std::ranges::count(audioLog, std::optional{track}, &render::AudioCommands::newTrack));
}

int AppDriver::runUntilText(std::string_view text) {
    return runUntil(*this, text, [&] { return containsText(text); });
}

int AppDriver::runUntilLabels(std::initializer_list<std::string_view> labels) {
    const auto joinedLabels = labels | std::views::join_with('|') | std::ranges::to<std::string>();
    return runUntil(*this, joinedLabels, [&] { return containsLabels(labels); });
}

bool AppDriver::isTitleShown() const {
    return countSprites(frame_->backgroundLayer, getSprite(render::SpriteId::Logo)) == 1;
}

AppDriver& AppDriver::selectTitleEntry(TitleEntry entry) {
    if (entry >= TitleEntry::Editor) {
        escape(); // selects Quit
        for (int index = static_cast<int>(entry); index < static_cast<int>(TitleEntry::Quit); ++index)
            tap(PlayerAction::Left);
        if (entry == TitleEntry::HighScores) confirm().sendAction(UiAction::Last);
        return confirm();
    }
    sendAction(UiAction::First);
    if (entry == TitleEntry::Expedition)
        return (containsText("CONTINUE") ? tap(PlayerAction::Down) : *this).confirm();
    const int row = static_cast<int>(entry) + (containsText("CONTINUE") ? 1 : 0) -
                    (containsText("STORY") ? 0 : 1) - (containsText("CLASSIC") ? 0 : 1);
    for (int index = 0; index < row; ++index) tap(PlayerAction::Down);
    return confirm();
}

AppDriver& AppDriver::setRoster(const match::Roster& roster) {
    app_->getSessions().setRoster(roster);
    return *this;
}

AppDriver& AppDriver::openPlayersMenu() {
    escape().runTicks(input::InputState::inputLockoutTicks);
    return tap(PlayerAction::Down).tap(PlayerAction::Down).confirm();
}

AppDriver& AppDriver::startGame(const match::Roster& roster) {
    setRoster(roster).selectTitleEntry(TitleEntry::Classic).confirm();
    for (int tickCount = 0; !output.audio.loops[render::LoopedSound::EnemyEngine]; ++tickCount, runTicks(1))
        if (tickCount == maxWaitTicks) FAIL("Play did not begin. The screen has:\n" << describeScreen());
    return *this;
}

AppDriver& AppDriver::winStage() {
    hold(PlayerAction::Fire).runUntilText("CLEAR");
    return release(PlayerAction::Fire);
}

AppDriver& AppDriver::finishStage() {
    const auto getSceneType = [this] {
        const ui::Scene& scene = app_->getTopScene();
        return std::type_index{typeid(scene)};
    };
    winStage();
    const std::type_index resultsType = getSceneType();
    confirmAfterLockout().confirm();
    // With several humans, fire leaves the results only after a delay.
    return getSceneType() == resultsType ? escape() : *this;
}

} // namespace tankcity::test
