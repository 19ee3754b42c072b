#include "store/pack_fixtures.hpp"
#include "store/store_fixtures.hpp"
#include "support/operating_system.hpp"
#include "support/pack_archives.hpp"
#include "support/varied_levels.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/io/zip_writer.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/store/pack_export.hpp"
#include "tankcity/store/pack_install.hpp"
#include "tankcity/store/stage_files.hpp"
#include "tankcity/store/stage_reloader.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

namespace {

// An author's pack of two levels, and a friend's empty data directory.
struct SharedPack {
    TestPaths author;
    TestPaths player;
    fs::path directory = createPack(author.paths, "Moats", "Zoë");
    fs::path firstLevel = addLevel(directory, "z", createNamedLevel("z", 1));
    fs::path secondLevel = addLevel(directory, "a", createNamedLevel("a", 2));

    fs::path exportVersion() const { return exportPack(directory, author.paths).file; }

    fs::path exportChangedVersion() const {
        io::writeFileAtomically(secondLevel, createNamedLevel("changed", 3));
        return exportVersion();
    }

    fs::path install(const fs::path& archive) const {
        return installPack(planInstall(archive, player.paths), player.paths);
    }
    InstallStatus getStatus(const fs::path& archive) const {
        return planInstall(archive, player.paths).status;
    }
};

std::string generateFileStem(Random& random) {
    constexpr auto parts = std::to_array<std::string_view>(
        {"a", "B", "10", "2", " ", ",", "黄河", "é", "%s", "-", "title", "'"});
    std::string stem = "n";
    for (int count = random.nextInt(4); count > 0; --count)
        stem += parts[static_cast<std::size_t>(random.nextInt(parts.size()))];
    return stem;
}

} // namespace

TEST_CASE("any pack survives a zip, and being copied out of it") {
    Random random{GENERATE(range(Seed{0}, Seed{20}))};
    TestPaths directories;
    TempDirectory source;
    std::set<fs::path> files;
    const fs::path levelDirectory = random.rollOneIn(4) ? "levels" : "";
    for (int count = 1 + random.nextInt(6); count > 0; --count) {
        const sim::Level level = generateVariedLevel(random);
        const std::string text =
            random.rollOneIn(3) ? level::encodeShareCode(level) : level::writeNativeLevel(level);
        files.insert(source.write(levelDirectory / pathFromUtf8(generateFileStem(random) + ".txt"), text));
    }
    std::string skinBytes;
    for (int count = random.nextInt(3'000); count > 0; --count)
        skinBytes += static_cast<char>(random.nextInt(256));
    source.write("skin/tank.png", skinBytes);
    if (!levelDirectory.empty() || random.rollOneIn(2))
        setLevelOrder(source.getPath(), {files.rbegin(), files.rend()});

    const PackArchive archive = archiveDirectory(source.getPath());
    CHECK(archive.bytes == archiveDirectory(source.getPath()).bytes);
    const fs::path zip = directories.data.write("pack.zip", archive.bytes);
    CHECK(readPack(zip).manifest == readPack(source.getPath()).manifest);
    const std::vector<LevelFile> expected = readLevelFiles(source.getPath());
    REQUIRE(expected.size() == files.size());
    for (const fs::path& pack : {zip, copyPack(zip, directories.paths, "Copy")}) {
        CHECK(std::ranges::equal(readLevelFiles(pack), expected,
                                 [](const LevelFile& left, const LevelFile& right) {
                                     return left.level && right.level && *left.level == *right.level;
                                 }));
        CHECK(io::readVirtualFile(pack / "skin/tank.png", skinBytes.size()) == skinBytes);
    }
}

TEST_CASE("an export has the levels, notes and skin, and nothing private") {
    TempDirectory outside;
    TempDirectory source;
    for (const char* name : {"notes.txt", "README", "skin/a.PNG", ".git/config", "1.txt~", "~$notes.txt",
                             "shots/a.png", "taxes.xlsx", "old.zip", "private/diary.txt", "skin/a.psd"})
        source.write(name, "some text");
    source.write("1.txt", createNamedLevel("one"));
    NameList expectedNames{"old.zip", "private/diary.txt", "shots/a.png", "skin/a.psd", "taxes.xlsx"};
    if (!isWindows) {
        fs::create_symlink(outside.write("key", "secret"), source.getPath() / "credits.txt");
        expectedNames.insert(expectedNames.begin(), "credits.txt");
    }

    const PackArchive archive = archiveDirectory(source.getPath());
    const fs::path zip = outside.write("a.zip", archive.bytes);
    for (const char* name : {"1.txt", "notes.txt", "README", "skin/a.PNG"})
        CHECK(io::isVirtualFile(zip / name));
    CHECK(io::listVirtualDirectory(zip).size() == 4);
    NameList omittedNames;
    for (const fs::path& file : archive.omittedFiles)
        omittedNames.push_back(getNameInPack(file, source.getPath()));
    CHECK(omittedNames == expectedNames);

    CHECK_THROWS_WITH(writePackArchive(archive, source.getPath() / "old.zip"),
                      Catch::Contains("not replaced"));
    source.write("2.txt", createEmptyRows(20));
    CHECK_THROWS_WITH(archiveDirectory(source.getPath()), Catch::Contains("2.txt"));
}

#ifndef _WIN32 // libstdc++ has no symbolic links there
TEST_CASE("an export has the notes above its packs, and none from a linked directory") {
    TempDirectory outside;
    outside.write("1.txt", createNamedLevel("linked"));
    outside.write("passwords.txt", "secret");
    TempDirectory source;
    source.write("LICENSE", "MIT");
    fs::create_directory_symlink(outside.getPath(), source.getPath() / "more");
    const PackFiles files = listPackFiles(source.getPath() / GENERATE("", "."));
    CHECK(listLevelNames(files.levels) == NameList{"linked"});
    REQUIRE(files.otherFiles.size() == 1);
    CHECK(files.otherFiles.front().filename() == "LICENSE");
    CHECK(files.omittedFiles.at(0).filename() == "passwords.txt");
}
#endif

TEST_CASE("a zip that has more than a pack is never overwritten") {
    SharedPack pack;
    const std::vector<io::ZipEntry> entries{{"levels/1.txt", createNamedLevel("a")}, {"thesis.docx", "PK"}};
    const fs::path project = pack.author.data.write("project.zip", io::createZip(entries, "source"));
    CHECK_THROWS_WITH(writePackArchive(archiveDirectory(pack.directory), project),
                      Catch::Contains("not replaced"));
}

TEST_CASE("a changed pack is exported under a new name, whatever its version") {
    const SharedPack pack;
    const std::string version =
        GENERATE(as<std::string>{}, "beta", "1.0 (the first public release, tested by friends)", "../..",
                 std::string(40, '9'));
    editManifest(pack.directory, [&](level::PackManifest& manifest) { manifest.version = version; });
    const fs::path firstVersion = pack.exportVersion();
    CHECK(firstVersion.parent_path() == pack.author.paths.getExportDirectory());
    CHECK(pack.exportChangedVersion() != firstVersion);
}

TEST_CASE("an update never loses levels") {
    SharedPack pack;
    const fs::path levels = pack.player.paths.getUserLevelDirectory();
    const fs::path installed = levels / "moats";
    copyPackFiles(pack.exportVersion(), installed);
    fs::path update = pack.exportChangedVersion();

    SECTION("if its zip is inside the old version") {
        fs::copy(update, installed / "update.zip");
        pack.install(installed / "update.zip");
        CHECK(readLevelNames(levels) == NameList{"z", "changed"});
    }
    SECTION("if its zip has gone") {
        const InstallPlan plan = planInstall(update, pack.player.paths);
        io::closeArchives(); // under Wine a removed file stays while it is open
        fs::remove(update);
        CHECK_THROWS_AS(installPack(plan, pack.player.paths), FileError);
        CHECK(readLevelNames(levels) == NameList{"z", "a"});
    }
    SECTION("if the old version has another pack with it") {
        pack.player.data.write("levels/moats/bonus/1.txt", createNamedLevel("bonus"));
        CHECK(pack.getStatus(update) == InstallStatus::NotInstalled);
        pack.author.data.write("levels/moats/bonus/1.txt", createNamedLevel("bonus"));
        CHECK(pack.getStatus(pack.exportVersion()) == InstallStatus::NewerThanInstalled);
    }
}

TEST_CASE("an export gets a new version only if the pack has changed") {
    const SharedPack pack;
    CHECK(pack.exportVersion().filename() == "moats-1.zip");
    CHECK(pack.exportVersion().filename() == "moats-1.zip");
    CHECK(pack.exportChangedVersion().filename() == "moats-2.zip");
    CHECK(readPack(pack.exportVersion()).manifest.version == "2");
}

TEST_CASE(
    "an update takes the old version's path, and keeps its unchanged levels' records and a game in play") {
    const SharedPack pack;
    const fs::path firstVersion = pack.exportVersion();
    CHECK(pack.getStatus(firstVersion) == InstallStatus::NotInstalled);
    fs::path installed = pack.install(firstVersion);
    CHECK(pack.getStatus(firstVersion) == InstallStatus::Installed);
    CHECK(pack.install(installed) == installed);
    if (GENERATE(false, true)) { // the player has unpacked it
        copyPackFiles(installed, installed.parent_path() / "unpacked");
        io::closeArchives();
        fs::remove(std::exchange(installed, installed.parent_path() / "unpacked"));
        CHECK(pack.getStatus(firstVersion) == InstallStatus::SameVersion);
    }
    const std::vector<LevelFile> before = readLevelFiles(installed);
    match::GameSession session{match::createMatchConfig(GameMode::Campaign, oneHuman, {}, 1),
                               toStages(before)};
    session.goToStage(2);
    StageReloader reloader;
    reloader.reloadIfChanged(session);

    const fs::path secondVersion = pack.exportChangedVersion();
    CHECK(pack.getStatus(secondVersion) == InstallStatus::NewerThanInstalled);
    CHECK(pack.install(secondVersion) == installed);
    CHECK(readLevelNames(pack.player.paths.getUserLevelDirectory()) == NameList{"z", "changed"});
    CHECK(readContentId(before[0].getPath()).value().toKey() == level::ContentId{*before[0].level}.toKey());
    CHECK(reloader.reloadIfChanged(session).value().has_value());
    CHECK(session.getLevel().name == "changed");
    CHECK(pack.getStatus(firstVersion) == InstallStatus::OlderThanInstalled);
    CHECK(readLevelNames(listTrash(installed.parent_path()).at(0).path) == NameList{"z", "a"});
    CHECK(io::pathExists(secondVersion));
}

TEST_CASE("two versions among the levels become one") {
    const SharedPack pack;
    const fs::path levels = pack.player.paths.getUserLevelDirectory();
    const fs::path installed = pack.install(pack.exportVersion());
    // A name with a control character has no level id relative to `levels`.
    fs::copy(pack.exportChangedVersion(),
             levels / pathFromUtf8(GENERATE(as<std::string>{}, "moats (1).zip", "moats\u0085.zip")));
    const auto findPlans = [&] {
        std::vector<PackPtr> packs;
        for (const PackListing& listing : listPacks(levels)) packs.push_back(listing.pack);
        return findUpdates(packs, pack.player.paths);
    };
    REQUIRE(findPlans().size() == 1);
    CHECK(installPack(findPlans().front(), pack.player.paths) == installed);
    CHECK(readLevelNames(levels) == NameList{"z", "changed"});
    CHECK(findPlans().empty());
}

TEST_CASE("a pack is not replaced by another of the same title, or by an archive without levels") {
    SharedPack pack;
    pack.install(pack.exportVersion());
    const SharedPack other;
    pack.install(other.exportChangedVersion());
    CHECK(readLevelNames(pack.player.paths.getUserLevelDirectory()).size() == 4);
    CHECK_THROWS_AS(pack.getStatus(pack.author.data.write("bad.zip", "PK")), FileError);
}
