#include "tankcity/store/online_save.hpp"

#include "tankcity/core/unique_id.hpp"

namespace tankcity::store {
namespace {

// A save that is further on than `gameTicks` belongs to another game with the same seed, or to a fork.
bool isReplaceable(const SaveGame& earlier, int gameTicks) {
    const std::optional<sim::World>& world = earlier.stageProgress.world;
    return earlier.kind == SaveKind::Online && earlier.stats.ticks + (world ? world->tick : 0) <= gameTicks;
}

// Returns the save that an expedition continues: the one that this machine hosts, or one from an earlier
// room.
std::optional<match::SessionId> findRunSave(SaveStore& saves, const match::GameSession& session,
                                            int stageTicks) {
    constexpr int maxSearchedCount = 8; // each is read
    const std::optional<match::ExpeditionState>& expedition = session.getMatchInfo().expedition;
    if (!expedition) return std::nullopt;
    if (saves.load(session.getStats().id)) return session.getStats().id;
    for (const match::SessionId id : saves.listIds() | std::views::take(maxSearchedCount)) {
        const SaveGamePtr earlier = saves.load(id);
        if (!earlier || !isReplaceable(*earlier, session.getStats().ticks + stageTicks)) continue;
        const std::optional<match::ExpeditionState>& earlierRun = earlier->setup.matchInfo.expedition;
        if (earlierRun && earlierRun->runId == expedition->runId) return id;
    }
    return std::nullopt;
}

} // namespace

void OnlineSave::save(const match::GameSession& session, std::span<const int> localPlayers,
                      const match::StageRunner& runner) {
    saves_.save(createLocalSession(session, localPlayers, runner.getWorld().tick), runner, SaveKind::Online);
}

void OnlineSave::save(const match::GameSession& session, std::span<const int> localPlayers,
                      sim::FriendlyFire friendlyFire) {
    saves_.save(createLocalSession(session, localPlayers, 0), friendlyFire, SaveKind::Online);
}

void OnlineSave::remove(const match::GameSession& session, int stageTicks) {
    if (const match::SessionId id = selectId(session, stageTicks); saves_.load(id)) saves_.remove(id);
    id_.reset();
}

// A session has a new id on each visit to a room, so the save's is derived from what a game keeps throughout.
match::SessionId OnlineSave::selectId(const match::GameSession& session, int stageTicks) const {
    if (id_) return *id_;
    if (const std::optional<match::SessionId> runSaveId = findRunSave(saves_, session, stageTicks))
        return *runSaveId;
    const match::SessionStats& stats = session.getStats();
    const match::MatchInfo& info = session.getMatchInfo();
    const int number =
        sim::gameModeDefinitions[info.mode].hasRounds() ? info.getRoundNumber() : info.stageNumber;
    const Seed firstSeed = session.getSeed() - static_cast<Seed>(number); // each stage increments both
    const level::ContentHash contentHash = session.getContentId().value_or(level::ContentId{}).getHash();
    const match::SessionId id =
        (memberKey_ ^ firstSeed ^ contentHash) % (std::uint64_t{1} << uniqueIdBitCount);

    const SaveGamePtr earlier = saves_.load(id);
    if (!earlier) return id;
    return isReplaceable(*earlier, stats.ticks + stageTicks) ? id : stats.id;
}

match::GameSession OnlineSave::createLocalSession(const match::GameSession& session,
                                                  std::span<const int> localPlayers, int stageTicks) {
    match::SessionState state = session.getState();
    state.stats.id = id_.emplace(selectId(session, stageTicks));
    if (!storyFile_.empty()) state.stage.sourcePath = storyFile_;
    for (int index = 0; index < state.matchInfo.players.size(); ++index) {
        match::PlayerSlot& slot = state.matchInfo.players[index];
        state.stats.wasRemote[index] = !slot.isBot() && !std::ranges::contains(localPlayers, index);
        if (state.stats.wasRemote[index]) slot = {match::ControllerType::Bot, slot.team};
    }
    return match::GameSession{std::move(state)};
}

} // namespace tankcity::store
