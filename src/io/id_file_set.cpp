#include "tankcity/io/id_file_set.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/file_metadata.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace tankcity::io {

namespace fs = std::filesystem;

// The locks are on the parent directory, which exists before the first save.
IdFileSet::IdFileSet(IdFileConfig config, BackgroundTaskQueue& queue)
    : config_(std::move(config)), queue_(queue), locks_(config_.directory.parent_path()) {
    queue_.enqueue({formatText("cleanup {}", config_.prefix), cleanupErrorHeading,
                    [this] { removeOrphans(); }, RetryPolicy::Never});
}

fs::path IdFileSet::getPath(FileId id) const {
    return config_.directory / formatText("{}-{:012x}.json", config_.prefix, id);
}

fs::path IdFileSet::getAttachmentPath(FileId id) const {
    return getPath(id).replace_extension(config_.attachmentExtension);
}

std::string IdFileSet::makeTaskKey(FileId id) const {
    return getPath(id).string();
}

std::optional<FileId> IdFileSet::parseId(const fs::path& file) const {
    const std::string name = formatPath(file.filename());
    FileId id = 0;
    const auto result =
        std::from_chars(name.data() + (name.find('-') + 1), name.data() + name.size(), id, 16);
    return result.ec == std::errc{} ? std::optional{id} : std::nullopt;
}

// The prefix's first byte separates the sets that share a parent directory.
std::uint64_t IdFileSet::toLockId(FileId id) const {
    constexpr FileId idMask = (FileId{1} << uniqueIdBitCount) - 1;
    return std::uint64_t{static_cast<unsigned char>(config_.prefix.front())} << uniqueIdBitCount |
           (id & idMask);
}

std::vector<FileId> IdFileSet::listIds() const {
    const std::scoped_lock lock{mutex_};
    std::map<std::uint64_t, FileId, std::greater<>> unsavedIds;
    for (const auto& [id, entry] : entries_)
        if (entry.unsavedValue) unsavedIds.emplace(entry.unsavedRevision, id);

    std::multimap<fs::file_time_type, FileId, std::greater<>> storedIds;
    for (const fs::path& file : listFiles(config_.directory)) {
        const std::optional<FileId> id = parseId(file);
        if (!id || file != getPath(*id) || unreadableIds_.contains(*id)) continue;
        const auto entry = entries_.find(*id);
        if (entry != entries_.end() ? entry->second.unsavedRevision == 0
                                    : !locks_.isIdLockedByOther(toLockId(*id)))
            storedIds.emplace(readFileMetadata(file).modified, *id);
    }

    std::vector<FileId> ids;
    ids.append_range(std::views::values(unsavedIds));
    ids.append_range(std::views::values(storedIds));
    return ids;
}

IdFileSet::Entry* IdFileSet::acquireEntry(FileId id) {
    return entries_.contains(id) || locks_.tryLockId(toLockId(id)) ? &entries_[id] : nullptr;
}

void IdFileSet::releaseIfUnused(FileId id) {
    const auto entry = entries_.find(id);
    if (entry == entries_.end() || entry->second.isOpen || entry->second.unsavedRevision != 0) return;
    entries_.erase(entry);
    locks_.unlockId(toLockId(id));
}

bool IdFileSet::open(FileId id) {
    const std::scoped_lock lock{mutex_};
    Entry* entry = acquireEntry(id);
    if (entry != nullptr) entry->isOpen = true;
    return entry != nullptr;
}

bool IdFileSet::isOpen(FileId id) const {
    const std::scoped_lock lock{mutex_};
    const auto entry = entries_.find(id);
    return entry != entries_.end() && entry->second.isOpen;
}

void IdFileSet::close(FileId id) {
    const std::scoped_lock lock{mutex_};
    if (const auto entry = entries_.find(id); entry != entries_.end()) entry->second.isOpen = false;
    releaseIfUnused(id);
}

void IdFileSet::remove(FileId id, std::function<void()> prepare) {
    enqueueWrite(id, nullptr, [this, id, prepare = std::move(prepare)] {
        prepare();
        if (pathExists(getPath(id))) removeFile(getPath(id));
        if (!config_.attachmentExtension.empty() && pathExists(getAttachmentPath(id)))
            removeFile(getAttachmentPath(id));
    });
}

void IdFileSet::enqueueWrite(FileId id, ValuePtr value, std::move_only_function<void()> write) {
    const std::string_view heading =
        value ? config_.errorHeadings.saveFailed : config_.errorHeadings.removeFailed;
    const std::scoped_lock lock{mutex_};
    Entry* entry = acquireEntry(id);
    if (entry == nullptr) {
        queue_.reportError({heading, std::string{translate("Another copy of Tank City has it open.")}});
        return;
    }
    entry->unsavedValue = std::move(value);
    entry->unsavedRevision = ++revisionCount_;
    queue_.enqueue(
        {makeTaskKey(id), heading, [this, id, revision = revisionCount_, write = std::move(write)] mutable {
             write();
             const std::scoped_lock workerLock{mutex_};
             if (Entry& written = entries_[id]; written.unsavedRevision == revision)
                 written = {.isOpen = written.isOpen};
             releaseIfUnused(id);
         }});
}

IdFileSet::ValuePtr IdFileSet::loadValue(FileId id, const Loader& loader) {
    std::unique_lock lock{mutex_};
    if (const auto entry = entries_.find(id); entry != entries_.end() && entry->second.unsavedRevision != 0)
        return entry->second.unsavedValue;
    lock.unlock();

    const std::string_view heading = config_.errorHeadings.readFailed;
    try {
        return loader(getPath(id));
    } catch (const DamagedFileError& error) {
        queue_.enqueue({"repair " + makeTaskKey(id), heading,
                        [this, id, error] { moveDamagedFile(getPath(id), error, queue_); },
                        RetryPolicy::Never});
    } catch (const FileError& error) {
        queue_.reportError({heading, translate("{}. It is left as it is", error.getShortMessage())});
    }
    lock.lock();
    unreadableIds_.insert(id);
    return nullptr;
}

void IdFileSet::removeOrphans() const {
    removeStaleTempFiles(config_.directory);
    for (const fs::path& file : listFiles(config_.directory)) {
        const std::optional<FileId> id = parseId(file);
        if (!id || file != getAttachmentPath(*id) || config_.attachmentExtension.empty()) continue;
        const std::scoped_lock lock{mutex_};
        if (!entries_.contains(*id) && !locks_.isIdLockedByOther(toLockId(*id)) && !pathExists(getPath(*id)))
            removeFile(file);
    }
}

} // namespace tankcity::io
