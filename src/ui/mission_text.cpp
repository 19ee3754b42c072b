#include "tankcity/ui/mission_text.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/match_labels.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr auto bossObjectives = makeEnumArray<sim::BossKind, std::string_view>({
    markTranslatable("Stop the siege tank"),
    markTranslatable("Sink the gunboat"),
    markTranslatable("Stop the logger"),
    markTranslatable("Sink the icebreaker"),
    markTranslatable("Stop the scorpion"),
    markTranslatable("Wreck the factory"),
    markTranslatable("Take the citadel"),
});

} // namespace

bool hasBriefing(const sim::Level& level) {
    return !level.description.empty() || level.mission.challenge ||
           level.mission.getObjective() != sim::Objective::Defend;
}

FixedString formatObjective(const sim::MissionConfig& mission) {
    switch (mission.getObjective()) {
    case sim::Objective::Defend: return translateFixed("Defend the base");
    case sim::Objective::Survive:
        return translateFixed("Survive for {}",
                              render::formatSeconds(mission.surviveSeconds.value_or(0)).toView());
    case sim::Objective::Raid:
        return FixedString{"{}",
                           translatePlural("Destroy {} depot", "Destroy {} depots", mission.targets.size())};
    case sim::Objective::Boss:
        return FixedString{"{}", translate(bossObjectives[mission.boss.value_or(sim::BossPlacement{}).kind])};
    case sim::Objective::Escort: return translateFixed("Escort the convoy");
    case sim::Objective::Hold: return translateFixed("Hold the outpost");
    }
    std::unreachable();
}

FixedString formatChallenge(sim::Challenge challenge) {
    switch (challenge.kind) {
    case sim::ChallengeKind::TimeLimit:
        return translateFixed("Win within {}", render::formatSeconds(challenge.amount).toView());
    case sim::ChallengeKind::BarrelKills:
        return FixedString{"{}",
                           translatePlural("{} kill by barrel", "{} kills by barrel", challenge.amount)};
    case sim::ChallengeKind::IntactWall: return translateFixed("Keep the wall whole");
    case sim::ChallengeKind::AllPowerUps: return translateFixed("Take all power-ups");
    }
    std::unreachable();
}

FixedString formatChallengeProgress(sim::Challenge challenge, const sim::World& world) {
    const FixedString condition = formatChallenge(challenge);
    switch (challenge.kind) {
    case sim::ChallengeKind::TimeLimit: {
        const int ticksLeft = challenge.amount * sim::ticksPerSecond - world.tick;
        if (ticksLeft < 0) return translateFixed("{} (missed)", condition.toView());
        return translateFixed("{} ({} left)", condition.toView(), render::formatClock(ticksLeft).toView());
    }
    case sim::ChallengeKind::BarrelKills:
        return translateFixed("{} ({} so far)", condition.toView(), world.mission.barrelKillCount);
    case sim::ChallengeKind::AllPowerUps:
        return translateFixed("{} ({} left)", condition.toView(), world.mission.powerUps.size());
    case sim::ChallengeKind::IntactWall: break;
    }
    return condition;
}

FixedString formatStoryStageId(store::StoryStageId id) {
    return FixedString{"{}-{}", id.chapter, id.stage};
}

} // namespace tankcity::ui
