#pragma once

#include "app/screen_walk.hpp"
#include "support/label_set.hpp"
#include "support/offscreen.hpp"
#include "tankcity/platform/png_writer.hpp"

#include <map>
#include <set>

namespace tankcity::test {

// Selects the screens that a translator needs to see, and renders them with the game's compositor.
class ScreenshotRenderer {
public:
    explicit ScreenshotRenderer(const TracingCatalog& catalog) : catalog_(catalog) {}

    // Returns nullopt for a screen that has no new text, unless it is the first one of a keyboard's tour.
    // Names depend on English only, so they are the same in each language, apart from stored text.
    std::optional<std::string> assignFileName(const Screen& screen) {
        bool isSelected = screen.tour != nullptr && screen.finishedStepCount == 0 &&
                          screen.outputSize == walkOutputSizes.front() && !screen.name.ends_with("gamepad");
        forEachLabel(screen.draw(nullptr), [&](std::string_view label, const render::TextBlock& /*block*/) {
            std::string text{label};
            std::erase_if(text, [](char byte) { return '0' <= byte && byte <= '9'; });
            const auto next = texts_.lower_bound(text);
            if (next != texts_.end() && next->starts_with(text)) return; // a line that is still being typed
            texts_.insert(std::move(text));
            isSelected = true;
        });
        if (!isSelected) return std::nullopt;
        return formatText("{}-{:03}.png", screen.name, ++counts_[std::string{screen.name}]);
    }

    // Returns the canvas at twice its size. The next call
    // overwrites it.
    SDL_Surface* render(const Screen& screen) {
        const render::RenderFrame& frame = screen.draw(&catalog_);
        const Size size{2 * frame.canvas.width, 2 * frame.canvas.height};
        Offscreen& offscreen = offscreens_.try_emplace({size.width, size.height}, size).first->second;
        offscreen.render(frame);
        return offscreen.getSurface();
    }

private:
    const TracingCatalog& catalog_;
    std::set<std::string> texts_;
    std::map<std::string, int> counts_;                   // by screen name
    std::map<std::pair<int, int>, Offscreen> offscreens_; // by width and height
};

} // namespace tankcity::test
