#pragma once

#include "tankcity/match/participation.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/net/requests.hpp"
#include "tankcity/net/rollback_output.hpp"
#include "tankcity/net/room.hpp"

// The parameters and events of an OnlineSession.
namespace tankcity::net {

inline constexpr int maxOnlineStageCount = 200; // of one game

// What the host has selected to play.
struct GameOffer {
    // Its mode, options, levels, current stage and seed are used, and the room supplies the players.
    match::GameSession session;
    GameTitle title;
    match::Roster roster{}; // for the bots and the teams; humanCount and helpedHumanIndex are ignored
    sim::FriendlyFire friendlyFire = sim::FriendlyFire::Stun;
    bot::PartnerSkill partnerSkill = bot::PartnerSkill::Regular;
    // Non-null if `session` is a saved expedition, which then continues with its own tanks instead of
    // `roster`.
    std::shared_ptr<const match::StageProgress> savedProgress{};
};

enum class LanListing : std::uint8_t { Hidden, Listed };
enum class PortMappingMode : std::uint8_t { Off, Upnp };

struct HostConfig {
    std::string name;
    int playerCount = 1;                   // at this machine, at least 1
    std::optional<transport::Port> port{}; // absent: the first free game port. 0: any.
    transport::Reach reach = transport::Reach::LocalNetwork;
    LanListing lanListing = LanListing::Listed;
    // These apply only to Reach::Internet.
    PortMappingMode portMapping = PortMappingMode::Off;
    std::optional<transport::HostAndPort> relay{};
    std::optional<transport::HostAndPort> publicAddress{}; // of a port that the player has forwarded
};

// How guests can reach the host, for its lobby.
struct HostRoutes {
    // The invite code can change until this is true, which takes at most a few seconds.
    bool isSettled = false;
    transport::Invite invite;
    transport::Port port = 0;
    transport::Reach reach = transport::Reach::LocalNetwork;
    std::optional<transport::PortMappingStatus> portMapping{};
    transport::RelayState relayState = transport::RelayState::Unused;
    std::optional<transport::Address> publicAddress{}; // HostConfig::publicAddress, resolved
    std::vector<std::string> unresolvedNames{};
};

struct JoinConfig {
    std::string name;
    int playerCount = 1; // at this machine; 0 to spectate
    transport::ConnectTarget target;
};

// A guest that waits for the host's consent: it came without the code, or after a guest was removed.
struct Applicant {
    transport::ConnectionId connection{};
    std::string name;
    int playerCount = 1;
};

enum class SessionStatus : std::uint8_t {
    Connecting,
    AwaitingConsent,
    Connected,    // the room is known; always so for a host
    Reconnecting, // the host is silent
    Ended,
};

enum class EndReason : std::uint8_t {
    PortUnavailable,
    ConnectFailed,
    Declined,
    RoomFull,
    Removed,
    HostLeft, // and no other player could take over
    HostLost, // the same, without a message from it
    InvalidData,
};

struct SessionEnd {
    EndReason reason = EndReason::HostLost;
    std::optional<transport::ConnectFailure> connectFailure{}; // for ConnectFailed
    std::string detail{};                                      // for InvalidData, in English
};

// Of the current stage.
struct NetworkStats {
    int maxRollbackTicks = 0;
    int stallTicks = 0;
    int resyncCount = 0;
    int inputDelayTicks = 0;
};

// findStage() has a new stage, which may be in progress already.
struct StageStarted {};

// The last tick is confirmed, and every member has the same world. `session` is as at the start of the stage,
// with an id that this machine has generated. Its stages have a source path only where they were selected.
struct StageFinished {
    match::GameSession session;
    std::shared_ptr<const match::StageRunner> runner;
    sim::PerPlayer<match::Absences> absences{}; // when each slot's final inputs were not this machine's
};

struct MemberJoined {
    Member member;
};

struct MemberLeft {
    Member member;
};

// Member::isPresent has changed.
struct PresenceChanged {
    Member member;
};

struct HostChanged {
    Member host;
};

struct DesyncHealed {
    std::string report; // in English; it names the fields that differed
};

using SessionEvent = std::variant<StageStarted, StageFinished, MemberJoined, MemberLeft, PresenceChanged,
                                  HostChanged, PlaceMarker, DesyncHealed>;

// The result of one OnlineSession::update().
struct SessionUpdate {
    std::vector<SessionEvent> events;
    RollbackOutput stage;
};

} // namespace tankcity::net
