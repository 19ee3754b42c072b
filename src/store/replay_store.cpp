#include "tankcity/store/replay_store.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/unique_id.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/store/record_replays.hpp"
#include "tankcity/store/score_keys.hpp"

#include <charconv>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

// The fields of a recorded file's name. The sequence number gives an order that is independent of the clock.
struct RecordedName {
    unsigned sequenceNumber = 0;
    ReplayId id;

    std::string toFileName() const {
        return formatText("game-{:06}-{:08x}{}{}", sequenceNumber, id.sessionId,
                          id.attempt ? formatText("-{}", *id.attempt) : "", replayExtension);
    }
};

std::optional<RecordedName> parseRecordedName(const fs::path& file) {
    const std::string fileName = formatPath(file.filename());
    std::string_view rest = fileName;
    const auto parseField = [&](auto& number, int base) {
        const std::size_t dashIndex = rest.find('-');
        rest.remove_prefix(dashIndex == std::string_view::npos ? rest.size() : dashIndex + 1);
        return std::from_chars(rest.begin(), rest.end(), number, base).ec == std::errc{};
    };
    RecordedName name;
    if (!parseField(name.sequenceNumber, 10) || !parseField(name.id.sessionId, 16)) return std::nullopt;
    if (int attempt = 0; parseField(attempt, 10)) name.id.attempt = attempt;
    return name.toFileName() == fileName ? std::optional{name} : std::nullopt;
}

// Newest first.
std::vector<RecordedName> listRecordedNames(const fs::path& directory) {
    std::vector<RecordedName> names;
    for (const fs::path& file : io::listFiles(directory))
        if (const std::optional<RecordedName> name = parseRecordedName(file)) names.push_back(*name);
    std::ranges::sort(names, std::greater{}, &RecordedName::sequenceNumber);
    return names;
}

// Creates `directory`, and returns the path that follows its newest recorded file.
fs::path prepareRecordedPath(const fs::path& directory, const ReplayId& id) {
    io::createDirectories(directory);
    const std::vector<RecordedName> names = listRecordedNames(directory);
    return directory / RecordedName{names.empty() ? 1 : names.front().sequenceNumber + 1, id}.toFileName();
}

// Without `records`, it removes only the earlier files of `newId`.
void pruneReplays(const fs::path& newFile, const ReplayId& newId,
                  const std::optional<RecordReplays>& records) {
    const fs::path directory = newFile.parent_path();
    io::removeStaleTempFiles(directory);
    int prunableCount = 0;
    for (const RecordedName& name : listRecordedNames(directory)) {
        const fs::path file = directory / name.toFileName();
        if (name.id == newId && file != newFile) {
            io::removeFile(file);
        } else if (records && !records->isRecordReplay(name.id, file)) {
            ++prunableCount;
            if (prunableCount > maxRecentReplayCount) io::removeFile(file);
        }
    }
}

ReplayEntry readReplayEntry(ReplayEntry entry, const RecordReplays& records) {
    if (const std::optional<RecordedName> name = parseRecordedName(entry.file)) {
        entry.id = name->id;
        entry.isRecord = records.isRecordReplay(name->id, entry.file);
    }
    try {
        entry.header = loadReplayHeader(entry.file);
    } catch (const FileError& error) {
        entry.error = error;
    }
    return entry;
}

} // namespace

ReplayStore::ReplayStore(const GamePaths& paths, io::BackgroundTaskQueue& queue, ScoreStore& scores)
    : directory_(paths.getDataPath("replays")), recentDirectory_(paths.getDataPath("replays/recent")),
      queue_(queue), scores_(scores) {}

void ReplayStore::record(const match::GameSession& session, const match::StageRunner& runner) {
    if (!runner.hasCompleteInputLog()) return;
    scores_.reload(); // another process's records must not be pruned either
    std::optional<RecordReplays> records;
    if (scores_.isComplete()) records.emplace(scores_.getProgress());

    const ReplayId id = getReplayId(session);
    auto write = [directory = recentDirectory_, id, records = std::move(records),
                  setup = session.createPlayedSetup(runner), inputLog = runner.getInputLog(),
                  finalHash = sim::computeHash(runner.getWorld()), timestamp = io::getUnixTime(),
                  bytes = std::string{}] mutable {
        if (bytes.empty()) { // a retry reuses them
            const match::Replay replay = match::makeReplay(setup, inputLog, timestamp);
            // The inputs of a resumed stage give another world if a release has changed a rule since.
            if (inputLog.size() <= match::maxReplayTicks &&
                sim::computeHash(replay.keyframes.back()) != finalHash)
                return;
            bytes = match::writeReplay(replay);
        }
        const fs::path file = prepareRecordedPath(directory, id);
        io::writeFileAtomically(file, bytes);
        pruneReplays(file, id, records);
    };
    queue_.enqueue({.key = RecordedName{0, id}.toFileName(),
                    .errorHeading = markTranslatable("The replay was not saved"),
                    .run = std::move(write),
                    .lane = io::TaskLane::Media});
}

std::vector<ReplayEntry> ReplayStore::listReplays() const {
    const RecordReplays records{scores_.getProgress()};
    std::vector<ReplayEntry> replays;
    for (const bool isPinned : {true, false})
        for (const fs::path& file : io::listFiles(isPinned ? directory_ : recentDirectory_))
            if (file.extension() == replayExtension)
                replays.push_back(readReplayEntry({file, isPinned}, records));
    std::ranges::sort(replays, std::greater{}, [](const ReplayEntry& replay) {
        return std::pair{replay.header ? replay.header->timestamp : 0, replay.file.filename()};
    });
    return replays;
}

std::optional<fs::path> ReplayStore::findFile(const ReplayId& id) const {
    for (const fs::path& directory : {recentDirectory_, directory_})
        for (const RecordedName& name : listRecordedNames(directory))
            if (name.id == id) return directory / name.toFileName();
    return std::nullopt;
}

void ReplayStore::togglePinned(ReplayEntry& replay) const {
    const fs::path target =
        replay.isPinned ? prepareRecordedPath(recentDirectory_, replay.id.value_or({generateUniqueId(), {}}))
                        : directory_ / replay.file.filename();
    if (io::pathExists(target)) throw FileError{target, {}, translate("a kept replay already has this name")};
    io::moveFile(replay.file, target);
    replay.file = target;
    replay.isPinned = !replay.isPinned;
}

} // namespace tankcity::store
