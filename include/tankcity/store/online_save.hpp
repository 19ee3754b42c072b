#pragma once

#include "tankcity/store/save_store.hpp"

#include <span>

namespace tankcity::store {

// The saved game of one online game, which its local players can continue alone.
class OnlineSave {
public:
    // `memberKey` must be the same whenever this machine's players join this game again, so that they keep
    // one save of it. `storyFile` is the local file of a Story stage, and otherwise empty.
    OnlineSave(SaveStore& saves, std::uint64_t memberKey, std::filesystem::path storyFile)
        : saves_(saves), memberKey_(memberKey), storyFile_(std::move(storyFile)) {}

    // As in SaveStore. Bots take the slots other than `localPlayers`, which are player indices.
    void save(const match::GameSession& session, std::span<const int> localPlayers,
              const match::StageRunner& runner);
    void save(const match::GameSession& session, std::span<const int> localPlayers,
              sim::FriendlyFire friendlyFire);

    bool isSaved() const { return id_.has_value(); }
    // For a game that has finished. `session` is as at the start of its last stage.
    void remove(const match::GameSession& session, int stageTicks);

private:
    match::SessionId selectId(const match::GameSession& session, int stageTicks) const;
    match::GameSession createLocalSession(const match::GameSession& session,
                                          std::span<const int> localPlayers, int stageTicks);

    SaveStore& saves_;
    std::uint64_t memberKey_;
    std::filesystem::path storyFile_;
    std::optional<match::SessionId> id_;
};

} // namespace tankcity::store
