#include "tankcity/ui/choice_header.hpp"

#include "tankcity/match/expedition/tuning.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"

namespace tankcity::ui {
namespace {

constexpr int choiceTitleTop = 5; // an accent rises 5 pixels above a line in Font::Headline

void drawRewardHeader(DrawList& list, std::string_view title, const match::Prize& reward,
                      std::string_view text) {
    constexpr Rect rewardLine{(virtualScreen.width - maxExpeditionTitleWidth) / 2, 12,
                              maxExpeditionTitleWidth, iconLineHeight};
    drawText(list, {virtualScreen.getCenter().x, 3}, title,
             {Font::Bold, colors::headlineGold, Align::Center, rewardLine.width});
    drawIconLine(list, rewardLine, getPrizeIcon(reward), text, colors::untinted, Align::Center);
}

} // namespace

void drawOffersHeader(DrawList& list, int wonStageNumber, int tier,
                      const std::optional<match::Prize>& awardedPrize) {
    const bool isActWon = level::isBossStage(wonStageNumber);
    const int lifeCount = isActWon ? match::tuning::tiers[tier - 1].livesPerBoss : 0;
    const FixedString title = isActWon ? translateFixed("ACT {} CLEAR", level::getActNumber(wonStageNumber))
                                       : translateFixed("STAGE {} CLEAR", wonStageNumber);
    if (awardedPrize)
        drawRewardHeader(list, title, *awardedPrize, translate("Prize: {}", formatPrize(*awardedPrize)));
    else if (lifeCount > 0)
        drawRewardHeader(list, title, {match::PrizeKind::ExtraLife},
                         translatePlural("Everyone gains {} life", "Everyone gains {} lives", lifeCount));
    else
        drawTitle(list, choiceTitleTop, title, colors::headlineGold, maxExpeditionTitleWidth);
}

void drawRoadsHeader(DrawList& list, const sim::PlayerStates& playerStates, const match::PlayerSlots& slots,
                     const sim::BaseCondition& base) {
    drawTitle(list, choiceTitleTop, translate("CHOOSE A ROAD"), colors::headlineGold,
              maxExpeditionTitleWidth);
    for (int index = 0; const sim::PlayerState& state : playerStates) {
        const int y = playerStates.size() > 2 ? index / 2 * 10 : 5;
        const bool hasHelp = index < slots.size() && slots[index].help != sim::Help::Off;
        drawIconLine(list, {5 + index % 2 * 34, y, 34, iconLineHeight}, render::getPlayerIcon(index),
                     hasHelp ? FixedString{"-"} : FixedString{"{}", std::max(state.lives - 1, 0)},
                     colors::silver);
        ++index;
    }
    list.drawSprite(getSprite(SpriteId::Base), {334, 3});
    drawBaseHearts(list, {353, 7}, base);
}

} // namespace tankcity::ui
