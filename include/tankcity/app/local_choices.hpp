#pragma once

#include "tankcity/ui/choice_controller.hpp"
#include "tankcity/ui/hud_info.hpp"

#include <functional>

namespace tankcity::app {

// The choices between two stages of a local expedition.
class LocalChoices final : public ui::ChoiceController {
public:
    struct Handlers {
        std::function<ui::SceneTransition(const match::GameSession&)> onFinished; // with the choices applied
        std::function<ui::SceneTransition()> onLeave;
    };

    explicit LocalChoices(Handlers handlers) : handlers_(std::move(handlers)) {}

    // Requires match::isChoicePending(session), and must precede the other functions.
    void begin(const match::GameSession& session) {
        session_ = std::make_unique<const match::GameSession>(session);
        choices_ = {};
    }

    match::SessionId getSessionId() const { return session_->getStats().id; }

    match::ExpeditionChoices getChoices() const override { return choices_; }
    match::PlayerSlots getPlayerSlots() const override { return session_->getPlayers(); }
    input::HumanPlayers listLocalPlayers() const override { return ui::listHumans(session_->getPlayers()); }

    void submitPick(int playerIndex, match::Pick pick) override {
        if (canPick(*session_, choices_, playerIndex, pick)) choices_.picks[playerIndex] = pick;
    }
    void submitVote(int playerIndex, level::Road road) override { choices_.votes[playerIndex] = road; }

    ui::SceneTransition finishChoices() override {
        return handlers_.onFinished(applyChoices(*session_, choices_));
    }
    ui::SceneTransition leaveChoices() override { return handlers_.onLeave(); }
    std::string_view getLeaveLabel() const override { return translate("quit"); }

private:
    Handlers handlers_;
    std::unique_ptr<const match::GameSession> session_;
    match::ExpeditionChoices choices_;
};

} // namespace tankcity::app
