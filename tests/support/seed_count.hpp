#pragma once

namespace tankcity::test {

// Returns how many of a property test's `seedCount` seeds this build runs. The sanitizers make a seed about
// twenty times as slow, so they get a third.
unsigned scaleSeedCount(unsigned seedCount);

} // namespace tankcity::test
