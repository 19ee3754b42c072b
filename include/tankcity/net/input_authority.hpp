#pragma once

#include "tankcity/match/bot_input_source.hpp"
#include "tankcity/net/online_stage.hpp"

namespace tankcity::net {

// Fixes the inputs of a stage, on its host. A slot gets its member's inputs while they arrive in time, and
// otherwise a bot's, so that nobody waits.
class InputAuthority {
public:
    InputAuthority(const OnlineStage& stage, bot::PartnerSkill partnerSkill);

    // Takes the inputs of `slots` that continue the final ones. `memberClock` is that of their sender.
    void acceptInputs(OnlineStage& stage, const SlotIndices& slots, const InputTable& inputs,
                      int memberClock);
    // Fixes the current tick's input of each slot that no member drives. Bots think only here, and never in a
    // rollback.
    void fillInputs(OnlineStage& stage);

private:
    sim::Input computeInput(int playerIndex, const sim::World& world);

    match::BotInputSource bots_;
    sim::PerPlayer<bool> isDrivenByMember_{};
};

} // namespace tankcity::net
