#include "tankcity/io/virtual_files.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/system_error_text.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/zip_limits.hpp"
#include "tankcity/io/zip_reader.hpp"

#include <algorithm>
#include <expected>
#include <list>

namespace tankcity::io {

namespace fs = std::filesystem;

namespace {

using OpenResult = std::expected<std::shared_ptr<const ZipReader>, FileError>;

// The archives that were last used, so that reading a pack's files one by one opens it once.
class ArchiveCache {
public:
    OpenResult open(const FileMetadata& metadata) {
        if (std::optional<OpenResult> cached = find(metadata)) return std::move(*cached);
        OpenResult result =
            tryOpen(metadata.path); // without the lock, so that other threads can read meanwhile
        const std::scoped_lock lock{mutex_};
        items_.remove_if([&](const Item& item) { return item.metadata.path == metadata.path; });
        items_.push_front({metadata, result});
        while (items_.size() > maxArchiveCount || countEntries() > 2 * maxZipEntryCount) items_.pop_back();
        return result;
    }

    void clear() {
        const std::scoped_lock lock{mutex_};
        items_.clear();
    }

private:
    static constexpr std::size_t maxArchiveCount = 100; // each holds a file descriptor

    struct Item {
        FileMetadata metadata;
        OpenResult result;
    };

    static OpenResult tryOpen(const fs::path& file) {
        try {
            return std::make_shared<const ZipReader>(file);
        } catch (const FileError& error) {
            return std::unexpected{error};
        }
    }

    std::optional<OpenResult> find(const FileMetadata& metadata) {
        const std::scoped_lock lock{mutex_};
        const auto item = std::ranges::find(items_, metadata, &Item::metadata);
        if (item == items_.end()) return std::nullopt;
        items_.splice(items_.begin(), items_, item);
        return item->result;
    }

    std::size_t countEntries() const {
        std::size_t count = 0;
        for (const Item& item : items_) count += item.result ? (*item.result)->getEntryCount() : 0;
        return count;
    }

    std::mutex mutex_;
    std::list<Item> items_; // the most recently used first
};

ArchiveCache& getArchiveCache() {
    static ArchiveCache cache;
    return cache;
}

// Returns the length of the part of `text`, a path, that names an archive.
std::optional<std::size_t> measureArchivePath(std::string_view text) {
    constexpr std::string_view extension = ".zip";
    const auto isEqualInLowerCase = [](char character, char lowerCase) {
        return std::tolower(static_cast<unsigned char>(character)) == lowerCase;
    };
    for (std::size_t start = text.find('.'); start != std::string_view::npos;
         start = text.find('.', start + 1)) {
        const std::size_t end = std::min(text.find('/', start), text.size());
        if (std::ranges::equal(text.substr(start, end - start), extension, isEqualInLowerCase) &&
            isRegularFile(pathFromUtf8(text.substr(0, end))))
            return end;
    }
    return std::nullopt;
}

// A path that is, or is inside, an archive.
struct ArchivePath {
    FileMetadata archiveMetadata;
    OpenResult reader;
    std::string entryName;

    const ZipReader& requireReader() const {
        if (!reader) throw FileError{reader.error()};
        return **reader;
    }
};

std::optional<ArchivePath> resolveArchivePath(const fs::path& path) {
    const std::string text = pathToUtf8(path);
    return measureArchivePath(text).transform([&](std::size_t length) {
        FileMetadata metadata = readFileMetadata(pathFromUtf8(text.substr(0, length)));
        OpenResult reader = getArchiveCache().open(metadata);
        // No entry has the name "..".
        return ArchivePath{std::move(metadata), std::move(reader),
                           normalizeEntryName(text.substr(length)).value_or("..")};
    });
}

std::vector<DirectoryEntry> listArchiveDirectory(const fs::path& directory, const ArchivePath& location) {
    const ZipReader& reader = location.requireReader();
    const std::vector<std::string>* children = reader.findChildren(location.entryName);
    if (children == nullptr)
        throw FileError{directory, {}, translate("cannot read it: the zip has no such folder")};
    const std::string prefix = location.entryName.empty() ? "" : location.entryName + '/';
    std::vector<DirectoryEntry> entries;
    for (const std::string& child : *children)
        entries.push_back({directory / pathFromUtf8(child), reader.findChildren(prefix + child) != nullptr
                                                                ? DirectoryEntry::Type::Directory
                                                                : DirectoryEntry::Type::File});
    return entries;
}

} // namespace

bool isArchive(const fs::path& path) {
    const std::string text = pathToUtf8(path);
    return measureArchivePath(text) == text.size();
}

std::optional<fs::path> findArchive(const fs::path& path) {
    const std::string text = pathToUtf8(path);
    return measureArchivePath(text).transform(
        [&](std::size_t length) { return pathFromUtf8(text.substr(0, length)); });
}

bool isVirtualDirectory(const fs::path& path) {
    const std::optional<ArchivePath> location = resolveArchivePath(path);
    if (!location) return isDirectory(path);
    return location->reader && location->requireReader().findChildren(location->entryName) != nullptr;
}

bool isVirtualFile(const fs::path& path) {
    const std::optional<ArchivePath> location = resolveArchivePath(path);
    if (!location) return isRegularFile(path);
    return location->reader && location->requireReader().findFileSize(location->entryName);
}

std::vector<DirectoryEntry> listVirtualDirectory(const fs::path& directory) {
    if (const std::optional<ArchivePath> location = resolveArchivePath(directory))
        return listArchiveDirectory(directory, *location);

    std::vector<DirectoryEntry> entries;
    std::error_code error;
    for (fs::directory_iterator it{directory, error}; it != fs::directory_iterator{}; it.increment(error)) {
        std::error_code ignored;
        entries.push_back({it->path(), it->is_directory(ignored) || isArchive(it->path())
                                           ? DirectoryEntry::Type::Directory
                                           : DirectoryEntry::Type::File});
    }
    if (error) throw FileError{directory, {}, translate("cannot read it: {}", describeSystemError(error))};
    return entries;
}

std::string readVirtualFile(const fs::path& file, std::size_t maxBytes) {
    const std::optional<ArchivePath> location = resolveArchivePath(file);
    if (!location) return readFile(file, maxBytes);
    const ZipReader& reader = location->requireReader();
    if (location->entryName.empty())
        throw FileError{
            file, {}, translate("this is a pack, not one file (name a file in it, as in pack.zip/1.txt)")};
    return reader.readEntry(location->entryName, maxBytes);
}

FileMetadata readVirtualMetadata(const fs::path& file) {
    const std::optional<ArchivePath> location = resolveArchivePath(file);
    if (!location || location->entryName.empty() || !location->reader) return readFileMetadata(file);
    return {file, location->archiveMetadata.modified,
            location->requireReader().findFileSize(location->entryName).value_or(unknownFileSize)};
}

void closeArchives() {
    getArchiveCache().clear();
}

} // namespace tankcity::io
