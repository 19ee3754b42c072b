#pragma once

#include "tankcity/ui/app_request.hpp"
#include "tankcity/ui/prompt_factory.hpp"
#include "tankcity/ui/scene_frame.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/toast.hpp"

#include <memory>
#include <variant>

namespace tankcity::ui {

class Scene;
using ScenePtr = std::unique_ptr<Scene>;

// Opens a scene above the current one, which resumes when that is popped.
struct PushScene {
    ScenePtr scene;
};

struct ReplaceScene {
    ScenePtr scene;
};

struct ReplaceAllScenes {
    ScenePtr scene;
};

// Returns to the scene below, or to the title if there is none.
struct PopScene {};

// The result of a scene's tick. The default value keeps the scene.
using SceneTransition =
    std::variant<std::monostate, PushScene, ReplaceScene, ReplaceAllScenes, PopScene, AppRequest>;

// How a scene appears. No style delays input.
enum class TransitionStyle : std::uint8_t {
    Fade,
    Cut,
    Wipe,  // drawn over the scene that it replaced
    Modal, // drawn over the scene below it
};

// The input and output that every scene has. Any other service is a constructor parameter of the scenes that
// use it.
struct SceneIo {
    input::InputState& input;
    const PromptFactory& prompts;
    AudioCommands& audio;
    Toast& toast;
};

class Scene {
public:
    explicit Scene(SceneIo io) : io_(io) {}
    Scene(const Scene&) = delete;
    Scene& operator=(const Scene&) = delete;
    virtual ~Scene() = default;

    // Called when the scene becomes the top of the stack, also after a scene above it is popped.
    virtual void onEnter() {}

    // Queues the writes of the scene's unsaved work. Called before the scene is removed, and before an exit,
    // which the player can still cancel.
    virtual void saveState() {}

    virtual SceneTransition update(std::optional<UiAction> action) = 0;
    virtual void draw(SceneFrame& frame) const = 0;

    virtual InputMode getInputMode() const { return InputMode::Menu; }
    virtual TransitionStyle getTransitionStyle() const { return TransitionStyle::Fade; }

    // Whether removing the scene would interrupt a match, or unsaved work in the editor.
    virtual bool hasUnsavedState() const { return false; }

    // Called for the window's close button. Returning false keeps the window open, so that the scene can ask.
    virtual bool onCloseRequested() { return true; }

    // Called for a file that is dropped on the window. Returning false leaves it to the application.
    virtual bool onFileDropped(const std::filesystem::path& /*file*/) { return false; }

    // Returns the level file or the directory whose pack's skin applies to this scene and to those above it.
    // It is called on every tick. A match needs no override, since its flow has the level.
    virtual std::filesystem::path getSkinSource() const { return {}; }

protected:
    SceneIo getIo() const { return io_; }
    input::InputState& getInput() const { return io_.input; }
    const MouseState& getMouse() const { return io_.input.mouse; }
    const PromptFactory& getPrompts() const { return io_.prompts; }
    AudioCommands& getAudio() const { return io_.audio; }
    Toast& getToast() const { return io_.toast; }

    ButtonPrompt makePrompt(const auto&... arguments) const { return io_.prompts.makePrompt(arguments...); }

    ButtonPrompt makeBackPrompt() const { return makePrompt(UiAction::Back, translate("back")); }

    PopScene goBack() const {
        io_.audio.play(SoundEffect::MenuBack);
        return {};
    }

private:
    SceneIo io_;
};

} // namespace tankcity::ui
