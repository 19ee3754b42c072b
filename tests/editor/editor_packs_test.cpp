#include "editor/editor_driver.hpp"
#include "support/catch.hpp"
#include "support/pack_archives.hpp"
#include "support/test_paths.hpp"
#include "tankcity/editor/level_document.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/store/pack_export.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::GamepadButton;
using input::UiAction;
using ui::editor::LevelDocument;
using ui::editor::SaveOutcome;
namespace fs = std::filesystem;

namespace {

std::vector<std::string> listPackLevelNames(const fs::path& directory) {
    std::vector<std::string> names;
    for (const store::LevelFile& file : store::readLevelFiles(directory))
        names.push_back(requireNonNull(file.level).name);
    return names;
}

fs::path createPackWithLevel(const store::GamePaths& paths) {
    fs::path directory = store::createPack(paths, "Rivers", "Ada");
    store::addLevel(directory, "Zulu", "name: Zulu\n" + createEmptyRows(26));
    return directory;
}

AppDriver& openPackPicker(AppDriver& editor) {
    return editor.escape().clickText("SAVE INTO A PACK").runTicks(2);
}

} // namespace

TEST_CASE("a new level of a pack is saved as its last level, also after an autosave") {
    TestPaths directories;
    const fs::path directory = createPackWithLevel(directories.paths);
    const LevelDocument original{ui::editor::NewLevelOptions{directory, "Ada"}};
    LevelDocument document{store::readEditorAutosave(store::writeEditorAutosave(original.createAutosave()))};
    CHECK(document.getPackTitle() == "Rivers");
    document.save(directories.paths);
    document.save(directories.paths);
    CHECK(listPackLevelNames(directory) == std::vector<std::string>{"Zulu", original.getLevel().name});
}

TEST_CASE("a level that is saved as a new one stays in its pack, but not in any other directory") {
    TestPaths directories;
    const auto [name, isPack] = GENERATE(table<std::string, bool>({{"levels/plain/a.txt", true},
                                                                   {"work/a.txt", true},
                                                                   {"work/levels/a.txt", true},
                                                                   {"downloads/a.txt", false}}));
    directories.data.write("work/pack.txt", "title: Work\n");
    const fs::path file = directories.data.write(name, createEmptyRows(26));
    LevelDocument document{file, directories.paths};
    document.saveAsNew(directories.paths);
    CHECK(document.getFile() != file);
    CHECK(store::findPackDirectory(document.getFile().value()) ==
          (isPack ? store::findPackDirectory(file) : directories.paths.getUserLevelDirectory()));
}

TEST_CASE("a level from a zip or from a share code is saved as a copy") {
    TestPaths directories;
    const fs::path directory = createPackWithLevel(directories.paths);
    const bool isZip = GENERATE(false, true);
    const std::string bytes = isZip ? archiveDirectory(directory).bytes
                                    : level::encodeShareCode(*store::loadLevel(directory / "zulu.txt"));
    const std::string name = isZip ? "levels/r.zip" : "levels/code.txt";
    const fs::path file = directories.data.write(name, bytes);
    LevelDocument document{isZip ? file / "zulu.txt" : file, directories.paths};
    document.checkSavedCopy();
    CHECK(document.isSaved());
    CHECK(document.save(directories.paths) == SaveOutcome::SavedAsCopy);
    CHECK(document.getFile() == directories.paths.getUserLevelDirectory() / "zulu.txt");
    CHECK(directories.readDataFile(name) == bytes);
    if (isZip) CHECK_THROWS_AS(LevelDocument(file / "missing.txt", directories.paths), FileError);
}

TEST_CASE("a level that needs its pack's legend is saved in place, in that legend") {
    TestPaths directories;
    directories.data.write("levels/digits/pack.txt", "legend: 0=ground, 7=brick, 8=steel\n");
    const std::string text = "7" + replaceAll(createEmptyRows(26), ".", "0").substr(1);
    LevelDocument document{directories.data.write("levels/digits/a.txt", text), directories.paths};
    Level level = document.getLevel();
    level.map[{3, 0}] = Tile{Terrain::Steel};
    document.applyChange(level);
    CHECK(document.save(directories.paths) == SaveOutcome::Saved);
    CHECK(directories.readDataFile("levels/digits/a.txt") == "7008" + text.substr(4));
}

TEST_CASE("the editor saves a copy into an existing pack, and new levels follow it there") {
    EditorDriver editor;
    const fs::path directory = createPackWithLevel(editor.getStores().paths);
    openPackPicker(editor).sendAction(UiAction::Down).sendAction(UiAction::Confirm).runTicks(1);
    CHECK(editor.readFileText() == createEmptyRows(26));
    CHECK(editor.tapKey("n", withControl).escape().containsText("Saves as the last level of Rivers"));
    editor.escape().tapKey("s", withControl);
    CHECK(listPackLevelNames(directory) ==
          std::vector<std::string>{"Zulu", "mine", std::string{ui::editor::defaultLevelName}});
}

TEST_CASE("the editor saves into a new pack, whose title is entered with any device") {
    EditorDriver editor;
    editor.getSettings().authorName = "Ada";
    editor.connectGamepads(1);
    openPackPicker(editor).sendAction(UiAction::Confirm);
    SECTION("the keyboard, which cannot enter an empty title") {
        CHECK(editor.tapKey("delete").sendAction(UiAction::Confirm).containsText("This cannot be empty."));
        editor.typeText("Mz ").sendAction(UiAction::Confirm);
    }
    SECTION("the mouse") {
        editor.clickText("shift").clickText("M").clickText("shift").clickText("z").clickText("OK");
    }
    SECTION("a gamepad") {
        using enum GamepadButton;
        for (const GamepadButton button : {Down, LeftShoulder, A, A, X, LeftShoulder, Down, A, Y})
            editor.tapButton(button);
    }
    const std::vector<store::Pack> packs = store::listEditablePacks(editor.runTicks(1).getStores().paths);
    REQUIRE(packs.size() == 1);
    CHECK(packs[0].manifest.title == "Mz");
    CHECK(packs[0].manifest.author == "Ada");
    CHECK(listPackLevelNames(packs[0].directory) == std::vector<std::string>{"mine"});
}
