#pragma once

#include "tankcity/sim/level.hpp"

#include <optional>

namespace tankcity::sim {

// Pressed marks a new press that Held alone would hide: a second fire key, or a very quick double tap.
// Join adds the world's next player (G18).
enum class Trigger : std::uint8_t { Released, Held, Pressed, Join };
enum class CornerAssist : std::uint8_t { On, Off }; // D5
enum class Turbo : std::uint8_t { Off, On };        // D6
enum class Help : std::uint8_t { Off, On };         // H8

// One player's input on one tick. D1 is already resolved: there is at most one direction.
struct Input {
    bool steers : 1 = false;
    Direction heading : 2 = Direction::Up;
    Trigger trigger : 2 = Trigger::Released;
    CornerAssist cornerAssist : 1 = CornerAssist::On;
    Turbo turbo : 1 = Turbo::Off;
    Help help : 1 = Help::Off;

    constexpr Input() = default;
    constexpr Input(std::optional<Direction> direction, Trigger fire)
        : steers(direction.has_value()), heading(direction.value_or(Direction::Up)), trigger(fire) {}

    constexpr std::optional<Direction> getDirection() const {
        return steers ? std::optional{heading} : std::nullopt;
    }

    friend constexpr bool operator==(const Input&, const Input&) = default;
};

static_assert(sizeof(Input) == 1);

using Inputs = PerPlayer<Input>;

} // namespace tankcity::sim
