#pragma once

#include "tankcity/bot/order.hpp"
#include "tankcity/bot/skill.hpp"
#include "tankcity/sim/sight.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::bot {

// Human if a human controls a teammate's tank.
enum class TeammateType : std::uint8_t { Human, Bot };

// Whether the bot may shoot through its own base's wall. It never shoots the base.
enum class WallPolicy : std::uint8_t { Protect, Breach };

// Which tank a bot controls and how it plays, with queries on a world from that player's point of view.
struct BotConfig {
    int playerIndex = 0;
    TeammateType teammateType = TeammateType::Bot;
    SkillLevel skill = SkillLevel::Best;
    Seed variationSeed = 0; // varies its paths and timing between rounds; 0 for no variation
    WallPolicy wallPolicy = WallPolicy::Protect;
    Order order = Order::Attack;
    int leaderIndex = 0; // the player whom Order::Follow refers to

    const sim::PlayerTank& getTank(const sim::World& world) const { return world.players[playerIndex]; }
    sim::TeamId getTeam(const sim::World& world) const { return world.getTeam(playerIndex); }
    Cell getBaseCell(const sim::World& world) const { return world.layout.getBaseCell(getTeam(world)); }

    // Returns its own base, with the ring of cells around it.
    Rect getBaseArea(const sim::World& world) const { return sim::getBaseWallRect(getBaseCell(world)); }

    // Returns the area that its shots must not damage.
    Rect getProtectedRect(const sim::World& world) const {
        return wallPolicy == WallPolicy::Protect ? getBaseArea(world) : getBaseCell(world).getBlockRect();
    }

    // Whether predicate(cell) holds for a base that it attacks. A destroyed one counts only once the round is
    // decided.
    bool anyOpposingBase(const sim::World& world, auto predicate) const {
        return std::ranges::any_of(world.layout.listBaseTeams(), [&](sim::TeamId team) {
            return team != getTeam(world) && (world.bases[team].isAlive() || world.getWinningTeam()) &&
                   predicate(world.layout.getBaseCell(team));
        });
    }

    // Whether `player` is another player with a spawning or active tank: of any team, its own, or another.
    bool isOtherPlayer(const sim::PlayerTank& player) const {
        return player.getIndex() != playerIndex && player.isSolid();
    }
    bool isTeammate(const sim::PlayerTank& player, const sim::World& world) const {
        return isOtherPlayer(player) && world.getTeam(player.getIndex()) == getTeam(world);
    }
    bool isOpponent(const sim::PlayerTank& player, const sim::World& world) const {
        return isOtherPlayer(player) && world.getTeam(player.getIndex()) != getTeam(world);
    }

    bool isTeammateNearer(Point point, const sim::World& world) const {
        return std::ranges::any_of(world.players, [&](const sim::PlayerTank& player) {
            return isTeammate(player, world) &&
                   sim::getManhattanDistance(player.getCenter(), point) <
                       sim::getManhattanDistance(getTank(world).getCenter(), point);
        });
    }
};

// Configures the bot of player `playerIndex` for the stage that `world` was constructed for with `stageSeed`.
// Without a `skill`, it is Best in a cooperative mode and follows the difficulty in a competitive one (U10).
BotConfig createBotConfig(const sim::World& world, int playerIndex, Seed stageSeed, TeammateType teammateType,
                          std::optional<SkillLevel> skill = std::nullopt);

} // namespace tankcity::bot
