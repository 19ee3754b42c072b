#pragma once

// Each type that is part of a world lists its members once, by name, in a static `visitFields(self, visit)`.
// Hashing, saving and loading all walk that list. The names are in players' replays: never change one.
namespace tankcity {

// The inclusive range of a stored integer. The default leaves headroom for additions without overflow.
struct ValueRange {
    int min = 0;
    int max = 1'000'000'000;
};

} // namespace tankcity
