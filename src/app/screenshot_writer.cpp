#include "tankcity/app/screenshot_writer.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/platform/png_writer.hpp"

namespace tankcity::app {
namespace {

constexpr std::string_view screenshotErrorTitle = markTranslatable("The screenshot was not saved");

} // namespace

void ScreenshotWriter::captureScreenshot(const std::function<platform::SurfacePtr()>& readPixels) {
    const std::string name = formatText(
        "{}-{}.png", io::formatLocalTime(io::getUnixTime(), "%Y-%m-%d-%H%M%S"), ++screenshotCount_);
    try {
        std::packaged_task write{[directory = directory_, name, image = readPixels()] {
            io::createDirectories(directory);
            io::writeFileAtomically(directory / name, platform::encodePng(image.get()));
            return directory / name;
        }};
        pendingWrites_.push_back(write.get_future());
        queue_.enqueue(
            {name, screenshotErrorTitle, std::move(write), io::RetryPolicy::Never, io::TaskLane::Media});
        audio_.play(render::SoundEffect::Shutter);
    } catch (const std::runtime_error& error) {
        toast_.showWarning(translate(screenshotErrorTitle), error.what());
    }
}

void ScreenshotWriter::reportResult() {
    if (pendingWrites_.empty() ||
        pendingWrites_.front().wait_for(std::chrono::seconds::zero()) != std::future_status::ready)
        return;
    try {
        toast_.showInfo(translate("A screenshot was saved"), formatPath(pendingWrites_.front().get()));
    } catch (const std::runtime_error& error) {
        toast_.showWarning(translate(screenshotErrorTitle), error.what());
    }
    pendingWrites_.pop_front();
}

} // namespace tankcity::app
