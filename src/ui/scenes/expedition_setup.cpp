#include "tankcity/ui/scenes/expedition_setup.hpp"

#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/match/expedition/tiers.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/lobby.hpp"
#include "tankcity/ui/room_view.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/setup_text.hpp"
#include "tankcity/ui/value_row.hpp"

namespace tankcity::ui {
namespace {

constexpr Rect expeditionCardsRect{4, 25, 376, 39};
constexpr Rect expeditionDetailPanel{4, 65, 134, 133};
constexpr Rect expeditionRowsPanel{139, 65, 241, 133};

struct ExpeditionRow {
    enum class Type : std::uint8_t { Chassis, Tier, Seed, Roster };

    Type type{};
    int playerIndex = 0;  // for Chassis
    SetupRow rosterRow{}; // for Roster

    friend bool operator==(ExpeditionRow, ExpeditionRow) = default;
};

using ExpeditionRows = FixedVector<ExpeditionRow, 10>;

class ExpeditionSetupScene final : public Scene {
public:
    ExpeditionSetupScene(SceneIo io, ExpeditionServices services, const match::GameSession& session,
                         const match::ExpeditionState& expedition)
        : Scene(io), services_(std::move(services)), config_(expedition.config),
          roster_({session}, services_.sessions, services_.settings), lobby_(io.input.getActionDevice()) {
        seedField_.setSeed(expedition.seed);
        roster_.setHumanCount(roster_.getRoster().humanCount);
        cursor_ = listRows()[0];
    }

    InputMode getInputMode() const override {
        return config_.dailyDate ? InputMode::Menu : InputMode::Digits;
    }

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; }

    SceneTransition update(std::optional<UiAction> action) override {
        followRoom(roster_, services_.sessions);
        if (action == UiAction::Back) return goBack();
        if (action == UiAction::Confirm) return joinOrStart();
        updateRows(action);
        if (!config_.dailyDate && editSeed(seedField_, action, getInput(), services_.sessions))
            cursor_ = {Type::Seed};
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        const match::MatchInfo& info = roster_.getInfo();
        frame.usesMouse = true;
        drawMenuBackground(list, getTitle());
        if (const net::OnlineSession* online = services_.sessions.findOnlineSession())
            drawRoomCards(list, expeditionCardsRect, *online, info.mode, info.players);
        else
            lobby_.drawCards(list, expeditionCardsRect, getIo(), info);
        for (const Rect& panel : {expeditionDetailPanel, expeditionRowsPanel}) drawPanel(list, panel);
        for (int index = 0; const ExpeditionRow row : listRows()) drawRow(list, getValueRow(index++), row);
        drawDetail(list);
        const bool isEditingSeed = cursor_.type == Type::Seed;
        drawFooter(frame,
                   {services_.sessions.isOnline() ? makePrompt(UiAction::Confirm, translate("select"))
                                                  : lobby_.makeStartPrompt(getPrompts()),
                    isEditingSeed ? makeDigitPrompt(getIo())
                                  : makePrompt(UiAction::Left, UiAction::Right, translate("change")),
                    isEditingSeed ? makePrompt(UiAction::Secondary, translate("new seed")) : ButtonPrompt{},
                    makeBackPrompt()});
    }

private:
    using Type = ExpeditionRow::Type;

    std::string_view getTitle() const {
        if (!config_.dailyDate) return translate("EXPEDITION");
        return services_.getProgress().findDaily(*config_.dailyDate) == nullptr
                   ? translate("DAILY EXPEDITION")
                   : translate("DAILY PRACTICE");
    }

    // In a room, each guest selects a chassis in the lobby.
    bool hasChassisRow(int playerIndex) const {
        const net::OnlineSession* online = services_.sessions.findOnlineSession();
        return !config_.dailyDate && (online == nullptr || roster_.getInfo().players[playerIndex].isBot() ||
                                      std::ranges::contains(online->listLocalSlots(), playerIndex));
    }

    ExpeditionRows listRows() const {
        ExpeditionRows rows;
        for (int index = 0; index < roster_.getInfo().players.size(); ++index)
            if (hasChassisRow(index)) rows.add({Type::Chassis, index});
        if (!config_.dailyDate) rows.add({Type::Tier});
        for (const SetupRow row : roster_.listRows())
            if (row != SetupRow::Stage && row != SetupRow::Difficulty && row != SetupRow::Rules)
                rows.add({.type = Type::Roster, .rosterRow = row});
        if (!config_.dailyDate) rows.add({Type::Seed});
        return rows;
    }

    ValueRow getValueRow(int index) const {
        const Rect content = expeditionRowsPanel.inflate(-5);
        const int height = std::min(content.height / listRows().size(), 20);
        return {{content.x, content.y + 1 + index * height, content.width, height}, 118};
    }

    bool isLocked(ExpeditionRow row) const {
        const store::ExpeditionProgress& progress = services_.getProgress();
        if (row.type == Type::Chassis) return !progress.isUnlocked(config_.chassis[row.playerIndex]);
        return row.type == Type::Tier && config_.tier > progress.getUnlockedTierCount();
    }

    std::string formatUnlockHint(ExpeditionRow row) const {
        if (row.type == Type::Tier) return translate("Win tier {} to unlock.", config_.tier - 1);
        return translatePlural("Win {} run to unlock.", "Win {} runs to unlock.",
                               static_cast<int>(config_.chassis[row.playerIndex]));
    }

    SceneTransition joinOrStart() {
        if (!services_.sessions.isOnline() && lobby_.tryJoin(getIo(), roster_)) return {};
        for (const ExpeditionRow row : listRows()) {
            if (!isLocked(row)) continue;
            cursor_ = row;
            getToast().showError(formatUnlockHint(row), {});
            return {};
        }
        if (!services_.sessions.isOnline()) lobby_.applyTo(getInput().assignment, roster_.getInfo().players);
        match::ExpeditionConfig config = config_;
        for (int index = 0; index < sim::maxPlayers; ++index) // a later joiner has a hidden row's chassis
            if (!services_.getProgress().isUnlocked(config.chassis[index])) config.chassis[index] = {};
        return StartMatch{services_.sessions.createExpeditionSession(config, seedField_.getSeed())};
    }

    bool canChange(ExpeditionRow row, int delta) const {
        if (row.type == Type::Tier)
            return 1 <= config_.tier + delta && config_.tier + delta <= level::maxTier;
        return row.type != Type::Roster || roster_.canChange(row.rosterRow, delta);
    }

    void changeValue(int delta) {
        sim::Chassis& chassis = config_.chassis[cursor_.playerIndex];
        switch (cursor_.type) {
        case Type::Chassis:
            chassis =
                static_cast<sim::Chassis>(wrapIndex(static_cast<int>(chassis), delta, sim::chassisCount));
            break;
        case Type::Tier: config_.tier += delta; break;
        case Type::Seed: seedField_.changeDigit(delta); break;
        case Type::Roster: roster_.change(cursor_.rosterRow, delta); break;
        }
        lobby_.limitTo(roster_.getRoster().humanCount);
        getAudio().play(SoundEffect::MenuMove);
    }

    void updateRows(std::optional<UiAction> action) {
        const ExpeditionRows rows = listRows();
        int index = static_cast<int>(std::ranges::find(rows, cursor_) - rows.begin()) % rows.size();
        std::optional<Point> click = moveCursor(
            index, rows.size(), [this](int row) { return getValueRow(row).rect; }, action, getMouse(),
            getAudio());
        cursor_ = rows[index];
        if (click && cursor_.type == Type::Seed &&
            seedField_.selectDigitAt(*click, getValueRow(index).getValueRect()))
            click.reset();
        const int delta = getHorizontalDelta(action) + getValueRow(index).getClickDelta(click);
        if (delta != 0 && canChange(cursor_, delta)) changeValue(delta);
    }

    std::pair<FixedString, FixedString> formatRow(ExpeditionRow row) const {
        switch (row.type) {
        case Type::Chassis:
            return {
                translateFixed(
                    "Tank of {}",
                    render::getPlayerName(row.playerIndex, getBotFlags(roster_.getInfo().players)).toView()),
                FixedString{"{}", translate(getChassisText(config_.chassis[row.playerIndex]).title)}};
        case Type::Tier:
            return {translateFixed("Tier"),
                    FixedString{"{} {}", config_.tier, translate(match::getTierText(config_.tier).title)}};
        case Type::Seed: return {translateFixed("Seed"), seedField_.getText()};
        case Type::Roster:
            return {FixedString{"{}", getRowName(roster_, row.rosterRow)},
                    formatRowValue(roster_, row.rosterRow)};
        }
        std::unreachable();
    }

    void drawRow(DrawList& list, const ValueRow& valueRow, ExpeditionRow row) const {
        const auto [name, value] = formatRow(row);
        const Rect valueRect = valueRow.getValueRect();
        drawValueRow(list, valueRow,
                     {name, value, row == cursor_, canChange(row, -1), canChange(row, 1), Font::Bold});
        if (isLocked(row))
            list.drawSpriteCentered(getSprite(SpriteId::Padlock), {valueRect.x - 7, valueRect.getCenter().y});
        if (row == cursor_ && row.type == Type::Seed) seedField_.drawCaret(list, valueRect);
    }

    std::string_view getHelpText() const {
        switch (cursor_.type) {
        case Type::Chassis:
            return translate(getChassisText(config_.chassis[cursor_.playerIndex]).description);
        case Type::Tier: return translate(match::getTierText(config_.tier).description);
        case Type::Seed: return translate("The same seed gives the same stages and offers.");
        case Type::Roster: return getRowHelpText(roster_, cursor_.rosterRow);
        }
        std::unreachable();
    }

    // A star for each tier, above the hazards of all its stages.
    void drawTierPicture(DrawList& list, const Rect& picture) const {
        const sim::Hazards hazards = listRunHazards(config_);
        drawText(list, {picture.getCenter().x, picture.y + 8}, translateFixed("TIER {}", config_.tier),
                 {Font::Headline, colors::headlineGold, Align::Center, expeditionDetailPanel.width - 10});
        for (int index = 0; index < level::maxTier; ++index)
            list.drawSprite(getIconSprite(index < config_.tier ? Icon::Star : Icon::NoStar),
                            picture.getTopLeft() + Point{8 + 10 * index, 29});
        for (int x = picture.getCenter().x - 7 * hazards.size(); const sim::Hazard hazard : hazards)
            list.drawSprite(render::getHazardIcon(hazard), {std::exchange(x, x + 14) + 1, picture.y + 44});
    }

    void drawDetail(DrawList& list) const {
        const Rect content = expeditionDetailPanel.inflate(-5);
        const Rect picture{content.getCenter().x - 32, content.y - 1, 64, 64};
        const sim::Chassis chassis = config_.chassis[cursor_.playerIndex];
        const std::string_view drawback =
            cursor_.type == Type::Chassis ? getChassisText(chassis).drawback : "";
        if (cursor_.type == Type::Tier)
            drawTierPicture(list, picture);
        else
            list.drawSpriteScaled(render::getChassisPicture(chassis), picture.getTopLeft(), 2,
                                  isLocked(cursor_) ? colors::steel : colors::untinted);
        Rect text{content.x, picture.getBottom() + 2, content.width, 5 * textLineHeight};
        if (isLocked(cursor_)) {
            const Rect hint{content.x, picture.getBottom() - textLineHeight, content.width, textHeight + 2};
            list.fillRect(hint, colors::ink);
            drawText(list, {hint.getCenter().x, hint.y + 1}, formatUnlockHint(cursor_),
                     {Font::Text, colors::yellow, Align::Center, hint.width});
        }
        if (!drawback.empty()) text.height = 3 * textLineHeight;
        text.y += drawParagraph(list, text, getHelpText(), {.align = Align::Center});
        if (!drawback.empty())
            drawParagraph(list, {text.x, text.y, text.width, 2 * textLineHeight}, translate(drawback),
                          {.color = colors::salmon, .align = Align::Center});
    }

    ExpeditionServices services_;
    match::ExpeditionConfig config_;
    MatchSetup roster_; // only its players are used
    Lobby lobby_;
    SeedField seedField_;
    ExpeditionRow cursor_;
};

} // namespace

ScenePtr createExpeditionSetupScene(SceneIo io, ExpeditionServices services,
                                    const match::GameSession& session) {
    return std::make_unique<ExpeditionSetupScene>(
        io, std::move(services), session,
        session.getMatchInfo().expedition.value_or(match::ExpeditionState{}));
}

} // namespace tankcity::ui
