#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/level/content_id.hpp"
#include "tankcity/store/pack_scan.hpp"

#include <future>
#include <map>

namespace tankcity::store {

// The files of one subdirectory or archive, which are contiguous in the catalog.
struct LevelPack {
    std::filesystem::path directory;
    std::string name; // as it is displayed
    std::size_t firstIndex = 0;
    std::size_t fileCount = 0; // 0 for a manifest with no levels
    PackPtr info{};            // never null

    bool contains(std::size_t fileIndex) const {
        return firstIndex <= fileIndex && fileIndex < firstIndex + fileCount;
    }
};

// The files in some directories and their subdirectories. They are listed at once and read in batches, so
// that a large catalog opens as quickly as a small one. An invalid file is kept with its error.
class LevelCatalog {
public:
    // The files directly in `excludedDirectory` are left out.
    explicit LevelCatalog(std::vector<std::filesystem::path> paths,
                          std::filesystem::path excludedDirectory = {});

    const std::vector<LevelFile>& getFiles() const { return files_; }
    const std::vector<LevelPack>& getPacks() const { return packs_; }

    // Returns null for a file that is directly in one of the directories.
    const LevelPack* findPack(std::size_t fileIndex) const;

    const LevelFile& readFile(std::size_t fileIndex);

    // Of a valid level that has been read.
    const level::ContentId& getContentId(std::size_t fileIndex) const {
        return indexEntries_[fileIndex].contentId;
    }

    // Reads one IoBudget of files. Returns false if none was left to read.
    bool loadNextBatch();

    // Removes the files that reading has shown to be notes, which shifts indices. Returns whether there were
    // any.
    bool removeNotes();

    // Scans at once, after a change that the game has made.
    void rescan();

    // Returns the files that have every word of `query` in their name, author, file name or pack, in any
    // letter case. Those that are not yet read are left out.
    std::vector<std::size_t> search(std::string_view query) const;

    // If the last background scan has finished, merges its results and starts another. Only changed files are
    // read again. Returns whether any file was added, changed or removed.
    bool refresh();

private:
    struct IndexEntry {
        std::string searchText;
        level::ContentId contentId;
    };

    using ScanResults = std::vector<PackListing>;

    void removeKnownNotes(ScanResults& scanResults) const;
    bool isUpToDate(const ScanResults& scanResults) const;
    void mergeScanResults(ScanResults scanResults);
    void groupPacks();

    std::vector<std::filesystem::path> paths_;
    std::filesystem::path excludedDirectory_;
    std::vector<LevelFile> files_;
    std::vector<IndexEntry> indexEntries_; // for each file, once it is read
    std::vector<PackPtr> scannedPacks_;    // in order, including those of paths_ themselves
    std::vector<LevelPack> packs_;
    std::map<std::filesystem::path, LevelFile> removedNotes_;
    bool hasNotes_ = false; // in files_
    std::size_t nextReadIndex_ = 0;
    Language language_ = getActiveLanguage();
    std::future<ScanResults> pendingScan_;
};

} // namespace tankcity::store
