#include "tankcity/ui/scenes/job.hpp"

#include "tankcity/core/file_error.hpp"

namespace tankcity::ui {

JobScene::JobScene(SceneIo io, std::string_view failureTitle, BackgroundJob::Work work)
    : ModalScene(io), failureTitle_(failureTitle) {
    job_.start(std::move(work));
}

SceneTransition JobScene::updatePanel(std::optional<UiAction> /*action*/) {
    ++elapsedTicks_;
    try {
        const CommandHandler handleResult = job_.pollResult();
        return handleResult ? closeAndContinue(handleResult()) : SceneTransition{};
    } catch (const FileError& error) {
        getToast().showError(failureTitle_, error.getShortMessage());
        return PopScene{};
    }
}

void JobScene::drawContent(SceneFrame& frame) const {
    drawJobPanel(frame.overlayLayer, elapsedTicks_);
}

PushScene startJob(SceneIo io, std::string_view failureTitle, BackgroundJob::Work work) {
    return {std::make_unique<JobScene>(io, failureTitle, std::move(work))};
}

} // namespace tankcity::ui
