#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/digit_grid.hpp"

namespace tankcity::test {

TEST_CASE("a later event removes an error toast, but not an unread warning") {
    const bool isError = GENERATE(false, true);
    AppDriver game;
    ui::Toast& toast = game.getApp().getToast();
    if (isError)
        toast.showError("Failed", {});
    else
        toast.showWarning("Failed", {});
    REQUIRE(game.runTicks(2).containsText("Failed"));
    SECTION("a success") {
        toast.showInfo("Succeeded", {});
    }
    SECTION("a scene change") {
        game.selectTitleEntry(TitleEntry::Options);
    }
    SECTION("a key press") {
        game.runTicks(sim::ticksPerSecond).sendAction(input::UiAction::Down);
    }
    CHECK(game.runTicks(1).containsText("Failed") == !isError);
}

TEST_CASE("an error toast outlasts the scene change of its own tick") {
    AppDriver game;
    game.getApp().getToast().showError("Failed", {});
    game.getApp().handleRequest(ui::OpenEditor{});
    CHECK(game.runTicks(1).containsText("Failed"));
}

TEST_CASE("a failed paste does not cover the legend screen of the next paste") {
    AppDriver game;
    REQUIRE(game.selectTitleEntry(TitleEntry::Levels).paste("hello").containsText("no level to paste"));
    REQUIRE(game.paste(formatSampleGrid()).runTicks(1).containsText("LEGEND"));
    CHECK_FALSE(game.containsText("no level to paste"));
}

} // namespace tankcity::test
