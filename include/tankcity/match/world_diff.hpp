#pragma once

#include "tankcity/sim/world.hpp"

#include <string>
#include <vector>

namespace tankcity::match {

struct FieldDifference {
    std::string path;  // a JSON pointer; it ends in "/-" for an entry that only the second world has
    std::string first; // the values as JSON, or "nothing"
    std::string second;
};

// Returns the first `maxCount` fields that differ, in the order of World::visitFields.
std::vector<FieldDifference> listDifferences(const sim::World& first, const sim::World& second,
                                             std::size_t maxCount);

} // namespace tankcity::match
