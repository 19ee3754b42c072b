#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/net/session_types.hpp"
#include "tankcity/store/save_game.hpp"
#include "tankcity/store/story_stage_id.hpp"

#include <filesystem>
#include <optional>
#include <variant>

// What a scene can ask of the application. app::SceneFactory creates the next scene with the services that it
// needs, so no scene holds a service only to pass it on.
namespace tankcity::ui {

// The scenes that take no argument.
enum class ScreenId : std::uint8_t {
    Achievements,
    AttractMode,
    Bindings,
    CustomLevels,
    DailyExpedition,
    ExpeditionMenu,
    ExpeditionSetup, // while a room is open, it selects the room's game
    HighScores,
    LoadGame,
    OnlineGames, // the kinds of game that a host can offer
    OnlineHost,
    OnlineInvite, // a host's code and routes
    OnlineJoin,
    OnlineMembers, // the members and applicants of the open room; it can be pushed during a stage
    OnlineMenu,
    Options,
    ReplayList,
    Statistics,
    VersusSetup,
};

// The level browser's state, to return to after a match that was started there.
struct BrowserLocation {
    std::filesystem::path selectedLevel{};
    bool isEditingPack = false; // the screen of that level's pack is open above the browser
};

struct OpenScreen {
    ScreenId screen;
};

struct OpenHowToPlay {
    sim::GameMode mode = sim::GameMode::Campaign;
};

struct OpenSetup {
    match::GameSession session;
    std::optional<BrowserLocation> origin{};
};

// The attempt at a Story stage that the city map is returned to from.
struct StoryAttempt {
    store::StoryStageId stageId;
    bool isWon = false;
    int newMedalCount = 0;
};

// Replaces all scenes with the city map, or on the first visit with Story's opening.
struct OpenStory {
    std::optional<StoryAttempt> lastAttempt{};
    bool offersTutorial = false;
};

struct OpenTutorial {
    sim::LevelPtr level;
};

struct OpenEditor {
    // A blank level, a file, or an unsaved level.
    std::variant<std::monostate, std::filesystem::path, sim::LevelPtr> source{};
    std::filesystem::path directory{}; // that a blank level is saved in; if empty, the user's levels
};

// The skin of a pack (a directory or an archive), or with an empty path that of the data directory.
struct OpenSkin {
    std::filesystem::path packDirectory{};
};

// Asks whether to install a zip archive, and then plays it from `stageNumber`.
struct OpenInstallOffer {
    std::filesystem::path archiveFile;
    std::optional<int> stageNumber{};
};

// Asks for the legend of the first grid at `path`, a file or a pack, and then plays it.
struct OpenLegend {
    std::filesystem::path path;
};

struct OpenReplay {
    std::filesystem::path file;
};

// In the desktop's file manager.
struct OpenDirectory {
    std::filesystem::path directory;
};

struct StartMatch {
    match::GameSession session;
    std::optional<BrowserLocation> origin{};
    store::SaveKind saveKind =
        store::SaveKind::Permanent; // until a stage is finished, or play has lasted a while
};

struct ContinueMatch {
    match::SessionId sessionId = 0;
};

// Replaces all scenes with the level browser, or without `origin` with the title.
struct ReturnToMenu {
    std::optional<BrowserLocation> origin{};
};

// Opens a room and its lobby. Without `session`, it offers the first stage of Classic.
struct HostRoom {
    net::HostConfig config;
    std::optional<match::GameSession> session{};
};

// The screen that hosts a room, for a room that offers `session`.
struct OpenOnlineHost {
    match::GameSession session;
};

struct JoinRoom {
    net::JoinConfig config;
};

// Replaces all scenes with the lobby of the open room.
struct OpenLobby {};

// Saves the game in progress, closes the room's socket, and replaces all scenes with the title.
struct LeaveRoom {};

// Exits once everything is saved.
struct ExitGame {};

using AppRequest =
    std::variant<OpenScreen, OpenHowToPlay, OpenSetup, OpenStory, OpenTutorial, OpenEditor, OpenSkin,
                 OpenInstallOffer, OpenLegend, OpenReplay, OpenDirectory, StartMatch, ContinueMatch,
                 ReturnToMenu, HostRoom, OpenOnlineHost, JoinRoom, OpenLobby, LeaveRoom, ExitGame>;

} // namespace tankcity::ui
