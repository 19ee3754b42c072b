#pragma once

#include "tankcity/bot/bot.hpp"
#include "tankcity/match/input_source.hpp"
#include "tankcity/match/player_slot.hpp"

namespace tankcity::match {

// A bot for each slot whose controller is Bot. The other slots get an empty input.
class BotInputSource final : public InputSource {
public:
    BotInputSource(const PlayerSlots& players, Seed stageSeed) : players_(players), stageSeed_(stageSeed) {}

    sim::Input getInput(int playerIndex, int tick, const sim::World& world) override;

    const PlayerSlots& getPlayers() const { return players_; }

    // Both reset the bots if the value differs.
    void setPlayers(const PlayerSlots& players);
    void setPartnerSkill(bot::PartnerSkill skill);

    // Discards the bots' plans, for when the world has been restored to an earlier tick.
    void reset();

private:
    bot::BotConfig createConfig(int playerIndex, const sim::World& world) const;

    PlayerSlots players_;
    Seed stageSeed_;
    bot::PartnerSkill partnerSkill_ = bot::PartnerSkill::Regular;
    sim::PerPlayer<std::optional<bot::Bot>> bots_{}; // each is created on its first use
};

} // namespace tankcity::match
