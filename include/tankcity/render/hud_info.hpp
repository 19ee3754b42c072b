#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::render {

struct BestScore {
    int points = 0; // 0 if there is none
    bool isAssisted = false;
};

// A bot's order, a human's help, or a remote player's connection.
struct PlayerStatus {
    Icon icon{};
    std::string_view label;                // translated
    std::optional<int> pingMilliseconds{}; // if present, it is shown in place of the icon and the label
};

// What the HUD shows that a World does not hold.
struct HudInfo {
    sim::GameMode mode = sim::GameMode::Campaign;
    int stageNumber = 1;
    int stageCount = 1;
    int roundNumber = 1;
    sim::PerTeam<int> roundsWon{};
    std::optional<Seed> endlessSeed{};
    bool isAssisted = false;
    BotFlags botFlags{};
    sim::PerPlayer<std::optional<PlayerStatus>> statuses{};
    FixedString levelName{};
    BestScore bestScore{};
    PlayerNames names{};
    int actNumber = 1; // of an expedition

    PlayerLabels getLabels() const { return {botFlags, names}; }
    bool hasOwnNames() const { return names != PlayerNames{}; }
};

// Draws 8x7 pixels. Without a ping no bar is lit.
void drawSignalBars(DrawList& list, Point topLeft, std::optional<int> pingMilliseconds);
// Draws 8x8 pixels: the icon, or signal bars for a ping.
void drawStatusIcon(DrawList& list, Point topLeft, const PlayerStatus& status);

struct PowerUpTimer {
    sim::PowerUpKind type{};
    int ticksLeft = 0;
    int durationTicks = 1;
    Color color;

    int getFilledWidth(int width) const { return (ticksLeft * width + durationTicks - 1) / durationTicks; }
};

// Returns the running timers of a player and of that player's team. A bot under orders has only its shield's.
FixedVector<PowerUpTimer, 4> listPowerUpTimers(const sim::World& world, int playerIndex, const HudInfo& info);

// Returns the enemies that have yet to be destroyed (E14).
int countLivingEnemies(const sim::World& world);

// Whether a player is out of lives, or out of a free-for-all's round.
bool isPlayerOut(const sim::World& world, int playerIndex);

// Whether a human who is out would get a life by pressing fire (D13, H8).
bool canBorrowLife(const sim::World& world, int playerIndex, const HudInfo& info);

// Returns the round's clock, rounded up.
FixedString formatRoundClock(const sim::World& world);

} // namespace tankcity::render
