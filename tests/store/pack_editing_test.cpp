#include "store/pack_fixtures.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/storage_faults.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/store/pack_scan.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

TEST_CASE("a file stem has only letters, digits and dashes, and no reserved name") {
    CHECK(makeFileStem("../../.bashrc") == "bashrc");
    CHECK(makeFileStem("100% {Брод} $(x)/\\") == "100-брод-x");
    CHECK(makeFileStem("...") == "level");
    CHECK(makeFileStem(std::string(999, 'a')).size() == 40);
    for (const std::string name : {"readme", "pack", "skin", "nul", "com1"})
        CHECK(makeFileStem(name) == "level-" + name);
}

TEST_CASE("a pack's levels can be added, ordered, copied, renamed, deleted and restored") {
    const TestPaths directories;
    const fs::path pack = createPack(directories.paths, "../Moats", "Zoë");
    CHECK(pack == directories.paths.getUserLevelDirectory() / "moats");
    CHECK(readPack(pack).getTitle() == "../Moats");
    const fs::path otherPack = createPack(directories.paths, "../Moats", "");
    CHECK(readPack(otherPack).manifest.id != readPack(pack).manifest.id);
    CHECK(listEditablePacks(directories.paths).size() == 2);

    const fs::path first = addLevel(pack, "z", "// a comment\n" + createNamedLevel("z"));
    const fs::path second = addLevel(pack, "Pack", createNamedLevel("Pack"));
    const fs::path third = addLevel(pack, "z", createNamedLevel("a"));
    CHECK(readLevelNames(pack) == NameList{"z", "Pack", "a"});

    setLevelOrder(pack, {third, first});
    CHECK(readLevelNames(pack) == NameList{"a", "z", "Pack"});

    copyLevel({{third}}, pack, "7");
    CHECK(readLevelNames(pack) == NameList{"a", "7", "z", "Pack"});

    renameLevel({{first}}, "Zed, \"the\" last");
    CHECK(loadLevel(first)->name == "Zed, \"the\" last");
    CHECK(io::readFile(first, level::maxLevelBytes).starts_with("// a comment"));

    CHECK(io::readFile(copyLevel({{first}}, otherPack, ""), level::maxLevelBytes) ==
          io::readFile(first, level::maxLevelBytes));

    deleteLevel(first);
    deleteLevel(second);
    CHECK(readLevelNames(pack) == NameList{"a", "7"});
    CHECK(listPack(pack).pack->warnings.empty());
    addLevel(pack, "z", createNamedLevel("new"));
    for (const TrashEntry& entry : listTrash(pack)) restoreLevel(entry);
    CHECK(readLevelNames(pack) == NameList{"a", "7", "Zed, \"the\" last", "Pack", "new"});
    CHECK(listTrash(pack).empty());
}

TEST_CASE("renaming or copying a level changes only its name, whatever its format") {
    sim::Level chipped = createLevel("###");
    chipped.map[Cell{0, 0}] = chipped.map[Cell{0, 0}].without(1);
    const std::string text =
        GENERATE_REF(values<std::string>({createEmptyRows(26), level::encodeShareCode(chipped)}));
    TempDirectory directory;
    const fs::path file = directory.write("3.txt", text);
    sim::Level expected = *loadLevel(file);
    expected.name = "Other";

    CHECK(*loadLevel(copyLevel({{file}}, directory.getPath(), "Other")) == expected);
    renameLevel({{file}}, "Other");
    CHECK(*loadLevel(file) == expected);
}

TEST_CASE("a change to a pack is rolled back if its manifest cannot be written") {
    TempDirectory directory;
    const fs::path level = directory.write("a.txt", createNamedLevel("a"));
    directory.write("pack.txt", "title: Full");
    const TrashEntry deleted = deleteLevel(directory.write("b.txt", createNamedLevel("b")));
    directory.write("c.txt", createNamedLevel("c"));
    const std::string keys = "title: Full\n//";
    directory.write("pack.txt", keys + std::string(level::maxManifestBytes - keys.size(), '/'));

    CHECK_THROWS_AS(addLevel(directory.getPath(), "d", createNamedLevel("d")), FileError);
    CHECK_THROWS_AS(deleteLevel(level), FileError);
    CHECK_THROWS_AS(restoreLevel(deleted), FileError);
    CHECK(readLevelNames(directory.getPath()) == NameList{"a", "c"});
    CHECK(listTrash(directory.getPath()).size() == 1);
}

TEST_CASE("a new pack or a copy leaves no directory if its manifest cannot be written") {
    const TestPaths directories;
    TempDirectory source;
    source.write("a.txt", createNamedLevel("a"));
    const std::string keys = "title: Full\n//";
    source.write("pack.txt", keys + std::string(level::maxManifestBytes - keys.size(), '/'));
    CHECK_THROWS_AS(copyPack(source.getPath(), directories.paths, "Copy"), FileError);
    const auto createOnFullDisk = [&] {
        const FullDisk fullDisk;
        createPack(directories.paths, "Moats", "");
    };
    CHECK_THROWS_AS(createOnFullDisk(), FileError);
    CHECK(fs::is_empty(directories.paths.getUserLevelDirectory()));
}

TEST_CASE("a manifest is never written over a level, or over one that is invalid") {
    TempDirectory directory;
    const std::string text = GENERATE(values<std::string>({createNamedLevel("Pack"), "id: a\nid: b\n"}));
    const fs::path file = directory.write("pack.txt", text);
    CHECK_THROWS_AS(setLevelOrder(directory.getPath(), {}), FileError);
    CHECK(loadLevel(addLevel(directory.getPath(), "a", createNamedLevel("a")))->name == "a");
    CHECK(io::readFile(file, level::maxLevelBytes) == text);
}
