#include "store/store_fixtures.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

TEST_CASE("an autosave is offered only once the editor that has it open closes it") {
    const TestPaths testPaths;
    UserStores first{testPaths.paths};
    UserStores second{testPaths.paths};
    REQUIRE(first.autosaves.open(5));
    first.autosaves.save(5, {.timestamp = 7, .level = *createStage().level, .sourceFile = {}});
    first.queue.waitUntilIdle();
    CHECK_FALSE(first.autosaves.findLatest().has_value());
    CHECK_FALSE(second.autosaves.findLatest().has_value());

    first.autosaves.close(5);
    CHECK(second.autosaves.findLatest().value().id == 5);
    second.autosaves.remove(5);
    CHECK_FALSE(second.autosaves.findLatest().has_value());
}
