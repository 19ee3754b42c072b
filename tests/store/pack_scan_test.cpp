#include "store/pack_fixtures.hpp"
#include "support/catch.hpp"
#include "support/operating_system.hpp"
#include "support/pack_archives.hpp"
#include "tankcity/io/zip_writer.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/store/level_catalog.hpp"
#include "tankcity/store/pack_export.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

TEST_CASE("a manifest orders a pack, and tells its notes from its broken levels") {
    TempDirectory directory;
    for (const char* name : {"a", "b", "c"})
        directory.write(formatText("{}.txt", name), createNamedLevel(name));
    directory.write("notes.txt", "Thanks to everyone who tried these.\n");
    directory.write("cut.txt", createEmptyRows(20));
    directory.write("huge.bin", std::string(level::maxLevelBytes + 1, 'x'));
    CHECK(readLevelNames(directory.getPath()) ==
          NameList{"a", "b", "c", "bad cut.txt", "bad huge.bin", "bad notes.txt"});

    directory.write("skin/title.ogg", "OggS");
    directory.write("levels/d.txt", createNamedLevel("d"));
    const std::string manifestName = GENERATE("pack.txt", "Pack.txt", "pack.txt.txt");
    const std::string reportedName = isWindows && manifestName == "Pack.txt" ? "pack.txt" : manifestName;
    directory.write(manifestName, "order: c, d, gone");
    const std::vector<LevelFile> files = readLevelFiles(directory.getPath());
    CHECK(listLevelNames(files) == NameList{"c", "d", "a", "b", "bad cut.txt"});
    CHECK(selectFirstPack(files).size() == 4);
    CHECK(contains(formatDiagnostics(files), reportedName + ": warning: 'gone' in the order"));
    CHECK(findPackDirectory(files[1].getPath()) == directory.getPath());

    directory.write(manifestName, "order: notes.txt");
    CHECK(readLevelNames(directory.getPath()).front() == "bad notes.txt");

    directory.write(manifestName, "title: A\ntitle: B");
    CHECK(readLevelNames(directory.getPath()).front() == "bad " + reportedName);
}

TEST_CASE("a level or a directory that has a pack's reserved name still plays") {
    TempDirectory directory;
    const std::string text = createNamedLevel("Wolf Pack");
    directory.write("pack.txt",
                    GENERATE(false, true) ? text : level::encodeShareCode(level::readLevel(text, "")));
    directory.write(GENERATE("skin/1.txt", "skin/part/1.txt"), createNamedLevel("Skin Deep"));
    CHECK(readLevelNames(directory.getPath()) == NameList{"Wolf Pack", "Skin Deep"});
    CHECK(readLevelNames(directory.write("a.zip", archiveDirectory(directory.getPath()).bytes)) ==
          NameList{"Wolf Pack", "Skin Deep"});
}

TEST_CASE("a large archive is read whole and in order") {
    std::vector<io::ZipEntry> entries;
    NameList expected;
    constexpr int levelCount = 400;
    entries.reserve(levelCount);
    for (int number = 0; number < levelCount; ++number)
        entries.push_back(
            {formatText("{}.txt", number), createNamedLevel(expected.emplace_back(std::to_string(number)))});
    TempDirectory directory;
    CHECK(readLevelNames(directory.write("a.zip", io::createZip(entries, "source"))) == expected);
}

TEST_CASE("the manifests of one archive have a limit together") {
    std::vector<io::ZipEntry> entries;
    for (const std::string name : {"a", "b", "c", "d"}) {
        entries.push_back({name + "/pack.txt", std::string(level::maxManifestBytes + 1, '\n')});
        entries.push_back({name + "/1.txt", createNamedLevel(name)});
    }
    TempDirectory directory;
    const std::vector<LevelFile> files =
        readLevelFiles(directory.write("a.zip", io::createZip(entries, "source")));
    CHECK(listLevelNames(files) == NameList{"bad pack.txt", "a", "bad pack.txt"});
    CHECK(contains(files.back().error.value().getMessage(), "the rest of this zip is not read"));
}

TEST_CASE("a pack's legend reads its grids, however they are opened") {
    TempDirectory directory;
    directory.write("pack.txt", "legend: 0=ground, 1=brick");
    const fs::path file = directory.write(GENERATE("digits.txt", "levels/digits.txt"),
                                          replaceAll(createEmptyRows(26), "..", "01"));
    CHECK(readLevelNames(file.parent_path() / ".") == NameList{"digits"});
    CHECK(loadLevel(file.parent_path() / "." / file.filename())->name == "digits");
    CHECK(readLevelNames(directory.getPath()) == NameList{"digits"});
    CHECK(loadLevel(file)->map[Cell{3, 5}].getTerrain() == sim::Terrain::Brick);
}

TEST_CASE("the catalog lists packs by title, drops their notes, and follows their manifests") {
    TempDirectory directory;
    directory.write("broken.zip", "PK");
    directory.write("empty/pack.txt", "title: Nothing Yet");
    directory.write("full/pack.txt", "title: Moats");
    directory.write("full/a.txt", createNamedLevel("a"));
    directory.write("full/about.txt", "Made in a weekend.");
    directory.write("full/b.txt", replaceAll(createEmptyRows(26), ".", "0"));
    LevelCatalog catalog{{directory.getPath()}};
    const auto readAllFiles = [&] {
        while (catalog.loadNextBatch()) catalog.removeNotes();
        return listLevelNames(catalog.getFiles());
    };

    CHECK(readAllFiles() == NameList{"bad broken.zip", "a", "bad b.txt"});
    CHECK(contains(catalog.getFiles()[0].error.value().getMessage(), "not a zip archive"));
    REQUIRE(catalog.getPacks().size() == 2);
    CHECK(catalog.findPack(0) == nullptr);
    CHECK(catalog.getPacks()[0].fileCount == 0);
    CHECK(catalog.findPack(1)->name == "Moats");
    catalog.rescan();
    CHECK(catalog.getFiles().size() == 3);

    directory.write("full/pack.txt", "title: Ditches\nlegend: 0=ground\norder: b");
    catalog.rescan();
    CHECK(readAllFiles() == NameList{"bad broken.zip", "b", "a"});
    CHECK(catalog.search("ditches").size() == 2);

    directory.write("full/about.txt", createNamedLevel("now a level"));
    catalog.rescan();
    CHECK(readAllFiles().back() == "now a level");
}
