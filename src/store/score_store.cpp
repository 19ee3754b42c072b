#include "tankcity/store/score_store.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/store/pack.hpp"
#include "tankcity/store/record_migration.hpp"
#include "tankcity/store/score_keys.hpp"

namespace tankcity::store {
namespace {

bool isCompetitive(const match::GameSession& session) {
    return sim::gameModeDefinitions[session.getMode()].isCompetitive();
}

bool isHumanLeading(const match::GameSession& session) {
    return match::hasHuman(session.getPlayers(), session.getLeadingTeam());
}

// A competitive game counts if a human has won it, and any other if it started at its first stage.
bool qualifiesForScoreTable(const match::GameSession& session) {
    if (isCompetitive(session)) return isHumanLeading(session);
    return session.getStats().firstStage == 1 && getScore(session).points > 0;
}

} // namespace

Score getScore(const match::GameSession& session) {
    const match::PlayerSlots& players = session.getPlayers();
    const sim::TeamId team = isHumanLeading(session) ? session.getLeadingTeam() : players[0].team;
    Score score{.isAssisted = session.getMatchInfo().isAssisted};
    // A player who joins has a slot, but no state until the stage ends (G18).
    for (int playerIndex = 0; playerIndex < session.getPlayerStates().size(); ++playerIndex)
        if (players[playerIndex].team == team && !players[playerIndex].isBot())
            score.points += session.getPlayerStates()[playerIndex].score;
    return score;
}

ScoreStore::ScoreStore(const GamePaths& paths, io::BackgroundTaskQueue& queue)
    : paths_(paths), file_({.file = paths.getDataPath("progress.json"),
                            .readErrorHeading = markTranslatable("The scores could not be read"),
                            .writeErrorHeading = markTranslatable("The scores were not saved"),
                            .maxBytes = maxProgressBytes,
                            .parse = readProgress,
                            .serialize = writeProgress,
                            .merge = [](Progress& stored, const Progress& pending) { stored.merge(pending); },
                            .migrate = [paths](Progress& stored) { migrateRecordKeys(stored, paths); }},
                           queue),
      progress_(file_.load()) {}

LevelRecord ScoreStore::findRecord(const match::GameSession& session) const {
    return progress_.findRecord(makeRecordKey(session.createStageSetup()));
}

LevelRecord ScoreStore::findRecord(const sim::Level& level, const level::ContentId& contentId,
                                   const match::Roster& roster, sim::GameOptions options) const {
    const match::MatchConfig config = createMatchConfig(level.getMode(), roster, options, 0);
    return progress_.findRecord(
        {contentId.toKey(), contentId.resolveOptions(config.options), toPlayerConfig(config.players)});
}

ScoreTable ScoreStore::createEmptyTable(const match::GameSession& session, std::string_view packName) const {
    const sim::GameMode mode = session.getMode();
    const RecordKey key = makeRecordKey(session.createStageSetup());
    if (sim::getStageSource(mode) == sim::StageSource::Generator)
        return {std::string{endlessPackId}, key.playerConfig, key.options, mode};
    if (session.getMatchInfo().isRotation() || session.getMatchInfo().expedition)
        return {key.levelId, key.playerConfig, key.options, mode};
    if (sim::getStageSource(mode) == sim::StageSource::Rounds || session.getStageCount() == 1)
        return {key.levelId, key.playerConfig, key.options, mode, session.getLevel().name};

    const std::filesystem::path directory =
        findPackDirectory(io::makeAbsolutePath(session.getStage().sourcePath));
    const std::optional<level::ContentId>& contentId = session.getContentId();
    const sim::GameOptions options = session.getMatchInfo().options;
    ScoreTable table{contentId ? contentId->toKey() : paths_.makeLevelId(directory), key.playerConfig,
                     contentId ? contentId->resolveOptions(options) : options, mode,
                     readPack(directory).getTitle()};
    if (!session.getStage().sourcePath.empty()) return table;

    const ScoreTable* stored = progress_.findTable(table);
    table.name = stored != nullptr ? stored->name
                                   : sanitizeText(packName.empty() ? session.getLevel().name : packName);
    return table;
}

ScoreTable ScoreStore::getScoreTable(const match::GameSession& session) const {
    ScoreTable table = createEmptyTable(session);
    if (const ScoreTable* stored = progress_.findTable(table)) table.scores = stored->scores;
    return table;
}

Score ScoreStore::getBestScore(const match::GameSession& session) const {
    const std::vector<HighScoreEntry> scores = getScoreTable(session).scores;
    return scores.empty() ? Score{} : scores.front().score;
}

StageRecords ScoreStore::recordStage(const match::StageCompletion& completion, std::string_view packName,
                                     int localPlayerIndex) {
    StageRecords records = completion.before.getMatchInfo().expedition
                               ? StageRecords{.expedition = updateExpedition(completion, localPlayerIndex)}
                               : updateRecord(completion);
    records.medals = completion.result.medals;
    const bool isPractice = progress_.expedition.getTryKind(completion.after) == TryKind::Practice;
    if (completion.isGameFinished() && !isPractice && qualifiesForScoreTable(completion.after)) {
        const int previousPoints = getBestScore(completion.after).points;
        // The first score of a table is no achievement if the game was lost.
        const bool isWon = completion.transition == match::StageTransition::Ending;
        records.isBestScore =
            (previousPoints > 0 || isWon) && getScore(completion.after).points > previousPoints;
        records.rank = addHighScore(completion, packName);
    }
    return records;
}

StageRecords ScoreStore::recordStoryStage(StoryStageId id, const match::StageCompletion& completion) {
    if (countHumans(completion.before.getPlayers()) == 0) return {};
    StageRecords records = updateRecord(completion, getReplayId(completion.before));
    const sim::Medals medals = completion.result.medals;
    records.medals = medals;
    records.previousMedals = progress_.story.getMedals(id);
    if (medals.hasWon) update([id, medals](Progress& progress) { progress.story.addMedals(id, medals); });
    return records;
}

StageRecords ScoreStore::updateRecord(const match::StageCompletion& completion,
                                      std::optional<ReplayId> timeReplay) {
    const match::GameSession& before = completion.before;
    const bool isPerStage = hasRecordPerStage(before.getMode());
    if (!isPerStage && !completion.isGameFinished()) return {};

    const bool hasTime = isPerStage && completion.result.winningTeam && !before.getMatchInfo().isAssisted;
    const LevelRecord result{
        .best = {getScore(completion.after).points - (isPerStage ? getScore(before).points : 0),
                 before.getMatchInfo().isAssisted},
        .isCleared = isCompetitive(before) ? isHumanLeading(completion.after)
                                           : completion.result.winningTeam.has_value(),
        .replay = isPerStage ? getReplayId(before) : ReplayId{before.getStats().id},
        .bestTicks = hasTime ? std::optional{completion.result.ticks} : std::nullopt,
        .bestTimeReplay = hasTime ? timeReplay : std::nullopt};
    const RecordKey key = makeRecordKey(before.createStageSetup());
    const LevelRecord previous = progress_.findRecord(key);
    update([key, result](Progress& progress) {
        progress.recordStage(key.levelId, key.options, key.playerConfig, result);
    });
    return {.isStageRecord = previous.best.points > 0 && result.best.points > previous.best.points,
            .isBestTime = hasTime && result.bestTicks < previous.bestTicks};
}

std::optional<int> ScoreStore::addHighScore(const match::StageCompletion& completion,
                                            std::string_view packName) {
    const match::GameSession& session = completion.after;
    HighScoreEntry entry{.sessionId = session.getStats().id,
                         .initials = progress_.initials,
                         .score = getScore(session),
                         .stage = session.getStageNumber(),
                         .isWon = completion.transition == match::StageTransition::Ending,
                         .endlessSeed = session.getMatchInfo().endlessSeed};
    if (isCompetitive(session)) {
        entry.roundsLost = session.getMatchInfo().getRoundNumber() - 1 - sim::roundsToWin;
        // The latest initials may be a loser's.
        if (hasOpposingHumans(session.getPlayers())) entry.initials = defaultInitials;
    }
    ScoreTable addition = createEmptyTable(session, packName);
    addition.scores = {entry};
    update([addition](Progress& progress) { progress.recordScores(addition); });

    const std::vector<HighScoreEntry> scores = getScoreTable(session).scores;
    const auto found = std::ranges::find(scores, entry.sessionId, &HighScoreEntry::sessionId);
    if (found == scores.end()) return std::nullopt;
    return static_cast<int>(found - scores.begin()) + 1;
}

void ScoreStore::recordExpeditionStart(const match::GameSession& session) {
    if (!session.getMatchInfo().isDailyExpedition() || session.getStageNumber() != 1) return;
    reload();
    update([result = createExpeditionResult(session)](Progress& progress) {
        progress.expedition.claimDaily(result);
    });
}

ExpeditionRecords ScoreStore::updateExpedition(const match::StageCompletion& completion,
                                               int localPlayerIndex) {
    if (countHumans(completion.before.getPlayers()) == 0) return {};
    recordExpeditionStart(completion.before);
    const ExpeditionResult result = createExpeditionResult(completion, localPlayerIndex);
    if (!result.dailyDate && !completion.isGameFinished()) return {};
    reload(); // another process may have unlocked something
    const ExpeditionProgress previous = progress_.expedition;
    update([result](Progress& progress) { progress.expedition.recordResult(result); });

    const ExpeditionProgress& current = progress_.expedition;
    ExpeditionRecords records{.isBestRun = previous.findBest(result.tier, result.playerConfig) != nullptr &&
                                           current.bests != previous.bests};
    if (current.getUnlockedTierCount() > previous.getUnlockedTierCount())
        records.unlockedTier = current.getUnlockedTierCount();
    if (current.getUnlockedChassisCount() > previous.getUnlockedChassisCount())
        records.unlockedChassis = static_cast<sim::Chassis>(previous.getUnlockedChassisCount());
    return records;
}

void ScoreStore::setInitials(match::SessionId sessionId, const std::string& initials) {
    update([sessionId, initials](Progress& progress) { progress.setInitials(sessionId, initials); });
}

void ScoreStore::update(const io::SharedFile<Progress>::Change& change) {
    change(progress_);
    file_.update(change);
}

} // namespace tankcity::store
