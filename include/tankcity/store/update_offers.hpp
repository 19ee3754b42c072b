#pragma once

#include "tankcity/store/pack_install.hpp"

// The updates that the level list has offered: offered-updates.txt (docs/saved-files.md).
namespace tankcity::store {

bool wasUpdateOffered(const InstallPlan& plan, const GamePaths& paths);

// Returns false if the file cannot be written.
bool tryRecordUpdateOffer(const InstallPlan& plan, const GamePaths& paths);

} // namespace tankcity::store
