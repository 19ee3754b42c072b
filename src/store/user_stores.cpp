#include "tankcity/store/user_stores.hpp"

#include "tankcity/io/atomic_write.hpp"

namespace tankcity::store {

UserStores::UserStores(GamePaths gamePaths, const SettingsStore::LoadCallback& onSettingsLoaded)
    : paths(std::move(gamePaths)), settings(paths, queue, onSettingsLoaded) {
    queue.enqueue({"cleanup", io::cleanupErrorHeading,
                   [directory = paths.data] { io::removeStaleTempFiles(directory); },
                   io::RetryPolicy::Never});
}

void UserStores::flush() {
    settings.save();
    queue.retryFailedTasks();
    queue.waitUntilIdle();
}

} // namespace tankcity::store
