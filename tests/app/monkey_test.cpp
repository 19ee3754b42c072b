#include "app/scene_setups.hpp"
#include "support/catch.hpp"
#include "support/offscreen.hpp"
#include "tankcity/store/level_file.hpp"

#include <map>
#include <set>
#include <typeindex>

using namespace tankcity;
using namespace tankcity::test;

namespace {

std::optional<Seed> readNumberVariable(const char* name) {
    const char* text = std::getenv(name);
    return text != nullptr ? std::optional<Seed>{std::stoul(text)} : std::nullopt;
}

// Sends random input events to an application that starts on one of the scenes.
class Monkey {
public:
    explicit Monkey(Seed seed) : random_(seed), files_(writeSceneFixtures(game, seed)) {
        getSceneSetups()[seed % getSceneSetups().size()].open(game);
    }

    void performRandomAction() {
        static constexpr std::array menuKeys{"up",     "down",  "down",   "left",     "right",     "return",
                                             "return", "space", "escape", "tab",      "backspace", "f2",
                                             "f3",     "f4",    "f5",     "pagedown", "end"};
        static constexpr std::array editorKeys{"2", "3", "b", "l", "o", "f", "i", "s",
                                               "n", "x", "p", "e", "w", "t", "h", "delete"};
        static constexpr std::array controlKeys{"s", "z", "y", "c", "x", "v", "n", "g"};
        const int roll = random_.nextInt(100);
        if (roll < 45)
            pressKey(pickRandom(menuKeys));
        else if (roll < 55)
            pressKey(pickRandom(editorKeys));
        else if (roll < 60)
            pressKey(pickRandom(controlKeys), {.control = true});
        else if (roll < 77)
            useMouse();
        else if (roll < 88)
            useGamepad(random_.nextInt(input::maxGamepads));
        else if (roll < 92)
            game.queueEvent(input::TextEvent{random_.rollOneIn(2) ? "a7я" : "\b"});
        else if (roll < 94)
            game.queueEvent(input::MouseWheelEvent{random_.nextInt(9) - 4});
        else if (roll < 98)
            game.runTicks(random_.nextInt(120));
        else
            injectSystemEvent();
        game.runTicks(random_.nextInt(2));
        if (game.getApp().shouldQuit()) game.relaunch();
        game.audioLog.clear();
    }

    AppDriver game;

private:
    template <class List>
    const typename List::value_type& pickRandom(const List& list) {
        return list[static_cast<std::size_t>(random_.nextInt(static_cast<int>(list.size())))];
    }

    Point pickPoint(Size size, int margin) {
        const int x = random_.nextInt(size.width + 2 * margin) - margin;
        return {x, random_.nextInt(size.height + 2 * margin) - margin};
    }

    void pressKey(const char* name, input::KeyModifiers modifiers = {}) {
        using enum input::ButtonPhase;
        game.queueEvent(
            input::KeyEvent{random_.rollOneIn(8) ? Repeat : Press, name, std::nullopt, modifiers});
        if (!random_.rollOneIn(5)) game.queueEvent(input::KeyEvent{Release, name});
    }

    void useMouse() {
        using enum input::ButtonPhase;
        const Point onScreen = pickPoint(getSize(render::virtualScreen), 0);
        const input::PointerPosition position{onScreen, pickPoint({220, 220}, 20)};
        const input::MouseButton button =
            random_.rollOneIn(8) ? input::MouseButton::Right : input::MouseButton::Left;
        if (random_.rollOneIn(4)) {
            game.queueEvent(input::MouseMoveEvent{position, random_.rollOneIn(2)});
            return;
        }
        game.queueEvent(input::MouseButtonEvent{Press, button, position});
        if (!random_.rollOneIn(4)) game.queueEvent(input::MouseButtonEvent{Release, button, position});
    }

    void useGamepad(int index) {
        const auto button = static_cast<input::GamepadButton>(random_.nextInt(input::gamepadButtonCount));
        if (!game.getApp().getDevices().getGamepads().getName(index)) {
            game.queueEvent(input::GamepadConnectEvent{index, "Pad"});
        } else if (random_.rollOneIn(20)) {
            game.queueEvent(input::GamepadDisconnectEvent{index});
        } else {
            game.queueEvent(input::GamepadButtonEvent{input::ButtonPhase::Press, index, button});
            if (!random_.rollOneIn(8))
                game.queueEvent(input::GamepadButtonEvent{input::ButtonPhase::Release, index, button});
        }
    }

    void resizeAndRender() {
        const Point corner = pickPoint({900, 600}, 0);
        const Size size{corner.x + 1, corner.y + 1};
        game.outputSize = size;
        game.sendEvent(input::WindowSizeEvent{size, {1920, 1080}});
        Offscreen{size}.render(game.getFrame());
    }

    void injectSystemEvent() {
        app::App& app = game.getApp();
        switch (random_.nextInt(10)) {
        case 0: game.queueEvent(input::FileDropEvent{pickRandom(files_)}); break;
        case 1: game.queueEvent(input::CloseRequestEvent{}); break;
        case 2: app.handleRequest(ui::OpenEditor{files_.front()}); break;
        case 3: game.queueEvent(input::TerminateEvent{}); break;
        case 4: resizeAndRender(); break;
        case 5:
            app.handleRequest(ui::StartMatch{
                app.getSessions().createEndlessSession(static_cast<Seed>(random_.nextInt(1000)))});
            break;
        case 6:
        case 7:
            game.hold(input::PlayerAction::Fire).runTicks(700).release(input::PlayerAction::Fire);
            break; // ends a stage
        default: game.queueEvent(input::FocusEvent{!random_.rollOneIn(4)});
        }
    }

    Random random_;
    std::vector<std::filesystem::path> files_;
};

} // namespace

TEST_CASE("every scene has a setup, which opens it") {
    std::set<std::string> sceneFiles;
    for (const char* directory : {TANKCITY_CHECKOUT "/src/ui/scenes", TANKCITY_CHECKOUT "/src/editor/scenes"})
        for (const auto& entry : std::filesystem::directory_iterator{directory})
            sceneFiles.insert(entry.path().stem().string());
    std::set<std::string> setupFiles;
    std::set<std::type_index> sceneTypes;
    std::map<std::string_view, std::type_index> typesByFile;
    for (const SceneSetup& setup : getSceneSetups()) {
        AppDriver game;
        writeSceneFixtures(game, 1);
        setup.open(game);
        const ui::Scene& scene = game.getApp().getTopScene();
        sceneTypes.emplace(typeid(scene));
        setupFiles.emplace(setup.sceneFile);
        INFO(setup.sceneFile << ":\n" << game.describeScreen());
        CHECK(typesByFile.try_emplace(setup.sceneFile, typeid(scene)).first->second == typeid(scene));
    }
    CHECK(setupFiles == sceneFiles);
    CHECK(sceneTypes.size() == sceneFiles.size());
}

// For a long run, set TANKCITY_MONKEYS to the number of seeds, and TANKCITY_FIRST_MONKEY to the first.
TEST_CASE("random input never blanks the screen or damages a stored file", "[property][monkey]") {
    const Seed firstSeed = readNumberVariable("TANKCITY_FIRST_MONKEY").value_or(0);
    const std::optional<Seed> seedCount = readNumberVariable("TANKCITY_MONKEYS");
    for (Seed seed = firstSeed; seed < firstSeed + seedCount.value_or(getSceneSetups().size()); ++seed) {
        INFO(seed);
        Monkey monkey{seed};
        AppDriver& game = monkey.game;
        for (int index = 0; index < (seedCount ? 1000 : 200); ++index) {
            monkey.performRandomAction();
            if (game.getFrame().backgroundLayer.getCommands().empty() &&
                game.getFrame().overlayLayer.getCommands().empty())
                FAIL("the screen is blank");
        }

        store::UserStores& stores = game.relaunch().getStores();
        for (const match::SessionId id : stores.saves.listIds()) CHECK(stores.saves.load(id));
        int validCopyCount = 0; // a deleted level is in the trash
        for (const auto& entry : std::filesystem::recursive_directory_iterator{game.data.getPath()}) {
            if (entry.path().extension().string().starts_with(".set-aside")) FAIL(entry.path());
            if (entry.path().filename() == "any.txt" && store::loadLevel(entry.path())) ++validCopyCount;
        }
        CHECK(game.machine.getOpenSocketCount() == 0);
        CHECK_FALSE(stores.queue.pollError().has_value());
        CHECK(validCopyCount > 0);
    }
}
