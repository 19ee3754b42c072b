#include "tankcity/ui/scenes/save_wait.hpp"

#include "tankcity/ui/scenes/dialog.hpp"

namespace tankcity::ui {
namespace {

class SaveWaitScene final : public Scene {
public:
    SaveWaitScene(SceneIo io, io::BackgroundTaskQueue& taskQueue, SaveWait wait)
        : Scene(io), taskQueue_(taskQueue), wait_(std::move(wait)) {}

    TransitionStyle getTransitionStyle() const override { return TransitionStyle::Modal; }

    void onEnter() override {
        if (state_ == State::Waiting) taskQueue_.retryFailedTasks();
    }

    SceneTransition update(std::optional<UiAction> /*action*/) override {
        ++elapsedTicks_;
        getAudio().isPaused = true;
        if (state_ == State::Cancelled) return PopScene{};
        if (state_ == State::Abandoned) return wait_.onDone();
        if (wait_.isPending()) return {};
        const std::optional<io::TaskFailure> failure = wait_.findFailure();
        return failure ? askAboutFailure(*failure) : wait_.onDone();
    }

    void draw(SceneFrame& frame) const override {
        constexpr int messageDelayTicks = 12; // most writes finish sooner
        if (state_ != State::Waiting || elapsedTicks_ < messageDelayTicks) return;
        frame.overlayLayer.fillRect(frame.canvas, colors::dimming);
        drawBusyPanel(frame.overlayLayer, 96, translate("SAVING..."));
    }

private:
    enum class State : std::uint8_t { Waiting, Cancelled, Abandoned };

    SceneTransition askAboutFailure(const io::TaskFailure& failure) {
        state_ = State::Cancelled; // unless an option below is selected
        getAudio().play(SoundEffect::MenuBack);
        while (taskQueue_.pollError()) continue; // a toast would repeat the dialog
        getToast().dismiss();
        return PushScene{createDialogScene(
            getIo(), translate("{} ({}).", translate(failure.heading), failure.cause),
            {{{markTranslatable("TRY AGAIN")}, [this] { state_ = State::Waiting; }},
             {{markTranslatable("GO BACK")}},
             {{markTranslatable("QUIT WITHOUT SAVING")}, [this] { state_ = State::Abandoned; }}})};
    }

    io::BackgroundTaskQueue& taskQueue_;
    SaveWait wait_;
    State state_ = State::Waiting;
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createSaveWaitScene(SceneIo io, io::BackgroundTaskQueue& taskQueue, SaveWait wait) {
    return std::make_unique<SaveWaitScene>(io, taskQueue, std::move(wait));
}

} // namespace tankcity::ui
