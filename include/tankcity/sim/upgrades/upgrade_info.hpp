#pragma once

#include "tankcity/sim/upgrades/loadout.hpp"

#include <optional>
#include <string_view>

// What menus and offers need to know about upgrades and chassis. The texts are marked for translate().
namespace tankcity::sim {

// A build. A tank with masteryUpgradeCount upgrades of one family gains its mastery.
enum class UpgradeFamily : std::uint8_t {
    Trickshot,
    Barrage,
    Marksman,
    Brawler,
    Demolition,
    Engineer,
    Control
};
inline constexpr int upgradeFamilyCount = static_cast<int>(UpgradeFamily::Control) + 1;
inline constexpr int masteryUpgradeCount = 4;

enum class Rarity : std::uint8_t { Common, Rare };

// A tank is offered only one upgrade of the gun slot.
enum class UpgradeSlot : std::uint8_t { Free, Gun };

struct PerkText {
    std::string_view title;
    std::string_view description; // one line
    std::string_view drawback{};  // empty if it costs nothing
};

struct UpgradeInfo {
    PerkText text;
    UpgradeFamily family{};
    Rarity rarity = Rarity::Common;
    UpgradeSlot slot = UpgradeSlot::Free;
};

const UpgradeInfo& getUpgradeInfo(Upgrade upgrade);
const PerkText& getChassisText(Chassis chassis);

// Returns the family's name as the title, and its mastery as the description.
const PerkText& getMasteryText(UpgradeFamily family);

// Returns the loadout that `chassis` starts with, which can include an upgrade.
Loadout createLoadout(Chassis chassis);

// False if `loadout` has `upgrade`, or has another in its slot.
bool canAddUpgrade(const Loadout& loadout, Upgrade upgrade);

int countUpgrades(const Loadout& loadout, UpgradeFamily family);

inline bool hasMastery(const Loadout& loadout, UpgradeFamily family) {
    return countUpgrades(loadout, family) >= masteryUpgradeCount;
}

inline constexpr auto allUpgrades = [] {
    std::array<Upgrade, upgradeCount> upgrades{};
    for (std::size_t index = 0; index < upgrades.size(); ++index)
        upgrades[index] = static_cast<Upgrade>(index);
    return upgrades;
}();

} // namespace tankcity::sim

template <>
inline constexpr tankcity::NameArray<7> tankcity::enumNames<tankcity::sim::UpgradeFamily>{
    "trickshot", "barrage", "marksman", "brawler", "demolition", "engineer", "control"};
