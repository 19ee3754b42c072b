#pragma once

#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/wait_until.hpp"
#include "tankcity/io/zip_writer.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/ui/scenes/job.hpp"

// A pack titled Gift, and the ways to its screens. They use keys, so they work in any language.
namespace tankcity::test {

using LevelNames = std::vector<std::string>;

inline std::string createGiftManifest(std::string_view version) {
    return formatText("id: gift\ntitle: Gift\nauthor: Ada\nversion: {}\ndescription: For you.\n", version);
}

// Writes version 1 among the user's levels, and returns its directory.
inline std::filesystem::path writeGiftPack(AppDriver& game,
                                           const LevelNames& names = {"One", "Two", "Three"}) {
    for (int number = 1; const std::string& name : names)
        game.data.write(formatText("levels/gift/{}.txt", number++), createCorridorLevel(name));
    return game.data.write("levels/gift/pack.txt", createGiftManifest("1")).parent_path();
}

// Writes a zip of two levels, of which the first is named after `version`. `directory` is in the data
// directory.
inline std::filesystem::path writeGiftZip(AppDriver& game, std::string_view version,
                                          const std::filesystem::path& directory = "Downloads") {
    const std::vector<io::ZipEntry> entries{
        {"Gift/pack.txt", createGiftManifest(version)},
        {"Gift/1.txt", createCorridorLevel(formatText("Edition {}", version))},
        {"Gift/2.txt", createCorridorLevel("Last")}};
    return game.data.write(directory / formatText("gift {}.zip", version),
                           io::createZip(entries, "gift.zip"));
}

// From the title to the pack editor, with the cursor on its first command.
inline AppDriver& openGiftEditor(AppDriver& game, const LevelNames& names = {"One", "Two", "Three"}) {
    game.getApp().handleRequest(ui::ReturnToMenu{ui::BrowserLocation{writeGiftPack(game, names)}});
    return game.runTicks(1).confirm().sendAction(input::UiAction::Last).confirm();
}

// In the order of the pack editor's buttons.
enum class PackCommand : std::uint8_t {
    NewLevel,
    AddLevels,
    Properties,
    Skin,
    TestAll,
    Sort,
    Export,
    Undo,
    DeletedItems,
    Delete
};

inline AppDriver& runPackCommand(AppDriver& game, PackCommand command) {
    game.sendAction(input::UiAction::Right).sendAction(input::UiAction::First);
    for (int index = 0; index < static_cast<int>(command); ++index) game.sendAction(input::UiAction::Down);
    return game.sendAction(input::UiAction::Confirm);
}

// Answers a text prompt, and runs the tick in which the scene below it reacts.
inline AppDriver& enterText(AppDriver& game, std::string_view text) {
    return game.typeText(text).sendAction(input::UiAction::Confirm).runTicks(1);
}

// Runs ticks until the top scene is not that of an export, a copy or an installation.
inline AppDriver& waitForJob(AppDriver& game) {
    const auto isJobRunning = [&] {
        return dynamic_cast<const ui::JobScene*>(&game.getApp().getTopScene()) != nullptr;
    };
    waitUntil([&] {
        if (isJobRunning()) game.runTicks(1);
        return !isJobRunning();
    });
    return game;
}

// Returns the names of the valid levels at `path`, in the order of play.
inline LevelNames readValidLevelNames(const std::filesystem::path& path) {
    LevelNames names;
    for (const store::LevelFile& file : store::readLevelFiles(path))
        if (file.level) names.push_back(file.level->name);
    return names;
}

// Returns a grid in another game's format, which needs a legend.
inline std::string createDigitGrid() {
    std::string text;
    for (int row = 0; row < 13; ++row) text += "0,1,0,2,0,0,3,0,0,2,0,1,0\n";
    return text;
}

} // namespace tankcity::test
