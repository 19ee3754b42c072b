// Plays one mode through the application, the window and the mixer, without waiting between ticks, and prints
// the memory at the end of each minute of game time. Usage: tankcity-memory-benchmark MODE [MINUTES]

#include "support/random_play.hpp"
#include "support/shipped_levels.hpp"
#include "support/simulated_network.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/app/app.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/platform/mixer.hpp"
#include "tankcity/platform/system_clipboard.hpp"
#include "tankcity/platform/window.hpp"

#include <malloc.h>

#include <fstream>
#include <typeinfo>

namespace tankcity::test {
namespace {

constexpr int ticksPerMinute = 60 * sim::ticksPerSecond;
constexpr int drawIntervalTicks = 11; // a prime, so that every frame of an animation is drawn
constexpr int confirmIntervalTicks = input::InputState::confirmLockoutTicks + 10; // a press extends it
constexpr int editedFieldSide = 64 * cellSize;

// Returns a field of /proc/self/status in MiB.
double readStatusMebibytes(std::string_view key) {
    std::ifstream status{"/proc/self/status"};
    for (std::string line; std::getline(status, line);)
        if (line.starts_with(key)) return std::stod(line.substr(key.size())) / 1024;
    throw std::runtime_error{formatText("/proc/self/status has no {}", key)};
}

double measureHeapMebibytes() {
    const struct mallinfo2 info = mallinfo2();
    return static_cast<double>(info.uordblks + info.hblkhd) / (1024 * 1024);
}

// The game loop without its pacing. Player 1 has three partners, and the network is simulated.
class UnpacedGame {
public:
    UnpacedGame() {
        app.getSessions().setRoster({.partnerCount = 3, .teamSize = 2});
        app.getStores().settings.getSettings().partnerSkill = bot::PartnerSkill::Regular;
    }

    void runTick() {
        network.advanceTime(std::chrono::microseconds{1'000'000 / sim::ticksPerSecond});
        const app::FrameOutput output = app.update({});
        if (output.audio.battleMusic) Mix_HaltMusic(); // the track would wait for a jingle in real time
        mixer_.play(output.audio);
        if (++tickCount % drawIntervalTicks == 0) window_.render(app.draw(window_.getOutputSize()));
        if (tickCount % sim::ticksPerSecond == 0) {
            window_.present();
            app.getStores().queue.waitUntilIdle(); // as it would be in real time
        }
    }

    void sendEvent(const input::InputEvent& event) { app.handleEvents({&event, 1}); }

    void tapKey(std::string_view name, input::KeyModifiers modifiers = {}) {
        const std::optional<char> letter = name.size() == 1 ? std::optional{name[0]} : std::nullopt;
        for (const input::ButtonPhase phase : {input::ButtonPhase::Press, input::ButtonPhase::Release})
            sendEvent(input::KeyEvent{phase, std::string{name}, letter, modifiers});
    }

    void sendAction(input::UiAction action) { tapKey(getActionKey(action)); }

    bool isPlaying() const { return app.getDevices().getState().mode == input::InputMode::Play; }

    // Accepts the default of each screen between two stages.
    void confirmScreens() {
        if (isPlaying() || tickCount % confirmIntervalTicks != 0) return;
        if (isShowing("ExpeditionChoice"))
            sendAction(input::UiAction::Left); // no road has the focus at first
        sendAction(input::UiAction::Confirm);
    }

    bool isShowing(std::string_view sceneClassName) const {
        const ui::Scene& scene = app.getTopScene();
        return std::string_view{typeid(scene).name()}.contains(sceneClassName);
    }

    match::GameSession loadSession(std::string_view packName) {
        return app.getSessions().createSession(loadShippedPack(packName), match::ArenaOrder::Rotation);
    }

private:
    platform::SdlContext sdlContext_;
    platform::SystemClipboard clipboard_;
    TempDirectory data_;
    platform::Window window_{sdlContext_, {.size = Size{1152, 648}}, platform::WindowFit::Exact};
    platform::Mixer mixer_{sdlContext_.getResourcePaths().assetDirectory};

public:
    int tickCount = 0;
    Random random{1};
    SimulatedNetwork network{1};
    const SimulatedNetwork::LanId lan = network.addLan();
    app::App app{{TANKCITY_CHECKOUT "/levels", data_.getPath()}, 1, clipboard_, network.addMachine(lan)};
};

// Sends the input of one tick.
using InputScript = std::function<void(UnpacedGame&)>;

// Plays the session that `createSession` returns for a game's index, and starts another when it has ended.
InputScript playMatches(std::function<match::GameSession(UnpacedGame&, Seed)> createSession) {
    return [createSession = std::move(createSession), gameIndex = Seed{0}](UnpacedGame& game) mutable {
        if (game.isShowing("Title")) game.app.handleRequest(ui::StartMatch{createSession(game, ++gameIndex)});
        game.confirmScreens();
    };
}

// Plays each stage for 45 seconds, with a visit to the city map after it, so that 30 minutes have every boss.
void playStory(UnpacedGame& game) {
    constexpr int visitTicks = 50 * sim::ticksPerSecond;
    constexpr int playTicks = 45 * sim::ticksPerSecond;
    const int elapsedTicks = game.tickCount % visitTicks;
    if (elapsedTicks == 0) {
        match::GameSession session = game.loadSession("story");
        session.goToStage(game.tickCount / visitTicks % session.getStageCount() + 1);
        game.app.handleRequest(ui::StartMatch{std::move(session)});
    } else if (elapsedTicks == playTicks) {
        game.app.handleRequest(ui::ReturnToMenu{});
        game.app.handleRequest(ui::OpenStory{});
    }
    game.confirmScreens();
}

// Watches each recorded game for a minute, and seeks in it.
void watchReplays(UnpacedGame& game) {
    if (game.tickCount % ticksPerMinute == 0) {
        std::vector<std::filesystem::path> files;
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator{TANKCITY_CHECKOUT "/tests/replays"})
            if (entry.is_regular_file()) files.push_back(entry.path());
        std::ranges::sort(files);
        game.app.handleRequest(ui::ReturnToMenu{});
        game.app.handleRequest(
            ui::OpenReplay{files[static_cast<std::size_t>(game.tickCount / ticksPerMinute) % files.size()]});
    } else if (game.random.nextInt(300) == 0) {
        game.sendAction(game.random.nextInt(2) == 0 ? input::UiAction::Left : input::UiAction::Right);
    }
}

// Draws a stroke every second on a 64x64 field, and undoes one in ten.
void editLevel(UnpacedGame& game) {
    if (game.tickCount == 0)
        game.app.handleRequest(
            ui::OpenEditor{std::filesystem::path{TANKCITY_CHECKOUT "/tests/benchmark/fields/random-16.txt"}});
    if (game.tickCount % 10 != 0) return;
    const int x = game.random.nextInt(editedFieldSide);
    const input::PointerPosition position{{-1, -1}, Point{x, game.random.nextInt(editedFieldSide)}};
    switch (game.tickCount % sim::ticksPerSecond / 10) {
    case 0: return game.tapKey(std::to_string(1 + game.random.nextInt(6)));
    case 1:
        return game.sendEvent(
            input::MouseButtonEvent{input::ButtonPhase::Press, input::MouseButton::Left, position});
    case 2:
    case 3: return game.sendEvent(input::MouseMoveEvent{position, true});
    case 4:
        return game.sendEvent(
            input::MouseButtonEvent{input::ButtonPhase::Release, input::MouseButton::Left, position});
    default:
        if (game.random.nextInt(10) == 0) game.tapKey("z", {.control = true});
    }
}

// Hosts Classic with two partners, for a guest with random input. The guest's session is in this process too.
InputScript hostRoom() {
    return
        [guest = std::shared_ptr<net::OnlineSession>{}, keys = RandomKeys{1, 4}](UnpacedGame& game) mutable {
            if (game.tickCount == 0) {
                game.app.getSessions().setRoster({.partnerCount = 2});
                game.app.handleRequest(ui::HostRoom{{.name = "Host"}, game.loadSession("campaign")});
            }
            net::OnlineSession* host = game.app.findOnlineSession();
            if (host == nullptr) throw std::runtime_error{"the room has closed"};
            if (!host->getHostRoutes().isSettled) return;
            if (!guest) {
                const transport::Invite& invite = host->getHostRoutes().invite;
                guest = std::make_shared<net::OnlineSession>(
                    game.network.addMachine(game.lan),
                    net::JoinConfig{
                        "Guest", 1, {.secret = invite.secret, .addresses = invite.addresses, .relay = {}}});
            }
            guest->update(keys.next());
            if (game.isPlaying() || guest->getStatus() != net::SessionStatus::Connected) return;
            if (game.tickCount % confirmIntervalTicks == 0) guest->sendRequest(net::SetReady{});
            if (!game.isShowing("OnlineLobby"))
                game.confirmScreens();
            else if (host->getRoom().areAllReady())
                host->startGame();
        };
}

// Returns an empty function if `mode` is unknown.
InputScript createInputScript(std::string_view mode) {
    if (mode == "classic")
        return playMatches([](UnpacedGame& game, Seed) { return game.loadSession("campaign"); });
    if (mode == "versus")
        return playMatches([](UnpacedGame& game, Seed) { return game.loadSession("arenas"); });
    if (mode == "endless")
        return playMatches(
            [](UnpacedGame& game, Seed seed) { return game.app.getSessions().createEndlessSession(seed); });
    if (mode == "expedition")
        return playMatches([](UnpacedGame& game, Seed seed) {
            return game.app.getSessions().createExpeditionSession({}, seed);
        });
    if (mode == "story") return playStory;
    if (mode == "replay") return watchReplays;
    if (mode == "editor") return editLevel;
    if (mode == "online") return hostRoom();
    return {};
}

int runMemoryBenchmark(std::string_view mode, int minuteCount) {
    UnpacedGame game;
    const InputScript sendInput = createInputScript(mode); // after `game`, whose network it can use
    if (!sendInput)
        throw std::runtime_error{
            "MODE must be classic, story, endless, versus, expedition, replay, editor or online"};
    printOutput("{:>6} {:>9} {:>9} {:>9} {:>7}  scene\n", "minute", "resident", "peak", "heap", "in play");
    for (int minute = 1; minute <= minuteCount; ++minute) {
        int playTickCount = 0;
        for (int tick = 0; tick < ticksPerMinute; ++tick) {
            sendInput(game);
            game.runTick();
            if (game.isPlaying()) ++playTickCount;
        }
        const ui::Scene& scene = game.app.getTopScene();
        printOutput("{:6} {:5.1f} MiB {:5.1f} MiB {:5.1f} MiB {:6}%  {}\n", minute,
                    readStatusMebibytes("VmRSS:"), readStatusMebibytes("VmHWM:"), measureHeapMebibytes(),
                    100 * playTickCount / ticksPerMinute, typeid(scene).name());
        std::fflush(stdout);
    }
    return 0;
}

} // namespace
} // namespace tankcity::test

int main(int argc, char** argv) {
    try {
        return tankcity::test::runMemoryBenchmark(argc > 1 ? argv[1] : "",
                                                  argc > 2 ? std::stoi(argv[2]) : 30);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "tankcity-memory-benchmark: %s\n", error.what());
        return 1;
    }
}
