#include "tankcity/store/trash.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/file_naming.hpp"

#include <algorithm>
#include <charconv>
#include <map>
#include <ranges>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

// Each item is alone in `.trash/SERIAL-INDEX`, so it keeps its name.
constexpr std::string_view trashDirectoryName = ".trash";

std::map<std::size_t, TrashEntry> listTrashBySerial(const fs::path& directory) {
    std::map<std::size_t, TrashEntry> entries;
    std::error_code error;
    for (fs::directory_iterator it{directory / trashDirectoryName, error}; it != fs::directory_iterator{};
         it.increment(error)) {
        const std::string name = pathToUtf8(it->path().filename());
        const char* const end = std::to_address(name.end());
        std::size_t serial = 0;
        TrashEntry entry;
        const char* const separator = std::from_chars(name.data(), end, serial).ptr;
        if (separator == end || std::from_chars(separator + 1, end, entry.orderIndex).ec != std::errc{})
            continue;
        std::error_code ignored;
        if (const fs::directory_iterator item{it->path(), ignored}; item != fs::directory_iterator{})
            entry.path = item->path();
        entries[serial] = entry;
    }
    return entries;
}

// Creates the directory that will hold `path` in the trash, and returns the path that it gets there.
fs::path prepareTrashPath(const fs::path& path, std::size_t orderIndex) {
    const auto entries = listTrashBySerial(path.parent_path());
    const std::size_t serial = entries.empty() ? 1 : entries.rbegin()->first + 1;
    const fs::path holder = path.parent_path() / trashDirectoryName / formatText("{}-{}", serial, orderIndex);
    io::createDirectories(holder);
    io::closeArchives();
    return holder / path.filename();
}

} // namespace

TrashEntry moveToTrash(const fs::path& path, std::size_t orderIndex) {
    TrashEntry entry{prepareTrashPath(path, orderIndex), orderIndex};
    io::moveFile(path, entry.path);
    return entry;
}

void replaceAndTrash(const fs::path& source, const fs::path& target) {
    const fs::path trashPath = prepareTrashPath(target, 0);
    std::error_code linkError;
    fs::create_hard_link(target, trashPath, linkError);
    if (linkError) io::moveFile(target, trashPath);
    io::moveFile(source, target);
}

std::vector<TrashEntry> listTrash(const fs::path& directory) {
    std::vector<TrashEntry> entries;
    for (const fs::path& parent : {directory, directory / "levels"})
        for (const auto& [serial, entry] : listTrashBySerial(parent) | std::views::reverse)
            if (!entry.path.empty()) entries.push_back(entry);
    return entries;
}

fs::path restoreFromTrash(const TrashEntry& entry) {
    const fs::path holder = entry.path.parent_path();
    const bool isDirectory = io::isDirectory(entry.path);
    fs::path restored = findUnusedPath(holder.parent_path().parent_path(),
                                       pathToUtf8(isDirectory ? entry.path.filename() : entry.path.stem()),
                                       isDirectory ? "" : pathToUtf8(entry.path.extension()));
    io::closeArchives();
    io::moveFile(entry.path, restored);
    std::error_code ignored;
    fs::remove(holder, ignored);
    return restored;
}

} // namespace tankcity::store
