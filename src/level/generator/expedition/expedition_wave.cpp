#include "expedition_wave.hpp"

#include "tankcity/sim/boss_definitions.hpp"

namespace tankcity::level::generator {
namespace {

using sim::EnemyKind;

// The whole difficulty curve is in this section.
// clang-format off
constexpr EnumArray<int, StageTuning, expeditionStageCount> stageTunings{{{
    // enemies, pace, at once, tough %, regional %, survive seconds, depots, hazard's turrets
    { 30, 10,  4,  0,  0,  90, 4, 2},
    { 42, 12,  4,  5,  8, 100, 4, 2},
    { 52, 14,  5, 10, 10, 120, 6, 2},
    { 60, 16,  5, 15, 13, 130, 6, 2},
    { 10,  1,  2,  0,  0,   0, 0, 2}, // boss
    { 74, 21,  7, 25, 10, 135, 6, 2},
    { 88, 24,  8, 35, 14, 140, 6, 2},
    {102, 27,  9, 45, 17, 145, 6, 4},
    {118, 30,  9, 50, 20, 150, 6, 4},
    { 10, 10,  4, 30, 20,   0, 0, 2}, // boss
    {140, 33, 10, 60, 15, 155, 6, 4},
    {156, 35, 10, 60, 18, 160, 6, 4},
    {168, 35, 10, 60, 20, 165, 6, 4},
    {180, 35, 10, 60, 22, 170, 6, 4},
    { 10, 32,  8, 55, 20,   0, 0, 4}, // boss
}}};

struct WaveAdjustment {
    int enemyCountPercent = 100;
    int extraPace = 0;
    int extraAtOnce = 0;
    int extraToughPercent = 0;
};

constexpr EnumArray<int, WaveAdjustment, maxTier> tierAdjustments{{{
    {100, 0, 0,  0},
    {100, 0, 0,  3},
    {105, 1, 0,  6},
    {105, 1, 0,  6},
    {110, 2, 1, 10},
}}};
constexpr WaveAdjustment swarmAdjustment{140,  8,  2,   0};
constexpr WaveAdjustment allyAdjustment { 80, -4, -2, -10}; // the ally's loss ends the run
constexpr WaveAdjustment raidAdjustment {100, -8, -2,   0}; // the players have to leave the base
// clang-format on
constexpr int blitzPercent = 65;
constexpr int hazardDemolisherPercent = 30;
constexpr EnumArray<int, int, actCount> demolisherPercents{{0, 8, 18}}; // without the hazard, by act
constexpr int twoHitPercent = 30;     // of the tough enemies, from act 2; the others take four hits
constexpr int extraAtOnceForTeam = 2; // with two players; E15 scales it for more
constexpr int minAtOnce = 2;
constexpr int firstCarrierIndex = 4;
constexpr int carrierInterval = 10;
constexpr int lightGroupSize = 3;         // consecutive one-hit enemies of one kind
constexpr int escortHeadStartSeconds = 6; // before the first enemy
constexpr int bossHeadStartSeconds = 8;

StageTuning adjustTuning(StageTuning tuning, const WaveAdjustment& adjustment) {
    tuning.enemyCount =
        std::clamp(tuning.enemyCount * adjustment.enemyCountPercent / 100, 1, sim::maxArrivals);
    tuning.pace = std::clamp(tuning.pace + adjustment.extraPace, 1, sim::maxPace);
    tuning.atOnce = std::max(tuning.atOnce + adjustment.extraAtOnce, minAtOnce);
    tuning.toughPercent = std::clamp(tuning.toughPercent + adjustment.extraToughPercent, 0, 100);
    return tuning;
}

WaveAdjustment getObjectiveAdjustment(const sim::MissionConfig& mission) {
    if (mission.ally) return allyAdjustment;
    return mission.getObjective() == sim::Objective::Raid ? raidAdjustment : WaveAdjustment{};
}

// Selects `percent` of a sequence's items, evenly spaced.
class EvenShare {
public:
    explicit EvenShare(int percent) : percent_(percent) {}

    // Adds the next item's share to what is due.
    void advance() { duePercent_ += percent_; }

    // Returns whether an item is due, and if so counts it as selected.
    bool take() {
        if (duePercent_ < 100) return false;
        duePercent_ -= 100;
        return true;
    }

private:
    int percent_;
    int duePercent_ = 0;
};

int getDemolisherPercent(const ExpeditionStageConfig& config) {
    return std::ranges::contains(config.hazards, sim::Hazard::Demolishers)
               ? hazardDemolisherPercent
               : demolisherPercents[getActNumber(config.stageNumber) - 1];
}

// Produces the kinds of a wave in order. The hazards' shares have priority over the region's, and that over
// the tough enemies'.
class EnemyMixer {
public:
    EnemyMixer(const ExpeditionStageConfig& config, const StageTuning& tuning,
               std::span<const EnemyKind> regionalKinds, int demolisherPercent, GeneratorRandom& random)
        : regionalKinds_(regionalKinds), random_(random), demolishers_(demolisherPercent),
          blitz_(std::ranges::contains(config.hazards, sim::Hazard::Blitz) ? blitzPercent : 0),
          regional_(regionalKinds.empty() ? 0 : tuning.regionalPercent), tough_(tuning.toughPercent),
          twoHit_(getActNumber(config.stageNumber) > 1 ? twoHitPercent : 0) {}

    EnemyKind getNextKind() {
        for (EvenShare* share : {&demolishers_, &blitz_, &regional_, &tough_}) share->advance();
        if (demolishers_.take())
            return demolisherCount_++ % 2 == 0 ? EnemyKind::Bulldozer : EnemyKind::Plough;
        if (blitz_.take()) return EnemyKind::Fast;
        if (regional_.take()) return regionalKinds_[regionalCount_++ % regionalKinds_.size()];
        if (tough_.take()) {
            twoHit_.advance();
            return twoHit_.take() ? EnemyKind::Amphibian : EnemyKind::Armour;
        }
        if (++lightCount_ % lightGroupSize == 0)
            lightKind_ = lightKind_ == EnemyKind::Basic
                             ? random_.pickRandom({EnemyKind::Fast, EnemyKind::Power})
                             : EnemyKind::Basic;
        return lightKind_;
    }

private:
    std::span<const EnemyKind> regionalKinds_;
    GeneratorRandom& random_;
    EvenShare demolishers_;
    EvenShare blitz_;
    EvenShare regional_;
    EvenShare tough_;
    EvenShare twoHit_;
    EnemyKind lightKind_ = EnemyKind::Basic;
    int demolisherCount_ = 0;
    std::size_t regionalCount_ = 0;
    int lightCount_ = 0;
};

// An act's first two stages have only the region's first kind, and each later one adds the next.
std::span<const EnemyKind> listRegionalKinds(const RegionInfo& region, int stageNumber) {
    const auto kindCount = static_cast<std::size_t>(std::max((stageNumber - 1) % stagesPerAct, 1));
    return region.enemies.first(std::min(kindCount, region.enemies.size()));
}

int countFixtureSlots(const sim::MissionConfig& mission) {
    int bossPartCount = 0;
    if (mission.boss)
        for (const sim::BossPhaseDefinition& phase : sim::bossDefinitions[mission.boss->kind].phases)
            bossPartCount = std::max(bossPartCount, phase.getPartCount());
    return bossPartCount + mission.targets.size() + mission.turrets.size();
}

sim::EnemyLimits getEnemyLimits(int atOnce, const sim::MissionConfig& mission) {
    constexpr int fourPlayerPercent = 160; // E15
    const int freeSlotCount = sim::maxEnemiesAtOnce - countFixtureSlots(mission);
    const int teamLimit = std::min(atOnce + extraAtOnceForTeam, freeSlotCount * 100 / fourPlayerPercent);
    return {{std::min(atOnce, teamLimit), teamLimit}};
}

} // namespace

StageTuning getStageTuning(const ExpeditionStageConfig& config) {
    const StageTuning tuning =
        adjustTuning(stageTunings[config.stageNumber - 1], tierAdjustments[config.tier - 1]);
    return std::ranges::contains(config.hazards, sim::Hazard::Swarm) ? adjustTuning(tuning, swarmAdjustment)
                                                                     : tuning;
}

sim::Wave generateExpeditionWave(const ExpeditionStageConfig& config, const RegionInfo& region,
                                 const sim::MissionConfig& mission, GeneratorRandom& random) {
    const StageTuning tuning = adjustTuning(getStageTuning(config), getObjectiveAdjustment(mission));
    // Demolishers and most regional kinds dig under, shell or ram an ally's cover.
    EnemyMixer mixer{config, tuning,
                     mission.ally ? std::span<const EnemyKind>{}
                                  : listRegionalKinds(region, config.stageNumber),
                     mission.ally ? 0 : getDemolisherPercent(config), random};
    sim::Wave wave;
    wave.pace = tuning.pace;
    wave.atOnce = getEnemyLimits(tuning.atOnce, mission);
    for (int index = 0; index < tuning.enemyCount; ++index)
        wave.arrivals.add({mixer.getNextKind(), index % carrierInterval == firstCarrierIndex
                                                    ? sim::Cargo::PowerUp
                                                    : sim::Cargo::None});
    if (mission.boss) wave.arrivals[0].startSecond = bossHeadStartSeconds;
    if (mission.getObjective() == sim::Objective::Escort)
        wave.arrivals[0].startSecond = escortHeadStartSeconds;
    return wave;
}

} // namespace tankcity::level::generator
