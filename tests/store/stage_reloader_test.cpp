#include "store/store_fixtures.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/store/stage_files.hpp"
#include "tankcity/store/stage_reloader.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;
namespace fs = std::filesystem;

TEST_CASE("a changed file replaces the stage's level, and an invalid one is reported once") {
    TempDirectory directory;
    const fs::path file = directory.write("level", "name: Old\n" + createEmptyRows(26));
    const match::GameSession original{match::createMatchConfig(GameMode::Campaign, oneHuman, {}, 1),
                                      toStages(readLevelFiles(file))};
    match::GameSession session = original;
    StageReloader reloader;
    CHECK(reloader.reloadIfChanged(session).value().has_value());
    CHECK_FALSE(reloader.reloadIfChanged(session).has_value());

    directory.write("level", "name: Newer\n" + createEmptyRows(26));
    CHECK(reloader.reloadIfChanged(session).value().has_value());
    CHECK(session.getLevel().name == "Newer");

    SECTION("another session of the same file is brought up to date too") {
        session = original;
        CHECK(reloader.reloadIfChanged(session).has_value());
    }
    SECTION("invalid") {
        directory.write("level", createEmptyRows(3));
        CHECK(contains(reloader.reloadIfChanged(session).value().error().getMessage(), "too few rows"));
    }
    SECTION("of another mode") {
        directory.write("level", level::writeNativeLevel(createDuel(twoHumans).getLevel()));
        CHECK(contains(reloader.reloadIfChanged(session).value().error().getMessage(), "number of bases"));
    }
    SECTION("missing") {
        fs::remove(file);
    }
    CHECK_FALSE(reloader.reloadIfChanged(session).has_value());
    CHECK(session.getLevel().name == "Newer");
}
