#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/directory_handle.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/partial_parse_result.hpp"
#include "tankcity/io/stored_file.hpp"
#include "tankcity/io/system_error_text.hpp"

#include <vector>

namespace tankcity::io {

// A file that several processes update: the settings or the progress. A change is applied to the file's
// current content under the directory's lock, so no process undoes another's changes.
//
// A file that is unreadable but not damaged is never written. Changes then go to NAME.pending.json, which is
// merged into the file once that is readable again.
template <class Value>
class SharedFile {
public:
    struct Config {
        std::filesystem::path file; // empty if there is no user data directory
        std::string_view readErrorHeading;
        std::string_view writeErrorHeading;
        std::size_t maxBytes;
        PartialParseResult<Value> (*parse)(std::string_view);
        std::string (*serialize)(const Value&);
        void (*merge)(Value& value, const Value& pending);
        std::function<void(Value&)> migrate = [](Value& /*value*/) {};
    };

    // It must be idempotent, since a failed write applies it again.
    using Change = std::function<void(Value&)>;

    SharedFile(Config config, BackgroundTaskQueue& queue)
        : config_(std::move(config)),
          pendingFile_(std::filesystem::path{config_.file}.replace_extension(".pending.json")),
          queue_(queue) {}
    SharedFile(const SharedFile&) = delete;
    SharedFile& operator=(const SharedFile&) = delete;
    ~SharedFile() { queue_.waitUntilIdle(TaskLane::Saves); }

    // Returns the stored value with the unsaved changes. It takes no file lock, so it never blocks: any write
    // that is needed (a repair, a migration, a merge) is queued.
    Value load() {
        MergeResult merged = readAndMerge(OnDamage::ReturnError);
        isComplete_ = !merged.stored.error;
        if (merged.needsRepair) enqueueWrite(RetryPolicy::Never);

        const std::scoped_lock lock{mutex_};
        return lastValue_ = std::move(merged.value);
    }

    // Whether the last load() could read the file, or found none.
    bool isComplete() const { return isComplete_; }

    void update(Change change) {
        {
            const std::scoped_lock lock{mutex_};
            unsavedChanges_.push_back(std::move(change));
        }
        enqueueWrite(RetryPolicy::UntilSuccess);
    }

    // For a task of the Saves lane that must not run until the changes so far are stored. Throws FileError.
    void flush() {
        std::unique_lock lock{mutex_};
        const bool hasChanges = !unsavedChanges_.empty();
        lock.unlock();
        if (hasChanges) write();
    }

    void createIfMissing() {
        if (!pathExists(config_.file)) enqueueWrite(RetryPolicy::Never);
    }

private:
    // Of a missing file, it has neither a value nor an error.
    struct ReadResult {
        std::optional<Value> value{};
        std::vector<std::string> fieldErrors{};
        std::optional<FileError> error{};
    };

    struct MergeResult {
        ReadResult stored;
        ReadResult pending;
        Value value{};                  // of both files, migrated, and with the unsaved changes
        std::ptrdiff_t changeCount = 0; // how many of unsavedChanges_ `value` includes
        bool needsRepair = false;       // a write is due even without those changes
    };

    enum class OnDamage : std::uint8_t { ReturnError, MoveToBackup };

    ReadResult read(const std::filesystem::path& file, OnDamage onDamage) const {
        if (config_.file.empty()) return {};
        try {
            auto parsed = readStoredFile(file, config_.maxBytes, config_.parse);
            return parsed ? ReadResult{std::move(parsed->value), std::move(parsed->errors)} : ReadResult{};
        } catch (const DamagedFileError& error) {
            if (onDamage == OnDamage::ReturnError) return {.error = error};
            moveDamagedFile(file, error, queue_);
            return {};
        } catch (const FileError& error) {
            return {.error = error};
        }
    }

    // The changes are copied before the files are read, so that a concurrent write cannot hide one from both.
    MergeResult readAndMerge(OnDamage onDamage) {
        std::unique_lock lock{mutex_};
        const Value fallbackValue = lastValue_;
        const std::vector<Change> changes = unsavedChanges_;
        lock.unlock();

        MergeResult merged{read(config_.file, onDamage), read(pendingFile_, onDamage)};
        const ReadResult& stored = merged.stored;
        const ReadResult& pending = merged.pending;
        merged.value = stored.value.value_or(fallbackValue);
        if (pending.value) config_.merge(merged.value, *pending.value);
        config_.migrate(merged.value);
        merged.needsRepair = stored.error || pending.error || pending.value || !stored.fieldErrors.empty() ||
                             (stored.value && merged.value != stored.value);

        for (const Change& change : changes) change(merged.value);
        merged.changeCount = std::ssize(changes);
        return merged;
    }

    // A repair has its own key and is not retried, since it carries no change that could be lost.
    void enqueueWrite(RetryPolicy retryPolicy) {
        const std::string key{config_.writeErrorHeading}; // unique even if the path is empty
        queue_.enqueue({retryPolicy == RetryPolicy::Never ? "repair " + key : key, config_.writeErrorHeading,
                        [this] { write(); }, retryPolicy});
    }

    void write() {
        const DirectoryHandle directory{config_.file.parent_path()};
        if (const std::error_code error = directory.lock())
            queue_.reportError(
                {markTranslatable("Run only one copy of the game at a time"),
                 translate("The data folder cannot be locked: {}", describeSystemError(error))});

        MergeResult merged = readAndMerge(OnDamage::MoveToBackup);
        if (merged.stored.error)
            writePendingFile(merged, *merged.stored.error);
        else
            replaceFile(merged);

        const std::scoped_lock lock{mutex_};
        lastValue_ = std::move(merged.value);
        unsavedChanges_.erase(unsavedChanges_.begin(), unsavedChanges_.begin() + merged.changeCount);
    }

    void writePendingFile(const MergeResult& merged, const FileError& readError) const {
        queue_.reportError({config_.readErrorHeading,
                            translate("{}. It is left as it is, and changes go to {}",
                                      readError.getShortMessage(), formatPath(pendingFile_.filename()))});
        if (merged.pending.error) throw FileError{*merged.pending.error};
        if (merged.changeCount > 0)
            writeStoredFile(pendingFile_, config_.serialize(merged.value), config_.maxBytes);
    }

    void replaceFile(const MergeResult& merged) const {
        const std::vector<std::string>& fieldErrors = merged.stored.fieldErrors;
        const std::filesystem::path backup =
            fieldErrors.empty() ? std::filesystem::path{} : copyToBackup(config_.file);
        writeStoredFile(config_.file, config_.serialize(merged.value), config_.maxBytes);
        if (!fieldErrors.empty())
            queue_.reportError(
                {markTranslatable("A bad value was reset, and the old file set aside"),
                 translate("{}. The old file is {}", fieldErrors.front(), formatPath(backup))});
        if (merged.pending.value) removeFile(pendingFile_);
    }

    Config config_;
    std::filesystem::path pendingFile_;
    BackgroundTaskQueue& queue_;
    bool isComplete_ = true;

    std::mutex mutex_;
    Value lastValue_{}; // the fallback for a file that disappears or is damaged while the game runs
    std::vector<Change> unsavedChanges_;
};

} // namespace tankcity::io
