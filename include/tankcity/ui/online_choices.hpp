#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/choice_controller.hpp"
#include "tankcity/ui/online_players.hpp"

namespace tankcity::ui {

// Connects the choice scene of an expedition to the room's ballot.
class OnlineChoices final : public ChoiceController {
public:
    // Both must outlive this object.
    OnlineChoices(SceneIo io, net::OnlineSession& session, const OnlinePlayers& players)
        : io_(io), session_(session), players_(players) {}

    // Starts to serve a new scene, for `game`, which is the session's findChoiceSession().
    void open(const match::GameSession& game);
    // Whether the latest open() was for the room's current stage, and for the players that `game` has.
    bool isOpenFor(const match::GameSession& game) const;

    match::ExpeditionChoices getChoices() const override;
    match::PlayerSlots getPlayerSlots() const override;
    input::HumanPlayers listLocalPlayers() const override;
    input::HumanPlayers listDeviceOwners() const override;
    sim::PerPlayer<std::string> listPlayerNames() const override;
    std::optional<int> findSecondsLeft() const override;

    void submitPick(int playerIndex, match::Pick pick) override;
    void submitVote(int playerIndex, level::Road road) override;

    SceneTransition finishChoices() override { return {}; } // the host starts the stage
    SceneTransition leaveChoices() override;
    std::string_view getLeaveLabel() const override { return translate("menu"); }

private:
    void sendChoice(const net::Request& request);

    SceneIo io_;
    net::OnlineSession& session_;
    const OnlinePlayers& players_;
    std::optional<net::StageId> stageId_;
    match::PlayerSlots slots_; // at open()
    net::SlotIndices localPlayers_;
    // The room loses its ballot a moment before the next stage's snapshot arrives.
    mutable match::ExpeditionChoices latestChoices_;
};

} // namespace tankcity::ui
