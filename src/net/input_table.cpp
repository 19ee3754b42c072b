#include "tankcity/net/input_table.hpp"

#include <algorithm>
#include <cassert>
#include <span>

namespace tankcity::net {

sim::Input predictNextInput(sim::Input input) {
    if (input.trigger == sim::Trigger::Pressed) input.trigger = sim::Trigger::Held;
    if (input.trigger == sim::Trigger::Join) input.trigger = sim::Trigger::Released;
    return input;
}

sim::Input toMemberInput(sim::Input input) {
    if (input.trigger == sim::Trigger::Join) input.trigger = sim::Trigger::Held;
    input.help = sim::Help::Off;
    return input;
}

int InputTable::getCompleteEndTick() const {
    int endTick = getEndTick(0);
    for (int index = 1; index < sim::maxPlayers; ++index) endTick = std::min(endTick, getEndTick(index));
    return endTick;
}

sim::Input InputTable::getInput(int playerIndex, int tick) const {
    assert(tick >= startTick_);
    const std::vector<sim::Input>& inputs = inputs_[playerIndex];
    if (tick < getEndTick(playerIndex)) return inputs[static_cast<std::size_t>(tick - startTick_)];
    return inputs.empty() ? sim::Input{} : predictNextInput(inputs.back());
}

sim::Inputs InputTable::getTickInputs(int tick) const {
    sim::Inputs inputs{};
    for (int index = 0; index < sim::maxPlayers; ++index) inputs[index] = getInput(index, tick);
    return inputs;
}

void InputTable::append(int playerIndex, sim::Input input, int tickCount) {
    inputs_[playerIndex].insert(inputs_[playerIndex].end(), static_cast<std::size_t>(tickCount), input);
}

void InputTable::extend(int playerIndex, const InputTable& other, int maxEndTick) {
    const int tickCount = std::min(other.getEndTick(playerIndex), maxEndTick) - getEndTick(playerIndex);
    const int offset = getEndTick(playerIndex) - other.startTick_;
    if (offset >= 0 && tickCount > 0)
        inputs_[playerIndex].append_range(std::span{other.inputs_[playerIndex]}.subspan(
            static_cast<std::size_t>(offset), static_cast<std::size_t>(tickCount)));
}

void InputTable::prepend(const InputTable& earlier) {
    for (int index = 0; index < sim::maxPlayers; ++index)
        if (earlier.getEndTick(index) != startTick_) return;
    for (int index = 0; index < sim::maxPlayers; ++index)
        inputs_[index].insert_range(inputs_[index].begin(), earlier.inputs_[index]);
    startTick_ = earlier.startTick_;
}

InputTable InputTable::slice(int startTick, int maxEndTick) const {
    assert(startTick >= startTick_);
    InputTable part{startTick};
    for (int index = 0; index < sim::maxPlayers; ++index) part.extend(index, *this, maxEndTick);
    return part;
}

} // namespace tankcity::net
