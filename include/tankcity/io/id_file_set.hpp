#pragma once

#include "tankcity/core/unique_id.hpp"
#include "tankcity/io/directory_handle.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/stored_file.hpp"

#include <memory>
#include <set>
#include <vector>

namespace tankcity::io {

using FileId = std::uint64_t; // from generateUniqueId()

struct IdFileHeadings {
    std::string_view readFailed;
    std::string_view saveFailed;
    std::string_view removeFailed;
};

struct IdFileConfig {
    std::filesystem::path directory;
    std::string_view prefix; // of each file name, as in run-00000000002a.json
    IdFileHeadings errorHeadings;
    std::size_t maxBytes;
    std::string_view attachmentExtension{}; // of an optional second file, which is removed with the first
};

// A directory of files that are named by id, each with one writer. A process holds the lock on an id from
// open() until close(), and while a write is pending. Other processes neither list nor open that id.
class IdFileSet {
public:
    // Queues the removal of stale temporary files, and of attachments whose file is missing.
    IdFileSet(IdFileConfig config, BackgroundTaskQueue& queue);
    IdFileSet(const IdFileSet&) = delete;
    IdFileSet& operator=(const IdFileSet&) = delete;
    ~IdFileSet() { queue_.waitUntilIdle(TaskLane::Saves); }

    std::filesystem::path getPath(FileId id) const;
    std::filesystem::path getAttachmentPath(FileId id) const;

    // Returns the ids that this process may open, newest first. It reads no file.
    std::vector<FileId> listIds() const;

    // Returns false if another process has the id open.
    [[nodiscard]] bool open(FileId id);
    bool isOpen(FileId id) const;
    void close(FileId id);

    // Removes the file in the background. It does nothing if another process has the id open. `prepare` runs
    // first, and postpones the removal if it throws.
    void remove(FileId id, std::function<void()> prepare = [] {});

    // Returns the error of the id's last write, if that failed.
    std::optional<TaskFailure> findFailure(FileId id) const { return queue_.findFailure(makeTaskKey(id)); }

protected:
    using ValuePtr = std::shared_ptr<const void>;
    using Loader = std::function<ValuePtr(const std::filesystem::path&)>;

    const IdFileConfig& getConfig() const { return config_; }

    // Makes `value` the id's content at once, and runs `write` in the background. Null marks a removal.
    void enqueueWrite(FileId id, ValuePtr value, std::move_only_function<void()> write);

    // Returns the unsaved value, or else what `loader` reads. A file that it cannot read is reported and no
    // longer listed, and a damaged one is moved to a backup.
    ValuePtr loadValue(FileId id, const Loader& loader);

private:
    // One for each id whose lock this process holds.
    struct Entry {
        bool isOpen = false;
        std::uint64_t unsavedRevision = 0; // 0 if the file is up to date
        ValuePtr unsavedValue{};
    };

    void removeOrphans() const;
    std::string makeTaskKey(FileId id) const;
    std::optional<FileId> parseId(const std::filesystem::path& file) const;
    std::uint64_t toLockId(FileId id) const;

    // Both need mutex_ to be held.
    Entry* acquireEntry(FileId id);
    void releaseIfUnused(FileId id);

    IdFileConfig config_;
    BackgroundTaskQueue& queue_;
    DirectoryHandle locks_;

    mutable std::mutex mutex_;
    std::map<FileId, Entry> entries_;
    std::set<FileId> unreadableIds_;
    std::uint64_t revisionCount_ = 0;
};

// An IdFileSet whose files each hold a `Value`.
template <class Value, Value (*Parse)(std::string_view), std::string (*Serialize)(const Value&)>
class IdFileStore : public IdFileSet {
public:
    using IdFileSet::IdFileSet;

    // Returns null if the file is missing or unreadable.
    std::shared_ptr<const Value> load(FileId id) {
        return std::static_pointer_cast<const Value>(
            loadValue(id, [maxBytes = getConfig().maxBytes](const std::filesystem::path& file) -> ValuePtr {
                std::optional<Value> value = readStoredFile(file, maxBytes, Parse);
                return value ? std::make_shared<const Value>(std::move(*value)) : nullptr;
            }));
    }

    // `writeAttachment` runs before the file is written, if the attachment does not exist.
    void save(FileId id, Value value,
              std::function<void(const std::filesystem::path&)> writeAttachment = {}) {
        const auto shared = std::make_shared<const Value>(std::move(value));
        enqueueWrite(id, shared, [this, id, shared, writeAttachment = std::move(writeAttachment)] {
            if (writeAttachment && !pathExists(getAttachmentPath(id))) writeAttachment(getAttachmentPath(id));
            writeStoredFile(getPath(id), Serialize(*shared), getConfig().maxBytes);
        });
    }
};

} // namespace tankcity::io
