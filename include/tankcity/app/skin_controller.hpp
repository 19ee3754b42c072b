#pragma once

#include "tankcity/ui/skin_watcher.hpp"
#include "tankcity/ui/toast.hpp"

namespace tankcity::app {

// Combines the user's skin with that of the current pack, which wins.
class SkinController {
public:
    SkinController(const render::SkinCodec& codec, const std::filesystem::path& dataDirectory);

    // `source` is a level file or a directory of levels, or empty for no pack. An unchanged one costs a
    // comparison.
    void setPackSource(const std::filesystem::path& source);

    // Call it on every tick.
    void update();

    // Outside play, a pack's menu sprites are left out, so that no pack can make a menu illegible.
    const render::SkinSprites& getSprites(input::InputMode mode) const {
        return mode == input::InputMode::Play ? playSprites_ : menuSprites_;
    }

    const render::SoundOverrides& getSounds() const { return sounds_; }

    // Shows a warning about the files whose problems are new, if there are any.
    void reportProblems(ui::Toast& toast);

private:
    void mergeIfChanged();

    ui::SkinWatcher userWatcher_;
    ui::SkinWatcher packWatcher_;
    std::filesystem::path packSource_;
    render::SkinSprites playSprites_;
    render::SkinSprites menuSprites_;
    render::SoundOverrides sounds_;
    std::vector<std::string> problems_;
    std::vector<std::string> unreportedProblems_;
};

} // namespace tankcity::app
