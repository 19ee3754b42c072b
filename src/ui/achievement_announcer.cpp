#include "tankcity/ui/achievement_announcer.hpp"

#include "tankcity/ui/achievement_view.hpp"

namespace tankcity::ui {
namespace {

constexpr int announcementSlideTicks = 8;
constexpr int announcementHeadingTicks = 45; // before the title replaces the heading
constexpr int announcementReadTicks = 120;   // after which an interrupted card does not return
constexpr int announcementTicks = 240;
constexpr int announcementIntervalTicks = 30;

// Backdrops are larger than a card, and their twinkles smaller than an icon.
bool coversCommand(const Rect& rect, const render::DrawCommand& command) {
    constexpr int minIconWidth = 8;
    if (command.getIf<render::SolidFill>() != nullptr) return false;
    if (command.getIf<render::Sprite>() == nullptr) return rect.overlaps(command.destination);
    return rect.contains(command.destination) && command.destination.width >= minIconWidth;
}

bool coversContent(const Rect& rect, const render::RenderFrame& frame) {
    if (frame.playfield && rect.overlaps(frame.playfieldRect)) return true;
    for (const DrawList* layer : {&frame.backgroundLayer, &frame.hudLayer, &frame.overlayLayer})
        for (const render::DrawCommand& command : layer->getCommands())
            if (coversCommand(rect, command)) return true;
    return false;
}

} // namespace

void drawAnnouncement(DrawList& list, Point topLeft, const match::AchievementInfo& achievement, int tick) {
    const bool showsHeading = tick < announcementHeadingTicks;
    const std::string_view text = showsHeading ? translate("Achievement!") : translate(achievement.title);
    const int width = announcementSize.width - achievementPlaqueSize - 2;
    const int height = textHeight + (measureText(text, Font::Narrow) <= width ? 0 : textLineHeight);
    Rect rect{topLeft.x, topLeft.y, announcementSize.width, announcementSize.height};
    // CJK glyphs fill their lines, so two lines of them need a taller card to clear its outline.
    if (!render::supportsScript(Font::Bold, text)) rect.height = std::max(rect.height, height + 4);
    const int shownTicks = std::min({tick, announcementTicks - tick, announcementSlideTicks});
    rect.y -= rect.getBottom() * (announcementSlideTicks - shownTicks) / announcementSlideTicks;
    list.fillRect(rect, colors::night);
    list.drawOutline(rect, showsHeading ? colors::yellow : colors::headlineGold);
    drawAchievementPlaque(list, {rect.x, rect.y + (rect.height - achievementPlaqueSize) / 2}, achievement,
                          AchievementState::Earned);
    drawParagraph(list,
                  {rect.x + achievementPlaqueSize, rect.y + (rect.height - height + 1) / 2, width, height},
                  text, {Font::Narrow, showsHeading ? colors::yellow : colors::untinted, Align::Center});
}

void AchievementAnnouncer::update(InputMode mode) {
    isSuspended_ = mode == InputMode::Play || mode == InputMode::Editing;
    delayTicks_ = std::max(delayTicks_ - 1, 0);
    for (Card& card : cards_) {
        const bool isHidden = card.isBlocked || isSuspended_;
        if (card.achievement != nullptr && !isHidden) ++card.visibleTicks;
        if (card.visibleTicks >= (isHidden ? announcementReadTicks : announcementTicks))
            card.achievement = nullptr;
        if (card.achievement != nullptr || isHidden || delayTicks_ > 0) continue;
        card.achievement = store_.popNewlyEarned();
        card.visibleTicks = 0;
        if (card.achievement == nullptr) continue;
        audio_.play(SoundEffect::AchievementUnlocked);
        delayTicks_ = announcementIntervalTicks;
    }
}

void AchievementAnnouncer::draw(render::RenderFrame& frame) {
    for (Card& card : cards_) {
        card.isBlocked = isSuspended_ || coversContent(card.rect, frame);
        if (card.achievement != nullptr && !card.isBlocked)
            drawAnnouncement(frame.overlayLayer, card.rect.getTopLeft(), *card.achievement,
                             card.visibleTicks);
    }
}

} // namespace tankcity::ui
