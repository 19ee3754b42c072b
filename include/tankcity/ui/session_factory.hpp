#pragma once

#include "tankcity/match/game_session.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/toast.hpp"

namespace tankcity::net {
class OnlineSession;
} // namespace tankcity::net

namespace tankcity::ui {

// Creates game sessions with the players and the options that were last selected, and supplies their seeds.
class SessionFactory {
public:
    SessionFactory(const store::Settings& settings, Seed firstSeed)
        : settings_(settings), nextSeed_(firstSeed) {}

    Seed generateSeed();

    // Returns a seed that is short enough for a player to read and type.
    Seed generateShortSeed();

    const match::Roster& getRoster() const { return roster_; }
    void setRoster(const match::Roster& roster) { roster_ = roster; }

    // While a room is open, its members are the humans of every game. Null means that there is none.
    net::OnlineSession* findOnlineSession() const { return onlineSession_; }
    void setOnlineSession(net::OnlineSession* session) { onlineSession_ = session; }
    bool isOnline() const { return onlineSession_ != nullptr; }

    // Sets the roster to the `players` of a cooperative game, unless none of them is human.
    void adoptPlayers(const match::PlayerSlots& players);

    match::MatchConfig createConfig(sim::GameMode mode, Seed seed) const;

    // `files` must be valid levels of one mode, and not be empty. One arena is never a rotation.
    match::GameSession createSession(const std::vector<store::LevelFile>& files,
                                     match::ArenaOrder arenaOrder = match::ArenaOrder::Fixed);

    match::GameSession createEndlessSession(Seed seed) const;

    // A daily expedition ignores `seed`, and all of `config` but its date.
    match::GameSession createExpeditionSession(const match::ExpeditionConfig& config, Seed seed) const;
    match::GameSession createDailyExpeditionSession(match::DayNumber date) const;

    // Reads a level file, or the first pack in a directory, and shows a warning for the first invalid file.
    // Returns nullopt if no level is playable.
    std::optional<match::GameSession> loadSession(const std::filesystem::path& path, Toast& toast,
                                                  match::ArenaOrder arenaOrder = match::ArenaOrder::Rotation);

    // As loadSession(), for the `files` that were read from a path.
    std::optional<match::GameSession>
    createFirstPackSession(const std::vector<store::LevelFile>& files, Toast& toast,
                           match::ArenaOrder arenaOrder = match::ArenaOrder::Rotation);

private:
    const store::Settings& settings_;
    Seed nextSeed_;
    match::Roster roster_;
    net::OnlineSession* onlineSession_ = nullptr;
};

// Returns the common roster `delta` positions after `roster`, among those that differ in `mode`.
match::Roster cycleRoster(sim::GameMode mode, const match::Roster& roster, int delta);

} // namespace tankcity::ui
