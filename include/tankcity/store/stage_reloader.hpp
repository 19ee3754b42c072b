#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/io/file_metadata.hpp"
#include "tankcity/match/game_session.hpp"

#include <expected>

namespace tankcity::store {

// Hot reloading of a session's current stage. The first call for a stage always reads its file.
class StageReloader {
public:
    using Result = std::expected<void, FileError>;

    // If the stage's file has changed, reads it into `session`, or returns its error and keeps the level.
    // Returns nullopt if the file is missing, and also, without allocating, if it is unchanged.
    std::optional<Result> reloadIfChanged(match::GameSession& session);

private:
    std::filesystem::path sourcePath_;
    io::FileMetadata metadata_; // of that file, or of its archive
    sim::LevelPtr level_; // the session's after the last read; any other belongs to another stage or session
};

} // namespace tankcity::store
