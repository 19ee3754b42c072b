#pragma once

#include "tankcity/ui/skin_directory.hpp"

#include <future>

namespace tankcity::ui {

// Keeps a LoadedSkin up to date with its files. It decodes on a background thread, and allocates nothing
// while they are unchanged.
class SkinWatcher {
public:
    explicit SkinWatcher(const render::SkinCodec& codec) : codec_(codec) {}
    SkinWatcher(const SkinWatcher&) = delete;
    SkinWatcher& operator=(const SkinWatcher&) = delete;
    ~SkinWatcher() { stopSource_.request_stop(); }

    // `parentDirectory` is as for loadSkin(), or empty for no skin. A new one discards the current skin at
    // once.
    void setDirectory(const std::filesystem::path& parentDirectory);

    // Does not wait for the next poll. It blocks briefly, so that a small skin appears in the same frame.
    void reload();

    // Call it on every tick.
    void update();

    const LoadedSkin& getSkin() const { return skin_; }
    bool isLoading() const { return pendingSkin_.valid(); }

    // Returns whether getSkin() has changed since the last call.
    bool pollChange() { return std::exchange(hasChanged_, false); }

private:
    void setSkin(LoadedSkin skin);
    void startLoad();
    void collectResult(std::chrono::milliseconds timeout);

    const render::SkinCodec& codec_;
    std::filesystem::path parentDirectory_;
    LoadedSkin skin_;
    std::stop_source stopSource_; // of the pending load
    std::future<LoadedSkin> pendingSkin_;
    int ticksSincePoll_ = 0;
    bool hasChanged_ = false;
};

} // namespace tankcity::ui
