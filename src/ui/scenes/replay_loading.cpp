#include "tankcity/ui/scenes/replay_loading.hpp"

#include "tankcity/store/replay_file.hpp"
#include "tankcity/ui/scenes/replay_viewer.hpp"

namespace tankcity::ui {
namespace {

class ReplayLoadingScene final : public Scene {
public:
    ReplayLoadingScene(SceneIo io, const store::Settings& settings, store::ReplayLoader loader)
        : Scene(io), settings_(settings), loader_(std::move(loader)) {}

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        try {
            std::optional<match::Replay> replay = loader_.pollReplay();
            if (!replay) return {};
            return ReplaceScene{createReplayViewerScene(getIo(), settings_, std::move(*replay))};
        } catch (const FileError& error) {
            showReplayError(getToast(), error);
            return PopScene{};
        }
    }

    void draw(SceneFrame& frame) const override {
        drawBackground(frame.backgroundLayer);
        drawBusyPanel(frame.backgroundLayer, 180, translate("LOADING THE REPLAY..."));
        drawFooter(frame, {makeBackPrompt()});
    }

private:
    const store::Settings& settings_;
    store::ReplayLoader loader_;
};

} // namespace

ScenePtr createReplayScene(SceneIo io, const store::Settings& settings, const std::filesystem::path& file) {
    store::ReplayLoader loader{file};
    if (std::optional<match::Replay> replay = loader.isAsynchronous() ? std::nullopt : loader.pollReplay())
        return createReplayViewerScene(io, settings, std::move(*replay));
    return std::make_unique<ReplayLoadingScene>(io, settings, std::move(loader));
}

void showReplayError(Toast& toast, const FileError& error) {
    toast.showWarning(translate("This file cannot be watched"), error.getShortMessage());
}

} // namespace tankcity::ui
