#include "tankcity/ui/scenes/statistics.hpp"

#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/statistics_pages.hpp"

namespace tankcity::ui {
namespace {

struct StatisticsPage {
    std::string_view title;
    void (*draw)(DrawList& list, const store::Statistics& statistics);
};

constexpr auto statisticsPages = makeEnumArray<int, StatisticsPage>({
    {markTranslatable("Overview"), drawOverviewPage},
    {markTranslatable("Enemies"), drawEnemiesPage},
    {markTranslatable("Expedition"), drawExpeditionPage},
});

class StatisticsScene final : public Scene {
public:
    StatisticsScene(SceneIo io, store::Statistics statistics)
        : Scene(io), statistics_(std::move(statistics)) {}

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        int index = wrapIndex(pageIndex_, getHorizontalDelta(action), statisticsPages.size());
        index = findIndexAt(getMouse().clickedAt, statisticsPages.size(), getTabRect).value_or(index);
        if (std::exchange(pageIndex_, index) != index) getAudio().play(SoundEffect::MenuMove);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("STATISTICS"));
        for (int index = 0; index < statisticsPages.size(); ++index) {
            const Rect tab = getTabRect(index);
            const bool isOpen = index == pageIndex_;
            list.fillRect(tab, isOpen ? colors::slate : colors::night);
            if (isOpen) list.fillRect({tab.x, tab.getBottom() - 1, tab.width, 1}, colors::yellow);
            drawText(list, {tab.getCenter().x, tab.y + 1}, translate(statisticsPages[index].title),
                     {Font::Text, isOpen ? colors::yellow : colors::steel, Align::Center, tab.width - 4});
        }
        statisticsPages[pageIndex_].draw(list, statistics_);
        drawFooter(frame, {makePrompt(UiAction::Left, UiAction::Right, translate("page")), makeBackPrompt()});
    }

private:
    static Rect getTabRect(int index) { return {70 + index * 82, 26, 80, 14}; }

    store::Statistics statistics_;
    int pageIndex_ = 0;
};

} // namespace

ScenePtr createStatisticsScene(SceneIo io, store::Statistics statistics) {
    return std::make_unique<StatisticsScene>(io, std::move(statistics));
}

} // namespace tankcity::ui
