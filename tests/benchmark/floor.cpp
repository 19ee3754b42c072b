// The baseline for frame_cost.sh: an SDL2 program with a window and a mixer, whose frame only clears a
// 384x216 texture and scales it to the window. It runs until it is terminated.

#include <SDL.h>
#include <SDL_mixer.h>

#include <chrono>
#include <cstdio>
#include <thread>

namespace {

// Returns null on failure.
SDL_Renderer* openWindowAndMixer() {
    if (SDL_Init(SDL_INIT_VIDEO | SDL_INIT_AUDIO) != 0 || Mix_OpenAudio(44'100, AUDIO_S16SYS, 2, 1024) != 0)
        return nullptr;
    return SDL_CreateRenderer(SDL_CreateWindow("Floor", 0, 0, 1152, 648, 0), -1, 0);
}

} // namespace

int main() {
    SDL_Renderer* renderer = openWindowAndMixer();
    if (renderer == nullptr) {
        std::fprintf(stderr, "floor: %s\n", SDL_GetError());
        return 1;
    }
    SDL_Texture* screen =
        SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGB888, SDL_TEXTUREACCESS_TARGET, 384, 216);
    for (auto deadline = std::chrono::steady_clock::now(); !SDL_QuitRequested();
         std::this_thread::sleep_until(deadline += std::chrono::microseconds{1'000'000 / 60})) {
        SDL_SetRenderTarget(renderer, screen);
        SDL_RenderClear(renderer);
        SDL_SetRenderTarget(renderer, nullptr);
        SDL_RenderCopy(renderer, screen, nullptr, nullptr);
        SDL_RenderPresent(renderer);
    }
}
