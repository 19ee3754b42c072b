#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

struct zip; // NOLINT(readability-identifier-naming): libzip chooses the name

namespace tankcity::io {

// An open zip archive. Entries have normalized names, relative to the directory that wraps all of them if
// there is one, and the root is "". Hidden files and those that Windows and macOS add are left out. It is
// thread-safe.
class ZipReader {
public:
    // Throws FileError if the archive is invalid, exceeds a limit, or has a name that leaves it.
    explicit ZipReader(std::filesystem::path file);

    std::size_t getEntryCount() const { return files_.size() + directories_.size(); }

    // Returns the unpacked size, or nullopt if `name` is not a file.
    std::optional<std::uint64_t> findFileSize(std::string_view name) const;

    // Returns the last components of the names in a directory, or null if `name` is not a directory.
    const std::vector<std::string>* findChildren(std::string_view name) const;

    // Throws FileError.
    std::string readEntry(std::string_view name, std::size_t maxBytes) const;

private:
    struct Entry {
        std::uint64_t index = 0;
        std::uint64_t size = 0;
    };
    using NamedEntry = std::pair<std::string, Entry>;

    std::vector<NamedEntry> listFileEntries() const;
    void addFile(std::string_view name, Entry entry);

    std::filesystem::path file_;
    std::unique_ptr<zip, void (*)(zip*)> archive_;
    mutable std::mutex archiveMutex_;
    std::map<std::string, Entry, std::less<>> files_;
    std::map<std::string, std::vector<std::string>, std::less<>> directories_{{"", {}}};
};

} // namespace tankcity::io
