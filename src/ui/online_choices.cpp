#include "tankcity/ui/online_choices.hpp"

#include "tankcity/net/choice_arbiter.hpp"
#include "tankcity/ui/scenes/online_choice_menu.hpp"

namespace tankcity::ui {

void OnlineChoices::open(const match::GameSession& game) {
    stageId_ = session_.getRoom().stageId;
    slots_ = game.getPlayers();
    localPlayers_ = players_.getLocalPlayers();
    latestChoices_ = {};
}

bool OnlineChoices::isOpenFor(const match::GameSession& game) const {
    return stageId_ == session_.getRoom().stageId && slots_.size() == game.getPlayers().size() &&
           localPlayers_ == players_.getLocalPlayers();
}

match::ExpeditionChoices OnlineChoices::getChoices() const {
    const net::Room& room = session_.getRoom();
    if (room.ballot && room.stageId == stageId_) latestChoices_ = room.ballot->choices;
    return latestChoices_;
}

match::PlayerSlots OnlineChoices::getPlayerSlots() const {
    const match::GameSession* game = session_.findChoiceSession();
    return game != nullptr && isOpenFor(*game) ? net::listPresentSlots(*game, session_.getRoom()) : slots_;
}

// The room can grant a slot before the choice session has it.
input::HumanPlayers OnlineChoices::listLocalPlayers() const {
    input::HumanPlayers indices;
    for (const int index : localPlayers_)
        if (index < slots_.size()) indices.add(index);
    return indices;
}

input::HumanPlayers OnlineChoices::listDeviceOwners() const {
    input::HumanPlayers owners;
    for (int localIndex = 0; localIndex < localPlayers_.size(); ++localIndex)
        if (localPlayers_[localIndex] < slots_.size()) owners.add(localIndex);
    return owners;
}

sim::PerPlayer<std::string> OnlineChoices::listPlayerNames() const {
    sim::PerPlayer<std::string> names{};
    for (int index = 0; const std::string_view name : players_.listNames()) names[index++] = name;
    return names;
}

std::optional<int> OnlineChoices::findSecondsLeft() const {
    const std::optional<net::Ballot>& ballot = session_.getRoom().ballot;
    if (!ballot || ballot->step == net::BallotStep::Closed) return std::nullopt;
    return ballot->secondsLeft;
}

void OnlineChoices::submitPick(int playerIndex, match::Pick pick) {
    if (stageId_) sendChoice(net::SubmitPick{*stageId_, playerIndex, pick});
}

void OnlineChoices::submitVote(int playerIndex, level::Road road) {
    if (stageId_) sendChoice(net::SubmitVote{*stageId_, playerIndex, road});
}

void OnlineChoices::sendChoice(const net::Request& request) {
    if (session_.getStatus() == net::SessionStatus::Reconnecting)
        io_.toast.showInfo(translate("The host does not answer. Reconnecting..."), {});
    session_.sendRequest(request);
}

SceneTransition OnlineChoices::leaveChoices() {
    return PushScene{createOnlineChoiceMenuScene(io_, session_)};
}

} // namespace tankcity::ui
