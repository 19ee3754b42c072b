#include "tankcity/ui/expedition_text.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/match/expedition/day_number.hpp"
#include "tankcity/match/expedition/tiers.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

struct HazardText {
    std::string_view name;
    std::string_view description;
};

constexpr auto hazardTexts = makeEnumArray<sim::Hazard, HazardText>({
    {markTranslatable("Fast shots"), markTranslatable("Enemy shots are fast.")},
    {markTranslatable("Plating"), markTranslatable("Many tanks have plates.")},
    {markTranslatable("Bombardment"), markTranslatable("Shells fall on you.")},
    {markTranslatable("Volatile"), markTranslatable("Wrecks explode.")},
    {markTranslatable("No drops"), markTranslatable("No power-ups appear.")},
    {markTranslatable("Tactics"), markTranslatable("Enemies aim and flank.")},
    {markTranslatable("Swarm"), markTranslatable("Many more tanks come.")},
    {markTranslatable("Blitz"), markTranslatable("Most tanks are fast.")},
    {markTranslatable("Demolishers"), markTranslatable("Bulldozers raze walls.")},
    {markTranslatable("Turrets"), markTranslatable("Turrets guard the field.")},
    {markTranslatable("Black ice"), markTranslatable("The ground is icy.")},
});
static_assert(hazardTexts.size() == sim::hazardCount, "each hazard needs a row");

} // namespace

std::string_view getHazardName(sim::Hazard hazard) {
    return translate(hazardTexts[hazard].name);
}

std::string_view getHazardDescription(sim::Hazard hazard) {
    return translate(hazardTexts[hazard].description);
}

std::string_view getSlotNote(sim::Upgrade upgrade) {
    return sim::getUpgradeInfo(upgrade).slot == sim::UpgradeSlot::Gun ? translate("One main gun only.") : "";
}

std::string formatPrize(const match::Prize& prize) {
    switch (prize.kind) {
    case match::PrizeKind::RareOffer: return std::string{translate("Rare upgrades to pick")};
    case match::PrizeKind::BonusUpgrade:
        return translate("{} for free", translate(sim::getUpgradeInfo(prize.upgrade).text.title));
    case match::PrizeKind::ExtraLife: return std::string{translate("An extra life")};
    case match::PrizeKind::Repair: return std::string{translate("A free base repair")};
    case match::PrizeKind::Points: return translatePlural("{} point", "{} points", prize.points);
    }
    std::unreachable();
}

std::string_view getRoadName(level::Road road) {
    return road == level::Road::Safe ? translate("SAFE ROAD") : translate("RISKY ROAD");
}

std::string_view getReleaseFireHint() {
    return translate("Release fire to choose");
}

std::string formatTier(int tier) {
    return translate("Tier {}: {}", tier, translate(match::getTierText(tier).title));
}

std::string formatExpeditionTitle(const match::ExpeditionConfig& config) {
    return config.dailyDate ? translate("Daily {}", match::formatDayNumber(*config.dailyDate))
                            : translate("Expedition, tier {}", config.tier);
}

std::string formatRunProgress(const store::ExpeditionResult& result) {
    const FixedString clock = render::formatClock(result.ticks);
    const std::string progress =
        result.isWon()
            ? translate("Won in {}", clock.toView())
            : translatePlural("{1} of {0} stage, {2}", "{1} of {0} stages, {2}", level::expeditionStageCount,
                              result.countWonStages(), clock.toView());
    return result.isAssisted ? translate("{} (assisted)", progress) : progress;
}

} // namespace tankcity::ui
