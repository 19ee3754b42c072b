#include "tankcity/ui/scenes/online_games.hpp"

#include "tankcity/io/directory_scan.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/list_navigation.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

enum class GameKind : std::uint8_t { Story, Expedition, Daily, Classic, Endless, Versus, Levels, SavedRun };

struct GameKindInfo {
    render::ModeIcon emblem;
    std::string_view name;
    std::string_view description;
};

constexpr auto gameKindInfos = makeEnumArray<GameKind, GameKindInfo>({
    {render::ModeIcon::Story, markTranslatable("STORY"),
     markTranslatable("Any stage that you have unlocked.")},
    {render::ModeIcon::Expedition, markTranslatable("EXPEDITION"),
     markTranslatable("A run in which each player builds a tank.")},
    {render::ModeIcon::Expedition, markTranslatable("DAILY EXPEDITION"),
     markTranslatable("Everyone's first try today counts.")},
    {render::ModeIcon::Campaign, markTranslatable("CLASSIC"),
     markTranslatable("Defend the city, from any stage.")},
    {render::ModeIcon::Endless, markTranslatable("ENDLESS"), markTranslatable("Any seed, or today's run.")},
    {render::ModeIcon::Duel, markTranslatable("VERSUS"),
     markTranslatable("Duel, two against two, or free-for-all.")},
    {render::ModeIcon::Classic, markTranslatable("LEVELS"),
     markTranslatable("Any level or pack. Guests get its levels.")},
    {render::ModeIcon::Expedition, markTranslatable("SAVED RUN"),
     markTranslatable("Continue an expedition together.")},
});

constexpr int gameKindRowHeight = 43;
constexpr int gameKindRowCount = 4; // in a column

class OnlineGamesScene final : public Scene {
public:
    OnlineGamesScene(SceneIo io, SessionFactory& sessions, const store::GamePaths& paths,
                     const store::SaveStore& saves)
        : Scene(io), sessions_(sessions), paths_(paths) {
        if (store::hasStoryStages(paths)) kinds_.add(GameKind::Story);
        for (const GameKind kind : {GameKind::Expedition, GameKind::Daily}) kinds_.add(kind);
        if (!io::listLevelFiles(paths.getCampaignDirectory()).empty()) kinds_.add(GameKind::Classic);
        for (const GameKind kind : {GameKind::Endless, GameKind::Versus, GameKind::Levels}) kinds_.add(kind);
        if (saves.hasSavedGame()) kinds_.add(GameKind::SavedRun);
    }

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        const std::optional<Point> click =
            moveCursor(cursor_, kinds_.size(), getRowRect, action, getMouse(), getAudio());
        if (const int target = cursor_ + getHorizontalDelta(action) * gameKindRowCount;
            target != cursor_ && target >= 0 && target < 2 * gameKindRowCount &&
            kinds_.size() > gameKindRowCount) {
            cursor_ = std::min(target, kinds_.size() - 1);
            getAudio().play(SoundEffect::MenuMove);
        }
        if (action != UiAction::Confirm && !click) return {};
        getAudio().play(SoundEffect::MenuSelect);
        return openSelection(kinds_[cursor_]);
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("CHOOSE THE GAME"));
        for (int row = 0; row < kinds_.size(); ++row) {
            const GameKindInfo& info = gameKindInfos[kinds_[row]];
            const Rect rect = getRowRect(row);
            const Rect panel{rect.x + 35, rect.y, rect.width - 35, rect.height};
            const bool isSelected = row == cursor_;
            list.drawSprite(getEmblemSprite(info.emblem), rect.getTopLeft() + Point{0, 5},
                            isSelected ? colors::untinted : colors::steel);
            drawPanel(list, panel);
            if (isSelected) list.drawOutline(panel, colors::yellow);
            drawText(
                list, panel.getTopLeft() + Point{7, 6}, translate(info.name),
                {Font::Bold, isSelected ? colors::yellow : colors::untinted, Align::Left, panel.width - 12});
            drawParagraph(list, {panel.x + 7, panel.y + 16, panel.width - 12, 2 * textLineHeight},
                          translate(info.description), {.color = colors::steel});
        }
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("select")), makeBackPrompt()});
    }

private:
    // The rows fill the left column, and then the right one.
    static Rect getRowRect(int row) {
        return {4 + row / gameKindRowCount * 190, 26 + row % gameKindRowCount * gameKindRowHeight, 186,
                gameKindRowHeight};
    }

    SceneTransition openSelection(GameKind kind) {
        switch (kind) {
        case GameKind::Story: return OpenStory{};
        case GameKind::Expedition: return OpenScreen{ScreenId::ExpeditionSetup};
        case GameKind::Daily: return OpenScreen{ScreenId::DailyExpedition};
        case GameKind::Classic:
            if (auto session = sessions_.loadSession(paths_.getCampaignDirectory(), getToast()))
                return OpenSetup{std::move(*session)};
            return {};
        case GameKind::Endless:
            return OpenSetup{sessions_.createEndlessSession(sessions_.generateShortSeed())};
        case GameKind::Versus: return OpenScreen{ScreenId::VersusSetup};
        case GameKind::Levels: return OpenScreen{ScreenId::CustomLevels};
        case GameKind::SavedRun: return OpenScreen{ScreenId::LoadGame};
        }
        std::unreachable();
    }

    SessionFactory& sessions_;
    const store::GamePaths& paths_;
    FixedVector<GameKind, gameKindInfos.size()> kinds_;
    int cursor_ = 0;
};

} // namespace

ScenePtr createOnlineGamesScene(SceneIo io, SessionFactory& sessions, const store::GamePaths& paths,
                                const store::SaveStore& saves) {
    return std::make_unique<OnlineGamesScene>(io, sessions, paths, saves);
}

} // namespace tankcity::ui
