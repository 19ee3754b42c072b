#include "tankcity/ui/invite_code_view.hpp"

namespace tankcity::ui {
namespace {

struct InviteCodeLayout {
    Font font{};
    int lineHeight = 0;
    std::vector<std::string_view> lines;

    int getHeight() const { return static_cast<int>(lines.size()) * lineHeight; }
};

InviteCodeLayout fitInviteCode(std::string_view code, const Rect& bounds) {
    InviteCodeLayout layout;
    for (const Font font : {Font::Headline, Font::Bold, Font::Text}) {
        layout = {font, font == Font::Headline ? 18 : textLineHeight,
                  splitInviteCode(code, (bounds.width - 2) / measureText(" ", font))};
        if (layout.getHeight() <= bounds.height) break;
    }
    // The narrowest split into as many lines leaves no short last line.
    const std::size_t lineCount = layout.lines.size();
    auto columnCount = static_cast<int>((code.size() + lineCount - 1) / lineCount);
    while (splitInviteCode(code, columnCount).size() > lineCount) ++columnCount;
    layout.lines = splitInviteCode(code, columnCount);
    return layout;
}

} // namespace

void InviteCodeView::copyCode(const net::HostRoutes& routes) {
    if (!routes.isSettled) {
        io_.audio.play(SoundEffect::MenuBack);
    } else if (const auto result = clipboard_.writeText(formatInviteCode(routes.invite))) {
        io_.audio.play(SoundEffect::MenuSelect);
        confirmationTicksLeft_ = 3 * sim::ticksPerSecond;
    } else {
        io_.toast.showError(translate("The code could not be copied"), result.error());
    }
}

std::string_view InviteCodeView::getCopiedText() {
    return translate("The code is copied. Paste it into a message to a friend.");
}

void InviteCodeView::draw(DrawList& list, const Rect& bounds, const net::HostRoutes& routes) const {
    const Point center = bounds.getCenter();
    list.fillRect(bounds, colors::ink);
    if (!routes.isSettled) {
        drawText(list, center - Point{0, 6}, translate("Finding the routes to this computer..."),
                 {Font::Text, colors::steel, Align::Center, bounds.width});
        return;
    }
    const std::string code = formatInviteCode(routes.invite);
    const InviteCodeLayout layout = fitInviteCode(code, bounds);
    const Color color = layout.font == Font::Headline ? colors::headlineGold : colors::yellow;
    int y = center.y - (layout.getHeight() - layout.lineHeight + render::getFontHeight(layout.font)) / 2;
    for (const std::string_view line : layout.lines) {
        drawText(list, {center.x, y}, line,
                 {layout.font, isJustCopied() ? colors::mint : color, Align::Center, bounds.width,
                  TextOverflow::Truncate});
        y += layout.lineHeight;
    }
}

std::vector<std::string_view> splitInviteCode(std::string_view code, int columnCount) {
    const auto maxLength = static_cast<std::size_t>(columnCount);
    std::vector<std::string_view> lines;
    while (code.size() > maxLength) {
        const std::size_t length = std::min(code.rfind('-', maxLength - 1), maxLength - 1) + 1;
        lines.push_back(code.substr(0, length));
        code.remove_prefix(length);
    }
    lines.push_back(code);
    return lines;
}

} // namespace tankcity::ui
