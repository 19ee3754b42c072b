#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/net/room.hpp"

#include <variant>

// What any member can ask of the host.
namespace tankcity::net {

struct SetReady {
    bool isReady = true;

    static void visitFields(auto& self, auto& visit) { visit("isReady", self.isReady); }
};

// The number of players at this member's machine, or 0 to spectate. The host grants as many as have a slot.
// During a game it can only rise, as Room::canAddPlayer() says.
struct SetPlayerCount {
    int playerCount = 1;

    static void visitFields(auto& self, auto& visit) {
        visit("playerCount", self.playerCount, playerCountRange);
    }
};

// Only in the lobby. The member's own machine limits it to the chassis that it has unlocked.
struct SetChassis {
    int localIndex = 0; // among this member's players
    sim::Chassis chassis{};

    static void visitFields(auto& self, auto& visit) {
        visit("localIndex", self.localIndex, playerIndexRange);
        visit("chassis", self.chassis);
    }
};

// The next two are for the ballot after `stage`, and `playerIndex` is one of this member's. A pick is final.
struct SubmitPick {
    StageId stage{};
    int playerIndex = 0;
    match::Pick pick{};

    static void visitFields(auto& self, auto& visit) {
        visit("stage", self.stage);
        visit("playerIndex", self.playerIndex, playerIndexRange);
        visit("pick", self.pick);
    }
};

// It replaces the player's earlier vote.
struct SubmitVote {
    StageId stage{};
    int playerIndex = 0;
    level::Road road{};

    static void visitFields(auto& self, auto& visit) {
        visit("stage", self.stage);
        visit("playerIndex", self.playerIndex, playerIndexRange);
        visit("road", self.road);
    }
};

// The remaining requests are only for players, during a stage.
struct SetPaused {
    bool isPaused = true;

    static void visitFields(auto& self, auto& visit) { visit("isPaused", self.isPaused); }
};

struct PlaceMarker {
    int playerIndex = 0; // one of this member's
    Point position;      // in pixels on the playfield

    static void visitFields(auto& self, auto& visit) {
        visit("playerIndex", self.playerIndex, playerIndexRange);
        visit("position", self.position);
    }
};

// Gives the next order to the bots in the team of `playerIndex`, which is one of this member's.
struct CycleOrder {
    int playerIndex = 0;

    static void visitFields(auto& self, auto& visit) {
        visit("playerIndex", self.playerIndex, playerIndexRange);
    }
};

using Request = std::variant<SetReady, SetPlayerCount, SetPaused, PlaceMarker, CycleOrder, SetChassis,
                             SubmitPick, SubmitVote>;

} // namespace tankcity::net
