#include "tankcity/ui/toast.hpp"

#include "tankcity/render/hud_messages.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::ui {
namespace {

struct ToastStyle {
    Icon icon;
    Color color;
    int durationTicks;
};

constexpr EnumArray<Toast::Type, ToastStyle, 5> toastStyles{{{
    {Icon::Warning, colors::salmon, 7 * sim::ticksPerSecond},
    {Icon::Flag, colors::yellow, 10 * sim::ticksPerSecond},
    {Icon::Tick, colors::mint, 2 * sim::ticksPerSecond},
    {Icon::Flag, colors::yellow, 6 * sim::ticksPerSecond},
    {Icon::Warning, colors::salmon, 7 * sim::ticksPerSecond},
}}};

} // namespace

void Toast::show(Type type, std::string_view title, std::string text) {
    type_ = type;
    title_ = title;
    text_ = std::move(text);
    ticksLeft_ = toastStyles[type].durationTicks;
}

void Toast::showWarning(std::string_view title, std::string text) {
    show(Type::Warning, title, std::move(text));
    audio_.play(SoundEffect::MenuBack);
}

void Toast::showError(std::string_view title, std::string text) {
    show(Type::Error, title, std::move(text));
    audio_.play(SoundEffect::MenuBack);
}

void Toast::showUnlessImportant(Type type, std::string_view title, std::string text) {
    if (!isShowing(Type::Warning) && !isShowing(Type::Prompt)) show(type, title, std::move(text));
}

int Toast::getVisibleTicks() const {
    return toastStyles[type_].durationTicks - ticksLeft_;
}

void Toast::dismissStaleError() {
    if (type_ == Type::Error && getVisibleTicks() > 0) dismiss();
}

void Toast::dismissIfRead() {
    const int minTicks = type_ == Type::Warning ? 3 * sim::ticksPerSecond : sim::ticksPerSecond / 2;
    if (type_ != Type::Prompt && getVisibleTicks() > minTicks) dismiss();
}

void Toast::drawCompact(render::RenderFrame& frame) const {
    if (ticksLeft_ > 0) drawHudMessage(frame, title_, toastStyles[type_].color);
}

void Toast::draw(DrawList& overlayLayer) const {
    if (ticksLeft_ == 0) return;
    constexpr int maxTextWidth = 344;
    constexpr int maxLineCount = 5;
    const ToastStyle& style = toastStyles[type_];
    const int textWidth = std::min(std::max(measureText(title_) + 12, measureText(text_)), maxTextWidth);
    const int lineCount = render::countLines(text_, textWidth);
    const int messageHeight = std::min(lineCount, maxLineCount) * textLineHeight;
    TextStyle textStyle = makeUserTextStyle();
    if (lineCount > maxLineCount) textStyle.font = Font::Narrow;
    const Rect panel{(virtualScreen.width - textWidth - 16) / 2, text_.empty() ? 0 : 4, textWidth + 16,
                     text_.empty() ? 23 : 27 + messageHeight};
    drawPanel(overlayLayer, panel);
    overlayLayer.drawSprite(getIconSprite(style.icon), panel.getTopLeft() + Point{8, 9});
    drawText(overlayLayer, panel.getTopLeft() + Point{20, 7}, title_,
             {.color = style.color, .maxWidth = textWidth - 6});
    drawParagraph(overlayLayer, {panel.x + 8, panel.y + 20, textWidth, messageHeight}, text_, textStyle);
}

} // namespace tankcity::ui
