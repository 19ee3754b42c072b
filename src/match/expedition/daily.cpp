#include "tankcity/match/expedition/daily.hpp"

#include "tankcity/match/expedition/tuning.hpp"

namespace tankcity::match {

// The days take the rows in turn. Their count is no multiple of 7, so a weekday has each of them.
std::span<const Twist> listTwists() {
    using sim::Chassis, sim::Hazard, sim::Upgrade, sim::UpgradeFamily;
    // clang-format off
    static const std::vector<Twist> twists{
        {.title = markTranslatable("Pinball"),
         .description = markTranslatable("Your shots bounce and split from the start."),
         .gifts = {Upgrade::Ricochet, Upgrade::Splinter}},
        {.title = markTranslatable("Horde"),
         .description = markTranslatable("Every wave is a swarm. You have a Gatling gun."),
         .gifts = {Upgrade::Gatling}, .hazards = {Hazard::Swarm}},
        {.title = markTranslatable("Workshop"),
         .description = markTranslatable("Drive the Tinker. Engineer upgrades come first."),
         .chassis = Chassis::Tinker, .family = UpgradeFamily::Engineer},
        {.title = markTranslatable("Ice age"),
         .description = markTranslatable("The ground is ice, and your shots freeze."),
         .gifts = {Upgrade::Frost}, .hazards = {Hazard::BlackIce}},
        {.title = markTranslatable("Glass cannon"),
         .description = markTranslatable("One life, with a railgun and twin barrels."),
         .gifts = {Upgrade::Railgun, Upgrade::TwinBarrel}, .startingLives = 1},
        {.title = markTranslatable("Bumper cars"),
         .description = markTranslatable("Ram fast enemies in a Bulwark with nitro."),
         .chassis = Chassis::Bulwark, .gifts = {Upgrade::Nitro}, .hazards = {Hazard::Blitz}},
        {.title = markTranslatable("Jackpot"),
         .description = markTranslatable("Rare upgrades come first, but nothing drops."),
         .hazards = {Hazard::NoDrops}, .hasRareOffers = true},
        {.title = markTranslatable("Powder keg"),
         .description = markTranslatable("Wrecks explode, and set each other off."),
         .gifts = {Upgrade::ChainReaction}, .hazards = {Hazard::Volatile}},
        {.title = markTranslatable("Last stand"),
         .description = markTranslatable("The base starts one hit from falling, with a turret."),
         .gifts = {Upgrade::BaseTurret}, .baseHitPoints = 1},
        {.title = markTranslatable("Keep moving"),
         .description = markTranslatable("Shells fall on every stage. Drive the Scout."),
         .chassis = Chassis::Scout, .hazards = {Hazard::Bombardment}},
        {.title = markTranslatable("Sniper school"),
         .description = markTranslatable("Marksman upgrades come first, against turrets."),
         .hazards = {Hazard::Turrets}, .family = UpgradeFamily::Marksman},
        {.title = markTranslatable("Scorched earth"),
         .description = markTranslatable("You have a flamethrower, and leave a trail of fire."),
         .gifts = {Upgrade::Flamethrower, Upgrade::FireTrail}},
        {.title = markTranslatable("Siege"),
         .description = markTranslatable("Bulldozers come for a wall that heals."),
         .gifts = {Upgrade::HealingWall}, .hazards = {Hazard::Demolishers}},
        {.title = markTranslatable("Broadside"),
         .description = markTranslatable("Drive a Hovercraft that fires four ways."),
         .chassis = Chassis::Hovercraft, .gifts = {Upgrade::RearGun}},
        {.title = markTranslatable("Return to sender"),
         .description = markTranslatable("Enemy shots are fast, and your front reflects them."),
         .gifts = {Upgrade::Mirror}, .hazards = {Hazard::FastShots}},
        {.title = markTranslatable("Thunderstorm"),
         .description = markTranslatable("Your hits arc. Control upgrades come first."),
         .gifts = {Upgrade::Lightning}, .family = UpgradeFamily::Control},
        {.title = markTranslatable("Tin opener"),
         .description = markTranslatable("Enemies wear plates. You fire heavy shells."),
         .gifts = {Upgrade::HeavyShell}, .hazards = {Hazard::Plating}},
    };
    // clang-format on
    return twists;
}

const Twist& getTwist(DayNumber date) {
    const std::span<const Twist> twists = listTwists();
    return twists[static_cast<std::size_t>(countDaysSinceEpoch(date)) % twists.size()];
}

const Twist& getTwist(const ExpeditionConfig& config) {
    static const Twist noTwist{};
    return config.dailyDate ? getTwist(*config.dailyDate) : noTwist;
}

ExpeditionConfig createDailyConfig(DayNumber date) {
    ExpeditionConfig config{.tier = tuning::dailyTier, .dailyDate = date};
    config.chassis.values.fill(getTwist(date).chassis);
    return config;
}

// Mixed, so that a run with the date as its seed is no preview.
Seed getDailyExpeditionSeed(DayNumber date) {
    return Random::mixBits(static_cast<Seed>(date));
}

} // namespace tankcity::match
