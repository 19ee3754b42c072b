#include "tankcity/platform/sdl_context.hpp"

#include "tankcity/platform/bitmap_font_files.hpp"

namespace tankcity::platform {
namespace {

// Returns the error message on failure.
std::optional<std::string> initializeVideo() {
    SDL_SetHint("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2");
    SDL_SetHint("SDL_QUIT_ON_LAST_WINDOW_CLOSE", "0"); // closing may need a confirmation
    SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1"); // the system draws the candidates, and the game the composition
    SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
    if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) return SDL_GetError();
    // With no display SDL falls back to an offscreen driver, and the game would appear to hang.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr)
        return "there is no display";
    SDL_StopTextInput(); // an input method would consume WASD
    return std::nullopt;
}

} // namespace

SdlContext::SdlContext()
    : videoError_(initializeVideo()), resourcePaths_(findResourcePaths()),
      sheetImage_(std::async(std::launch::async, loadSheetImage, resourcePaths_.assetDirectory)) {
    installBitmapFonts(resourcePaths_.fontDirectory);
}

SdlContext::~SdlContext() {
    sheetImage_ = {}; // joins the loading thread
    spriteSheet_.reset();
    SDL_Quit();
}

void SdlContext::requireDisplay() const {
    if (videoError_) throw std::runtime_error{"cannot open a window: " + *videoError_};
}

const SpriteSheet& SdlContext::getSpriteSheet() {
    if (!spriteSheet_) spriteSheet_ = loadSpriteSheet(resourcePaths_.assetDirectory, sheetImage_.get());
    return *spriteSheet_;
}

} // namespace tankcity::platform
