#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/level/content_id.hpp"

using namespace tankcity;

// Players' records are stored under these keys.
TEST_CASE("the content ids of a stage and of an arena never change") {
    CHECK(level::ContentId{test::createLevel("")}.toKey() == "content:ce6349a6f90f");
    CHECK(level::ContentId{test::createLevel("E.2.1.E")}.toKey() == "content:0584722a06bc");
}
