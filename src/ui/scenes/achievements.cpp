#include "tankcity/ui/scenes/achievements.hpp"

#include "tankcity/render/progress_bar.hpp"
#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/ui/achievement_view.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/list_navigation.hpp"

namespace tankcity::ui {
namespace {

struct AchievementCategoryInfo {
    std::string_view title;
    render::Sprite badge;
};

constexpr auto achievementCategoryInfos = makeEnumArray<int, AchievementCategoryInfo>({
    {markTranslatable("Classic"), getBadgeSprite(render::ModeIcon::Campaign)},
    {markTranslatable("Story"), getBadgeSprite(render::ModeIcon::Story)},
    {markTranslatable("Together"), getBadgeSprite(render::ModeIcon::Duel)},
    {markTranslatable("Explorer"), getBadgeSprite(render::ModeIcon::Endless)},
    {markTranslatable("Builds"), render::getUpgradeIcon(sim::Upgrade::Sawblades)},
    {markTranslatable("Expedition"), getBadgeSprite(render::ModeIcon::Expedition)},
});
static_assert(achievementCategoryInfos.size() == match::achievementCategoryCount);

class AchievementsScene final : public Scene {
public:
    AchievementsScene(SceneIo io, const store::AchievementLog& log)
        : Scene(io), earnedCount_(log.countEarned()) {
        std::optional<std::uint64_t> latestTimestamp;
        for (const match::AchievementInfo& achievement : match::listAchievements()) {
            const std::optional<std::uint64_t> timestamp = log.findTimestamp(achievement);
            const int index = getAchievementIndex(achievement);
            entries_[index] = {&achievement, log.getProgress(achievement), timestamp.transform(formatDate)};
            if (timestamp <= latestTimestamp) continue;
            latestTimestamp = timestamp;
            focusIndex_ = index;
        }
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        if (action == UiAction::Secondary) {
            getAudio().play(SoundEffect::MenuSelect);
            return OpenScreen{ScreenId::Statistics};
        }
        const int rowDelta = getVerticalDelta(action) + getMouse().rowsScrolled;
        int index = wrapIndex(getFocusRow(), rowDelta, match::achievementCategoryCount) * columnCount +
                    wrapIndex(focusIndex_ % columnCount, getHorizontalDelta(action), columnCount);
        index = findIndexAt(findPointer(getMouse()), entries_.size(), getPlaqueRect).value_or(index);
        if (std::exchange(focusIndex_, index) != index) getAudio().play(SoundEffect::MenuMove);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("ACHIEVEMENTS"));
        drawPanel(list, gridPanel);
        drawPanel(list, detailPanel);
        drawGrid(frame.hudLayer);
        drawDetails(frame.hudLayer);
        drawFooter(frame, {makePrompt(UiAction::Left, UiAction::Right, translate("choose")),
                           makePrompt(UiAction::Secondary, translate("statistics")), makeBackPrompt()});
    }

private:
    struct Entry {
        const match::AchievementInfo* achievement = nullptr;
        int progress = 0;
        std::optional<std::string> date{}; // present if it is earned

        AchievementState getState() const {
            return date ? AchievementState::Earned : AchievementState::Locked;
        }
    };

    static constexpr int columnCount = match::achievementsPerCategory;
    static constexpr int rowPitch = 26;
    static constexpr Rect gridPanel{3, 28, 267, 168};
    static constexpr Rect detailPanel{272, 28, 109, 168};

    static Rect getPlaqueRect(int index) {
        return {gridPanel.x + 21 + index % columnCount * achievementPlaqueSize,
                gridPanel.y + 7 + index / columnCount * rowPitch, achievementPlaqueSize,
                achievementPlaqueSize};
    }

    int getFocusRow() const { return focusIndex_ / columnCount; }

    void drawGrid(DrawList& list) const {
        for (int row = 0; row < match::achievementCategoryCount; ++row) {
            const Rect first = getPlaqueRect(row * columnCount);
            if (row == getFocusRow())
                list.fillRect({first.x - 16, first.y - 1, gridPanel.width - 10, rowPitch},
                              colors::slate.withAlpha(140));
            list.drawSprite(achievementCategoryInfos[row].badge, {first.x - 14, first.y + 6});
        }
        for (int index = 0; index < entries_.size(); ++index) {
            const Entry& entry = entries_[index];
            const Rect rect = getPlaqueRect(index);
            drawAchievementPlaque(list, rect.getTopLeft(), *entry.achievement, entry.getState());
            if (!entry.date && entry.progress > 0)
                list.fillRect(
                    {rect.x + 2, rect.getBottom() - 3, 20 * entry.progress / entry.achievement->goal, 2},
                    colors::mint);
        }
        list.drawOutline(getPlaqueRect(focusIndex_), colors::untinted);
        list.drawOutline(getPlaqueRect(focusIndex_).inflate(1), colors::sky);
    }

    void drawDetails(DrawList& list) const {
        const Entry& entry = entries_[focusIndex_];
        const match::AchievementInfo& achievement = *entry.achievement;
        constexpr Rect area = detailPanel.inflate(-6);
        constexpr int centerX = area.getCenter().x;
        const auto drawLine = [&](int y, std::string_view text, Color color) {
            drawText(list, {centerX, area.y + y}, text, {Font::Text, color, Align::Center, area.width});
        };
        drawLine(-2, translate(achievementCategoryInfos[getFocusRow()].title), colors::steel);
        drawAchievementPlaque(list, {centerX - achievementPlaqueSize / 2, area.y + 10}, achievement,
                              entry.getState());
        drawLine(35, translate(achievement.title), entry.date ? colors::yellow : colors::untinted);
        drawParagraph(list, {area.x, area.y + 47, area.width, 5 * textLineHeight},
                      translate(achievement.description), {.align = Align::Center});
        if (entry.date) {
            drawLine(107, translate("Earned"), colors::mint);
            drawLine(119, *entry.date, colors::steel);
        } else if (achievement.goal > 1) {
            render::drawSegmentedBar(list, {area.x + 12, area.y + 110, area.width - 24, 6},
                                     {entry.progress, achievement.goal}, colors::mint);
            drawLine(119,
                     achievement.progressKind == match::ProgressKind::BestStage
                         ? translateFixed("Best: {} of {}", entry.progress, achievement.goal)
                         : translateFixed("{} of {}", entry.progress, achievement.goal),
                     colors::steel);
        } else {
            drawLine(119, translate("Not yet earned"), colors::steel);
        }
        list.fillRect({area.x, area.y + 132, area.width, 1}, colors::slate);
        drawLine(135, translateFixed("{} of {} earned", earnedCount_, match::achievementCount),
                 colors::untinted);
        render::drawProgressBar(list, {area.x, area.y + 148, area.width, 6},
                                {earnedCount_, match::achievementCount}, colors::headlineGold);
    }

    EnumArray<int, Entry, match::achievementCount> entries_{};
    int earnedCount_;
    int focusIndex_ = 0;
};

} // namespace

ScenePtr createAchievementsScene(SceneIo io, const store::AchievementLog& log) {
    return std::make_unique<AchievementsScene>(io, log);
}

} // namespace tankcity::ui
