#include "tankcity/app/cli/headless_bot.hpp"

#include <utility>

namespace tankcity::app {
namespace {

constexpr int randomTurnIntervalTicks = 30;

} // namespace

HeadlessBot::HeadlessBot(const net::OnlineStage& stage, int playerIndex, bot::SkillLevel skill)
    : playerIndex_(playerIndex),
      random_(Random::mixBits(stage.getSession().getSeed() + static_cast<Seed>(playerIndex))) {
    if (skill == bot::SkillLevel::Random) return;
    // It cannot tell whether another member is headless too.
    bot_.emplace(bot::createBotConfig(stage.getPredictedWorld(), playerIndex, stage.getSession().getSeed(),
                                      bot::TeammateType::Human, skill));
}

sim::Input HeadlessBot::computeInput(const net::OnlineStage& stage) {
    const sim::World& world = stage.getPredictedWorld();
    if (std::exchange(inputTick_, world.tick) == world.tick) return input_;

    while (std::cmp_greater(pendingInputs_.size(), stage.getStats().inputDelayTicks))
        pendingInputs_.pop_front();
    input_ = bot_ ? bot_->computeInput(applyPendingInputs(world)) : computeRandomInput(world.tick);
    pendingInputs_.push_back(input_);
    return input_;
}

sim::Input HeadlessBot::computeRandomInput(int tick) {
    if (tick % randomTurnIntervalTicks != 0) return input_;
    return {rotateClockwise(Direction::Up, random_.nextInt(4)), sim::Trigger::Held};
}

// The bot steers and aims to the pixel, so it needs the world of the tick on which its input takes effect.
sim::World HeadlessBot::applyPendingInputs(sim::World world) const {
    sim::Events events;
    for (const sim::Input input : pendingInputs_) {
        sim::Inputs inputs{};
        inputs[playerIndex_] = input;
        sim::advanceWorld(world, inputs, events);
    }
    return world;
}

} // namespace tankcity::app
