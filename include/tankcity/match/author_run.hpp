#pragma once

#include "tankcity/level/author_time.hpp"
#include "tankcity/match/stage_setup.hpp"

#include <expected>
#include <span>
#include <vector>

// Records and verifies a level's author time (docs/sharing.md).
namespace tankcity::match {

// The play that a verified author time stands for. makeReplay() takes both members.
struct AuthorRun {
    StageSetup setup;
    std::vector<sim::Inputs> inputs; // one for each tick, up to the win

    int getTickCount() const { return static_cast<int>(inputs.size()); }
};

// Returns nullopt unless `inputLog` wins the level of `setup` within level::maxAuthorTicks, for one player
// with a new tank and no help. The caller must rule out what a log does not show: rewind, a lower speed and
// a bot at the controls.
std::optional<level::AuthorTime> createAuthorTime(const StageSetup& setup,
                                                  std::span<const sim::Inputs> inputLog);

// Simulates the proof on `level`, for at most level::maxAuthorTicks. The error is a warning for the level's
// file.
std::expected<AuthorRun, std::string> verifyAuthorTime(const sim::Level& level,
                                                       const level::AuthorTime& authorTime);

// Why a stage's time cannot be compared with the author's.
enum class RunMismatch : std::uint8_t { Players, Assisted, Difficulty, Rules, CarriedUpgrades };

// Returns nullopt if `played` is on the terms of `run`. Carried lives and points are allowed.
std::optional<RunMismatch> findRunMismatch(const AuthorRun& run, const StageSetup& played);

} // namespace tankcity::match
