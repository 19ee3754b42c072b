#pragma once

#include "app/rendered_text.hpp"
#include "support/simulated_network.hpp"
#include "support/temp_directory.hpp"
#include "support/test_sessions.hpp"
#include "support/tracing_catalog.hpp"
#include "tankcity/app/app.hpp"

namespace tankcity::test {

// A level that player 1 wins by holding fire: its one enemy comes down a corridor.
std::string createCorridorLevel(std::string_view name);

// Writes a replay of five idle minutes, which is long enough to load in the background.
void writeLongReplay(const std::filesystem::path& file);

class FakeClipboard final : public input::Clipboard {
public:
    std::string text;
    std::optional<std::string> writeError;

    std::string readText() override { return text; }

    std::expected<void, std::string> writeText(const std::string& newText) override {
        if (writeError) return std::unexpected{*writeError};
        text = newText;
        return {};
    }
};

// In the order of the title's menu. Those from Editor on are the links at the bottom, and
// HighScores is in the menu of its link.
enum class TitleEntry : std::uint8_t {
    Expedition,
    Story,
    Classic,
    Endless,
    Versus,
    Online,
    Levels,
    Editor,
    HighScores,
    Replays,
    HowToPlay,
    Options,
    Quit
};

class AppDriver;

// A simulated network, and all that runs on it. A tick of any of its drivers is a tick of them all.
struct SharedNetwork {
    SimulatedNetwork simulation{1};
    SimulatedNetwork::LanId defaultLan = simulation.addLan();
    std::vector<AppDriver*> drivers;
    std::vector<std::unique_ptr<net::OnlineSession>> sessions; // members without an application, and no input
};

// Runs the whole application through input events, and reads its frames.
class AppDriver {
public:
    // Starts at the title, with a campaign of two corridor levels.
    AppDriver();

    // As above, on a new machine of `sharedNetwork`: in `lan`, or else in its default one.
    explicit AppDriver(std::shared_ptr<SharedNetwork> sharedNetwork,
                       std::optional<SimulatedNetwork::LanId> lan = std::nullopt);
    AppDriver(const AppDriver&) = delete;
    AppDriver& operator=(const AppDriver&) = delete;
    ~AppDriver();

    const std::shared_ptr<SharedNetwork> network;
    SimulatedNetwork::Machine& machine;
    TempDirectory levels;
    TempDirectory data;
    FakeClipboard clipboard;
    std::optional<std::uint64_t> unixTime; // overrides the system clock for the daily game
    app::FrameOutput output;               // of the last tick
    std::vector<render::AudioCommands> audioLog;
    Size outputSize = getSize(render::virtualScreen); // for App::draw()

    // If set, the application updates in this language. The driver still draws in English, and containsText()
    // recognizes the translations that a scene has stored, so a scene setup runs in any language.
    const TracingCatalog* catalog = nullptr;

    std::filesystem::path getDownloadDirectory() const { return data.getPath() / "Downloads"; }
    app::App& getApp() { return *app_; }
    store::UserStores& getStores() { return app_->getStores(); }
    store::Settings& getSettings() { return getStores().settings.getSettings(); }
    const input::InputState& getInput() const { return app_->getDevices().getState(); }
    const ui::SceneFrame& getFrame() const { return *frame_; }

    // Ends the application as a signal does. Only relaunch() may follow it.
    void terminate() { app_.reset(); }

    // Terminates the application, and launches it again.
    AppDriver& relaunch();

    // Queues an event for the next tick.
    AppDriver& queueEvent(input::InputEvent event);

    // Runs ticks, and then draws. With a count of 0 it only delivers the queued events.
    AppDriver& runTicks(int tickCount);

    // These only queue an event. They use the default keys.
    AppDriver& hold(input::PlayerAction action, int layoutIndex = 0);
    AppDriver& release(input::PlayerAction action, int layoutIndex = 0);

    // Each of these runs one tick.
    AppDriver& sendEvent(input::InputEvent event) { return queueEvent(std::move(event)).runTicks(1); }
    AppDriver& tap(input::PlayerAction action, int layoutIndex = 0);
    AppDriver& tapKey(std::string_view scancodeName, input::KeyModifiers modifiers = {});
    AppDriver& tapButton(input::GamepadButton button, int gamepadIndex = 0);
    AppDriver& sendAction(input::UiAction action); // with the action's fixed key
    AppDriver& escape() { return sendAction(input::UiAction::Back); }
    AppDriver& typeText(std::string_view text);
    AppDriver& click(Point screenPosition);
    AppDriver& clickText(std::string_view text); // on the last label that equals `text`
    AppDriver& paste(std::string text);          // with Ctrl+V
    AppDriver& dropFile(const std::filesystem::path& path) { return sendEvent(input::FileDropEvent{path}); }

    // Presses the left button at `from`, moves to `to`, and releases it, with a tick after each.
    AppDriver& drag(Point from, Point to);

    AppDriver& confirm();             // a deliberate press of fire, after any confirm lockout
    AppDriver& confirmAfterLockout(); // the same, after the input lockout too
    AppDriver& closeWindow();

    // Connects gamepads 0 to `gamepadCount` - 1, and runs until the toast has disappeared.
    AppDriver& connectGamepads(int gamepadCount);

    // Whether one label or paragraph of the frame contains `text`. Part of a number does not match.
    bool containsText(std::string_view text) const;

    // Whether the frame draws exactly these labels one after another.
    bool containsLabels(std::initializer_list<std::string_view> labels) const;

    // Every label of the frame, one on each line, for failure messages.
    std::string describeScreen() const;

    int countPlays(render::SoundEffect effect) const;
    int countPlays(render::MusicTrack track) const;

    // Returns the number of ticks that it ran. Fails the test if the text never appears.
    int runUntilText(std::string_view text);
    int runUntilLabels(std::initializer_list<std::string_view> labels);

    bool isTitleShown() const;
    AppDriver& selectTitleEntry(TitleEntry entry);

    // Sets the players of the next game, as the lobby does.
    AppDriver& setRoster(const match::Roster& roster);

    // From the title to the first level of the campaign in the level browser.
    AppDriver& openCampaignPack() { return selectTitleEntry(TitleEntry::Levels).confirm(); }

    // In the lobby, moves the cursor to the stage, the arena or the seed.
    AppDriver& selectStageRow() {
        return sendAction(input::UiAction::Last).tap(input::PlayerAction::Up).tap(input::PlayerAction::Up);
    }

    // From the title to the campaign's pictures.
    AppDriver& openStageSelect() {
        return selectTitleEntry(TitleEntry::Classic).sendAction(input::UiAction::Secondary);
    }

    // From the title to the level browser's row after the campaign's.
    AppDriver& openBrowser() {
        return selectTitleEntry(TitleEntry::Levels).sendAction(input::UiAction::Down);
    }

    // From the title to the first tick of play.
    AppDriver& startGame(const match::Roster& roster = {});

    // From play to the PLAYERS menu, in a game whose pause menu offers a restart.
    AppDriver& openPlayersMenu();

    // From play to the first tick of the stage results.
    AppDriver& winStage();

    // From play to the scene after the stage results.
    AppDriver& finishStage();

    // From the start of a stage intro to the first tick of play, or on until the players can move (G5).
    AppDriver& skipStageIntro() { return runTicks(16 + 80 + 16 + 1); }
    AppDriver& skipStageIntroAndSpawn() { return skipStageIntro().runTicks(47); }

private:
    void updateApp();

    std::unique_ptr<app::App> app_; // after the directories and the clipboard, which it uses
    std::vector<input::InputEvent> queuedEvents_;
    const ui::SceneFrame* frame_ = nullptr;
};

// Returns the 16 px sprites on the playfield: the tanks and the bases, without their effects.
std::vector<render::DrawCommand> listTankSprites(const AppDriver& game);

int countSprites(const render::DrawList& list, const render::Sprite& sprite);

} // namespace tankcity::test
