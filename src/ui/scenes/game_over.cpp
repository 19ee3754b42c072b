#include "tankcity/ui/scenes/game_over.hpp"

#include "tankcity/render/fireworks.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/menu.hpp"
#include "tankcity/ui/session_summary.hpp"
#include "tankcity/ui/stage_report_view.hpp"

namespace tankcity::ui {
namespace {

enum class GameOverItem : std::uint8_t { PlayAgain, EnterName, Exit };

class GameOverScene final : public Scene {
public:
    GameOverScene(SceneIo io, ResultsController& match, StageReportPtr report)
        : Scene(io), match_(match), report_(std::move(report)),
          canEnterName_(report_->records.rank.has_value()), menu_(createMenu()) {}

    void onEnter() override {
        const bool isReturning = tick_ > 0;
        getInput().lockConfirm(isReturning ? input::LockoutEnd::OnIdleOrNavigation
                                           : input::LockoutEnd::OnIdle);
        if (isReturning) return;
        getAudio().newTrack = isDefeat() ? MusicTrack::GameOver : MusicTrack::Victory;
        getInput().suppressInputUntilIdle();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        if (action == UiAction::Secondary && canWatchLastSeconds(*report_)) return match_.watchLastSeconds();
        const std::optional<GameOverItem> item = menu_.update(action, getMouse(), getAudio());
        if (item == GameOverItem::PlayAgain) return match_.playAgain();
        if (item == GameOverItem::Exit || action == UiAction::Back) return match_.leaveFinishedMatch();
        if (item != GameOverItem::EnterName) return {};
        canEnterName_ = false;
        menu_ = createMenu();
        return match_.openNameEntry();
    }

    void draw(SceneFrame& frame) const override {
        constexpr Color defeatTint{0xb0, 0x48, 0x48};
        const Rect menuPanel = getMenuPanel();
        const SummaryText text{formatHeading(), isCompetitive() ? "" : formatLossCause(*report_)};
        const int summaryWidth = getSession().getPlayers().size() > 2 ? twoColumnSummaryWidth : 264;
        const int summaryHeight = getSummaryHeight(getSession(), text, summaryWidth);
        const Rect summaryPanel{(virtualScreen.width - summaryWidth) / 2, menuPanel.y - 1 - summaryHeight,
                                summaryWidth, summaryHeight};
        DrawList& list = frame.overlayLayer;
        frame.backgroundLayer.drawSprite(getSprite(SpriteId::TitleBackdrop), {},
                                         isDefeat() ? defeatTint : colors::untinted);
        if (!isDefeat()) drawFireworks(list, tick_);
        drawTitle(list, summaryPanel.y - 21, formatTitle(),
                  isDefeat() ? colors::untinted : colors::headlineGold);
        drawSummary(list, summaryPanel, text, getSession(), getPlayerLabels(*report_));
        drawPanel(list, menuPanel);
        menu_.draw(frame, getInput());
        drawFooter(frame, {makeWatchPrompt(getPrompts(), *report_)});
    }

private:
    const match::GameSession& getSession() const { return report_->completion.after; }
    bool isCompetitive() const { return sim::gameModeDefinitions[getSession().getMode()].isCompetitive(); }

    // Whether no local human has won.
    bool isDefeat() const {
        const std::optional<sim::TeamId> winner = report_->completion.result.winningTeam;
        return !winner || !hasLocalHuman(*report_, *winner);
    }

    Rect getMenuPanel() const {
        constexpr int width = 208;
        const int itemCount = (report_->online ? 1 : 2) + (canEnterName_ ? 1 : 0);
        return {(virtualScreen.width - width) / 2, 139, width, 13 + 15 * itemCount};
    }

    // Name entry comes first after a new best score or a duel. Otherwise one press plays again.
    Menu<GameOverItem> createMenu() const {
        const MenuItem<GameOverItem> playAgain{GameOverItem::PlayAgain,
                                               gameModeInfos[getSession().getMode()].playAgainLabel};
        std::vector items{playAgain, {GameOverItem::Exit, markTranslatable("BACK TO THE MENU")}};
        if (report_->online) items = {{GameOverItem::Exit, markTranslatable("BACK TO THE LOBBY")}};
        if (canEnterName_)
            items.insert(items.begin() + (report_->records.isBestScore || isCompetitive() ? 0 : 1),
                         {GameOverItem::EnterName, markTranslatable("SIGN THE TOP TEN")});
        return {getMenuPanel(), items};
    }

    FixedString formatTitle() const {
        const match::PlayerSlots& players = getSession().getPlayers();
        if (isCompetitive())
            return translateFixed("{}!", render::formatWinner(listPlayerTeams(players),
                                                              getSession().getLeadingTeam(),
                                                              getPlayerLabels(*report_))
                                             .toView());
        return isDefeat() ? translateFixed("GAME OVER") : translateFixed("VICTORY!");
    }

    std::string formatHeading() const {
        const match::MatchInfo& info = getSession().getMatchInfo();
        if (report_->records.isBestScore)
            return info.mode == sim::GameMode::Endless
                       ? translate("Stage {}: a new best score!", info.stageNumber)
                       : std::string{translate("A new best score!")};
        if (isCompetitive())
            return translatePlural("The match took {} round", "The match took {} rounds",
                                   info.getRoundNumber() - 1);
        return isDefeat() ? translate("Lost on stage {}", info.stageNumber)
                          : std::string{translate("The city is safe!")};
    }

    ResultsController& match_;
    StageReportPtr report_;
    bool canEnterName_;
    Menu<GameOverItem> menu_;
    int tick_ = 0;
};

} // namespace

ScenePtr createGameOverScene(SceneIo io, ResultsController& match, StageReportPtr report) {
    return std::make_unique<GameOverScene>(io, match, std::move(report));
}

} // namespace tankcity::ui
