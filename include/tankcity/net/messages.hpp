#pragma once

#include "tankcity/match/replay.hpp"
#include "tankcity/net/confirmed_timeline.hpp"
#include "tankcity/net/requests.hpp"
#include "tankcity/net/room.hpp"

#include <expected>

// What members send each other (docs/online-protocol.md). A guest never sends a level or a world.
namespace tankcity::net {

inline constexpr int maxPacketTicks = 120; // of each slot, in an input packet

// A stage's clock is negative during its intro.
inline constexpr ValueRange clockRange{.min = -1000};

// Why a connection was closed, as its transport::CloseCode.
enum class CloseReason : std::uint8_t {
    Left,
    Declined,
    RoomFull,
    Removed,
    InvalidData,
    TimedOut,
    HostReturned
};

// Each member sends one of these unreliably on every tick. It repeats all inputs that are unacknowledged.
struct GuestInputPacket {
    std::uint8_t stageTag = 0;   // the low byte of the StageId
    std::uint8_t snapshotId = 0; // of the snapshot that acknowledgedTick builds on
    int clock = 0;
    int acknowledgedTick = 0; // it has the final inputs of the ticks before this
    InputTable inputs;

    static void visitFields(auto& self, auto& visit) {
        visit("stageTag", self.stageTag);
        visit("snapshotId", self.snapshotId);
        visit("clock", self.clock, clockRange);
        visit("acknowledgedTick", self.acknowledgedTick);
        visit("inputs", self.inputs, ValueRange{0, maxPacketTicks});
    }
};

struct HostInputPacket {
    std::uint8_t stageTag = 0;
    bool isPaused = false;
    int clock = 0;
    std::optional<Checkpoint> checkpoint;
    InputTable inputs;

    static void visitFields(auto& self, auto& visit) {
        visit("stageTag", self.stageTag);
        visit("isPaused", self.isPaused);
        visit("clock", self.clock, clockRange);
        visit("checkpoint", self.checkpoint);
        visit("inputs", self.inputs, ValueRange{0, maxPacketTicks});
    }
};

constexpr std::uint8_t toStageTag(StageId id) {
    return static_cast<std::uint8_t>(id);
}

// A guest's first message on a connection.
struct Hello {
    std::string name;
    int playerCount = 1;
    transport::Secret standbySecret{};
    transport::InviteAddresses localAddresses;
    std::optional<StageId> unfinishedStage; // which it was playing with an earlier host
    std::optional<StageId> listedGame;      // the first stage of the game whose stage list it has

    static void visitFields(auto& self, auto& visit) {
        visit("name", self.name, textSizeRange);
        visit("playerCount", self.playerCount, playerCountRange);
        visit("standbySecret", self.standbySecret);
        visit("localAddresses", self.localAddresses);
        visit("unfinishedStage", self.unfinishedStage);
        visit("listedGame", self.listedGame);
    }
};

// The guest's world differs from the host's.
struct ResyncRequest {
    static void visitFields(auto& /*self*/, auto& /*visit*/) {}
};

using GuestMessage = std::variant<Hello, Request, ResyncRequest>;

struct ConsentPending {
    static void visitFields(auto& /*self*/, auto& /*visit*/) {}
};

// Starts a guest on a stage, whether it joins, watches, returns or has desynced.
struct Snapshot {
    StageKey key;
    std::uint8_t snapshotId = 0;
    int clock = 0;
    std::string state; // from writeStageState()
    // The stage has ended without this guest, which needs it only for the room's ballot.
    bool isForBallot = false;

    static void visitFields(auto& self, auto& visit) {
        visit("key", self.key);
        visit("snapshotId", self.snapshotId);
        visit("clock", self.clock, clockRange);
        visit("state", self.state);
        visit("isForBallot", self.isForBallot);
    }
};

// The inputs before the last snapshot, for the replay.
struct InputHistory {
    InputTable inputs;

    static void visitFields(auto& self, auto& visit) {
        visit("inputs", self.inputs, ValueRange{0, match::maxReplayTicks});
    }
};

// The levels of the last snapshot's game, for saving it and for taking over as its host.
struct StageList {
    std::string levels; // from writeStageList()

    static void visitFields(auto& self, auto& visit) { visit("levels", self.levels); }
};

struct StageEnd {
    InputTable inputs; // all that the guest has not acknowledged
    std::uint64_t hash = 0;

    static void visitFields(auto& self, auto& visit) {
        visit("inputs", self.inputs, ValueRange{0, match::maxReplayTicks});
        visit("hash", self.hash);
    }
};

using HostMessage =
    std::variant<ConsentPending, Room, Snapshot, InputHistory, StageList, StageEnd, PlaceMarker>;

// Message is GuestMessage, HostMessage, or one of the input packets.
template <class Message>
transport::Bytes encodeMessage(const Message& message);

// Checks every size and range. The error names the field.
template <class Message>
std::expected<Message, std::string> decodeMessage(transport::ByteSpan bytes);

} // namespace tankcity::net
