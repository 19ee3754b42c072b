#pragma once

#include "benchmark/window_driver.hpp"

namespace tankcity::test {

// The sizes of a user's files.
struct MenuWorkload {
    std::string_view name;
    int packLevelCount; // of the largest pack, of which the first 1,000 levels have a record
    int fileCount;      // of saved games and of replays; a tenth as many other packs have 20 levels each
    int stageMinutes;   // of the longest saved stage
    int fieldSide;      // of that stage, and of the level in the editor
    bool hasSkinSounds; // the skin replaces every sound, as well as every sprite
};

inline constexpr std::array menuWorkloads{MenuWorkload{"usual", 100, 50, 3, 26, false},
                                          MenuWorkload{"large", 1'000, 500, 30, 64, true},
                                          MenuWorkload{"extreme", 10'000, 500, 119, 64, true}};

// Writes the packs, records, saved games and replays. Returns the directory of the largest pack.
std::filesystem::path writeUserFiles(WindowDriver& game, const MenuWorkload& workload, Seed seed);

void writeFullSkin(WindowDriver& game, const MenuWorkload& workload);

// Returns random terrain, with a steel wall between the enemies and the players.
std::string generateWalledLevel(int fieldSide, Seed seed);

// Saves a stage of two players, who destroy their base after workload.stageMinutes.
match::SessionId saveLongGame(WindowDriver& game, const MenuWorkload& workload, Seed seed);

// Returns `session` after a win of its stage.
match::StageCompletion winCurrentStage(const match::GameSession& session);

// Prints the times of every menu, save and load.
void reportMenus(const MenuWorkload& workload, Seed seed);

} // namespace tankcity::test
