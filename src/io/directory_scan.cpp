#include "tankcity/io/directory_scan.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/virtual_files.hpp"

#include <algorithm>
#include <array>
#include <ranges>
#include <set>
#include <tuple>

namespace tankcity::io {
namespace {

namespace fs = std::filesystem;

// Lowercases `name` and prefixes each number with its length, so that bytewise comparison gives natural
// order.
std::string makeSortKey(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    std::string key;
    while (!name.empty()) {
        std::string_view number = name.substr(0, name.find_first_not_of(digits));
        if (number.empty()) {
            const char character = name.front();
            key +=
                'A' <= character && character <= 'Z' ? static_cast<char>(character - 'A' + 'a') : character;
            name.remove_prefix(1);
            continue;
        }
        name.remove_prefix(number.size());
        while (number.starts_with('0')) number.remove_prefix(1);
        key += '0';
        key += static_cast<char>(number.size());
        key += number;
    }
    return key;
}

bool startsWithAny(std::string_view key, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return key.starts_with(prefix); });
}

bool endsWithAny(std::string_view key, std::initializer_list<std::string_view> suffixes) {
    return std::ranges::any_of(suffixes, [&](std::string_view suffix) { return key.ends_with(suffix); });
}

bool isHiddenOrBackupKey(std::string_view key) {
    return startsWithAny(key, {".", "~$"}) || endsWithAny(key, {"~", ".bak", ".orig", ".swp", ".swo"}) ||
           (key.starts_with('#') && key.ends_with('#')) || key == "thumbs.db" || key == "desktop.ini";
}

bool isIgnoredKey(std::string_view key) {
    return isHiddenOrBackupKey(key) || startsWithAny(key, {"readme", "license"}) ||
           endsWithAny(key, {".md", ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".svg"});
}

struct SortEntry {
    std::string key;
    DirectoryEntry entry;

    bool operator<(const SortEntry& other) const {
        return std::tie(key, entry.path) < std::tie(other.key, other.entry.path);
    }
};

// Returns a path that is the same for each way to reach `directory`, since symbolic links can form cycles.
std::optional<fs::path> findCanonicalPath(const fs::path& directory) {
    std::error_code error;
    fs::path canonicalPath = fs::canonical(directory, error);
    if (!error) return canonicalPath;
    return isVirtualDirectory(directory) ? std::optional{directory} : std::nullopt;
}

} // namespace

bool isHiddenOrBackup(const fs::path& file) {
    return isHiddenOrBackupKey(makeSortKey(formatPath(file.filename())));
}

bool isIgnoredFile(const fs::path& file) {
    return isIgnoredKey(makeSortKey(formatPath(file.filename())));
}

DirectoryListing listLevelDirectory(const fs::path& directory) {
    std::vector<SortEntry> entries;
    try {
        for (DirectoryEntry& entry : listVirtualDirectory(directory)) {
            std::string key = makeSortKey(formatPath(entry.path.filename()));
            if (!isIgnoredKey(key)) entries.push_back({std::move(key), std::move(entry)});
        }
    } catch (const FileError&) {
        return {directory, {directory}, {}};
    }
    std::sort(entries.begin(), entries.end());
    DirectoryListing listing{directory, {}, {}};
    for (auto& [key, entry] : entries)
        (entry.type == DirectoryEntry::Type::File ? listing.files : listing.subdirectories)
            .push_back(std::move(entry.path));
    return listing;
}

void walkLevelDirectories(const fs::path& directory,
                          const std::function<bool(DirectoryListing&)>& onDirectory) {
    struct Directory {
        fs::path path;
        int depth;
    };
    std::set<fs::path> visited;
    std::vector<Directory> stack{{directory, 0}};
    while (!stack.empty()) {
        const auto [path, depth] = std::move(stack.back());
        stack.pop_back();
        const std::optional<fs::path> canonicalPath = findCanonicalPath(path);
        if (!canonicalPath || !visited.insert(*canonicalPath).second) continue;

        DirectoryListing listing =
            depth > maxDirectoryDepth ? DirectoryListing{path, {path}, {}} : listLevelDirectory(path);
        if (!onDirectory(listing)) return;
        for (fs::path& subdirectory : listing.subdirectories | std::views::reverse)
            stack.push_back({std::move(subdirectory), depth + 1});
    }
}

std::string describeSkippedDirectory(const fs::path& directory) {
    try {
        listVirtualDirectory(directory);
    } catch (const FileError& error) {
        return error.getMessage();
    }
    return translate("this folder is nested more than {} deep (move its levels up)", maxDirectoryDepth);
}

std::vector<fs::path> listLevelFiles(const fs::path& directory) {
    std::vector<fs::path> allFiles;
    walkLevelDirectories(directory, [&](DirectoryListing& listing) {
        std::ranges::move(listing.files, std::back_inserter(allFiles));
        return true;
    });
    return allFiles;
}

} // namespace tankcity::io
