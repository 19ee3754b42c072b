#include "tankcity/ui/medal_reveal.hpp"

#include "tankcity/core/translation.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr int medalIntervalTicks = 45;
constexpr int medalDropHeight = 6; // it falls one pixel on each tick

constexpr int getRevealTick(MedalKind kind) {
    return (static_cast<int>(kind) + 1) * medalIntervalTicks;
}

} // namespace

void MedalReveal::update(AudioCommands& audio) {
    advanceTo(tick_ + 1, audio);
}

void MedalReveal::skip(AudioCommands& audio) {
    advanceTo(std::max(tick_, getRevealTick(allMedalKinds.back())), audio);
}

void MedalReveal::advanceTo(int tick, AudioCommands& audio) {
    for (const MedalKind kind : allMedalKinds)
        if (isNew(kind) && tick_ < getRevealTick(kind) && getRevealTick(kind) <= tick)
            audio.play(SoundEffect::MedalEarned);
    tick_ = tick;
}

void MedalReveal::draw(DrawList& list, const Rect& bounds) const {
    const int columnWidth = bounds.width / static_cast<int>(allMedalKinds.size());
    for (const MedalKind kind : allMedalKinds) {
        const FixedString condition = formatMedalCondition(kind, mission_);
        if (condition.toView().empty()) continue;
        const int centerX = bounds.x + static_cast<int>(kind) * columnWidth + columnWidth / 2;
        const int elapsedTicks = tick_ - getRevealTick(kind);
        const bool isEarned = elapsedTicks >= 0 && hasMedal(medals_, kind);
        const int offsetY = isEarned ? std::max(medalDropHeight - elapsedTicks, 0) : 0;
        list.drawSpriteCentered(getMedalSprite(kind, isEarned ? medals_ : previousMedals_),
                                {centerX, bounds.y + 8 - offsetY});
        drawText(list, {centerX, bounds.y + 16}, condition,
                 {Font::Text, isEarned ? colors::yellow : colors::steel, Align::Center, columnWidth - 2});
        if (isEarned && isNew(kind) && newLabel_ == NewMedalLabel::Shown)
            drawText(list, {centerX + 10, bounds.y + 4}, translate("NEW"),
                     {Font::Bold, colors::orange, Align::Left, columnWidth / 2 - 10});
    }
}

} // namespace tankcity::ui
