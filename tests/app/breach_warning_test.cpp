#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"

using namespace tankcity;

TEST_CASE("a breach of the base's wall in play shows the warning and plays the alarm", "[S21]") {
    test::AppDriver game;
    game.levels.write("a", test::formatLevelText(".... #### #E.# #..# #### .... .1"));
    game.openBrowser().confirm().skipStageIntroAndSpawn().confirm().runTicks(30).confirm();
    game.runUntilText("IS OPEN!");
    CHECK(game.countPlays(render::SoundEffect::Alarm) == 1);
}
