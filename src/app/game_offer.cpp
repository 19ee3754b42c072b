#include "tankcity/app/game_offer.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/store/daily_seed.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/mission_text.hpp"

namespace tankcity::app {

net::GameTitle makeOfferTitle(const match::GameSession& session, const store::GamePaths& paths,
                              std::uint64_t unixTime) {
    const match::MatchInfo& info = session.getMatchInfo();

    const sim::Level& level = session.getLevel();
    if (info.expedition) return {};
    if (info.endlessSeed)
        return {{},
                *info.endlessSeed == store::getDailySeed(unixTime) ? net::TitleKind::Daily
                                                                   : net::TitleKind::Seed,
                formatText("{}", *info.endlessSeed)};
    if (const std::optional<store::StoryStageId> id = findStoryStageId(session, paths))
        return {level.name, net::TitleKind::Story, std::string{ui::formatStoryStageId(*id).toView()}};
    if (info.isRotation()) return {{}, net::TitleKind::Rotation};
    if (info.stageCount == 1 || sim::gameModeDefinitions[info.mode].hasRounds())
        return {level.name,
                level::hasBuiltInName(level) ? net::TitleKind::BuiltIn : net::TitleKind::UserText};
    const store::Pack pack = store::readPack(store::findPackDirectory(session.getStage().sourcePath));
    if (pack.hasManifestFile) return {pack.getTitle()};
    const bool isClassic = pack.directory.filename() == paths.getCampaignDirectory().filename();
    return {isClassic ? "Classic" : pack.getTitle(), net::TitleKind::BuiltIn};
}

std::optional<net::GameOffer> createGameOffer(const SceneFactory::Dependencies& dependencies,
                                              const match::GameSession& session) {
    if (session.getStageCount() > net::maxOnlineStageCount) {
        dependencies.io.toast.showWarning(
            translate("This pack is too large to play online"),
            translatePlural(
                "It has {} level, and the limit is {}. Copy some of them to a folder of their own.",
                "It has {} levels, and the limit is {}. Copy some of them to a folder of their own.",
                session.getStageCount(), net::maxOnlineStageCount));
        return std::nullopt;
    }
    const store::Settings& settings = dependencies.stores.settings.getSettings();
    return net::GameOffer{.session = session,
                          .title =
                              makeOfferTitle(session, dependencies.stores.paths, dependencies.getUnixTime()),
                          .roster = dependencies.sessions.getRoster(),
                          .friendlyFire = settings.friendlyFire,
                          .partnerSkill = settings.partnerSkill};
}

void selectOfferedChassis(net::OnlineSession& session) {
    const net::GameSummary& game = session.getRoom().game;
    if (!game.expedition || !game.hasChassisChoice()) return;
    for (int localIndex = 0; const int index : session.listLocalSlots())
        session.sendRequest(net::SetChassis{localIndex++, game.expedition->chassis[index]});
}

match::GameSession createDefaultOnlineSession(const SceneFactory::Dependencies& dependencies) {
    ui::SessionFactory& sessions = dependencies.sessions;
    const std::vector<store::LevelFile> pack = selectFirstPack(store::readLevelFiles(
        dependencies.stores.paths.getCampaignDirectory(), store::ScanDepth::UntilFirstPack));
    if (pack.empty() || std::ssize(pack) > net::maxOnlineStageCount)
        return sessions.createEndlessSession(sessions.generateShortSeed());
    return sessions.createSession(pack, match::ArenaOrder::Rotation);
}

std::optional<match::GameSession> createNextStorySession(const SceneFactory::Dependencies& dependencies,
                                                         store::StoryStageId wonStageId) {
    const store::StoryCatalog catalog = readStoryCatalog(dependencies.stores.paths);
    const store::StoryStageId nextId =
        catalog.findNextStage(wonStageId, dependencies.stores.scores.getProgress().story);
    const auto stage = std::ranges::find(catalog.stages, nextId, &store::StoryStage::id);
    if (nextId == wonStageId || stage == catalog.stages.end()) return std::nullopt;
    return dependencies.sessions.createSession({stage->file});
}

} // namespace tankcity::app
