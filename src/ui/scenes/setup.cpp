#include "tankcity/ui/scenes/setup.hpp"

#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/lobby.hpp"
#include "tankcity/ui/room_view.hpp"
#include "tankcity/ui/scenes/stage_select.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/setup_text.hpp"
#include "tankcity/ui/value_row.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr Rect lobbyCardsRect{4, 25, 376, 39};
constexpr Rect setupMinimapPanel{4, 65, 124, 110};
constexpr Rect setupRowsPanel{129, 65, 251, 110};
constexpr Rect setupHelpPanel{4, 176, 376, 21};

class SetupScene final : public Scene {
public:
    SetupScene(SceneIo io, SessionFactory& sessions, store::SettingsStore& settings,
               const store::ScoreStore& scores, SetupOffer offer)
        : Scene(io), sessions_(sessions), scores_(scores), setup_(std::move(offer), sessions, settings),
          lobby_(io.input.getActionDevice()), cursor_(setup_.listRows()[0]) {}

    InputMode getInputMode() const override {
        return setup_.isSeedEditable() ? InputMode::Digits : InputMode::Menu;
    }

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; }

    SceneTransition update(std::optional<UiAction> action) override {
        followRoom(setup_, sessions_);
        validateCursor();
        if (action == UiAction::Back) return goBack();
        if (action == UiAction::Confirm) return joinOrStart();
        if (action == UiAction::Edit && setup_.isEndless())
            return OpenEditor{setup_.getSession().getStage().level};
        const std::optional<Point> click = getMouse().clickedAt;
        if (hasStageSelect() &&
            (action == UiAction::Secondary || (click && setupMinimapPanel.containsPoint(*click)))) {
            getAudio().play(SoundEffect::MenuSelect);
            return PushScene{
                createStageSelectScene(getIo(), scores_, setup_.getSession(), setup_.getRoster(),
                                       [this](int stageNumber) { setup_.selectStage(stageNumber); })};
        }
        updateRows(action);
        if (setup_.isSeedEditable() && editSeed(setup_.getSeedField(), action, getInput(), sessions_))
            cursor_ = SetupRow::Stage;
        if (setup_.update()) getAudio().play(SoundEffect::MenuMove);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate(emblemInfos[setup_.getEmblem()].name));
        if (const net::OnlineSession* online = sessions_.findOnlineSession())
            drawRoomCards(list, lobbyCardsRect, *online, setup_.getInfo().mode, setup_.getInfo().players);
        else
            lobby_.drawCards(list, lobbyCardsRect, getIo(), setup_.getInfo());
        for (const Rect& panel : {setupMinimapPanel, setupRowsPanel, setupHelpPanel}) drawPanel(list, panel);
        drawLevel(list);
        for (int index = 0; const SetupRow row : setup_.listRows()) {
            const ValueRow valueRow = getValueRow(index++);
            drawValueRow(list, valueRow,
                         {getRowName(setup_, row), formatRowValue(setup_, row), row == cursor_,
                          setup_.canChange(row, -1), setup_.canChange(row, 1), Font::Bold});
            if (row == SetupRow::Stage && isEditingSeed())
                setup_.getSeedField().drawCaret(list, valueRow.getValueRect());
        }
        drawText(list, {setupHelpPanel.getCenter().x, setupHelpPanel.y + 5}, getRowHelpText(setup_, cursor_),
                 {.align = Align::Center, .maxWidth = setupHelpPanel.width - 10});
        drawPrompts(frame);
    }

private:
    bool hasStageSelect() const { return !setup_.isEndless() && setup_.getInfo().stageCount > 1; }
    bool isEditingSeed() const { return setup_.isSeedEditable() && cursor_ == SetupRow::Stage; }

    ValueRow getValueRow(int index) const {
        const int height = std::min((setupRowsPanel.height - 12) / setup_.listRows().size(), 16);
        return {
            {setupRowsPanel.x + 5, setupRowsPanel.y + 6 + index * height, setupRowsPanel.width - 10, height},
            134};
    }

    // A change of the players can remove the selected row.
    void validateCursor() {
        if (!std::ranges::contains(setup_.listRows(), cursor_))
            cursor_ = sessions_.isOnline() ? setup_.listRows()[0] : SetupRow::Humans;
    }

    // While a room is open, StartMatch only selects its game.
    SceneTransition joinOrStart() {
        if (sessions_.isOnline()) return StartMatch{setup_.getSession()};
        if (lobby_.tryJoin(getIo(), setup_)) {
            validateCursor();
            return {};
        }
        lobby_.applyTo(getInput().assignment, setup_.getInfo().players);
        return StartMatch{setup_.getSession(), setup_.getOrigin(),
                          setup_.getOrigin() ? store::SaveKind::Trial : store::SaveKind::Permanent};
    }

    void updateRows(std::optional<UiAction> action) {
        const SetupRows rows = setup_.listRows();
        auto index = static_cast<int>(std::ranges::find(rows, cursor_) - rows.begin());
        std::optional<Point> click = moveCursor(
            index, rows.size(), [this](int row) { return getValueRow(row).rect; }, action, getMouse(),
            getAudio());
        cursor_ = rows[index];
        if (click && isEditingSeed() &&
            setup_.getSeedField().selectDigitAt(*click, getValueRow(index).getValueRect()))
            click.reset();
        const int delta = getHorizontalDelta(action) + getValueRow(index).getClickDelta(click);
        if (delta == 0 || !setup_.canChange(cursor_, delta)) return;
        setup_.change(cursor_, delta);
        lobby_.limitTo(setup_.getRoster().humanCount);
        getAudio().play(SoundEffect::MenuMove);
    }

    void drawLevel(DrawList& list) const {
        constexpr Rect minimap{setupMinimapPanel.x + 6, setupMinimapPanel.y + 5, setupMinimapPanel.width - 12,
                               78};
        constexpr Rect name{minimap.x, minimap.getBottom() + 1, minimap.width, textLineHeight};
        const sim::Level& level = setup_.getSession().getLevel();
        const store::LevelRecord record = scores_.findRecord(setup_.getSession());
        drawMinimap(list, minimap, level);
        render::drawOwnName(list, {name.getCenter().x, name.y + (record.best.points > 0 ? 0 : 4)},
                            formatStageName(setup_.getSession().getMatchInfo(), level),
                            {Font::Text, colors::untinted, Align::Center, name.width});
        if (record.isCleared)
            list.drawSprite(getSprite(SpriteId::Medal), {minimap.getRight() - 16, minimap.y});
        drawBestScore(list, {name.getCenter().x, name.getBottom()}, record.best, name.width);
    }

    void drawPrompts(SceneFrame& frame) const {
        const ButtonPrompt start = sessions_.isOnline() ? makePrompt(UiAction::Confirm, translate("select"))
                                                        : lobby_.makeStartPrompt(getPrompts());
        if (isEditingSeed()) {
            drawFooter(frame,
                       {start, makeDigitPrompt(getIo()),
                        makePrompt(UiAction::Secondary, translate("new seed")),
                        sessions_.isOnline() ? ButtonPrompt{} : makePrompt(UiAction::Edit, translate("edit")),
                        makeBackPrompt()});
            return;
        }
        const bool hasRounds = sim::gameModeDefinitions[setup_.getInfo().mode].hasRounds();
        drawFooter(frame, {start, makePrompt(UiAction::Left, UiAction::Right, translate("change")),
                           hasStageSelect() ? makePrompt(UiAction::Secondary, hasRounds ? translate("arenas")
                                                                                        : translate("stages"))
                                            : ButtonPrompt{},
                           makeBackPrompt()});
    }

    SessionFactory& sessions_;
    const store::ScoreStore& scores_;
    MatchSetup setup_;
    Lobby lobby_;
    SetupRow cursor_;
};

} // namespace

ScenePtr createSetupScene(SceneIo io, SessionFactory& sessions, store::SettingsStore& settings,
                          const store::ScoreStore& scores, SetupOffer offer) {
    return std::make_unique<SetupScene>(io, sessions, settings, scores, std::move(offer));
}

} // namespace tankcity::ui
