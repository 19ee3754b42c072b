#include "tankcity/store/pack_scan.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/directory_scan.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/level_order.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_files.hpp"

#include <algorithm>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

// Without a manifest, a directory of that name may hold levels instead. A listing omits images.
bool isSkinDirectory(const fs::path& directory, const Pack& pack) {
    if (getLowerCaseName(directory) != skinDirectoryName) return false;
    if (pack.hasManifestFile) return true;
    return std::ranges::none_of(io::listLevelFiles(directory), [](const fs::path& path) {
        if (isMediaFile(path)) return false;
        LevelFile file{{path}};
        file.read();
        return file.level != nullptr;
    });
}

// Removes the subdirectories that are parts of `pack`, and adds the files of those that hold its levels.
void absorbSubdirectories(io::DirectoryListing& listing, const Pack& pack) {
    std::vector<fs::path> otherDirectories;
    for (fs::path& subdirectory : listing.subdirectories) {
        if (pack.hasManifestFile && findEnclosingPack(subdirectory)) {
            io::DirectoryListing nested = io::listLevelDirectory(subdirectory);
            std::ranges::move(nested.files, std::back_inserter(listing.files));
            std::ranges::move(nested.subdirectories, std::back_inserter(otherDirectories));
        } else if (!isSkinDirectory(subdirectory, pack)) {
            otherDirectories.push_back(std::move(subdirectory));
        }
    }
    listing.subdirectories = std::move(otherDirectories);
}

// Returns the indices of the files that the manifest orders, and adds its warnings to `pack`.
std::vector<std::size_t> findOrderedFiles(const std::vector<fs::path>& files, Pack& pack) {
    if (pack.manifest.order.empty()) return {};
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const fs::path& file : files) names.push_back(getNameInPack(file, pack.directory));
    level::LevelOrder order = level::resolveLevelOrder(pack.manifest.order, names);
    std::ranges::move(order.warnings, std::back_inserter(pack.warnings));
    return std::move(order.fileIndices);
}

PackListing createPackListing(io::DirectoryListing& listing) {
    const auto pack = std::make_shared<Pack>(readPack(listing.directory));
    if (pack->hasManifestFile) std::erase(listing.files, pack->getManifestPath());
    if (const std::optional<fs::path> enclosingPack =
            findEnclosingPack(listing.directory)) // a walk started there
        pack->manifest.legend = readPack(*enclosingPack).manifest.legend;
    absorbSubdirectories(listing, *pack);

    PackListing result{pack, {}};
    result.files.reserve(listing.files.size());
    const auto addFile = [&](fs::path& path, FileRole role) {
        result.files.push_back({.metadata = {std::exchange(path, {})}, .pack = pack, .role = role});
    };
    for (const std::size_t index : findOrderedFiles(listing.files, *pack))
        addFile(listing.files[index], FileRole::Level);
    const bool canHaveNotes = pack->hasManifestFile || pack->isInArchive;
    for (fs::path& path : listing.files)
        if (!path.empty()) addFile(path, canHaveNotes ? FileRole::LevelOrNote : FileRole::Level);
    return result;
}

// Limits the manifests of one archive together, since compression would let a small one take minutes to list.
class ManifestBudget {
public:
    static constexpr std::size_t maxBytes = 2 * level::maxManifestBytes;

    bool isSpentFor(const fs::path& directory) const {
        return spentBytes_ > maxBytes && io::findArchive(directory) == archive_;
    }

    void spendOn(const Pack& pack) {
        if (!pack.isInArchive || !pack.hasManifestFile) return;
        const std::optional<fs::path> archive = io::findArchive(pack.directory);
        if (std::exchange(archive_, archive) != archive) spentBytes_ = 0;
        spentBytes_ += io::readVirtualMetadata(pack.getManifestPath()).size;
    }

private:
    std::optional<fs::path> archive_;
    std::uintmax_t spentBytes_ = 0;
};

PackListing createOverBudgetListing(const Pack& pack) {
    const FileError error{
        pack.getManifestPath(),
        {},
        translate("the rest of this zip is not read, since its pack.txt files exceed {} MiB",
                  ManifestBudget::maxBytes >> 20U)};
    return {std::make_shared<const Pack>(Pack{.directory = pack.directory,
                                              .manifestError = error,
                                              .hasManifestFile = true,
                                              .isInArchive = true}),
            {}};
}

} // namespace

void walkPacks(const fs::path& directory, const std::function<bool(PackListing)>& onPack) {
    ManifestBudget budget;
    io::walkLevelDirectories(directory, [&](io::DirectoryListing& listing) {
        if (budget.isSpentFor(listing.directory)) return true;
        PackListing packListing = createPackListing(listing);
        budget.spendOn(*packListing.pack);
        if (budget.isSpentFor(listing.directory)) packListing = createOverBudgetListing(*packListing.pack);
        return (packListing.files.empty() && !packListing.pack->hasManifestFile) ||
               onPack(std::move(packListing));
    });
}

std::vector<PackListing> listPacks(const fs::path& directory) {
    std::vector<PackListing> listings;
    walkPacks(directory, [&](PackListing listing) {
        listings.push_back(std::move(listing));
        return true;
    });
    return listings;
}

PackListing listPack(const fs::path& directory) {
    io::DirectoryListing listing = io::listLevelDirectory(directory);
    return createPackListing(listing);
}

void readListedFiles(PackListing& listing) {
    readAllFiles(listing.files);
    std::erase_if(listing.files, [](const LevelFile& file) { return file.role == FileRole::Note; });
}

std::string getNameInPack(const fs::path& file, const fs::path& packDirectory) {
    return pathToUtf8(file.lexically_relative(packDirectory));
}

} // namespace tankcity::store
