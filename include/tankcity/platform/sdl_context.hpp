#pragma once

#include "tankcity/platform/sprite_sheet.hpp"
#include "tankcity/platform/system_paths.hpp"

#include <future>
#include <optional>

namespace tankcity::platform {

// Owns SDL's initialization. Construct it early: the video subsystem starts faster while the process is small
// and single-threaded, and the sprite sheet then loads in the background.
class SdlContext {
public:
    SdlContext();
    SdlContext(const SdlContext&) = delete;
    SdlContext& operator=(const SdlContext&) = delete;
    ~SdlContext();

    // Throws std::runtime_error if there is no display. The constructor does not, so that an error in a file
    // named on the command line is reported first.
    void requireDisplay() const;

    const ResourcePaths& getResourcePaths() const { return resourcePaths_; }

    // The first call waits for the image, and reads its index. Throws FileError.
    const SpriteSheet& getSpriteSheet();

private:
    std::optional<std::string> videoError_;
    ResourcePaths resourcePaths_;
    std::future<SurfacePtr> sheetImage_;
    std::optional<SpriteSheet> spriteSheet_;
};

} // namespace tankcity::platform
