#include "tankcity/render/progress_bar.hpp"

#include <algorithm>

namespace tankcity::render {

int computeRemainingWidth(sim::ObjectiveProgress progress, int width) {
    if (progress.total <= 0) return 0;
    return (std::clamp(progress.remaining, 0, progress.total) * width + progress.total - 1) / progress.total;
}

void drawProgressBar(DrawList& list, const Rect& rect, sim::ObjectiveProgress progress, Color color) {
    const Rect track = rect.inflate(-1);
    const int width = computeRemainingWidth(progress, track.width);
    list.fillRect(rect, colors::ink);
    list.fillRect(track, colors::slate);
    list.fillRect({track.x, track.y, width, track.height}, color);
    list.fillRect({track.x, track.y, width, 1}, colors::untinted.withAlpha(130));
    list.fillRect({track.x, track.getBottom() - 1, width, 1}, colors::shade);
}

void drawSegmentedBar(DrawList& list, const Rect& rect, sim::ObjectiveProgress progress, Color color) {
    const auto getLeft = [&](int index) { return rect.x + 1 + index * (rect.width - 1) / progress.total; };
    list.fillRect(rect, colors::ink);
    for (int index = 0; index < progress.total; ++index)
        list.fillRect({getLeft(index), rect.y + 1, getLeft(index + 1) - getLeft(index) - 1, rect.height - 2},
                      index < progress.remaining ? color : colors::slate);
}

} // namespace tankcity::render
