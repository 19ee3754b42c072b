#include "tankcity/net/rollback_session.hpp"

namespace tankcity::net {
namespace {

void addCorrection(const sim::Tank& before, const sim::Tank& after, std::vector<Correction>& corrections) {
    if (before.isActive() && after.isActive() && before.getPosition() != after.getPosition())
        corrections.push_back({after.getId(), before.getPosition() - after.getPosition()});
}

void addCorrections(const sim::World& before, const sim::World& after, std::vector<Correction>& corrections) {
    for (int index = 0; index < std::min(before.players.size(), after.players.size()); ++index)
        addCorrection(before.players[index], after.players[index], corrections);
    for (const sim::EnemyTank& enemy : after.enemies)
        if (before.enemies.contains(enemy.getSlot()))
            addCorrection(before.enemies[enemy.getSlot()], enemy, corrections);
}

} // namespace

RollbackSession::RollbackSession(const sim::World& world)
    : confirmed_(world), predicted_(world), tick_(world.tick), finalInputs_(world.tick),
      localInputs_(world.tick) {}

bool RollbackSession::addLocalInput(int playerIndex, int tick, sim::Input input) {
    if (tick < localInputs_.getEndTick(playerIndex)) return false;
    while (localInputs_.getEndTick(playerIndex) < tick)
        localInputs_.append(playerIndex, resolveInput(playerIndex, localInputs_.getEndTick(playerIndex)));
    localInputs_.append(playerIndex, input);
    return true;
}

void RollbackSession::adoptLocalInputs(const RollbackSession& previous) {
    for (int index = 0; index < sim::maxPlayers; ++index)
        localInputs_.extend(index, previous.localInputs_, previous.localInputs_.getEndTick(index));
}

int RollbackSession::synchronize(RollbackOutput& output) {
    const std::optional<int> firstMisprediction = findFirstMisprediction();
    const int firstRepeatedTick = firstMisprediction.value_or(tick_);
    eventFilter_.beginRollback(firstRepeatedTick);

    const int startTick = confirmed_.getTick();
    for (int tick = startTick; tick < std::min(finalInputs_.getCompleteEndTick(), tick_); ++tick) {
        confirmed_.advance(finalInputs_.getTickInputs(tick), tickEvents_);
        if (tick >= firstRepeatedTick) eventFilter_.filterEvents(tick, tickEvents_, output.events);
    }
    usedInputs_.erase(usedInputs_.begin(), usedInputs_.begin() + (confirmed_.getTick() - startTick));

    if (firstMisprediction) {
        const sim::World mispredicted = predicted_;
        predictFromConfirmed(firstRepeatedTick, output.events);
        addCorrections(mispredicted, predicted_, output.corrections);
    }
    eventFilter_.confirmUntil(confirmed_.getTick());
    return tick_ - firstRepeatedTick;
}

void RollbackSession::advance(RollbackOutput& output) {
    sim::advanceWorld(predicted_, usedInputs_.emplace_back(resolveInputs(tick_)), tickEvents_);
    eventFilter_.filterEvents(tick_++, tickEvents_, output.events);
    ++output.tickCount;
}

void RollbackSession::rebuildWorlds() {
    confirmed_.rebuild(finalInputs_);
    sim::Events noEvents;
    predictFromConfirmed(tick_, noEvents);
}

sim::Input RollbackSession::resolveInput(int playerIndex, int tick) const {
    const int finalEndTick = finalInputs_.getEndTick(playerIndex);
    const bool isFinal = tick < finalEndTick || localInputs_.getEndTick(playerIndex) <= finalEndTick;
    return (isFinal ? finalInputs_ : localInputs_).getInput(playerIndex, tick);
}

sim::Inputs RollbackSession::resolveInputs(int tick) const {
    sim::Inputs inputs{};
    for (int index = 0; index < sim::maxPlayers; ++index) inputs[index] = resolveInput(index, tick);
    return inputs;
}

// Returns the earliest tick that was predicted with other inputs than are known or assumed now.
std::optional<int> RollbackSession::findFirstMisprediction() const {
    for (int tick = confirmed_.getTick(); const sim::Inputs& inputs : usedInputs_) {
        if (inputs != resolveInputs(tick)) return tick;
        ++tick;
    }
    return std::nullopt;
}

void RollbackSession::predictFromConfirmed(int firstReportedTick, sim::Events& output) {
    predicted_ = confirmed_.getWorld();
    for (int tick = confirmed_.getTick(); sim::Inputs& inputs : usedInputs_) {
        inputs = resolveInputs(tick);
        sim::advanceWorld(predicted_, inputs, tickEvents_);
        if (tick >= firstReportedTick) eventFilter_.filterEvents(tick, tickEvents_, output);
        ++tick;
    }
}

} // namespace tankcity::net
