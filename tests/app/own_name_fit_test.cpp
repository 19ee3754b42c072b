#include "app/screen_panel_samples.hpp"
#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "support/label_set.hpp"
#include "tankcity/store/settings.hpp"

namespace tankcity::test {

TEST_CASE("the summary and the pause panel show four Chinese characters or eight letters of a name",
          "[text]") {
    const BitmapFonts fonts;
    const std::string_view name = GENERATE("欧阳娜娜", "Мирослав", "Mohammed");
    for (const ScreenSample& sample : listOwnNameSamples(name)) {
        ui::SceneFrame frame;
        frame.setOutput({1920, 1080}, store::Settings{}.scaling);
        sample.draw(frame);
        int wholeNameCount = 0;
        forEachLabel(frame, [&](std::string_view text, const render::TextBlock& block) {
            wholeNameCount += text == name && !block.isTruncated ? 1 : 0;
        });
        CHECK(wholeNameCount == sim::maxPlayers);
    }
}

} // namespace tankcity::test
