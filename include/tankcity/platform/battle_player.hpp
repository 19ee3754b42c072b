#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/platform/battle_stream.hpp"

#include <expected>
#include <optional>
#include <set>

namespace tankcity::platform {

// Connects a BattleStream to the output of the open SDL_mixer device. At most one instance may exist.
class BattlePlayer {
public:
    explicit BattlePlayer(std::filesystem::path soundDirectory)
        : soundDirectory_(std::move(soundDirectory)) {}
    BattlePlayer(const BattlePlayer&) = delete;
    BattlePlayer& operator=(const BattlePlayer&) = delete;
    ~BattlePlayer() { closeStream(); }

    // Continues `music` at `volume`, or starts it if no other music is playing. Fails once for a track that
    // cannot be loaded, which is then skipped.
    std::expected<void, FileError> play(render::BattleMusic music, int volume);

    // Fades out, and keeps the position.
    void pause();

    // Fades out. The next call of play() starts from the beginning.
    void stop();

private:
    void closeStream();

    std::filesystem::path soundDirectory_;
    std::set<render::BattleTrack> failedTracks_;
    std::optional<render::BattleTrack> currentTrack_;
    std::optional<BattleStream> stream_; // outlives currentTrack_, to fade out
};

} // namespace tankcity::platform
