#include "tankcity/store/stage_reloader.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/level_file.hpp"

namespace tankcity::store {

std::optional<StageReloader::Result> StageReloader::reloadIfChanged(match::GameSession& session) {
    const match::Stage& stage = session.getStage();
    if (stage.sourcePath.empty()) return std::nullopt;
    const bool isSameStage = stage.level == level_ && stage.sourcePath == sourcePath_;
    if (isSameStage && !io::hasChanged(metadata_)) return std::nullopt;

    sourcePath_ = stage.sourcePath;
    metadata_ = io::readFileMetadata(io::findArchive(sourcePath_).value_or(sourcePath_));
    level_ = stage.level;
    if (!io::isVirtualFile(stage.sourcePath)) return std::nullopt;

    LevelFile file{{stage.sourcePath}};
    file.read();
    if (file.error) return std::unexpected{*file.error};
    if (file.level->getMode() != stage.level->getMode())
        return std::unexpected{FileError{
            stage.sourcePath, {}, translate("its number of bases has changed (start a new game on it)")}};
    session.setLevel(*file.level);
    level_ = session.getStage().level;
    return Result{};
}

} // namespace tankcity::store
