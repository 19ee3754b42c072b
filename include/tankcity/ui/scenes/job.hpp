#pragma once

#include "tankcity/ui/background_job.hpp"
#include "tankcity/ui/modal_scene.hpp"

namespace tankcity::ui {

// Blocks input while a job runs, and then continues with the transition that its result returns.
class JobScene final : public ModalScene {
public:
    // `failureTitle`, which is translated, is the title of the warning for a FileError from `work`.
    JobScene(SceneIo io, std::string_view failureTitle, BackgroundJob::Work work);

    // A dropped file could read what the job is writing.
    bool onFileDropped(const std::filesystem::path& /*file*/) override { return true; }

private:
    bool isCancellable() const override { return false; }
    SceneTransition updatePanel(std::optional<UiAction> action) override;
    void drawContent(SceneFrame& frame) const override;

    std::string_view failureTitle_;
    BackgroundJob job_;
    int elapsedTicks_ = 0;
};

// Starts `work` at once.
PushScene startJob(SceneIo io, std::string_view failureTitle, BackgroundJob::Work work);

} // namespace tankcity::ui
