#pragma once

#include "tankcity/store/pack.hpp"

namespace tankcity::store {

// How an archive relates to the user's packs.
enum class InstallStatus : std::uint8_t {
    NotInstalled,
    Installed, // it is itself among the levels, or has the content of an installed archive
    NewerThanInstalled,
    SameVersion, // as an installed pack whose content may differ
    OlderThanInstalled,
};

struct InstallPlan {
    std::filesystem::path archiveFile;
    Pack pack;
    std::size_t levelCount = 0;
    InstallStatus status = InstallStatus::NotInstalled;
    std::optional<Pack> installedPack{}; // absent exactly if the status is NotInstalled
};

// Changes nothing. Throws FileError if the archive is invalid, or has no valid level.
InstallPlan planInstall(const std::filesystem::path& archiveFile, const GamePaths& paths);

// Copies the archive into the user's levels, and returns its pack's directory there. An installed version
// goes to the trash, and the new one takes its path, so saved games go on in it. Throws FileError.
std::filesystem::path installPack(const InstallPlan& plan, const GamePaths& paths);

// Returns a plan for each archive among `packs` that is a newer version of another of them. installPack()
// then leaves only the newer.
std::vector<InstallPlan> findUpdates(const std::vector<PackPtr>& packs, const GamePaths& paths);

} // namespace tankcity::store
