#pragma once

#include "tankcity/core/enum_names.hpp"
#include "tankcity/sim/rules.hpp"

namespace tankcity::bot {

// Random is the baseline, and no bot at all: it keeps fire down and picks a new direction every 30 ticks.
enum class SkillLevel : std::uint8_t { Best, Fair, Novice, Gentle, Random };

struct SkillTraits {
    int pressTicks;        // between presses of fire
    int routeTicks;        // between two flow fields
    int actionSearchTicks; // between two action searches; 0 for never
    int inactiveTicks;     // of every two seconds, in which it does nothing
};

// The best presses fire at a human's highest rate.
inline constexpr EnumArray<SkillLevel, SkillTraits, 4> skillTraits{
    {{{6, 8, 4, 0}, {20, 30, 24, 12}, {40, 90, 0, 50}, {150, 120, 0, 90}}}};

// How well it plays beside a human.
enum class PartnerSkill : std::uint8_t { Rookie, Regular, Expert };

inline constexpr EnumArray<PartnerSkill, SkillLevel, 3> partnerSkills{
    {SkillLevel::Novice, SkillLevel::Fair, SkillLevel::Best}};

// How well it plays against a human (U10).
inline constexpr EnumArray<sim::Difficulty, SkillLevel, 3> opponentSkills{
    {SkillLevel::Gentle, SkillLevel::Fair, SkillLevel::Best}};

} // namespace tankcity::bot

template <>
inline constexpr tankcity::NameArray<3> tankcity::enumNames<tankcity::bot::PartnerSkill>{"rookie", "regular",
                                                                                         "expert"};
