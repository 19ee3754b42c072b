#pragma once

#include <cstdint>

namespace tankcity {

using Seed = std::uint64_t;

// SplitMix64. The standard library's distributions differ between toolchains; this does not.
class Random {
public:
    explicit constexpr Random(Seed seed = 0) : state_(seed) {}

    static constexpr std::uint64_t mixBits(std::uint64_t bits) {
        bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
        return bits ^ bits >> 31U;
    }

    // Returns a value from 0 to `bound` - 1.
    constexpr int nextInt(int bound) {
        state_ += 0x9e3779b97f4a7c15U;
        return static_cast<int>((mixBits(state_) >> 32U) * static_cast<std::uint64_t>(bound) >> 32U);
    }

    constexpr bool rollOneIn(int odds) { return nextInt(odds) == 0; }

    static void visitFields(auto& self, auto& visit) { visit("state", self.state_); }

private:
    std::uint64_t state_;
};

} // namespace tankcity
