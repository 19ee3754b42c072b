#include "support/operating_system.hpp"
#include "support/string_utils.hpp"
#include "support/test_paths.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/editor/level_document.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/store/level_file.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::ui::editor;
using namespace tankcity::test;

namespace fs = std::filesystem;

namespace {

std::string readWholeFile(const fs::path& file) {
    return io::readFile(file, 1 << 20);
}

void renameLevel(LevelDocument& document, const std::string& name) {
    Level level = document.getLevel();
    level.name = name;
    document.applyChange(level);
}

} // namespace

TEST_CASE("a built-in stage or another clone's file is saved as a new level, and is not modified") {
    TestPaths directories;
    const std::string packName = GENERATE("", "campaign", "story");
    const fs::path file = !packName.empty()
                              ? directories.game.write(packName + "/ford.txt", createEmptyRows(26))
                              : directories.data.write("levels/ford.json", R"({"terrain": {}})");
    const std::string originalText = readWholeFile(file);
    directories.data.write("levels/ford.txt", "someone else's");
    LevelDocument document{file, directories.paths};
    document.save(directories.paths);
    renameLevel(document, "Again");
    document.save(directories.paths);
    CHECK(document.getFile() == directories.data.getPath() / "levels" / "ford-2.txt");
    CHECK(loadLevel(directories.data.getPath() / "levels" / "ford-2.txt")->name == "Again");
    CHECK(readWholeFile(file) == originalText);
    CHECK(readWholeFile(directories.data.getPath() / "levels" / "ford.txt") == "someone else's");
}

TEST_CASE("a file that is saved in place keeps its permissions, and an external change is detected") {
    TestPaths directories;
    const fs::path file = directories.data.getPath() / "a.txt";
    LevelDocument document{file, directories.paths};
    CHECK_FALSE(document.hasChangedOnDisk());
    document.save(directories.paths);
    constexpr fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, ownerOnly);
    renameLevel(document, "B");
    document.save(directories.paths);
    if (!isWindows) CHECK(fs::status(file).permissions() == ownerOnly);
    CHECK_FALSE(document.hasChangedOnDisk());
    directories.data.write("a.txt", replaceAll(readWholeFile(file), "B", "C"));
    CHECK(document.hasChangedOnDisk());
}

TEST_CASE("a grid of blocks is saved in place until it needs a single cell, and then as a new file") {
    TestPaths directories;
    const fs::path file = directories.data.write("ford.txt", createEmptyRows(13, 13));
    LevelDocument document{file, directories.paths};
    Level level = document.getLevel();
    level.map.fill(Cell{2, 0}.getBlockRect(), Terrain::Steel);
    document.applyChange(level);
    CHECK(document.save(directories.paths) == SaveOutcome::Saved);
    const std::string expected = ".@" + createEmptyRows(13, 13).substr(2);
    CHECK(readWholeFile(file) == expected);

    level.map[{5, 5}] = Tile{Terrain::Ice};
    document.applyChange(level);
    CHECK(document.save(directories.paths) == SaveOutcome::SavedInStandardForm);
    CHECK(readWholeFile(file) == expected);
    CHECK(*loadLevel(directories.data.getPath() / "levels" / "ford.txt") == level);
}

#ifndef _WIN32 // its file names are always Unicode
TEST_CASE("an autosave keeps a path and a file text that are not UTF-8") {
    TestPaths directories;
    const fs::path file = directories.data.write("gu\xE9.txt", "// caf\xE9\n" + createEmptyRows(26));
    LevelDocument document{file, directories.paths};
    renameLevel(document, "Ford");
    LevelDocument recovered{store::readEditorAutosave(store::writeEditorAutosave(document.createAutosave()))};
    CHECK(recovered.getFile() == file);
    CHECK_FALSE(recovered.hasChangedOnDisk());
    recovered.save(directories.paths);
    CHECK(readWholeFile(file) == "// caf\xE9\nname: Ford\n" + createEmptyRows(26));
}
#endif

TEST_CASE("an autosave of version 3 opens with every field") {
    const std::string bytes = readWholeFile(fs::path{TANKCITY_CHECKOUT} / "tests" / "stored" / "3" /
                                            "drafts" / "draft-000000000003.json");
    const store::EditorAutosave autosave = store::readEditorAutosave(bytes);
    CHECK(autosave.sourceFile.value().file == pathFromUtf8("levels/gu\xE9.txt"));
    CHECK(autosave.sourceFile.value().text == "// caf\xE9\n" + createEmptyRows(13, 13));
    CHECK(autosave.level.name == "The Moat");
    CHECK_THROWS_WITH(store::readEditorAutosave(replaceAll(bytes, "\"fileHex\":\"", "\"fileHex\":\"zz")),
                      "/fileHex is \"zz6c6576656c732f6775e92e747874\", expected pairs of hexadecimal digits");
}

TEST_CASE("an autosave opens even if its file's text is no longer a valid level") {
    TestPaths directories;
    const std::string text = "naem,Ford\n" + createEmptyRows(26);
    const fs::path file = directories.data.write("ford.csv", text);
    const store::EditorAutosave autosave{0, createBlankLevel(), {{file, text}}};
    LevelDocument recovered{store::readEditorAutosave(store::writeEditorAutosave(autosave))};
    CHECK(recovered.save(directories.paths) == SaveOutcome::SavedInStandardForm);
    CHECK(readWholeFile(file) == text);
}

TEST_CASE("a reader's warnings are among a level file's diagnostics") {
    TestPaths directories;
    const std::vector<LevelFile> files =
        readLevelFiles(directories.data.write("a.txt", "name: Gu\xE9\n" + createEmptyRows(26)));
    CHECK(contains(files.at(0).formatDiagnostics(),
                   "a.txt: warning: the base at row 25, column 13 has no wall"));
    CHECK(contains(files.at(0).formatDiagnostics(), "a.txt: warning: the name has bytes that are not UTF-8"));
}
