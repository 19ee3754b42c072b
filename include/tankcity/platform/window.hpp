#pragma once

#include "tankcity/input/input_event.hpp"
#include "tankcity/platform/compositor.hpp"
#include "tankcity/platform/sdl_context.hpp"

namespace tankcity::platform {

struct WindowConfig {
    std::optional<Size> size{}; // when not full screen; nullopt selects one that suits the desktop
    bool isFullScreen = false;
};

// Whether an initial size that exceeds the desktop is used, or replaced by the default size.
enum class WindowFit : std::uint8_t { Exact, WithinDesktop };

// The window, with its renderer and compositor.
class Window {
public:
    // Throws std::runtime_error or FileError.
    Window(SdlContext& sdlContext, const WindowConfig& config, WindowFit fit = WindowFit::WithinDesktop);

    // Applies what differs from the previous config, so it may be called on every tick. A size that the user
    // has just resized the window to does not move it.
    void applyConfig(const WindowConfig& config);

    // Does nothing if `skin` is unchanged. Call render() before the next mapPointer().
    void setSkin(const render::SkinSprites& skin);

    void render(const render::RenderFrame& frame);

    // Returns the canvas's area of the output. Call it between render() and present(). Throws
    // std::runtime_error.
    SurfacePtr readPixels() const;

    void present();

    // The cursor is hidden only in full screen, and only while `isMouseUsed` is false.
    void updateCursorVisibility(bool isMouseUsed);

    // Tells the input method where the text is typed, on the virtual screen.
    void setTextInputRect(std::optional<Rect> screenRect);

    SDL_Window* getSdlWindow() const { return window_.get(); }

    bool isMinimized() const;
    void restore() { SDL_RestoreWindow(window_.get()); }

    // Returns true if present() waits for a display of about 60 Hz.
    bool isSyncedToDisplay() const { return isSyncedToDisplay_; }

    Size getOutputSize() const; // in pixels
    Size getWindowedSize() const { return windowedSize_; }
    Size getDesktopSize() const { return desktopSize_; }

    // Maps the coordinates of an SDL mouse event through the last frame's viewport.
    input::PointerPosition mapPointer(Point windowPosition) const;

    void handleWindowEvent(const SDL_WindowEvent& event);

    // Call it when the graphics driver has discarded the textures.
    void recreateCompositor();

private:
    // SDL leaves a renderer's back buffer undefined after each frame, but a window surface keeps its pixels
    // until the window is resized. Software rendering targets the surface, so that it can redraw only what
    // changed.
    enum class Output : std::uint8_t { BackBuffer, WindowSurface };

    void createSurfaceRenderer();
    void updateWindowedSize();
    void updateDisplayInfo();
    Size getWindowSize() const; // in screen coordinates: fewer than pixels on a high-DPI display
    bool isFullScreen() const;

    SdlContext& sdlContext_;
    WindowPtr window_;
    RendererPtr renderer_;
    std::unique_ptr<Compositor> compositor_;
    render::SkinSprites skin_;
    std::optional<Rect> textInputRect_; // in the window
    Output output_ = Output::BackBuffer;
    Size surfaceWindowSize_; // getWindowSize() when the window surface was acquired
    Size desktopSize_;
    Size windowedSize_;
    WindowConfig appliedConfig_;
    bool isResizePending_ = false; // a size that is set in full screen is applied on leaving it
    bool hasVsync_ = false;
    bool isSyncedToDisplay_ = false;
};

} // namespace tankcity::platform
