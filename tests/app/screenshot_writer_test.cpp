#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "tankcity/app/screenshot_writer.hpp"

#include <thread>

using namespace tankcity;

namespace {

platform::SurfacePtr createBlankImage() {
    return platform::SurfacePtr{SDL_CreateRGBSurfaceWithFormat(0, 8, 8, 32, SDL_PIXELFORMAT_RGB888)};
}

app::ScreenshotWriter createScreenshotWriter(test::AppDriver& game, render::AudioCommands& audio) {
    return {game.getStores().paths, game.getStores().queue, game.getApp().getToast(), audio};
}

void waitForScreenshotResult(app::ScreenshotWriter& writer, const ui::Toast& toast) {
    while (!toast.isShowing(ui::Toast::Type::Info) && !toast.isShowing(ui::Toast::Type::Warning)) {
        std::this_thread::yield();
        writer.reportResult();
    }
}

} // namespace

TEST_CASE("a screenshot is reported only after its file is written") {
    test::AppDriver game;
    render::AudioCommands audio;
    app::ScreenshotWriter writer = createScreenshotWriter(game, audio);
    const bool isWritable = GENERATE(true, false);
    if (!isWritable) game.data.write("screenshots", "a file instead of the directory");

    writer.captureScreenshot(createBlankImage);
    CHECK_FALSE(game.runTicks(1).containsText("A screenshot was saved"));
    waitForScreenshotResult(writer, game.getApp().getToast());
    CHECK(game.runTicks(1).containsText(isWritable ? "A screenshot was saved"
                                                   : "The screenshot was not saved"));
    if (isWritable) CHECK_FALSE(std::filesystem::is_empty(game.data.getPath() / "screenshots"));
}

TEST_CASE("a failure to read the renderer's pixels is a warning, and writes no screenshot") {
    test::AppDriver game;
    game.getApp().saveScreenshot([] { return platform::readRendererPixels(nullptr, {0, 0, 8, 8}); });
    CHECK(game.runTicks(1).containsText("The screenshot was not saved"));
    CHECK_FALSE(std::filesystem::exists(game.data.getPath() / "screenshots"));
}
