#pragma once

#include "tankcity/match/input_source.hpp"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tankcity::match {

inline constexpr std::size_t maxScriptBytes = std::size_t{8} << 20U;

// Inputs as lines of `TICKS PLAYER1 [PLAYER2 [PLAYER3 [PLAYER4]]]`. After the last line, no key is held.
class ScriptInputSource final : public InputSource {
public:
    ScriptInputSource() = default;

    // Throws ParseError.
    explicit ScriptInputSource(std::string_view script);

    sim::Input getInput(int playerIndex, int tick, const sim::World& world) override;

    std::int64_t getTickCount() const { return runs_.empty() ? 0 : runs_.back().endTick; }

    // Whether the script has keys for a player, and does not make that player join.
    bool requiresPlayer(int playerIndex) const;

    // Returns one element for each tick. The caller must bound getTickCount() first.
    std::vector<sim::Inputs> toInputLog() const;

private:
    // Consecutive ticks with the same inputs.
    struct InputRun {
        std::int64_t endTick; // exclusive
        sim::Inputs inputs;
    };

    std::vector<InputRun> runs_;
};

// Returns the script that parses to exactly `inputLog`.
std::string writeInputScript(std::span<const sim::Inputs> inputLog);

} // namespace tankcity::match
