#pragma once

#include "tankcity/core/enum_names.hpp"
#include "tankcity/sim/world.hpp"

#include <array>
#include <string_view>

// What each enum's values are called in files, by value. The names are in players' replays: never change one.
namespace tankcity {

// clang-format off
template <> inline constexpr NameArray<2> enumNames<sim::Cargo>{"none", "powerUp"};
template <> inline constexpr NameArray<2> enumNames<sim::CornerAssist>{"on", "off"};
template <> inline constexpr NameArray<2> enumNames<sim::Help>{"off", "on"};
template <> inline constexpr NameArray<4> enumNames<sim::WinReason>{"base", "kills", "ground", "toss"};
template <> inline constexpr NameArray<3> enumNames<sim::Difficulty>{"easy", "normal", "hard"};
template <> inline constexpr NameArray<4> enumNames<Direction>{"up", "right", "down", "left"};
template <> inline constexpr auto enumNames<sim::EnemyKind> = collectNames(sim::enemyTraits);
template <> inline constexpr NameArray<12> enumNames<sim::EnemyIntent>{"drive", "wait", "choose", "headForPlayer", "headForBase", "aimAtPlayer", "aimAtWall", "shoot", "charge", "bulldoze", "idle", "frozen"};
template <> inline constexpr NameArray<2> enumNames<sim::Hull>{"tracks", "boat"};
template <> inline constexpr NameArray<2> enumNames<sim::FriendlyFire>{"stun", "passThrough"};
template <> inline constexpr auto enumNames<sim::PowerUpKind> = collectNames(sim::powerUpTraits);
template <> inline constexpr NameArray<2> enumNames<sim::RuleSet>{"classic", "1990"};
template <> inline constexpr NameArray<2> enumNames<sim::Side>{"players", "enemies"};
template <> inline constexpr NameArray<5> enumNames<sim::StagePhase>{"fighting", "cleared", "won", "gameOver", "lost"};
template <> inline constexpr NameArray<3> enumNames<sim::Strength>{"normal", "breaksSteel", "clearsForest"};
template <> inline constexpr NameArray<4> enumNames<sim::TankState>{"absent", "spawning", "active", "exploding"};
template <> inline constexpr NameArray<11> enumNames<sim::Theme>{"town", "river", "forest", "winter", "desert", "foundry", "fortress", "village", "meadow", "snowfield", "dunes"};
template <> inline constexpr NameArray<2> enumNames<sim::TieBreaker>{"heads", "tails"};
template <> inline constexpr NameArray<3> enumNames<sim::Outcome>{"playing", "won", "lost"};
template <> inline constexpr NameArray<5> enumNames<sim::BulletSpeed>{"", "", "slow", "", "fast"}; // by pixels a tick
template <> inline constexpr NameArray<6> enumNames<sim::Objective>{"defend", "survive", "raid", "boss", "escort", "hold"};
template <> inline constexpr NameArray<7> enumNames<sim::BossKind>{"siege-tank", "gunboat", "logger", "icebreaker", "scorpion", "factory", "citadel"};
template <> inline constexpr NameArray<4> enumNames<sim::ChallengeKind>{"time", "barrels", "wall", "power-ups"};
template <> inline constexpr NameArray<7> enumNames<sim::StrikeKind>{"barrel", "mortar", "cannon", "crush", "flame", "swipe", "charge"};
template <> inline constexpr NameArray<2> enumNames<sim::AllyKind>{"convoy", "outpost"};
template <> inline constexpr NameArray<4> enumNames<sim::Traction>{"firm", "sand", "drift", "stalled"};
// clang-format on

} // namespace tankcity
