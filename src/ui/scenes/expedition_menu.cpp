#include "tankcity/ui/scenes/expedition_menu.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/menu.hpp"
#include "tankcity/ui/screen_elements.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

enum class ExpeditionMenuItem : std::uint8_t { Continue, NewRun, Daily, Host, HowToPlay };

constexpr Rect expeditionBannerPanel{4, 25, 172, 56};
constexpr Rect expeditionMenuPanel{4, 81, 172, 76};
constexpr Rect expeditionStreakPanel{4, 157, 172, 19};
constexpr Rect expeditionBestsPanel{177, 25, 203, 151};
constexpr Rect expeditionHelpPanel{4, 176, 376, 21};

// Reading every saved game would be slow.
constexpr int maxSearchedSaveCount = 12;

class ExpeditionMenuScene final : public Scene {
public:
    ExpeditionMenuScene(SceneIo io, ExpeditionServices services)
        : Scene(io), services_(std::move(services)), savedRun_(findLatestRun()), menu_(createMenu()),
          playerConfig_(
              toPlayerConfig(createPlayerSlots(sim::GameMode::Expedition, services_.sessions.getRoster()))) {}

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        if (action == UiAction::Back) return goBack();
        if (const int delta = getHorizontalDelta(action); delta != 0) {
            playerConfig_ = static_cast<match::PlayerConfig>(wrapIndex(
                static_cast<int>(playerConfig_), delta, static_cast<int>(match::allPlayerConfigs.size())));
            getAudio().play(SoundEffect::MenuMove);
        }
        const std::optional<ExpeditionMenuItem> item = menu_.update(action, getMouse(), getAudio());
        if (!item) return {};
        switch (*item) {
        case ExpeditionMenuItem::Continue: return ContinueMatch{savedRun_->stats.id};
        case ExpeditionMenuItem::NewRun: return OpenScreen{ScreenId::ExpeditionSetup};
        case ExpeditionMenuItem::Daily: return OpenScreen{ScreenId::DailyExpedition};
        case ExpeditionMenuItem::Host: return OpenOnlineHost{services_.createDefaultSession()};
        case ExpeditionMenuItem::HowToPlay: return OpenHowToPlay{sim::GameMode::Expedition};
        }
        std::unreachable();
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("EXPEDITION"));
        for (const Rect& panel : {expeditionBannerPanel, expeditionMenuPanel, expeditionStreakPanel,
                                  expeditionBestsPanel, expeditionHelpPanel})
            drawPanel(list, panel);
        list.drawSpriteCentered(getSprite(SpriteId::ExpeditionBanner), expeditionBannerPanel.getCenter());
        drawStreakLine(list,
                       centerIn(expeditionStreakPanel, {expeditionStreakPanel.width - 10, iconLineHeight}),
                       services_.getProgress().getStreak(services_.getToday()), elapsedTicks_);
        drawBests(list);
        drawText(list, {expeditionHelpPanel.getCenter().x, expeditionHelpPanel.y + 5}, formatHelp(),
                 {.align = Align::Center, .maxWidth = expeditionHelpPanel.width - 10});
        menu_.draw(frame);
        drawFooter(frame,
                   {makePrompt(UiAction::Confirm, translate("select")),
                    makePrompt(UiAction::Left, UiAction::Right, translate("other bests")), makeBackPrompt()});
    }

private:
    // Returns null if there is none.
    store::SaveGamePtr findLatestRun() const {
        for (const match::SessionId id : services_.saves.listIds() | std::views::take(maxSearchedSaveCount))
            if (store::SaveGamePtr game = services_.saves.load(id); game && game->setup.matchInfo.expedition)
                return game;
        return nullptr;
    }

    Menu<ExpeditionMenuItem> createMenu() const {
        using enum ExpeditionMenuItem;
        std::vector<MenuItem<ExpeditionMenuItem>> items{{NewRun, markTranslatable("NEW RUN")},
                                                        {Daily, markTranslatable("DAILY")},
                                                        {Host, markTranslatable("HOST ONLINE")},
                                                        {HowToPlay, markTranslatable("HOW TO PLAY")}};
        if (savedRun_) items.insert(items.begin(), {Continue, markTranslatable("CONTINUE")});
        return {expeditionMenuPanel, items};
    }

    std::string formatHelp() const {
        switch (menu_.getSelectedId()) {
        case ExpeditionMenuItem::Continue: return formatStageTitle(savedRun_->setup);
        case ExpeditionMenuItem::NewRun:
            return std::string{translate("15 stages, and an upgrade after each. About half an hour.")};
        case ExpeditionMenuItem::Daily:
            return std::string{services_.getProgress().findDaily(services_.getToday()) == nullptr
                                   ? translate("Today's twist awaits. Your first try counts.")
                                   : translate("See today's result and your calendar, or practise.")};
        case ExpeditionMenuItem::Host:
            return std::string{translate("Send a code, and friends join your run.")};
        case ExpeditionMenuItem::HowToPlay: return std::string{translate("Upgrades, roads and the base.")};
        }
        std::unreachable();
    }

    void drawTier(DrawList& list, const Rect& row, int tier) const {
        const store::ExpeditionProgress& progress = services_.getProgress();
        const store::ExpeditionResult* best = progress.findBest(tier, playerConfig_);
        const bool isLocked = tier > progress.getUnlockedTierCount();
        const TextStyle style{.color = colors::steel, .maxWidth = row.width - 22};
        if (isLocked)
            list.drawSpriteCentered(getSprite(SpriteId::Padlock), {row.x + 9, row.getCenter().y});
        else if (tier <= progress.highestWonTier)
            list.drawSpriteCentered(getSprite(SpriteId::Medal), {row.x + 9, row.getCenter().y});
        else
            list.drawSpriteCentered(getIconSprite(Icon::Flag), {row.x + 9, row.getCenter().y});
        drawText(list, {row.x + 21, row.y}, formatTier(tier),
                 {.color = isLocked ? colors::steel : colors::untinted, .maxWidth = style.maxWidth});
        const Point detail{row.x + 21, row.y + textLineHeight};
        if (isLocked)
            drawText(list, detail, translateFixed("Win tier {} first", tier - 1), style);
        else if (best == nullptr)
            drawText(list, detail, translate("No run yet"), style);
        else
            drawText(list, detail, formatRunProgress(*best),
                     {.color = best->isWon() ? colors::yellow : colors::silver, .maxWidth = style.maxWidth});
    }

    void drawBests(DrawList& list) const {
        constexpr int rowPitch = 2 * textLineHeight + 2;
        const Rect content = expeditionBestsPanel.inflate(-6);
        drawText(list, {content.getCenter().x, content.y - 2},
                 translateFixed("Bests: {}", getPlayerConfigName(playerConfig_, sim::GameMode::Expedition)),
                 {Font::Text, colors::yellow, Align::Center, content.width});
        for (int tier = 1; tier <= level::maxTier; ++tier)
            drawTier(list,
                     {content.x, content.y + 13 + rowPitch * (tier - 1), content.width, 2 * textLineHeight},
                     tier);
    }

    ExpeditionServices services_;
    store::SaveGamePtr savedRun_; // null if there is none
    Menu<ExpeditionMenuItem> menu_;
    match::PlayerConfig playerConfig_; // whose bests are shown
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createExpeditionMenuScene(SceneIo io, ExpeditionServices services) {
    return std::make_unique<ExpeditionMenuScene>(io, std::move(services));
}

} // namespace tankcity::ui
