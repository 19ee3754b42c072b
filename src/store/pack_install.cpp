#include "tankcity/store/pack_install.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/io/zip_limits.hpp"
#include "tankcity/level/level_order.hpp"
#include "tankcity/level/pack_version.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_files.hpp"
#include "tankcity/store/trash.hpp"

#include <algorithm>
#include <expected>
#include <map>
#include <set>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

// Returns what all versions of a pack share, or "" if nothing identifies it.
std::string getPackIdentity(const Pack& pack) {
    const level::PackManifest& manifest = pack.manifest;
    if (!manifest.id.empty()) return "id\n" + level::foldText(manifest.id);
    return manifest.title.empty()
               ? ""
               : "title\n" + level::foldText(manifest.title) + '\n' + level::foldText(manifest.author);
}

// Returns the file or directory that holds `pack`.
fs::path getPackContainer(const Pack& pack) {
    return io::findArchive(pack.directory).value_or(pack.directory);
}

bool isSameFile(const fs::path& left, const fs::path& right) {
    std::error_code error;
    return fs::equivalent(left, right, error);
}

bool isReplaceable(const Pack& pack, const GamePaths& paths) {
    return pack.directory != paths.gameLevels && pack.directory != paths.getUserLevelDirectory() &&
           (pack.isInArchive || isEditableDirectory(pack.directory, paths));
}

bool hasSameContent(const fs::path& left, const fs::path& right) {
    return io::readFileMetadata(left).size == io::readFileMetadata(right).size &&
           io::readFile(left, io::maxZipBytes) == io::readFile(right, io::maxZipBytes);
}

bool isOlderVersion(const Pack& left, const Pack& right) {
    return level::compareVersions(left.manifest.version, right.manifest.version) < 0;
}

// Counts all but the notes. To stay quick, it reads only the first files of a large pack. Returns the first
// error if none is a valid level.
std::expected<std::size_t, std::optional<FileError>> countLevels(PackListing listing) {
    constexpr std::size_t maxReadCount = 200;
    std::optional<FileError> firstError;
    bool hasLevel = false;
    std::size_t levelCount = 0;
    for (LevelFile& file : listing.files) {
        if (!hasLevel || (file.role == FileRole::LevelOrNote && levelCount < maxReadCount)) file.read();
        if (file.role == FileRole::Note) continue;
        ++levelCount;
        hasLevel |= file.level != nullptr;
        if (!firstError) firstError = file.error;
    }
    if (!hasLevel) return std::unexpected{firstError};
    return levelCount;
}

// Returns the first pack of the archive that has a valid level, without an installed pack.
InstallPlan inspectArchive(const fs::path& archiveFile) {
    std::optional<InstallPlan> plan;
    std::optional<FileError> firstError;
    walkPacks(archiveFile, [&](const PackListing& listing) {
        const auto levelCount = countLevels(listing);
        if (levelCount)
            plan = InstallPlan{archiveFile, *listing.pack, *levelCount};
        else if (!firstError)
            firstError = levelCount.error();
        return !plan;
    });
    if (!plan)
        throw FileError{firstError.value_or(FileError{archiveFile, {}, translate("this zip has no levels")})};
    return *plan;
}

// Returns the titles of the packs with a valid level that are in `container`, other than `pack` and other
// archives.
std::set<std::string> listOtherTitles(const fs::path& container, const Pack& pack) {
    std::set<std::string> titles;
    for (const PackListing& listing : listPacks(container))
        if (listing.pack->directory != pack.directory &&
            getPackIdentity(*listing.pack) != getPackIdentity(pack) && countLevels(listing))
            titles.insert(listing.pack->getTitle());
    return titles;
}

// An installed pack goes with all that holds it, so `newPack` must bring each other pack that is there.
bool canReplace(const Pack& installedPack, const Pack& newPack) {
    const std::set<std::string> installedTitles =
        listOtherTitles(getPackContainer(installedPack), installedPack);
    return installedTitles.empty() ||
           std::ranges::includes(
               listOtherTitles(installedPack.isInArchive ? getPackContainer(newPack) : newPack.directory,
                               newPack),
               installedTitles);
}

void copyArchive(const InstallPlan& plan, const fs::path& target) {
    io::writeFileAtomically(target, io::readFile(plan.archiveFile, io::maxZipBytes));
}

// `archiveCopy` is a copy of the plan's archive.
fs::path getDirectoryInCopy(const InstallPlan& plan, const fs::path& archiveCopy) {
    return plan.pack.directory == plan.archiveFile
               ? archiveCopy
               : archiveCopy / plan.pack.directory.lexically_relative(plan.archiveFile);
}

// The new version is complete before the old one is moved, since its archive may be inside that.
void replacePack(const InstallPlan& plan, const Pack& installedPack) {
    const fs::path target = getPackContainer(installedPack);
    const fs::path newVersion = makeTemporaryPath(target.parent_path());
    try {
        if (installedPack.isInArchive)
            copyArchive(plan, newVersion);
        else if (copyPackFiles(plan.pack.directory, newVersion) == 0)
            throw FileError{plan.archiveFile, {}, translate("this zip is gone, or no longer has levels")};
        replaceAndTrash(newVersion, target);
    } catch (const FileError&) {
        std::error_code ignored;
        fs::remove_all(newVersion, ignored);
        throw;
    }
}

} // namespace

InstallPlan planInstall(const fs::path& archiveFile, const GamePaths& paths) {
    InstallPlan plan = inspectArchive(archiveFile);
    const std::string identity = getPackIdentity(plan.pack);
    std::optional<Pack> identicalPack;
    for (const fs::path& root : {paths.getUserLevelDirectory(), paths.gameLevels})
        for (const auto& [pack, files] : listPacks(root)) {
            if (!isReplaceable(*pack, paths)) continue;
            const fs::path container = getPackContainer(*pack);
            if (pack->isInArchive &&
                (isSameFile(container, archiveFile) || hasSameContent(container, archiveFile))) {
                if (!identicalPack) identicalPack = *pack;
            } else if (!identity.empty() && getPackIdentity(*pack) == identity &&
                       (!plan.installedPack || isOlderVersion(*plan.installedPack, *pack)) &&
                       canReplace(*pack, plan.pack)) {
                plan.installedPack = *pack;
            }
        }

    if (plan.installedPack && isOlderVersion(*plan.installedPack, plan.pack)) {
        plan.status = InstallStatus::NewerThanInstalled;
    } else if (identicalPack) {
        plan.status = InstallStatus::Installed;
        plan.installedPack = identicalPack;
    } else if (plan.installedPack) {
        plan.status = isOlderVersion(plan.pack, *plan.installedPack) ? InstallStatus::OlderThanInstalled
                                                                     : InstallStatus::SameVersion;
    }
    return plan;
}

fs::path installPack(const InstallPlan& plan, const GamePaths& paths) {
    if (!plan.installedPack) {
        io::createDirectories(paths.getUserLevelDirectory());
        const fs::path target =
            findUnusedPath(paths.getUserLevelDirectory(), makeFileStem(plan.pack.getTitle()), ".zip");
        copyArchive(plan, target);
        return getDirectoryInCopy(plan, target);
    }
    if (plan.status == InstallStatus::Installed) return plan.installedPack->directory;

    const fs::path target = getPackContainer(*plan.installedPack);
    replacePack(plan, *plan.installedPack);
    if (findDepthInLevels(plan.archiveFile, paths) && io::pathExists(plan.archiveFile))
        moveToTrash(plan.archiveFile);
    return plan.installedPack->isInArchive ? getDirectoryInCopy(plan, target) : target;
}

std::vector<InstallPlan> findUpdates(const std::vector<PackPtr>& packs, const GamePaths& paths) {
    std::map<std::string, std::vector<PackPtr>> versionsByIdentity;
    for (const PackPtr& pack : packs)
        if (std::string identity = getPackIdentity(*pack); !identity.empty() && isReplaceable(*pack, paths))
            versionsByIdentity[std::move(identity)].push_back(pack);

    std::vector<InstallPlan> plans;
    for (const auto& [identity, versions] : versionsByIdentity) {
        const auto [oldest, newest] =
            std::ranges::minmax(versions, [](const PackPtr& left, const PackPtr& right) {
                return isOlderVersion(*left, *right);
            });
        const fs::path archiveFile = getPackContainer(*newest);
        if (!newest->isInArchive || !isOlderVersion(*oldest, *newest) ||
            archiveFile == getPackContainer(*oldest))
            continue;
        if (const auto levelCount = countLevels(listPack(newest->directory));
            levelCount && canReplace(*oldest, *newest))
            plans.push_back({archiveFile, *newest, *levelCount, InstallStatus::NewerThanInstalled, *oldest});
    }
    return plans;
}

} // namespace tankcity::store
