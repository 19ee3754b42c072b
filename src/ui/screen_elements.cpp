#include "tankcity/ui/screen_elements.hpp"

namespace tankcity::ui {

void drawMenuBackground(DrawList& list, std::string_view title) {
    drawBackground(list);
    drawTitle(list, 7, title, colors::headlineGold);
}

void drawBusyPanel(DrawList& list, int width, std::string_view text) {
    const Rect panel = centerIn(virtualScreen, {width, 28});
    drawPanel(list, panel);
    drawText(list, panel.getCenter() - Point{0, 4}, text,
             {Font::Bold, colors::untinted, Align::Center, width - 10});
}

void drawBestScore(DrawList& list, Point anchor, store::Score best, int maxWidth) {
    if (best.points == 0) return;
    drawText(list, anchor,
             best.isAssisted ? translateFixed("best {} (assisted)", best.points)
                             : translateFixed("best {}", best.points),
             {Font::Text, best.isAssisted ? colors::sky : colors::yellow, Align::Center, maxWidth});
}

} // namespace tankcity::ui
