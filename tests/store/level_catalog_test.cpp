#include "support/string_utils.hpp"
#include "support/temp_directory.hpp"
#include "support/wait_until.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/store/level_catalog.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

namespace {

using Names = std::vector<std::string>;

Names listRelativePaths(const LevelCatalog& catalog, const TempDirectory& directory) {
    Names names;
    for (const auto& file : catalog.getFiles())
        names.push_back(file.getPath().lexically_relative(directory.getPath()).generic_string());
    return names;
}

std::string getLoadError(const fs::path& file) {
    try {
        store::loadLevel(file);
    } catch (const FileError& error) {
        return replaceAll(error.what(), formatPath(file), "FILE");
    }
    return "no error";
}

} // namespace

TEST_CASE("a catalog lists its files in natural order, and then its packs") {
    TempDirectory directory;
    const Names names{"2", "10", "a9.txt", "A010.lvl", "z", "pack 2/1", "pack 2/more/1", "pack 10/1"};
    for (const std::string& name : names) directory.write(name, createEmptyRows(26));
    LevelCatalog catalog{{directory.getPath()}};
    CHECK(listRelativePaths(catalog, directory) == names);
    REQUIRE(catalog.getPacks().size() == 3);
    CHECK(catalog.findPack(4) == nullptr);
    CHECK(catalog.findPack(5)->name == "pack 2");
    CHECK(catalog.findPack(7)->name == "pack 10");
}

TEST_CASE("notes, hidden files, backups and images are ignored, and nothing else") {
    TempDirectory directory;
    for (const char* name : {".hidden", ".git/config", "README", "readme.txt", "LICENSE", "notes.MD",
                             "a.txt~", "a.bak", "#a#", "a.PNG", "a.docx"})
        directory.write(name, "?");
    CHECK(listRelativePaths(LevelCatalog{{directory.getPath()}}, directory) == Names{"a.docx"});
}

#ifndef _WIN32 // libstdc++ has no symbolic links there
TEST_CASE("an invalid file is listed with its error, and the others are still read") {
    TempDirectory directory;
    directory.write("a", createEmptyRows(3));
    fs::create_symlink("nowhere", directory.getPath() / "b");
    fs::create_symlink("/dev/null", directory.getPath() / "c");
    fs::create_directory_symlink(".", directory.getPath() / "cycle");
    directory.write("d", createEmptyRows(26));
    LevelCatalog catalog{{directory.getPath()}};
    REQUIRE(listRelativePaths(catalog, directory) == Names{"a", "b", "c", "d"});
    CHECK(catalog.readFile(0).error.value().getMessage().starts_with("too few rows"));
    CHECK(catalog.readFile(1).error.value().getMessage().starts_with("cannot read it"));
    CHECK(catalog.readFile(2).error.value().getMessage() == "this is not an ordinary file");
    CHECK(catalog.readFile(3).level->name == "d");
}
#endif

TEST_CASE("a refresh detects files that are added, changed and removed") {
    TempDirectory directory;
    LevelCatalog catalog{{directory.getPath() / "levels"}};
    const auto waitForChange = [&] { waitUntil([&] { return catalog.refresh(); }); };
    CHECK_FALSE(catalog.refresh());
    const fs::path file = directory.write("levels/a", createEmptyRows(26));
    waitForChange();
    const sim::LevelPtr first = catalog.readFile(0).level;
    directory.write("levels/b", createEmptyRows(26));
    waitUntil([&] { return catalog.refresh() && catalog.getFiles().size() == 2; });
    CHECK(catalog.getFiles()[0].level == first); // it was not read again
    directory.write("levels/a", "name: New\n" + createEmptyRows(26));
    waitForChange();
    CHECK(catalog.readFile(0).level->name == "New");
    fs::remove(file);
    waitUntil([&] { return catalog.refresh() && catalog.getFiles().size() == 1; });
    CHECK(catalog.readFile(0).level->name == "b");
}

TEST_CASE("errors are in a compiler's format, and the limit is exactly 1 MiB") {
    TempDirectory directory;
    CHECK(getLoadError(directory.write("{} %s", "pace: 0\n" + createEmptyRows(26))) ==
          "FILE:1:7: error: pace must be from 1 to 35, not '0'");
    CHECK(getLoadError(directory.getPath()).starts_with("FILE: error: cannot read it"));
    std::string text = createEmptyRows(26);
    text.resize(level::maxLevelBytes, '\n');
    CHECK(getLoadError(directory.write("a", text)) == "no error");
    CHECK(getLoadError(directory.write("a", text + '\n')) ==
          "FILE: error: the file is too large (the limit is 1 MiB)");
}

TEST_CASE("a search finds all its words in a name, an author, a file's name or a pack, in any letter case") {
    TempDirectory directory;
    directory.write("a.txt", "name: Ёлки у Реки\nauthor: JÖRG\n" + createEmptyRows(26));
    directory.write("rivers/Ford.txt", "name: 100% wet\n" + createEmptyRows(26));
    directory.write("rivers/invalid", "");
    LevelCatalog catalog{{directory.getPath()}};
    while (catalog.loadNextBatch()) continue;
    using Indices = std::vector<std::size_t>;
    CHECK(catalog.search("реки ёлки") == Indices{0});
    CHECK(catalog.search("jörg") == Indices{0});
    CHECK(catalog.search("RIVERS") == Indices{1, 2});
    CHECK(catalog.search("ford 0%") == Indices{1});
    CHECK(catalog.search("ford jörg").empty());
}

TEST_CASE("a directory that is to be played is read no further than its first pack") {
    TempDirectory directory;
    for (const char* name : {"notes", "b/invalid", "c/invalid"}) directory.write(name, "?");
    for (const char* name : {"b/1", "b/more/1", "c/1"}) directory.write(name, createEmptyRows(26));
    const std::vector<LevelFile> files = readLevelFiles(directory.getPath(), ScanDepth::UntilFirstPack);
    CHECK(files.size() == 3);
    CHECK(selectFirstPack(files).at(0).getPath() == directory.getPath() / "b" / "1");
    CHECK(readLevelFiles(directory.getPath()).size() == 6);
}
