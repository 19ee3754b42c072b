#pragma once

#include "tankcity/app/online_match_flow.hpp"
#include "tankcity/app/online_notifier.hpp"
#include "tankcity/app/scene_factory.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene_stack.hpp"

namespace tankcity::app {

// Runs a room from hosting or joining it to leaving it. OnlineMatchFlow has the scenes of its games:
//
//   host setup ----------> lobby <-> the host's game selection
//   join -> connecting -->       <-> a game
//
// From any of them, the end of the session leads to a message.
class OnlineFlow {
public:
    OnlineFlow(const SceneFactory& sceneFactory, ui::SceneStack& scenes)
        : dependencies_(sceneFactory.getDependencies()), sceneFactory_(sceneFactory), scenes_(scenes) {}

    // Returns null unless a room is open, or is being joined.
    net::OnlineSession* findSession() const { return room_ ? &room_->session : nullptr; }

    // As OnlineMatchFlow::getLevelFile(), or null without a room.
    const std::filesystem::path* findLevelFile() const {
        return room_ ? &room_->matchFlow.getLevelFile() : nullptr;
    }

    // Call it on every tick, before the scenes.
    ui::SceneTransition update();

    // Handles the requests of online play, and those that mean something else while a room is open. Returns
    // nullopt for any other. The result is never an AppRequest.
    std::optional<ui::SceneTransition> resolveRequest(const ui::AppRequest& request);

    // Whether a StartMatch would become the room's game.
    bool canOfferGame() const;
    // Shows the warning that the player must leave the room first.
    ui::SceneTransition refuseRequest() const;

    // The answer to the prompt about an applicant. It pauses a stage in play.
    ui::SceneTransition openApplicants();

    // Removes all scenes, since they refer to the session, and then saves the game and leaves the room.
    // Returns whether a game is kept as a save.
    bool closeRoom();

private:
    struct OpenRoom {
        OpenRoom(const SceneFactory::Dependencies& dependencies, auto&&... sessionArguments)
            : session(dependencies.network, std::forward<decltype(sessionArguments)>(sessionArguments)...),
              matchFlow(dependencies.io, dependencies.stores, dependencies.rumbles, dependencies.platform,
                        session),
              notifier(dependencies.io), offlineRoster(dependencies.sessions.getRoster()) {}

        net::OnlineSession session;
        OnlineMatchFlow matchFlow;
        OnlineNotifier notifier;
        match::Roster offlineRoster;                        // restored on leaving
        int requestedPlayerCount = 0;                       // of a guest
        bool hasEntered = false;                            // until then, the connecting scene is on top
        std::optional<store::StoryStageId> wonStoryStageId; // until the next stage is offered
    };

    ui::SceneTransition hostRoom(const ui::HostRoom& request);
    ui::SceneTransition joinRoom(const ui::JoinRoom& request);
    ui::SceneTransition leaveRoom();
    ui::SceneTransition openLobby();
    ui::SceneTransition endSession(const net::SessionEnd& end);
    std::optional<ui::SceneTransition> resolveRequestInRoom(const ui::AppRequest& request);
    ui::SceneTransition offerGame(const match::GameSession& session,
                                  std::shared_ptr<const match::StageProgress> savedProgress = nullptr);
    ui::SceneTransition offerSavedRun(match::SessionId id);
    void offerNextStoryStage(const net::SessionUpdate& update);
    void destroyRoom();

    const SceneFactory::Dependencies& dependencies_;
    const SceneFactory& sceneFactory_;
    ui::SceneStack& scenes_;
    std::unique_ptr<OpenRoom> room_;
};

} // namespace tankcity::app
