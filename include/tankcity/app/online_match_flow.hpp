#pragma once

#include "tankcity/app/results_flow.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/store/online_save.hpp"
#include "tankcity/ui/online_choices.hpp"
#include "tankcity/ui/online_gameplay.hpp"
#include "tankcity/ui/platform_info.hpp"

namespace tankcity::app {

// Runs the games of an online session on this machine. It writes their saves, scores and replays, and holds
// the order of the scenes:
//
//   intro -> play -> results -> waiting for the others -> intro ...
//                            -> ending or game over -> OpenLobby
//
// An expedition has its choices in place of the results and the waiting.
//
// The session can start a stage or end the game on any of them. They refer to this object and to the session,
// so remove them before destroying either.
class OnlineMatchFlow final : public ResultsFlow {
public:
    OnlineMatchFlow(ui::SceneIo io, store::UserStores& stores, ui::GamepadRumbles& rumbles,
                    const ui::PlatformInfo& platform, net::OnlineSession& session);

    // Call each once per tick, before the scenes: the argument of OnlineSession::update(), and its result.
    sim::Inputs getLocalInputs();
    ui::SceneTransition handleUpdate(const net::SessionUpdate& update);

    // Queues the save and the replay of the stage in play. Returns whether the game is kept as a save.
    bool saveState();

    // From the end of a game until onLobbyOpened().
    bool isShowingFinalResults() const { return state_ == State::FinalResults; }
    void onLobbyOpened();

    // The file of the latest stage, until the lobby opens. Only the machine that offered the game has one.
    const std::filesystem::path& getLevelFile() const { return levelFile_; }

    ui::SceneTransition playAgain() override { return leaveFinishedMatch(); }

private:
    enum class State : std::uint8_t { NoGame, Playing, BetweenStages, FinalResults };

    bool hasGame() const { return state_ == State::Playing || state_ == State::BetweenStages; }
    bool isCurrentGame(const net::OnlineStage& stage) const;
    void beginGame(const net::OnlineStage& stage);
    void recordRunStart(const net::OnlineStage& stage);
    ui::SceneTransition updateChoices();
    ui::SceneTransition startStage();
    ui::SceneTransition finishStage(const net::StageFinished& finished);
    ui::SceneTransition updateStage(const net::RollbackOutput& output);
    ui::SceneTransition abandonGame();
    void saveStage(const net::OnlineStage& stage);
    void reportDesync(const net::DesyncHealed& desync);
    bool hasOwnResult(const match::StageCompletion& completion) const;
    ui::OnlineParticipants listParticipants() const;
    ui::ScenePtr createPlayScene();

    ui::SceneTransition openNextStage() override;
    ui::SceneTransition openMenu() override { return ui::OpenLobby{}; }
    ui::SceneTransition leaveStoryResults(store::StoryStageId stageId) override;

    ui::GamepadRumbles& rumbles_;
    const ui::PlatformInfo& platform_;
    net::OnlineSession& session_;

    ui::OnlinePlayers players_;
    ui::OnlineChoices choices_{io_, session_, players_};
    match::SessionId gameId_ = 0;
    std::shared_ptr<ui::OnlineGameplay> gameplay_;    // of the latest stage
    std::optional<store::StoryStageId> storyStageId_; // if the game is a Story stage
    std::string gameTitle_;
    std::filesystem::path levelFile_;
    std::optional<store::OnlineSave> save_; // of the unfinished game
    State state_ = State::NoGame;
    net::RoomPhase previousPhase_ = net::RoomPhase::Lobby;
    int intermissionTicksLeft_ = 0;
    int savedTick_ = 0;
    int recordedTick_ = 0; // of the stage's replay
    bool hasPlacedMarker_ = false;
    bool isDebugViewEnabled_ = false;
};

} // namespace tankcity::app
