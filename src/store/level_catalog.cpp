#include "tankcity/store/level_catalog.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/level/search_text.hpp"

#include <iterator>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace tankcity::store {
namespace {

namespace fs = std::filesystem;

std::vector<PackListing> listUnreadFiles(const std::vector<fs::path>& paths,
                                         const fs::path& excludedDirectory) {
    std::vector<PackListing> scanResults;
    for (const fs::path& directory : paths)
        for (PackListing& listing : listPacks(directory))
            if (listing.pack->directory != excludedDirectory) scanResults.push_back(std::move(listing));
    return scanResults;
}

std::vector<PackListing> scanDirectories(const std::vector<fs::path>& paths,
                                         const fs::path& excludedDirectory) {
    std::vector<PackListing> scanResults = listUnreadFiles(paths, excludedDirectory);
    for (PackListing& listing : scanResults)
        for (LevelFile& file : listing.files) file.metadata = io::readVirtualMetadata(file.getPath());
    return scanResults;
}

// Whether reading `scanned` would give what `file` has.
bool isFileUpToDate(const LevelFile& file, const LevelFile& scanned) {
    if (!file.isRead()) return file.getPath() == scanned.getPath();
    return file.metadata == scanned.metadata && file.pack->manifest.legend == scanned.pack->manifest.legend &&
           (file.level || (file.role == FileRole::Level) == (scanned.role == FileRole::Level));
}

std::string getDisplayTitle(const Pack& pack) {
    const std::string title = pack.getTitle();
    return pack.hasManifestFile ? title : std::string{level::translatePackTitle(title)};
}

std::string makeSearchText(const LevelFile& file, const LevelPack* pack) {
    const std::string text = formatText("{} {} {} {} {}", formatPath(file.getPath().stem()),
                                        pack != nullptr ? pack->name : "", file.level ? file.level->name : "",
                                        file.level ? level::translateLevelName(*file.level) : "",
                                        file.level ? file.level->author : "");
    return level::foldForSearch(text);
}

} // namespace

LevelCatalog::LevelCatalog(std::vector<fs::path> paths, fs::path excludedDirectory)
    : paths_(std::move(paths)), excludedDirectory_(std::move(excludedDirectory)) {
    mergeScanResults(listUnreadFiles(paths_, excludedDirectory_));
}

const LevelPack* LevelCatalog::findPack(std::size_t fileIndex) const {
    const auto after = std::ranges::upper_bound(packs_, fileIndex, {}, &LevelPack::firstIndex);
    return after != packs_.begin() && std::prev(after)->contains(fileIndex) ? &*std::prev(after) : nullptr;
}

const LevelFile& LevelCatalog::readFile(std::size_t fileIndex) {
    files_[fileIndex].read();
    hasNotes_ |= files_[fileIndex].role == FileRole::Note;
    if (IndexEntry& entry = indexEntries_[fileIndex]; entry.searchText.empty()) {
        entry.searchText = makeSearchText(files_[fileIndex], findPack(fileIndex));
        if (files_[fileIndex].level) entry.contentId.add(*files_[fileIndex].level);
    }
    return files_[fileIndex];
}

bool LevelCatalog::loadNextBatch() {
    const std::size_t firstIndex = nextReadIndex_;
    for (IoBudget budget; nextReadIndex_ < files_.size() && !budget.isSpent(); ++nextReadIndex_)
        if (indexEntries_[nextReadIndex_].searchText.empty()) budget.spendOn(readFile(nextReadIndex_));
    return nextReadIndex_ > firstIndex;
}

std::vector<std::size_t> LevelCatalog::search(std::string_view query) const {
    const level::SearchQuery words{query};
    std::vector<std::size_t> matches;
    for (std::size_t fileIndex = 0; fileIndex < files_.size(); ++fileIndex)
        if (words.matches(indexEntries_[fileIndex].searchText)) matches.push_back(fileIndex);
    return matches;
}

bool LevelCatalog::refresh() {
    if (const Language language = getActiveLanguage(); std::exchange(language_, language) != language) {
        files_.clear(); // their errors, warnings and search texts are translated
        rescan();
        return true;
    }
    if (pendingScan_.valid() && pendingScan_.wait_for(std::chrono::seconds{0}) != std::future_status::ready)
        return false;
    auto finishedScan = std::exchange(
        pendingScan_, std::async(std::launch::async, scanDirectories, paths_, excludedDirectory_));
    if (!finishedScan.valid()) return false;
    ScanResults scanResults = finishedScan.get();
    removeKnownNotes(scanResults);
    if (isUpToDate(scanResults)) return false;
    mergeScanResults(std::move(scanResults));
    return true;
}

void LevelCatalog::rescan() {
    pendingScan_ = {}; // it may predate the change
    ScanResults scanResults = scanDirectories(paths_, excludedDirectory_);
    removeKnownNotes(scanResults);
    mergeScanResults(std::move(scanResults));
}

bool LevelCatalog::removeNotes() {
    if (!std::exchange(hasNotes_, false)) return false;
    std::size_t keptCount = 0;
    for (std::size_t fileIndex = 0; fileIndex < files_.size(); ++fileIndex) {
        if (const LevelFile& file = files_[fileIndex]; file.role == FileRole::Note) {
            removedNotes_.insert_or_assign(file.getPath(), file);
            nextReadIndex_ = std::min(nextReadIndex_, keptCount);
            continue;
        }
        std::swap(files_[keptCount], files_[fileIndex]);
        std::swap(indexEntries_[keptCount++], indexEntries_[fileIndex]);
    }
    files_.resize(keptCount);
    indexEntries_.resize(keptCount);
    groupPacks();
    return true;
}

void LevelCatalog::removeKnownNotes(ScanResults& scanResults) const {
    for (PackListing& listing : scanResults)
        std::erase_if(listing.files, [&](const LevelFile& file) {
            const auto note = removedNotes_.find(file.getPath());
            return note != removedNotes_.end() && isFileUpToDate(note->second, file);
        });
}

bool LevelCatalog::isUpToDate(const ScanResults& scanResults) const {
    const auto isSamePack = [](const PackPtr& pack, const PackListing& listing) {
        return *pack == *listing.pack;
    };
    return std::ranges::equal(scannedPacks_, scanResults, isSamePack) &&
           std::ranges::equal(files_,
                              scanResults | std::views::transform(&PackListing::files) | std::views::join,
                              isFileUpToDate);
}

void LevelCatalog::mergeScanResults(ScanResults scanResults) {
    std::unordered_map<fs::path::string_type, std::size_t> oldIndices;
    for (std::size_t fileIndex = 0; fileIndex < files_.size(); ++fileIndex)
        if (files_[fileIndex].isRead()) oldIndices[files_[fileIndex].getPath().native()] = fileIndex;
    const std::vector<LevelFile> oldFiles = std::exchange(files_, {});
    const std::vector<IndexEntry> oldEntries = std::exchange(indexEntries_, {});
    scannedPacks_.clear();

    for (PackListing& listing : scanResults) {
        scannedPacks_.push_back(listing.pack);
        for (LevelFile& scanned : listing.files) {
            IndexEntry& entry = indexEntries_.emplace_back();
            const auto old = oldIndices.find(scanned.getPath().native());
            if (old == oldIndices.end() || !isFileUpToDate(oldFiles[old->second], scanned)) {
                files_.push_back(std::move(scanned));
                continue;
            }
            LevelFile& file = files_.emplace_back(oldFiles[old->second]);
            const bool hasSameTitle = file.pack->manifest.title == listing.pack->manifest.title;
            if (hasSameTitle) entry = oldEntries[old->second]; // the search text has the title
            file.pack = listing.pack;
        }
    }
    nextReadIndex_ = 0;
    groupPacks();
}

void LevelCatalog::groupPacks() {
    packs_.clear();
    std::size_t endIndex = 0;
    for (const PackPtr& pack : scannedPacks_) {
        const std::size_t firstIndex = endIndex;
        while (endIndex < files_.size() && files_[endIndex].pack == pack) ++endIndex;
        // A directory or an archive that cannot be listed is one invalid file.
        const bool isListed =
            endIndex > firstIndex ? files_[firstIndex].getPath() != pack->directory : pack->hasManifestFile;
        if (isListed && !std::ranges::contains(paths_, pack->directory))
            packs_.push_back(
                {pack->directory, getDisplayTitle(*pack), firstIndex, endIndex - firstIndex, pack});
    }
}

} // namespace tankcity::store
