#include "tankcity/app/cli/stage_recorder.hpp"

#include "tankcity/io/timestamp.hpp"
#include "tankcity/store/replay_file.hpp"

namespace tankcity::app {
namespace {

void writeStageReplay(const std::filesystem::path& file, const net::StageFinished& stage) {
    const match::StageRunner& runner = *stage.runner;
    if (!runner.hasCompleteInputLog() || runner.getWorld().tick > match::maxReplayTicks)
        throw FileError{file, {}, formatText("a replay holds at most {} ticks", match::maxReplayTicks)};
    store::saveReplay(
        file, makeReplay(stage.session.createPlayedSetup(runner), runner.getInputLog(), io::getUnixTime()));
}

} // namespace

StageRecorder::StageRecorder(std::optional<std::filesystem::path> file) : file_(std::move(file)) {
    if (!file_) return;
    store::checkReplayOverwriteAllowed(*file_);
    if (std::error_code error; file_->has_parent_path() && !is_directory(file_->parent_path(), error))
        throw FileError{*file_, {}, "cannot write it: its folder does not exist"};
}

void StageRecorder::recordStage(const net::StageFinished& stage) {
    if (!file_) return;
    write_ = std::async(std::launch::async, writeStageReplay, *file_, stage);
    file_.reset();
}

void StageRecorder::pollSession(const net::OnlineSession& session) {
    const net::OnlineStage* stage = session.findStage();
    if (!file_ || stage == nullptr || !stage->isFinished()) return;
    recordStage({stage->getSession(), std::make_shared<match::StageRunner>(stage->createRunner())});
}

void StageRecorder::finishWrite() {
    if (write_.valid()) write_.get();
}

} // namespace tankcity::app
