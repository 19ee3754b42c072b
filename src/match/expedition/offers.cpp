#include "tankcity/match/expedition/offers.hpp"

#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/match/expedition/draws.hpp"
#include "tankcity/match/expedition/tuning.hpp"

namespace tankcity::match {
namespace {

bool isRare(sim::Upgrade upgrade) {
    return sim::getUpgradeInfo(upgrade).rarity == sim::Rarity::Rare;
}

// The upgrades that one draw chooses from, with their weights.
class UpgradePool {
public:
    UpgradePool() {
        for (const sim::Upgrade upgrade : sim::allUpgrades)
            weights_[upgrade] = tuning::rarityWeights[sim::getUpgradeInfo(upgrade).rarity];
    }

    // Multiplies each weight by getFactor(upgrade), for which false removes the upgrade. If that would empty
    // the pool, it changes nothing and returns false.
    bool prefer(auto getFactor) {
        sim::PerUpgrade<int> scaled = weights_;
        for (const sim::Upgrade upgrade : sim::allUpgrades) scaled[upgrade] *= int{getFactor(upgrade)};
        if (std::ranges::max(scaled) == 0) return false;
        weights_ = scaled;
        return true;
    }

    bool preferAddable(const sim::Loadout& loadout) {
        return prefer([&](sim::Upgrade upgrade) { return sim::canAddUpgrade(loadout, upgrade); });
    }

    // Most of the time, narrows the pool to the families that `loadout` has.
    void favorCollectedFamilies(const sim::Loadout& loadout, Random& random) {
        if (random.nextInt(100) >= tuning::collectedFamilyPercent) return;
        prefer([&](sim::Upgrade upgrade) {
            const int ownedCount = sim::countUpgrades(loadout, sim::getUpgradeInfo(upgrade).family);
            return tuning::familyWeights[std::min(ownedCount, sim::masteryUpgradeCount)];
        });
    }

    sim::Upgrade draw(Random& random) const {
        return static_cast<sim::Upgrade>(drawWeightedIndex(weights_.values, random).value_or(0));
    }

private:
    sim::PerUpgrade<int> weights_{};
};

// `offerCounts` has how many players have been offered each upgrade, and is updated.
UpgradeOffer drawOffer(const ExpeditionState& expedition, const sim::Loadout& loadout, Random random,
                       sim::PerUpgrade<int>& offerCounts) {
    const Twist& twist = getTwist(expedition.config);
    const std::optional<Prize> awardedPrize = expedition.findAwardedPrize();
    const bool isRareOffer =
        twist.hasRareOffers || (awardedPrize && awardedPrize->kind == PrizeKind::RareOffer);

    FixedVector<sim::Upgrade, offerSize> drawn;
    while (!drawn.full()) {
        UpgradePool pool;
        pool.prefer([&](sim::Upgrade upgrade) { return !std::ranges::contains(drawn, upgrade); });
        pool.preferAddable(loadout);
        pool.prefer(
            [&](sim::Upgrade upgrade) { return sim::getUpgradeInfo(upgrade).family == twist.family; });
        if (isRareOffer) pool.prefer(isRare);
        if (drawn.empty()) pool.favorCollectedFamilies(loadout, random);
        pool.prefer([&](sim::Upgrade upgrade) { return offerCounts[upgrade] == 0; });
        drawn.add(pool.draw(random));
    }
    for (const sim::Upgrade upgrade : drawn) ++offerCounts[upgrade];

    UpgradeOffer offer{};
    std::ranges::rotate_copy(drawn, drawn.begin() + random.nextInt(offerSize), offer.values.begin());
    return offer;
}

// Returns an upgrade that no pick from `offers` can stop a player from adding, or nullopt if there is none.
std::optional<sim::Upgrade> drawBonusUpgrade(const sim::PlayerStates& playerStates,
                                             const sim::PerPlayer<UpgradeOffer>& offers, Random& random) {
    const auto suitsAllPlayers = [&](sim::Upgrade upgrade) {
        for (int index = 0; index < playerStates.size(); ++index)
            if (playerStates[index].loadout.contains(upgrade) ||
                std::ranges::contains(offers[index], upgrade))
                return false;
        return sim::getUpgradeInfo(upgrade).slot == sim::UpgradeSlot::Free;
    };
    UpgradePool pool;
    if (!pool.prefer(suitsAllPlayers)) return std::nullopt;
    return pool.draw(random);
}

// Whether the next offer to `playerState` can be all rare, even after it has taken one more upgrade.
bool canUseRareOffer(const sim::PlayerState& playerState) {
    return std::ranges::count_if(sim::allUpgrades, [&](sim::Upgrade upgrade) {
               return isRare(upgrade) && !playerState.loadout.contains(upgrade) &&
                      sim::getUpgradeInfo(upgrade).slot == sim::UpgradeSlot::Free;
           }) > offerSize;
}

} // namespace

sim::PerPlayer<UpgradeOffer> drawOffers(const ExpeditionState& expedition,
                                        const sim::PlayerStates& playerStates) {
    sim::PerPlayer<UpgradeOffer> offers{};
    sim::PerUpgrade<int> offerCounts{};
    for (int index = 0; index < playerStates.size(); ++index)
        offers[index] =
            drawOffer(expedition, playerStates[index].loadout,
                      createDrawRandom(expedition.seed, DrawPurpose::Offer, expedition.route.size(), index),
                      offerCounts);
    return offers;
}

Prize drawPrize(const ExpeditionState& expedition, const sim::PlayerStates& playerStates,
                const sim::PerPlayer<UpgradeOffer>& offers) {
    if (expedition.route.full()) return {.kind = PrizeKind::Points, .points = tuning::lastStagePrizePoints};

    Random random = createDrawRandom(expedition.seed, DrawPurpose::Prize, expedition.route.size());
    const std::optional<sim::Upgrade> bonusUpgrade = drawBonusUpgrade(playerStates, offers, random);
    const Twist& twist = getTwist(expedition.config);
    auto weights = tuning::prizeWeights;
    if (twist.hasRareOffers || twist.family || !std::ranges::all_of(playerStates, canUseRareOffer))
        weights[PrizeKind::RareOffer] = 0;
    if (!bonusUpgrade) weights[PrizeKind::BonusUpgrade] = 0;
    if (expedition.base.isIntact()) weights[PrizeKind::Repair] = 0;

    const auto kind = static_cast<PrizeKind>(
        drawWeightedIndex(weights.values, random).value_or(static_cast<int>(PrizeKind::ExtraLife)));
    if (bonusUpgrade && kind == PrizeKind::BonusUpgrade) return {kind, *bonusUpgrade};
    return {kind};
}

void addRandomUpgrades(sim::Loadout& loadout, int upgradeCount, Random& random) {
    while (loadout.upgrades.size() < upgradeCount) {
        UpgradePool pool;
        if (!pool.preferAddable(loadout)) return;
        if (random.rollOneIn(offerSize)) pool.favorCollectedFamilies(loadout, random); // as in an offer
        loadout.add(pool.draw(random));
    }
}

} // namespace tankcity::match
