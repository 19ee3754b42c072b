#include "store/save_process.hpp"
#include "store/store_fixtures.hpp"
#include "support/seed_count.hpp"
#include "support/storage_faults.hpp"
#include "support/string_utils.hpp"
#include "tankcity/io/file_metadata.hpp"

#include <sys/stat.h>

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

namespace {

std::string makeNewerVersion(const std::string& text) {
    return replaceAll(replaceAll(text, "\"version\": ", "\"version\":"), "\"version\":", "\"version\":9");
}

} // namespace

TEST_CASE("the settings are written at first launch, and what is saved is loaded again") {
    const TestPaths testPaths;
    CHECK_FALSE(UserStores{testPaths.paths}.saves.hasSavedGame());
    CHECK(readSettings(testPaths.readDataFile("settings.json")).value == Settings{});
    saveFirstRevision(testPaths);
    UserStores stores{testPaths.paths};
    CHECK(stores.settings.getSettings().musicVolume == 1);
    CHECK(stores.scores.getProgress().findStage("test:1", {}) != nullptr);
    CHECK(loadSaveGames(stores).size() == 1);
    CHECK(pollErrors(stores).empty());
}

TEST_CASE("a damaged file is moved to a backup, and that is reported") {
    TestPaths testPaths;
    saveFirstRevision(testPaths);
    const std::string name = GENERATE(from_range(storedFileNames));
    const std::string validText = testPaths.readDataFile(name);
    int number = 0;
    for (const std::string& invalidText : {std::string{}, validText.substr(0, validText.size() / 2),
                                           std::string(99, '\0'), std::string{"[1]"}, "\xFF" + validText}) {
        testPaths.data.write(name, invalidText);
        UserStores stores{testPaths.paths};
        const std::string backup = name + ".set-aside-" + std::to_string(++number);
        CHECK(contains(pollErrors(stores), fs::path{backup}.filename().string()));
        CHECK(testPaths.readDataFile(backup) == invalidText);
    }
}

TEST_CASE("a file that is unreadable but not damaged is kept, and the pending changes are merged later") {
    TestPaths testPaths;
    saveFirstRevision(testPaths);
    const fs::path& data = testPaths.data.getPath();
    std::map<std::string, std::string> originals;
    for (const std::string name : storedFileNames) originals[name] = testPaths.readDataFile(name);

    std::string expectedCause;
    SECTION("from a newer release") {
        for (const auto& [name, text] : originals) testPaths.data.write(name, makeNewerVersion(text));
        expectedCause = "from a newer release";
    }
#ifndef _WIN32 // it has neither modes nor FIFOs
    std::optional<UnprivilegedUser> user;
    SECTION("without read permission") {
        for (const fs::path& directory : {data, data / "runs"}) fs::permissions(directory, fs::perms::all);
        for (const char* name : storedFileNames) fs::permissions(data / name, fs::perms::none);
        user.emplace();
        expectedCause = "Permission denied";
    }
    SECTION("a FIFO") {
        for (const char* name : storedFileNames) {
            fs::remove(data / name);
            REQUIRE(mkfifo((data / name).c_str(), 0600) == 0);
        }
        expectedCause = "not a regular file";
    }
#endif
    SECTION("past the size limit") {
        for (const char* name : storedFileNames) fs::resize_file(data / name, maxSaveGameBytes + 1);
        expectedCause = "too large";
    }
    std::vector<io::FileMetadata> originalMetadata;
    originalMetadata.reserve(storedFileNames.size());
    for (const char* name : storedFileNames) originalMetadata.push_back(io::readFileMetadata(data / name));

    for (const int launchIndex : {0, 1}) {
        UserStores stores{testPaths.paths};
        CHECK(contains(pollErrors(stores), expectedCause));
        CHECK_FALSE(stores.scores.isComplete());
        CHECK_FALSE(stores.saves.hasSavedGame());
        CHECK(std::ssize(stores.scores.getProgress().stages) == launchIndex);
        CHECK(stores.settings.getSettings().speed == 100 - 10 * launchIndex);
        clearStage(stores, "meanwhile " + std::to_string(launchIndex));
        stores.settings.getSettings().speed -= 10;
        stores.settings.save();
        pollErrors(stores);
        CHECK_FALSE(stores.queue.findFailure().has_value());
    }
#ifndef _WIN32
    user.reset();
#endif
    CHECK(std::ranges::none_of(originalMetadata, io::hasChanged));

    for (const auto& [name, text] : originals) {
        fs::remove(data / name);
        testPaths.data.write(name, text);
    }
    UserStores stores{testPaths.paths};
    CHECK(pollErrors(stores).empty());
    CHECK(readProgress(testPaths.readDataFile("progress.json")).value.stages.size() == 3);
    CHECK(readSettings(testPaths.readDataFile("settings.json")).value ==
          Settings{.language = {}, .window = {}, .musicVolume = 1, .speed = 80});
    CHECK(loadSaveGames(stores).size() == 1);
    CHECK(io::listFiles(data).size() == 2);
}

TEST_CASE("a file that becomes unreadable or damaged while the game runs is not overwritten") {
    TestPaths testPaths;
    UserStores stores{testPaths.paths};
    saveRevision(stores, 1);
    CHECK(pollErrors(stores).empty());
    const std::string newerSettings = makeNewerVersion(testPaths.readDataFile("settings.json"));
    testPaths.data.write("settings.json", newerSettings);
    testPaths.data.write("progress.json", "garbage");
    saveRevision(stores, 2);
    CHECK_FALSE(pollErrors(stores).empty());
    CHECK(testPaths.readDataFile("settings.json") == newerSettings);
    CHECK(testPaths.readDataFile("progress.json.set-aside-1") == "garbage");
    CHECK(readProgress(testPaths.readDataFile("progress.json")).value.stages.size() == 2);
}

TEST_CASE("while another process holds the lock the files are read, and a write times out with the cause") {
    const TestPaths testPaths;
    saveFirstRevision(testPaths);
    std::optional<io::DirectoryHandle> otherProcess{std::in_place, testPaths.data.getPath()};
    REQUIRE_FALSE(otherProcess->lock());

    UserStores stores{testPaths.paths};
    CHECK(stores.settings.getSettings().musicVolume == 1);
    CHECK(stores.saves.hasSavedGame());
    clearStage(stores, "2");
    stores.scores.reload();
    CHECK(stores.scores.getProgress().stages.size() == 2);
    CHECK(contains(pollErrors(stores), "another process has locked this folder"));

    otherProcess.reset();
    stores.queue.retryFailedTasks();
    stores.queue.waitUntilIdle();
    CHECK(readProgress(testPaths.readDataFile("progress.json")).value.stages.size() == 2);
}

TEST_CASE("a full disk or a read-only directory is reported, and loses no data") {
    const TestPaths testPaths;
    saveFirstRevision(testPaths);
    const std::array before{testPaths.readDataFile(storedFileNames[0]),
                            testPaths.readDataFile(storedFileNames[1]),
                            testPaths.readDataFile(storedFileNames[2])};
    std::optional<UserStores> stores;
    std::string errors;
    const auto saveUnder = [&](const auto& /*fault*/) {
        stores.emplace(testPaths.paths).settings.getSettings().fullScreen = true; // as the command line would
        stores->settings.markClean();
        saveRevision(*stores, 2);
        stores->autosaves.save(
            1, EditorAutosave{.timestamp = 7, .level = *createStage().level, .sourceFile = {}});
        errors = pollErrors(*stores);
    };
    SECTION("a full disk") {
        saveUnder(FullDisk{});
    }
#ifndef _WIN32 // its read-only attribute does not apply to a directory
    SECTION("a read-only directory") {
        saveUnder(ReadOnlyDirectory{testPaths.data.getPath()});
    }
#endif

    for (const char* subject : {"settings were", "scores were", "game was"})
        CHECK(contains(errors, std::string{subject} + " not saved"));
    for (std::size_t file = 0; file < before.size(); ++file)
        CHECK(testPaths.readDataFile(storedFileNames[file]) == before[file]);

    stores->queue.retryFailedTasks(); // the fault has ended
    stores.reset();
    UserStores later{testPaths.paths};
    CHECK(later.scores.getProgress().stages.size() == 2);
    CHECK(later.settings.getSettings().musicVolume == 2);
    CHECK_FALSE(later.settings.getSettings().fullScreen);
    CHECK(loadSaveGames(later).at(0)->stats.killCount == 2);
    CHECK(later.autosaves.findLatest().value().autosave.timestamp == 7);
}

TEST_CASE("killing the game 200 times while it saves loses nothing that was saved before", "[property]") {
    Random random{1};
    for (unsigned directoryIndex = 0; directoryIndex < scaleSeedCount(40); ++directoryIndex) {
        const TestPaths testPaths;
        int savedRevision = 0;
        for (int killCount = 0; killCount < 5; ++killCount) {
            savedRevision = killWhileSaving(testPaths.paths, savedRevision + 1,
                                            std::chrono::microseconds{random.nextInt(20'000)});

            // Each file has the last revision that was reported as saved, or the one that was interrupted.
            UserStores stores{testPaths.paths};
            REQUIRE(pollErrors(stores).empty());
            const std::vector<SaveGamePtr> saveGames = loadSaveGames(stores);
            REQUIRE(saveGames.size() == 1);
            REQUIRE(std::ranges::contains(std::array{savedRevision, savedRevision + 1},
                                          saveGames[0]->stats.killCount));
            REQUIRE(std::ranges::contains(std::array{savedRevision % 100, (savedRevision + 1) % 100},
                                          stores.settings.getSettings().musicVolume));
            for (int revision = 1; revision <= savedRevision; ++revision)
                REQUIRE(stores.scores.getProgress().findStage("test:" + std::to_string(revision), {}) !=
                        nullptr);
        }
    }
}
