#include "store/store_fixtures.hpp"
#include "support/storage_faults.hpp"
#include "support/string_utils.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

TEST_CASE("an invalid setting is reset, and the other settings and the old file are kept") {
    TestPaths testPaths;
    saveFirstRevision(testPaths);
    const std::string invalidText =
        replaceAll(testPaths.readDataFile("settings.json"), "\"fitted\"", "\"blurry\"");
    testPaths.data.write("settings.json", invalidText);
    UserStores stores{testPaths.paths};
    CHECK(stores.settings.getSettings().musicVolume == 1);
    CHECK(contains(pollErrors(stores), "/scaling is \"blurry\", expected one of"));
    CHECK(testPaths.readDataFile("settings.json.set-aside-1") == invalidText);
    UserStores nextLaunch{testPaths.paths};
    CHECK(pollErrors(nextLaunch).empty());
}

TEST_CASE("a command-line option is never saved, even if the first launch could save nothing") {
    const TestPaths testPaths;
    std::optional<UserStores> stores;
    {
        const FullDisk full;
        stores.emplace(testPaths.paths).settings.getSettings().fullScreen = true;
        stores->settings.markClean();
        CHECK(contains(pollErrors(*stores), "settings were not saved"));
    }
    stores->settings.getSettings().musicVolume = 30;
    stores.reset();
    const Settings stored = readSettings(testPaths.readDataFile("settings.json")).value;
    CHECK((stored.musicVolume == 30 && !stored.fullScreen));
}

TEST_CASE("only the settings that the player changes are saved") {
    const TestPaths testPaths;
    {
        UserStores first{testPaths.paths};
        UserStores second{testPaths.paths};
        first.settings.getSettings().fullScreen = true; // as by the command line
        first.settings.markClean();
        first.settings.getSettings().speed = 60;
        second.settings.getSettings().window = WindowSize{800, 600};
    }
    CHECK(UserStores{testPaths.paths}.settings.getSettings() ==
          Settings{.language = {}, .window = WindowSize{800, 600}, .speed = 60});
}
