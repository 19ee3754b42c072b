#include "support/online_expedition.hpp"

#include "tankcity/match/expedition/intermission.hpp"

namespace tankcity::test {

net::GameOffer createExpeditionOffer(Seed seed, const match::ExpeditionConfig& config) {
    match::MatchConfig matchConfig = match::createMatchConfig(sim::GameMode::Expedition, {}, {}, seed);
    matchConfig.expedition = config;
    return {match::GameSession{matchConfig}, {}};
}

net::GameOffer createSavedRunOffer(int wonStageCount, int playerCount) {
    match::GameSession session{
        match::createMatchConfig(sim::GameMode::Expedition, {.humanCount = playerCount}, {}, 1)};
    for (int count = 0; count < wonStageCount; ++count) {
        if (isChoicePending(session)) session = applyChoices(session, {});
        sim::StageResult result{session.createStageSetup().createWorld()};
        result.winningTeam = sim::TeamId::First;
        result.ticks = 1;
        for (sim::PlayerState& playerState : result.playerStates) playerState.score += 100;
        session = session.finishStage(result).after;
    }
    return {.session = session,
            .title = {"Expedition"},
            .savedProgress = std::make_shared<const match::StageProgress>()};
}

void decideStageInIntro(const net::OnlineSession& session, sim::StagePhase phase) {
    const net::OnlineStage* stage = session.findStage();
    if (stage == nullptr || stage->getIntroTicksLeft() == 0 || stage->getConfirmedWorld().phase == phase)
        return;
    sim::World world = stage->getConfirmedWorld();
    world.map.fill(getClippedWallRect(world.layout.bases[0], world.map), sim::Terrain::Empty);
    applyLayout(world.layout, world.map);
    world.enterPhase(phase);
    const_cast<net::OnlineStage*>(stage)->restoreWorld(world);
}

} // namespace tankcity::test
