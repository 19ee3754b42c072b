#pragma once

#include "tankcity/match/expedition/expedition_choices.hpp"
#include "tankcity/match/game_session.hpp"
#include "tankcity/match/roster.hpp"
#include "tankcity/transport/endpoint_types.hpp"

// Who is in an online game, and what they play. The host owns it, and sends a copy whenever it changes.
namespace tankcity::net {

inline constexpr int maxSpectators = 16;
inline constexpr int maxMembers = sim::maxPlayers + maxSpectators;
inline constexpr std::size_t maxNameLength = 16; // in code points
inline constexpr std::string_view defaultMemberName = "Player";

inline constexpr std::size_t maxTitleLength = 100;

inline constexpr ValueRange textSizeRange{0, 4 * maxTitleLength}; // in bytes
inline constexpr ValueRange playerCountRange{0, sim::maxPlayers};
inline constexpr ValueRange playerIndexRange{0, sim::maxPlayers - 1};
inline constexpr ValueRange pingRange{0, 9999};

// Ascends with each stage that a room starts.
enum class StageId : std::uint32_t {};

struct StageKey {
    StageId stage{};
    StageId game{}; // the first stage of its game

    friend bool operator==(StageKey, StageKey) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("stage", self.stage);
        visit("game", self.game);
    }
};

// One running copy of the game. Ids ascend in the order of joining.
enum class MemberId : std::uint32_t {};

struct Member {
    MemberId id{};
    transport::PublicKey key{};
    std::string name;
    int playerCount = 1; // at its keyboard and gamepads; 0 for a spectator
    bool isReady = false;
    bool isPresent = true; // false while the host hears nothing from it
    int pingMilliseconds = 0;
    transport::Route route = transport::Route::Direct;
    // How to reach a player's endpoint once it has taken over as the host.
    transport::Secret standbySecret{};
    transport::InviteAddresses standbyAddresses{};
    sim::PerPlayer<sim::Chassis> chassis{}; // for an expedition, in the order of its slots

    bool isSpectator() const { return playerCount == 0; }

    friend bool operator==(const Member&, const Member&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("id", self.id);
        visit("key", self.key);
        visit("name", self.name, textSizeRange);
        visit("playerCount", self.playerCount, playerCountRange);
        visit("isReady", self.isReady);
        visit("isPresent", self.isPresent);
        visit("ping", self.pingMilliseconds, pingRange);
        visit("route", self.route);
        visit("standbySecret", self.standbySecret);
        visit("standbyAddresses", self.standbyAddresses);
        visit("chassis", self.chassis);
    }
};

enum class RoomPhase : std::uint8_t {
    Lobby,
    Playing,
    Intermission, // between two stages of a game
};

enum class TitleKind : std::uint8_t {
    UserText, // a level or a pack
    BuiltIn,  // one of the game's own levels or packs
    Story,
    Seed,
    Daily,
    Rotation,
};

// The parts of a game's title, which each member formats in its own language. An expedition needs none.
struct GameTitle {
    std::string name; // as stored, never translated
    TitleKind kind = TitleKind::UserText;
    std::string code{}; // the seed, or the id of the Story stage

    friend bool operator==(const GameTitle&, const GameTitle&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("name", self.name, textSizeRange);
        visit("kind", self.kind);
        visit("code", self.code, textSizeRange);
    }
};

// For the lobby. The levels themselves are sent when the game starts.
struct GameSummary {
    GameTitle title;
    sim::GameMode mode = sim::GameMode::Campaign;
    sim::GameOptions options{};
    int stageNumber = 1;
    int stageCount = 1;
    std::optional<match::ExpeditionConfig> expedition{}; // present exactly if the mode is Expedition
    bool isSavedRun = false;                             // only in the lobby

    // In a daily expedition the date selects it, and a saved one has its tanks.
    bool hasChassisChoice() const { return expedition && !expedition->dailyDate && !isSavedRun; }

    friend bool operator==(const GameSummary&, const GameSummary&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("title", self.title);
        visit("mode", self.mode);
        visit("options", self.options);
        visit("stageNumber", self.stageNumber, ValueRange{.min = 1});
        visit("stageCount", self.stageCount, ValueRange{.min = 1});
        visit("expedition", self.expedition);
        visit("isSavedRun", self.isSavedRun);
    }
};

struct Pause {
    MemberId member{};     // who may have left since
    bool isEnding = false; // play resumes within resumeCountdown

    friend bool operator==(Pause, Pause) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("member", self.member);
        visit("isEnding", self.isEnding);
    }
};

inline constexpr transport::Time resumeCountdown = std::chrono::milliseconds{1500};

enum class BallotStep : std::uint8_t { Picking, Voting, Closed };

// What the players have chosen between two stages of an expedition.
struct Ballot {
    match::ExpeditionChoices choices{};
    BallotStep step = BallotStep::Picking;
    int secondsLeft = 0; // of the step

    friend bool operator==(const Ballot&, const Ballot&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("choices", self.choices);
        visit("step", self.step);
        visit("secondsLeft", self.secondsLeft, ValueRange{0, 99});
    }
};

// Player indices, ascending.
using SlotIndices = FixedVector<int, sim::maxPlayers>;

struct Room {
    std::vector<Member> members; // ascending by id
    MemberId hostId{};
    bool isHostProvisional = false; // it has taken over, and yields if the previous host answers again
    transport::Reach reach = transport::Reach::LocalNetwork;
    bool isListed = false;        // on the local network
    bool requiresConsent = false; // also of a guest that has the code
    RoomPhase phase = RoomPhase::Lobby;
    StageId stageId{}; // of the latest stage
    GameSummary game;
    match::PlayerSlots slots;                         // in the lobby, as the game would start
    sim::PerPlayer<std::optional<MemberId>> owners{}; // of the human slots
    bool isAssisted = false;
    std::optional<Pause> pause{};
    std::optional<Ballot> ballot{}; // present exactly in an intermission of an expedition

    // Returns null if there is none.
    auto* findMember(this auto& self, MemberId id) {
        const auto found = std::ranges::find(self.members, id, &Member::id);
        return found == self.members.end() ? nullptr : &*found;
    }

    SlotIndices listSlots(MemberId owner) const;
    int countPlayers() const; // the humans
    int countSpectators() const;
    // Whether member `id` can get one more slot now. A versus game keeps its tanks, and the players at one
    // machine their sides, so there only a spectator can, and only a bot's.
    bool canAddPlayer(MemberId id) const;
    // Whether every present member with a player is ready. In the lobby, the host need not be.
    bool areAllReady() const;
    // Returns the chassis that each slot would start with: its owner's choice, or else the offered game's.
    sim::PerPlayer<sim::Chassis> listChassis() const;

    friend bool operator==(const Room&, const Room&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("members", self.members, ValueRange{1, maxMembers});
        visit("hostId", self.hostId);
        visit("isHostProvisional", self.isHostProvisional);
        visit("reach", self.reach);
        visit("isListed", self.isListed);
        visit("requiresConsent", self.requiresConsent);
        visit("phase", self.phase);
        visit("stageId", self.stageId);
        visit("game", self.game);
        visit("slots", self.slots);
        visit("owners", self.owners);
        visit("isAssisted", self.isAssisted);
        visit("pause", self.pause);
        visit("ballot", self.ballot);
    }
};

// Sanitizes and trims `name`, and truncates it to maxNameLength. The result is never empty.
std::string makeMemberName(std::string_view name);
// The same for other text, which may become empty. `maxLength` is in code points.
std::string limitText(std::string_view text, std::size_t maxLength);

// Sanitizes the text of a room that was received. Throws FormatError if it is inconsistent.
void checkRoom(Room& room);

} // namespace tankcity::net

template <>
inline constexpr tankcity::NameArray<6> tankcity::enumNames<tankcity::net::TitleKind>{
    "userText", "builtIn", "story", "seed", "daily", "rotation"};
template <>
inline constexpr tankcity::NameArray<3> tankcity::enumNames<tankcity::net::RoomPhase>{"lobby", "playing",
                                                                                      "intermission"};
template <>
inline constexpr tankcity::NameArray<3> tankcity::enumNames<tankcity::net::BallotStep>{"picking", "voting",
                                                                                       "closed"};
template <>
inline constexpr tankcity::NameArray<2> tankcity::enumNames<tankcity::transport::Route>{"direct", "relay"};
template <>
inline constexpr tankcity::NameArray<2> tankcity::enumNames<tankcity::transport::Reach>{"localNetwork",
                                                                                        "internet"};
