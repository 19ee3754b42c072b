#pragma once

#include "tankcity/io/text_file.hpp"
#include "tankcity/match/replay.hpp"

#include <future>
#include <thread>

namespace tankcity::store {

inline constexpr std::string_view replayExtension = ".tankreplay";

// By its extension or its first bytes, so that a damaged replay gets a replay's error.
bool isReplayFile(const std::filesystem::path& file);

// These throw FileError. Saving never replaces a file that is not a replay.
match::ReplayHeader loadReplayHeader(const std::filesystem::path& file);
match::Replay loadReplay(const std::filesystem::path& file);
void saveReplay(const std::filesystem::path& file, const match::Replay& replay);
void checkReplayOverwriteAllowed(const std::filesystem::path& file);

// Returns nullopt instead of throwing.
std::optional<match::ReplayHeader> tryLoadReplayHeader(const std::filesystem::path& file);

// Loads a replay without freezing the window: a short one in the constructor, and a long one on a thread,
// which the destructor cancels.
class ReplayLoader {
public:
    // Throws FileError, but leaves the keyframes of a long replay for pollReplay() to validate.
    explicit ReplayLoader(const std::filesystem::path& file);

    bool isAsynchronous() const { return thread_.joinable(); }

    // Returns the replay once, when it is loaded. Throws FileError.
    std::optional<match::Replay> pollReplay();

private:
    std::optional<match::Replay> shortReplay_;
    std::future<match::Replay> longReplay_;
    std::jthread thread_;
};

} // namespace tankcity::store
