#include "tankcity/platform/window.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace tankcity::platform {
namespace {

Size queryDesktopSize(int displayIndex) {
    SDL_Rect bounds{};
    SDL_GetDisplayUsableBounds(displayIndex, &bounds);
    return {bounds.w, bounds.h};
}

// Returns the largest integer multiple of the virtual screen that is within 90% of the desktop.
Size computeDefaultSize(Size desktopSize) {
    const int scale = std::max(1, std::min(desktopSize.width * 9 / 10 / render::virtualScreen.width,
                                           desktopSize.height * 9 / 10 / render::virtualScreen.height));
    return {render::virtualScreen.width * scale, render::virtualScreen.height * scale};
}

Size selectInitialSize(std::optional<Size> requestedSize, WindowFit fit) {
    const Size desktopSize = queryDesktopSize(0);
    if (requestedSize && (fit == WindowFit::Exact || (requestedSize->width <= desktopSize.width &&
                                                      requestedSize->height <= desktopSize.height)))
        return *requestedSize;
    return computeDefaultSize(desktopSize);
}

Uint32 getFullScreenFlag(const WindowConfig& config) {
    return config.isFullScreen ? Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP} : 0;
}

// SDL 2 sets no window flag when the window manager enters full screen, so only the size shows it.
bool isDisplaySize(Size size) {
    for (int displayIndex = 0; displayIndex < SDL_GetNumVideoDisplays(); ++displayIndex)
        if (SDL_Rect bounds{};
            SDL_GetDisplayBounds(displayIndex, &bounds) == 0 && size == Size{bounds.w, bounds.h})
            return true;
    return false;
}

void setWindowIcon(SDL_Window* window, const SpriteSheet& sheet) {
    SDL_SetWindowIcon(window, createSpriteStrip(sheet, render::SpriteId::WindowIcon).get());
}

} // namespace

Window::Window(SdlContext& sdlContext, const WindowConfig& config, WindowFit fit)
    : sdlContext_(sdlContext), windowedSize_(selectInitialSize(config.size, fit)), appliedConfig_(config) {
    window_.reset(SDL_CreateWindow(
        "Tank City", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, windowedSize_.width,
        windowedSize_.height, getFullScreenFlag(config) | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    if (!window_) failWithSdlError("cannot open a window");
    SDL_SetWindowMinimumSize(window_.get(), render::virtualScreen.width, render::virtualScreen.height);

    renderer_.reset(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_TARGETTEXTURE));
    if (!renderer_) failWithSdlError("cannot create a renderer");
    if (isSoftwareRenderer(renderer_.get())) {
        output_ = Output::WindowSurface;
        createSurfaceRenderer();
    } else {
        hasVsync_ = SDL_RenderSetVSync(renderer_.get(), 1) == 0;
    }
    updateDisplayInfo();
    recreateCompositor();
}

void Window::applyConfig(const WindowConfig& config) {
    const WindowConfig previous = std::exchange(appliedConfig_, config);
    if (config.isFullScreen != previous.isFullScreen)
        SDL_SetWindowFullscreen(window_.get(), getFullScreenFlag(config));
    if (config.size && config.size != previous.size && *config.size != windowedSize_) {
        windowedSize_ = *config.size;
        isResizePending_ = true;
    }
    if (isFullScreen() || !std::exchange(isResizePending_, false)) return;
    const auto centered = static_cast<int>(SDL_WINDOWPOS_CENTERED_MASK |
                                           static_cast<unsigned>(SDL_GetWindowDisplayIndex(window_.get())));
    SDL_RestoreWindow(window_.get());
    SDL_SetWindowSize(window_.get(), windowedSize_.width, windowedSize_.height);
    SDL_SetWindowPosition(window_.get(), centered, centered);
}

void Window::setSkin(const render::SkinSprites& skin) {
    if (skin == skin_) return;
    skin_ = skin;
    recreateCompositor();
}

void Window::render(const render::RenderFrame& frame) {
    // The size is compared because applyConfig() resizes the window one frame before the event is polled.
    if (output_ == Output::WindowSurface && surfaceWindowSize_ != getWindowSize()) {
        createSurfaceRenderer();
        recreateCompositor();
    }
    compositor_->render(frame);
}

SurfacePtr Window::readPixels() const {
    return readRendererPixels(renderer_.get(), compositor_->getViewport().getScreenRect());
}

void Window::present() {
    // A surface renderer has no back buffer, so this only flushes its commands.
    SDL_RenderPresent(renderer_.get());
    if (output_ == Output::WindowSurface) SDL_UpdateWindowSurface(window_.get());
}

void Window::updateCursorVisibility(bool isMouseUsed) {
    SDL_ShowCursor(isMouseUsed || !isFullScreen() ? SDL_ENABLE : SDL_DISABLE);
}

bool Window::isMinimized() const {
    return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

input::PointerPosition Window::mapPointer(Point windowPosition) const {
    const render::Viewport& viewport = compositor_->getViewport();
    const Size outputSize = viewport.getOutputSize();
    const Size windowSize = getWindowSize();
    const Point outputPixel{windowPosition.x * outputSize.width / windowSize.width,
                            windowPosition.y * outputSize.height / windowSize.height};
    return {viewport.mapToScreen(outputPixel), viewport.mapToPlayfield(outputPixel)};
}

void Window::setTextInputRect(std::optional<Rect> screenRect) {
    const std::optional<Rect> windowRect = screenRect.transform([&](const Rect& rect) {
        const render::Viewport& viewport = compositor_->getViewport();
        const auto mapToWindow = [&](Point point) {
            const Point pixel = viewport.mapToOutput(point);
            return Point{pixel.x * getWindowSize().width / std::max(viewport.getOutputSize().width, 1),
                         pixel.y * getWindowSize().height / std::max(viewport.getOutputSize().height, 1)};
        };
        const Point topLeft = mapToWindow(rect.getTopLeft());
        const Point size = mapToWindow({rect.getRight(), rect.getBottom()}) - topLeft;
        return Rect{topLeft.x, topLeft.y, size.x, size.y};
    });
    // Each call is a message to the input method.
    if (std::exchange(textInputRect_, windowRect) == windowRect || !windowRect) return;
    const SDL_Rect area = toSdlRect(*windowRect);
    SDL_SetTextInputRect(&area);
}

void Window::handleWindowEvent(const SDL_WindowEvent& event) {
    compositor_->invalidateOutput();
    switch (event.event) {
    case SDL_WINDOWEVENT_RESIZED: updateWindowedSize(); break;
    case SDL_WINDOWEVENT_SIZE_CHANGED: surfaceWindowSize_ = {}; break;
    case SDL_WINDOWEVENT_DISPLAY_CHANGED: updateDisplayInfo(); break;
    default: break;
    }
}

void Window::recreateCompositor() {
    SpriteSheet sheet = sdlContext_.getSpriteSheet();
    sheet.skin = skin_;
    setWindowIcon(window_.get(), sheet);
    compositor_ = std::make_unique<Compositor>(renderer_.get(), sheet);
}

void Window::createSurfaceRenderer() {
    // SDL_GetWindowSurface frees an invalidated surface, so its users are destroyed first.
    compositor_.reset();
    renderer_.reset();
    SDL_Surface* surface = SDL_GetWindowSurface(window_.get());
    if (surface == nullptr) failWithSdlError("cannot get the window surface");
    renderer_.reset(SDL_CreateSoftwareRenderer(surface));
    if (!renderer_) failWithSdlError("cannot create a software renderer");
    surfaceWindowSize_ = getWindowSize();
}

void Window::updateWindowedSize() {
    const Size size = getWindowSize();
    const Uint32 flags = SDL_GetWindowFlags(window_.get());
    if (!isDisplaySize(size) && (flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0)
        windowedSize_ = size;
}

void Window::updateDisplayInfo() {
    const int displayIndex = SDL_GetWindowDisplayIndex(window_.get());
    desktopSize_ = queryDesktopSize(displayIndex);
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(displayIndex, &mode);
    isSyncedToDisplay_ = hasVsync_ && std::abs(mode.refresh_rate - 60) <= 1;
}

Size Window::getOutputSize() const {
    if (output_ == Output::WindowSurface && surfaceWindowSize_ != getWindowSize()) return getWindowSize();
    Size size;
    SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
    return size;
}

Size Window::getWindowSize() const {
    Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

bool Window::isFullScreen() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
}

} // namespace tankcity::platform
