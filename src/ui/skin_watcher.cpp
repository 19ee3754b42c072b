#include "tankcity/ui/skin_watcher.hpp"

#include "tankcity/io/virtual_files.hpp"

namespace tankcity::ui {
namespace {

constexpr int skinPollIntervalTicks = 30;
constexpr std::chrono::milliseconds skinLoadTimeout{30};

} // namespace

void SkinWatcher::setDirectory(const std::filesystem::path& parentDirectory) {
    if (parentDirectory == parentDirectory_) return;
    parentDirectory_ = parentDirectory;
    setSkin({});
    reload();
}

void SkinWatcher::reload() {
    if (isLoading())
        stopSource_.request_stop(); // collectResult() starts the next load
    else
        startLoad();
    collectResult(skinLoadTimeout);
}

void SkinWatcher::update() {
    collectResult({});
    if (isLoading() || ++ticksSincePoll_ < skinPollIntervalTicks) return;
    ticksSincePoll_ = 0;
    if (skin_.language != getActiveLanguage() ||
        std::ranges::any_of(skin_.watchedPaths,
                            [](const io::FileMetadata& path) { return io::hasChanged(path); }))
        startLoad();
}

void SkinWatcher::setSkin(LoadedSkin skin) {
    skin_ = std::move(skin);
    hasChanged_ = true;
}

void SkinWatcher::startLoad() {
    if (parentDirectory_.empty()) return;
    // Without a skin there is nothing to decode, so no thread is started.
    if (!io::isVirtualDirectory(findSkinDirectory(parentDirectory_)))
        return setSkin(loadSkin(codec_, parentDirectory_));
    stopSource_ = {};
    pendingSkin_ =
        std::async(std::launch::async, loadSkin, codec_, parentDirectory_, skin_, stopSource_.get_token());
}

void SkinWatcher::collectResult(std::chrono::milliseconds timeout) {
    if (!isLoading() || pendingSkin_.wait_for(timeout) != std::future_status::ready) return;
    LoadedSkin skin = pendingSkin_.get();
    if (stopSource_.stop_requested())
        startLoad();
    else
        setSkin(std::move(skin));
}

} // namespace tankcity::ui
