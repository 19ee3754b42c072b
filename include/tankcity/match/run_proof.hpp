#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/sim/input.hpp"

#include <vector>

// The binary form of AuthorTime::proof (docs/sharing.md).
namespace tankcity::match {

// One player's stage. The format cannot represent help or a join.
struct RunProof {
    Seed seed = 0;
    sim::RuleSet ruleSet = sim::RuleSet::Classic;
    sim::Difficulty difficulty = sim::Difficulty::Normal;
    std::vector<sim::Input> inputs{}; // one for each tick
};

// `proof` must have 1 to level::maxAuthorTicks inputs, and no Trigger::Join.
std::string encodeRunProof(const RunProof& proof);

// Throws FormatError.
RunProof decodeRunProof(std::string_view bytes);

} // namespace tankcity::match
