#pragma once

#include "support/temp_directory.hpp"
#include "tankcity/store/user_stores.hpp"

namespace tankcity::test {

// Empty directories for the shipped levels and for the user's data.
struct TestPaths {
    TempDirectory game;
    TempDirectory data;
    store::GamePaths paths{game.getPath(), data.getPath()};

    std::string readDataFile(const std::string& name) const {
        return io::readFile(data.getPath() / name, 1 << 20);
    }
};

// Waits for the queue, and returns every pending error, one on each line.
inline std::string pollErrors(store::UserStores& stores) {
    stores.queue.waitUntilIdle();
    std::string lines;
    while (const std::optional<io::StorageError> error = stores.queue.pollError())
        lines += std::string{error->heading} + ": " + error->text + '\n';
    return lines;
}

// Returns the readable ones, newest first.
inline std::vector<store::SaveGamePtr> loadSaveGames(store::UserStores& stores) {
    std::vector<store::SaveGamePtr> saveGames;
    for (const match::SessionId id : stores.saves.listIds())
        if (store::SaveGamePtr saveGame = stores.saves.load(id)) saveGames.push_back(std::move(saveGame));
    return saveGames;
}

} // namespace tankcity::test
