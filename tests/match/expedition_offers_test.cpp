#include "support/catch.hpp"
#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/match/expedition/offers.hpp"
#include "tankcity/match/expedition/route.hpp"
#include "tankcity/match/expedition/tuning.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::sim;

namespace {

ExpeditionState createStateAtStage(const ExpeditionConfig& config, Seed seed, int stageNumber) {
    ExpeditionState expedition = createExpeditionState(config, seed);
    while (expedition.route.size() < stageNumber) expedition.route.add({});
    return expedition;
}

int countAddableUpgrades(const Loadout& loadout, const auto& upgrades) {
    return static_cast<int>(
        std::ranges::count_if(upgrades, [&](Upgrade upgrade) { return canAddUpgrade(loadout, upgrade); }));
}

bool hasOnlyRareUpgrades(const UpgradeOffer& offer) {
    return std::ranges::all_of(
        offer, [](Upgrade upgrade) { return getUpgradeInfo(upgrade).rarity == Rarity::Rare; });
}

} // namespace

TEST_CASE("offers are distinct and fit any loadout, and the prize is of use", "[R1]") {
    std::set<PrizeKind> prizeKinds;
    for (int seed = 0; seed < 170; ++seed) {
        CAPTURE(seed);
        const ExpeditionConfig config{.dailyDate = seed % 2 == 0 ? std::optional{addDays(2027'01'01, seed)}
                                                                 : std::nullopt};
        ExpeditionState expedition = createStateAtStage(config, static_cast<Seed>(seed), 2 + seed % 14);
        expedition.base.hitPoints = 1 + seed % maxBaseHitPoints;
        Random random{static_cast<Seed>(seed)};
        PlayerStates states = sim::createInitialPlayerStates(1 + seed / 2 % maxPlayers);
        const int ownedCount = seed % (upgradeCount + 1);
        for (PlayerState& state : states) addRandomUpgrades(state.loadout, ownedCount, random);
        if (ownedCount == upgradeCount) // only a file has several guns
            for (const Upgrade upgrade : allUpgrades) states[0].loadout.add(upgrade);

        const PerPlayer<UpgradeOffer> offers = drawOffers(expedition, states);
        const Prize prize = drawPrize(expedition, states, offers);
        prizeKinds.insert(prize.kind);
        REQUIRE((prize.kind == PrizeKind::Points) == expedition.route.full());
        REQUIRE_FALSE((prize.kind == PrizeKind::Repair && expedition.base.isIntact()));
        for (int index = 0; index < states.size(); ++index) {
            const Loadout& loadout = states[index].loadout;
            REQUIRE(std::set<Upgrade>{offers[index].begin(), offers[index].end()}.size() == offerSize);
            REQUIRE(countAddableUpgrades(loadout, offers[index]) ==
                    std::min(offerSize, countAddableUpgrades(loadout, allUpgrades)));
            if (index > 0 && !config.dailyDate && ownedCount < level::expeditionStageCount)
                REQUIRE_FALSE(std::ranges::is_permutation(offers[index], offers[0]));
            for (const Upgrade pick : offers[index]) {
                Loadout picked = loadout;
                picked.add(pick);
                if (prize.kind == PrizeKind::BonusUpgrade) REQUIRE(canAddUpgrade(picked, prize.upgrade));
            }
        }
    }
    CHECK(prizeKinds.size() == enumNames<PrizeKind>.size());
}

TEST_CASE("a player who follows one family masters it, and rare upgrades are offered less often", "[R1]") {
    constexpr int runCount = 40;
    int masteredCount = 0;
    EnumArray<Rarity, int, 2> offerCounts{};
    for (Seed seed = 0; seed < runCount; ++seed) {
        PlayerStates states = sim::createInitialPlayerStates(1);
        Loadout& loadout = states[0].loadout;
        const auto countFamily = [&](Upgrade upgrade) {
            return countUpgrades(loadout, getUpgradeInfo(upgrade).family);
        };
        for (int stageNumber = 2; stageNumber <= 2 * level::stagesPerAct; ++stageNumber) {
            const UpgradeOffer offer = drawOffers(createStateAtStage({}, seed, stageNumber), states)[0];
            for (const Upgrade upgrade : offer) ++offerCounts[getUpgradeInfo(upgrade).rarity];
            loadout.add(std::ranges::max(offer, {}, countFamily));
        }
        masteredCount +=
            countFamily(std::ranges::max(loadout.upgrades, {}, countFamily)) >= masteryUpgradeCount ? 1 : 0;
    }
    CHECK(masteredCount > runCount * 3 / 4);
    const auto rareCount = std::ranges::count(allUpgrades, Rarity::Rare,
                                              [](Upgrade upgrade) { return getUpgradeInfo(upgrade).rarity; });
    CHECK(offerCounts[Rarity::Rare] * (upgradeCount - rareCount) < offerCounts[Rarity::Common] * rareCount);

    ExpeditionState expedition = createStateAtStage({}, 1, 3);
    expedition.route[1] = {.road = level::Road::Risky, .prize = Prize{PrizeKind::RareOffer}};
    CHECK(std::ranges::all_of(drawOffers(expedition, sim::createInitialPlayerStates(maxPlayers)),
                              hasOnlyRareUpgrades));
}

TEST_CASE("a risky road adds hazards that neither the tier nor the twist has", "[R7]") {
    for (int index = 0; index < 25; ++index) {
        const ExpeditionConfig config = index < level::maxTier
                                            ? ExpeditionConfig{.tier = index + 1}
                                            : createDailyConfig(addDays(2027'01'01, index));
        for (int stageNumber = 2; stageNumber <= level::expeditionStageCount; ++stageNumber) {
            CAPTURE(index, stageNumber);
            ExpeditionState expedition = createStateAtStage(config, 9, stageNumber);
            REQUIRE(listStageHazards(expedition) == listSafeRoadHazards(config, stageNumber));
            expedition.getCurrentStep().road = level::Road::Risky;
            const StageRules rules = createExpeditionRules(expedition);
            const Hazards& hazards = rules.expedition.hazards;
            REQUIRE(std::ssize(std::set<Hazard>{hazards.begin(), hazards.end()}) ==
                    listSafeRoadHazards(config, stageNumber).size() +
                        tuning::roadHazardCounts[level::getActNumber(stageNumber) - 1]);
            REQUIRE((rules.difficulty == Difficulty::Hard) == rules.expedition.hasHazard(Hazard::Tactics));
        }
    }
}

TEST_CASE("each twist changes the run as its row says, and never lasts two days") {
    std::set<std::string_view> titles;
    // Across the end of a year and a leap day.
    for (DayNumber date = 2027'12'20; date <= 2028'03'02; date = addDays(date, 1)) {
        CAPTURE(date);
        const Twist& twist = getTwist(date);
        titles.insert(twist.title);
        REQUIRE(twist.title != getTwist(addDays(date, 1)).title);

        const ExpeditionState expedition = createStateAtStage({.tier = 4, .dailyDate = date}, 77, 2);
        REQUIRE((expedition.config == createDailyConfig(date) &&
                 expedition.seed == getDailyExpeditionSeed(date)));
        REQUIRE(expedition.base.hitPoints == twist.baseHitPoints.value_or(maxBaseHitPoints));
        const PlayerState state = createStartingState(expedition, maxPlayers - 1);
        REQUIRE(state.lives == twist.startingLives.value_or(tuning::startingLives));
        Loadout expected = createLoadout(twist.chassis);
        for (const Upgrade gift : twist.gifts) {
            REQUIRE(canAddUpgrade(expected, gift));
            expected.add(gift);
        }
        REQUIRE(state.loadout == expected);
        const UpgradeOffer offer = drawOffers(expedition, {state})[0];
        REQUIRE((!twist.hasRareOffers || hasOnlyRareUpgrades(offer)));
        for (const Upgrade upgrade : offer)
            REQUIRE((!twist.family || getUpgradeInfo(upgrade).family == twist.family));
    }
    CHECK((titles.size() == listTwists().size() && titles.size() >= 12));
}

TEST_CASE("day numbers follow the calendar") {
    CHECK((addDays(2027'12'31, 1) == 2028'01'01 && addDays(2028'03'01, -1) == 2028'02'29));
    CHECK((countDaysInMonth(2100'02'10) == 28 && countDaysInMonth(2028'02'10) == 29));
    CHECK((getWeekdayIndex(2027'01'04) == 0 && getWeekdayIndex(2027'01'10) == 6));
    CHECK(formatDayNumber(2027'01'08) == "2027-01-08");
    for (const DayNumber date : {0, 1969'12'31, 2027'02'29, 2027'13'01, 2027'01'00})
        CHECK_FALSE(isValidDate(date));
}
