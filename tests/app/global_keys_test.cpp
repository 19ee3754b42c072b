#include "app/app_driver.hpp"
#include "support/catch.hpp"

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

TEST_CASE("F11 and Alt+Enter toggle full screen, once for each press") {
    AppDriver game;
    CHECK(game.tapKey("f11").output.window.isFullScreen);
    CHECK(game.sendEvent(KeyEvent{ButtonPhase::Repeat, "f11"}).output.window.isFullScreen);
    CHECK_FALSE(game.tapKey("return", {.alt = true}).output.window.isFullScreen);
    CHECK(game.isTitleShown()); // Alt+Enter has not selected a title entry
    CHECK_FALSE(game.tapKey("return").output.window.isFullScreen);
    CHECK_FALSE(game.isTitleShown());
}

TEST_CASE("F12 requests one screenshot for each press") {
    AppDriver game;
    REQUIRE(game.tapKey("f12").output.requests.size() == 1);
    CHECK(std::holds_alternative<app::ScreenshotRequest>(game.output.requests[0]));
    CHECK(game.sendEvent(KeyEvent{ButtonPhase::Repeat, "f12"}).output.requests.empty());
}
