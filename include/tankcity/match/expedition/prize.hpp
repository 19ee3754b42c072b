#pragma once

#include "tankcity/core/serialization.hpp"
#include "tankcity/sim/upgrades/loadout.hpp"

namespace tankcity::match {

enum class PrizeKind : std::uint8_t {
    RareOffer,    // the next offers have only rare upgrades
    BonusUpgrade, // every player gets Prize::upgrade, or a life if that does not fit the loadout
    ExtraLife,    // for every player
    Repair,       // the base and its wall, without giving up an upgrade
    Points,       // for the last stage, after which no other prize has a use
};

// It is awarded when its stage is won.
struct Prize {
    PrizeKind kind = PrizeKind::RareOffer;
    sim::Upgrade upgrade{}; // for BonusUpgrade
    int points = 0;         // for Points

    friend bool operator==(const Prize&, const Prize&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("kind", self.kind);
        visit("upgrade", self.upgrade);
        visit("points", self.points, ValueRange{0, 1'000'000});
    }
};

} // namespace tankcity::match

template <>
inline constexpr tankcity::NameArray<5> tankcity::enumNames<tankcity::match::PrizeKind>{
    "rareOffer", "bonusUpgrade", "extraLife", "repair", "points"};
