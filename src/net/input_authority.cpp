#include "tankcity/net/input_authority.hpp"

namespace tankcity::net {
namespace {

// A member gets its tank back once it is at most this late, so that it does not lose it again at once.
constexpr int handBackTicks = 2 * inputWindowTicks / 3;

} // namespace

InputAuthority::InputAuthority(const OnlineStage& stage, bot::PartnerSkill partnerSkill)
    : bots_(stage.getSession().getPlayers(), stage.getSession().getSeed()) {
    bots_.setPartnerSkill(partnerSkill);
}

void InputAuthority::acceptInputs(OnlineStage& stage, const SlotIndices& slots, const InputTable& inputs,
                                  int memberClock) {
    InputTable& finalInputs = stage.getRollback().getFinalInputs();
    for (const int index : slots) {
        if (index >= stage.getPredictedWorld().players.size()) continue;
        isDrivenByMember_[index] |= memberClock > stage.getClock() - handBackTicks;
        if (!isDrivenByMember_[index] || inputs.getStartTick() > finalInputs.getEndTick(index)) continue;
        const int endTick = std::min(inputs.getEndTick(index), stage.getClock() + inputWindowTicks);
        for (int tick = finalInputs.getEndTick(index); tick < endTick; ++tick)
            finalInputs.append(index, toMemberInput(inputs.getInput(index, tick)));
    }
}

void InputAuthority::fillInputs(OnlineStage& stage) {
    const int tick = stage.getClock();
    if (tick < 0) return;
    const sim::World& world = stage.getPredictedWorld();
    InputTable& finalInputs = stage.getRollback().getFinalInputs();

    match::PlayerSlots drivers = stage.getSession().getPlayers();
    for (int index = 0; index < drivers.size(); ++index) {
        const bool isLate = finalInputs.getEndTick(index) <= tick - inputWindowTicks;
        isDrivenByMember_[index] &= !isLate && !drivers[index].isBot() && index < world.players.size();
        if (!isDrivenByMember_[index]) drivers[index].controller = match::ControllerType::Bot;
    }
    bots_.setPlayers(drivers);

    for (int index = 0; index < sim::maxPlayers; ++index) {
        const int missingTickCount = tick - finalInputs.getEndTick(index);
        if (isDrivenByMember_[index] || missingTickCount < 0) continue;
        // What everyone has predicted becomes final, so that it causes no rollback.
        finalInputs.append(index, finalInputs.getInput(index, tick), missingTickCount);
        finalInputs.append(index, computeInput(index, world));
    }
}

sim::Input InputAuthority::computeInput(int playerIndex, const sim::World& world) {
    if (world.isOver() || playerIndex >= bots_.getPlayers().size()) return {};
    if (playerIndex == world.players.size()) return {std::nullopt, sim::Trigger::Join};
    return bots_.getInput(playerIndex, world.tick, world);
}

} // namespace tankcity::net
