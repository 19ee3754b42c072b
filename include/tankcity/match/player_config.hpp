#pragma once

#include "tankcity/match/player_slot.hpp"

namespace tankcity::match {

// The category that a game's scores are kept under: how many tanks play, and whether a bot drives any.
enum class PlayerConfig : std::uint8_t { Solo, Pair, WithBot, Trio, TrioWithBot, Quartet, QuartetWithBot };

inline constexpr std::array allPlayerConfigs{
    PlayerConfig::Solo,        PlayerConfig::Pair,    PlayerConfig::WithBot,       PlayerConfig::Trio,
    PlayerConfig::TrioWithBot, PlayerConfig::Quartet, PlayerConfig::QuartetWithBot};

PlayerConfig toPlayerConfig(const PlayerSlots& players);

// Between human opponents Hard would change nothing, so it has no scores of its own (U10).
sim::GameOptions resolveGameOptions(sim::GameMode mode, const PlayerSlots& players,
                                    sim::GameOptions requested);

} // namespace tankcity::match

template <>
inline constexpr tankcity::NameArray<7> tankcity::enumNames<tankcity::match::PlayerConfig>{
    "solo", "pair", "withComputer", "trio", "trioWithComputer", "quartet", "quartetWithComputer"};
