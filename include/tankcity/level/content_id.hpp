#pragma once

#include "tankcity/sim/level.hpp"

#include <cstdint>
#include <string>

namespace tankcity::level {

using ContentHash = std::uint64_t;

// Identifies the playable content of one level or of several, whatever their names, files and order. Records
// are stored under it.
class ContentId {
public:
    ContentId() = default;
    explicit ContentId(const sim::Level& level) { add(level); }

    void add(const sim::Level& level) { accumulate(level, 1); }
    void remove(const sim::Level& level) { accumulate(level, -1); }

    // Returns "content:" and 12 hexadecimal digits.
    std::string toKey() const;

    // Returns nullopt if `key` is not a result of toKey().
    static std::optional<ContentHash> parseKey(std::string_view key);
    ContentHash getHash() const { return hash_; }

    // Returns `requested` with the rule set that these levels are played under. That stays absent if none was
    // requested and the levels ask for different ones.
    sim::GameOptions resolveOptions(sim::GameOptions requested) const;

    static void visitFields(auto& self, auto& visit) {
        visit("hash", self.hash_);
        visit("classicCount", self.classicCount_);
        visit("tank1990Count", self.tank1990Count_);
    }

private:
    void accumulate(const sim::Level& level, int sign);

    ContentHash hash_ = 0; // the sum of the levels' hashes, modulo 2^48
    int classicCount_ = 0;
    int tank1990Count_ = 0;
};

} // namespace tankcity::level
