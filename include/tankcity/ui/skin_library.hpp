#pragma once

#include "tankcity/ui/scroll_list.hpp"
#include "tankcity/ui/skin_directory.hpp"

namespace tankcity::ui {

// What the skin screens need of the application.
struct SkinServices {
    const render::SkinCodec& codec;
    std::filesystem::path assetDirectory;
    render::SkinSoundPtr& previewSound; // must be set again on every tick
};

// The built-in sprites and sounds, and the previews of the skin screens.
class SkinLibrary {
public:
    // Throws FileError.
    explicit SkinLibrary(SkinServices services);

    const SkinServices& getServices() const { return services_; }

    // Returns the image that `skin` has for `slot`, or else the built-in one.
    const render::Image& getImage(const render::SkinSlot& slot, const LoadedSkin& skin = {}) const;

    std::filesystem::path getBuiltInSoundPath(const render::SkinSlot& slot) const;

    // Call it on every tick with the selected slot, or null. Its sound plays once the cursor has rested on
    // it.
    void updatePlayback(const render::SkinSlot* slot, const LoadedSkin& skin = {});
    void restartPlayback() { playingSlot_ = nullptr; }

    void drawThumbnail(DrawList& list, const Rect& rect, const render::SkinSlot& slot,
                       const LoadedSkin& skin = {}) const;

    // The name, the preview and the description.
    void drawDetails(DrawList& list, const Rect& rect, const render::SkinSlot& slot,
                     const LoadedSkin& skin = {}) const;

private:
    render::SkinSoundPtr readBuiltInSound(const render::SkinSlot& slot) const;

    SkinServices services_;
    render::SkinSprites builtInSprites_;
    const render::SkinSlot* playingSlot_ = nullptr;
    render::SkinSoundPtr builtInSound_; // of playingSlot_
    int restTicks_ = 0;
};

// Shared, since a replaced scene is still drawn after those below it have been destroyed.
using SkinLibraryPtr = std::shared_ptr<SkinLibrary>;

// Draws as many whole frames of `image` as fit in `rect`, on a checkerboard.
void drawSpritePreview(DrawList& list, const Rect& rect, const render::SkinSlot& slot,
                       const render::Image& image);

// The layout that the screens with a list of slots share.
inline constexpr Rect skinListPanel{4, 38, 190, 160};
inline constexpr Rect skinDetailsPanel{196, 25, 184, 173};
inline constexpr Size skinThumbnailSize{24, 24};

} // namespace tankcity::ui
