#include "tankcity/platform/window_message_hook.hpp"

#include <SDL_syswm.h> // includes windows.h
#include <commctrl.h>

#include <cstdlib>
#include <utility>

namespace tankcity::platform {

class WindowMessageHook::Subclass {
public:
    Subclass(HWND window, std::function<void()> runFrame, std::exception_ptr& frameError)
        : window_(window), runFrame_(std::move(runFrame)), frameError_(frameError) {
        SetWindowSubclass(window_, forwardMessage, 0, reinterpret_cast<DWORD_PTR>(this));
    }
    Subclass(const Subclass&) = delete;
    Subclass& operator=(const Subclass&) = delete;
    ~Subclass() { RemoveWindowSubclass(window_, forwardMessage, 0); }

private:
    static constexpr UINT_PTR timerId = 1;

    static LRESULT CALLBACK forwardMessage(HWND window, UINT message, WPARAM wParam, LPARAM lParam,
                                           UINT_PTR /*subclassId*/, DWORD_PTR self) {
        reinterpret_cast<Subclass*>(self)->handleMessage(message, wParam, lParam);
        return DefSubclassProc(window, message, wParam, lParam);
    }

    void handleMessage(UINT message, WPARAM wParam, LPARAM lParam) {
        switch (message) {
        case WM_ENTERSIZEMOVE:
        case WM_ENTERMENULOOP: SetTimer(window_, timerId, USER_TIMER_MINIMUM, nullptr); break;
        case WM_EXITSIZEMOVE:
        case WM_EXITMENULOOP: KillTimer(window_, timerId); break;
        case WM_TIMER:
            if (wParam == timerId) runFrameUnlessNested();
            break;
        case WM_NCLBUTTONDOWN:
            if (wParam == HTCAPTION) postMouseMove(lParam);
            break;
        case WM_ENDSESSION:
            if (wParam != FALSE) std::exit(EXIT_SUCCESS);
            break;
        default: break;
        }
    }

    // After a press on the title bar, Windows blocks without timers for 500 ms or until the mouse moves.
    void postMouseMove(LPARAM screenPosition) const {
        POINT position{static_cast<short>(LOWORD(screenPosition)),
                       static_cast<short>(HIWORD(screenPosition))};
        ScreenToClient(window_, &position);
        PostMessageW(window_, WM_MOUSEMOVE, 0, MAKELPARAM(position.x, position.y));
    }

    void runFrameUnlessNested() {
        if (frameError_ || std::exchange(isRunningFrame_, true)) return;
        try {
            runFrame_();
        } catch (...) {
            frameError_ = std::current_exception();
        }
        isRunningFrame_ = false;
    }

    HWND window_;
    std::function<void()> runFrame_;
    std::exception_ptr& frameError_;
    bool isRunningFrame_ = false;
};

WindowMessageHook::WindowMessageHook(SDL_Window* window, std::function<void()> runFrame) {
    SDL_SysWMinfo info{};
    SDL_GetVersion(&info.version);
    if (SDL_GetWindowWMInfo(window, &info) == SDL_TRUE && info.subsystem == SDL_SYSWM_WINDOWS)
        subclass_ = std::make_unique<Subclass>(info.info.win.window, std::move(runFrame), frameError_);
}

WindowMessageHook::~WindowMessageHook() = default;

} // namespace tankcity::platform
