#pragma once

#include "tankcity/match/stage_setup.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/input.hpp"

#include <span>
#include <stop_token>
#include <string>
#include <vector>

// The replay file (docs/replays.md).
namespace tankcity::match {

inline constexpr int replayVersion = 3;
inline constexpr int keyframeIntervalTicks = 2 * sim::ticksPerSecond;
inline constexpr int maxReplayTicks = 2 * 60 * 60 * sim::ticksPerSecond;
inline constexpr std::uint64_t maxTimestamp = 253'402'000'000; // in the year 9999
inline constexpr std::size_t maxReplayBytes = std::size_t{16} << 20U;
inline constexpr std::size_t maxUnpackedReplayBytes = std::size_t{64} << 20U;

// The first line of the file: enough for a list of replays.
struct ReplayHeader {
    StageSetup setup;
    std::uint64_t timestamp = 0; // seconds since 1970, UTC
    int ticks = 0;
    sim::Outcome outcome = sim::Outcome::Playing; // of player 1's team
    std::optional<sim::TeamId> winningTeam{};     // absent while playing, and if the enemies won
    FixedVector<int, sim::maxPlayers> scores;

    static void visitFields(auto& self, auto& visit) {
        visit("date", self.timestamp);
        visit("ticks", self.ticks, ValueRange{0, maxReplayTicks});
        visit("outcome", self.outcome);
        visit("winningTeam", self.winningTeam);
        visit("scores", self.scores);
        StageSetup::visitFields(self.setup, visit);
    }
};

struct Replay {
    ReplayHeader header;
    std::vector<sim::Inputs> inputs;   // one for each tick
    std::vector<sim::World> keyframes; // the start, one every keyframeIntervalTicks, and the end
    bool hasMissionState = true;       // false if the keyframes were stored without World::mission
};

// Simulates the inputs to get the keyframes, so a game in progress need only keep its inputs. It stops at
// maxReplayTicks, and at the end of the stage.
Replay makeReplay(const StageSetup& setup, std::span<const sim::Inputs> inputs, std::uint64_t timestamp);

std::string writeReplay(const Replay& replay);

// Both throw FormatError. The result is safe to simulate and to draw.
Replay readReplay(std::string_view bytes, const std::stop_token& stopToken = {});
ReplayHeader readReplayHeader(std::string_view bytes);

// Simulates the inputs from the start, and describes the first keyframe and field that differ, if any.
std::optional<std::string> findFirstDifference(const Replay& replay);

} // namespace tankcity::match
