#pragma once

#include "tankcity/core/random.hpp"

#include <optional>
#include <span>

// The random draws of an expedition outside its stages.
namespace tankcity::match {

enum class DrawPurpose : std::uint8_t { Offer, Hazards, Prize, CatchUp, BotChoice, TiedVote };

// Returns a generator that is independent of that of any other arguments, so that one draw shifts no other.
Random createDrawRandom(Seed runSeed, DrawPurpose purpose, int stageNumber, int playerIndex = 0);

// Returns an index with a probability in proportion to its weight, or nullopt if all `weights` are 0.
std::optional<int> drawWeightedIndex(std::span<const int> weights, Random& random);

} // namespace tankcity::match
