#pragma once

#include "tankcity/net/online_session.hpp"

#include <filesystem>

namespace tankcity::app {

// Implements --record: it writes the first online stage that is finished as a replay, on another thread, so
// that the session keeps running.
class StageRecorder {
public:
    // Without `file`, it does nothing. Throws FileError if it is known already that `file` cannot be written.
    explicit StageRecorder(std::optional<std::filesystem::path> file);

    void recordStage(const net::StageFinished& stage);
    // For a caller that does not see the events of `session`. Call it after each update.
    void pollSession(const net::OnlineSession& session);

    // Waits for the write, if one has started. Throws FileError.
    void finishWrite();

private:
    std::optional<std::filesystem::path> file_; // reset when the write starts
    std::future<void> write_;
};

} // namespace tankcity::app
