#include "tankcity/app/app.hpp"

#include "tankcity/core/overloaded.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/platform/skin_codec.hpp"
#include "tankcity/platform/system_paths.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/ui/composition_view.hpp"
#include "tankcity/ui/scenes/replay_loading.hpp"
#include "tankcity/ui/scenes/save_wait.hpp"
#include "tankcity/ui/scenes/skin.hpp"

#include <utility>

namespace tankcity::app {
namespace {

constexpr int saveRetryIntervalTicks = 5 * sim::ticksPerSecond;

} // namespace

App::App(const store::GamePaths& paths, Seed seed, input::Clipboard& clipboard, transport::Network& network,
         std::function<std::uint64_t()> getUnixTime, LaunchLanguage language)
    : language_(language),
      stores_(paths, [this](store::Settings& settings) { language_.onSettingsLoaded(settings); }),
      sessions_(getSettings(), seed),
      sceneFactory_({getSceneIo(), stores_, sessions_, devices_.getGamepads(), platform_, output_.rumbles,
                     clipboard, network, std::move(getUnixTime)}),
      skins_(platform::getSkinCodec(), paths.data) {
    devices_.getState().clipboard = &clipboard;
    handleRequest(ui::ReturnToMenu{});
    if (const auto latest = stores_.autosaves.findLatest())
        toast_.show(ui::Toast::Type::Report, translate("The editor has kept your unsaved level"),
                    std::string{level::translateDefaultName(latest->autosave.level.name)});
}

bool App::shutDown() {
    if (scenes_.empty()) return !stores_.queue.findFailure();
    matchFlow_.saveState();
    scenes_.clear();
    onlineFlow_.closeRoom();
    stores_.flush();
    const std::optional<io::TaskFailure> failure = stores_.queue.findFailure();
    if (failure) printError("tankcity: {}: {}\n", failure->heading, failure->cause);
    return !failure;
}

FrameOutput App::update(std::span<const input::InputEvent> events) {
    input::InputState& input = devices_.getState();
    handleEvents(events);
    devices_.update();
    std::optional<input::UiAction> action = input.getAction();
    if (action == input::UiAction::Reload && !isExiting() && toast_.isShowing(ui::Toast::Type::Prompt)) {
        action.reset();
        answerPrompt();
    }
    if (input.mode != input::InputMode::Play && input.hasNewPress()) toast_.dismissIfRead();

    applyTransition(onlineFlow_.update());
    applyTransition(scenes_.update(action));
    // A toast keeps its translated text. The title and the stages, which can be under the options, do not.
    if (language_.update(getSettings())) toast_.dismiss();

    ++tickCount_;
    if (tickCount_ % saveRetryIntervalTicks == 0) stores_.queue.retryFailedTasks();
    skins_.update();
    reportErrors();
    toast_.update();
    announcer_.update(input.mode);
    screenshots_.reportResult();
    input.endTick();

    FrameOutput output = std::exchange(output_, {});
    output.window = getWindowConfig();
    output.musicVolume = getSettings().musicVolume;
    output.effectsVolume = getSettings().effectsVolume;
    if (input.mode == input::InputMode::Play && findOnlineSession() == nullptr)
        output.tickRate = getSettings().speed;
    output.isTextInputEnabled = input.mode == input::InputMode::Typing;
    if (!output.isTextInputEnabled) input.composition = {};
    return output;
}

const ui::SceneFrame& App::draw(Size outputSize) {
    frame_.reset();
    frame_.setOutput(outputSize, getSettings().scaling);
    if (frame_.canvas != render::virtualScreen) drawBackground(frame_.backgroundLayer, frame_.canvas);
    scenes_.draw(frame_);
    if (devices_.getState().mode == input::InputMode::Typing)
        frame_.textInputRect = ui::drawComposition(frame_, devices_.getState().composition);
    announcer_.draw(frame_);
    if (devices_.getState().mode == input::InputMode::Play)
        toast_.drawCompact(frame_);
    else
        toast_.draw(frame_.overlayLayer);
    if (devices_.getState().activeDevice != input::DeviceType::Keyboard) frame_.usesMouse = false;
    return frame_;
}

platform::WindowConfig App::getWindowConfig() const {
    const store::Settings& settings = stores_.settings.getSettings();
    return {settings.window.transform([](store::WindowSize size) { return Size{size.width, size.height}; }),
            settings.fullScreen};
}

void App::handleRequest(const ui::AppRequest& request) {
    applyTransition(resolveRequest(request));
    scenes_.discardReplacedScene(); // only a scene that makes a request itself is wiped away
}

// The prompt is about an applicant while a room is open, and otherwise about a dropped level.
void App::answerPrompt() {
    toast_.dismiss();
    if (findOnlineSession() != nullptr)
        applyTransition(onlineFlow_.openApplicants());
    else
        startDroppedLevel();
}

void App::applyTransition(ui::SceneTransition transition) {
    if (std::holds_alternative<ui::PopScene>(transition) && scenes_.size() == 1)
        transition = ui::ReturnToMenu{};
    if (const auto* request = std::get_if<ui::AppRequest>(&transition))
        transition = tryResolveRequest(*request);
    if (!std::holds_alternative<std::monostate>(transition)) toast_.dismissStaleError();
    std::visit(
        Overloaded{[&](ui::PushScene& push) { scenes_.push(std::move(push.scene)); },
                   [&](ui::ReplaceScene& replace) { scenes_.replaceTop(std::move(replace.scene)); },
                   [&](ui::ReplaceAllScenes& replace) { scenes_.replaceAll(std::move(replace.scene)); },
                   [&](ui::PopScene& /*pop*/) { scenes_.pop(); }, [](auto& /*noChange*/) {}},
        transition);
    if (exitSceneDepth_ > scenes_.size()) exitSceneDepth_.reset(); // the player has cancelled the exit
    devices_.getState().mode = scenes_.getTop().getInputMode();
    selectPackSkin();
}

void App::selectPackSkin() {
    const std::filesystem::path sceneSource = scenes_.getSkinSource();
    const std::filesystem::path* onlineLevelFile = onlineFlow_.findLevelFile();
    const std::filesystem::path& levelFile =
        onlineLevelFile != nullptr ? *onlineLevelFile : matchFlow_.getLevelFile();
    skins_.setPackSource(sceneSource.empty() ? levelFile : sceneSource);
}

ui::SceneTransition App::openSkinScene(const ui::OpenSkin& request) {
    const ui::SkinServices services{platform::getSkinCodec(), platform::findResourcePaths().assetDirectory,
                                    output_.previewSound};
    try {
        return ui::PushScene{createSkinScene(getSceneIo(), services, stores_.paths, request)};
    } catch (const FileError& error) {
        toast_.showWarning(translate("Tank City cannot open a file"), error.getShortMessage());
        return {};
    }
}

ui::SceneTransition App::resolveRequest(const ui::AppRequest& request) {
    using ui::SceneTransition;
    if (std::holds_alternative<ui::ReturnToMenu>(request) || std::holds_alternative<ui::OpenStory>(request))
        matchFlow_.clearLevelFile();
    if (std::optional<SceneTransition> transition = onlineFlow_.resolveRequest(request))
        return std::move(*transition);
    return std::visit(Overloaded{[&](const ui::StartMatch& start) { return matchFlow_.startMatch(start); },
                                 [&](const ui::ContinueMatch& resume) {
                                     return matchFlow_.continueMatch(resume.sessionId);
                                 },
                                 [&](const ui::ExitGame& /*exit*/) { return beginExit(); },
                                 [&](const ui::OpenSkin& skin) { return openSkinScene(skin); },
                                 [&](const ui::OpenDirectory& open) {
                                     output_.requests.emplace_back(OpenDirectoryRequest{open.directory});
                                     return SceneTransition{};
                                 },
                                 [&](const ui::ReturnToMenu& menu) -> SceneTransition {
                                     return ui::ReplaceAllScenes{sceneFactory_.createScene(menu)};
                                 },
                                 [&](const ui::OpenStory& story) -> SceneTransition {
                                     return ui::ReplaceAllScenes{sceneFactory_.createScene(story)};
                                 },
                                 [&](const auto& open) {
                                     ui::ScenePtr scene;
                                     // The rest are for OnlineFlow, and do nothing without a room.
                                     if constexpr (requires { sceneFactory_.createScene(open); })
                                         scene = sceneFactory_.createScene(open);
                                     return scene ? ui::PushScene{std::move(scene)} : SceneTransition{};
                                 }},
                      request);
}

// As resolveRequest(), with a warning instead of an exception.
ui::SceneTransition App::tryResolveRequest(const ui::AppRequest& request) {
    try {
        return resolveRequest(request);
    } catch (const FileError& error) {
        if (std::holds_alternative<ui::OpenEditor>(request))
            toast_.showWarning(translate("Mend this file in a text editor first"), error.getShortMessage());
        else if (std::holds_alternative<ui::OpenReplay>(request))
            showReplayError(toast_, error);
        else
            toast_.showWarning(translate("Tank City cannot open a file"), error.getShortMessage());
        return {};
    }
}

ui::SceneTransition App::beginExit() {
    if (findOnlineSession() != nullptr) {
        onlineFlow_.closeRoom();
        scenes_.push(sceneFactory_.createScene(ui::ReturnToMenu{}));
    }
    matchFlow_.saveState();
    scenes_.saveState();
    stores_.settings.save();
    exitSceneDepth_ = scenes_.size() + 1;
    return ui::PushScene{createSaveWaitScene(getSceneIo(), stores_.queue,
                                             {.isPending = [this] { return !stores_.queue.isIdle(); },
                                              .findFailure = [this] { return stores_.queue.findFailure(); },
                                              .onDone =
                                                  [this] {
                                                      shouldQuit_ = true;
                                                      return ui::SceneTransition{};
                                                  }})};
}

// One at a time, so that each can be read.
void App::reportErrors() {
    if (toast_.isShowing(ui::Toast::Type::Warning)) return;
    if (std::optional<io::StorageError> error = stores_.queue.pollError())
        toast_.showWarning(translate(error->heading), std::move(error->text));
    else if (const std::optional<input::SoundErrorEvent> errors =
                 std::exchange(unreportedSoundErrors_, std::nullopt))
        toast_.showWarning(errors->soundCount == 1
                               ? std::string{translate("A sound cannot be played")}
                               : translatePlural("{} sound cannot be played", "{} sounds cannot be played",
                                                 errors->soundCount),
                           errors->firstMessage);
    else
        skins_.reportProblems(toast_);
}

} // namespace tankcity::app
