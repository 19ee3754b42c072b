#include "tankcity/ui/scenes/players.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/value_row.hpp"

namespace tankcity::ui {
namespace {

// In the order in which a row offers them. A row past the last slot starts as Absent.
enum class SlotChoice : std::uint8_t { Human, HumanWithHelp, Bot, LeavingBot, Absent };

struct SlotChoiceText {
    std::string_view label;
    std::string_view helpText;
};

constexpr auto slotChoiceTexts = makeEnumArray<SlotChoice, SlotChoiceText>({
    {markTranslatable("a person"), markTranslatable("To leave, hand your tank to the computer.")},
    {markTranslatable("a person, with help"),
     markTranslatable("Loses no lives, and cannot hurt the base. The score counts as assisted.")},
    {markTranslatable("the computer"), markTranslatable("Press fire during play to take this tank over.")},
    {markTranslatable("leaves after this stage"),
     markTranslatable("The computer drives until then. The score counts as assisted.")},
    {markTranslatable("nobody"),
     markTranslatable("Press fire on spare keys or a spare pad during play to join.")},
});

constexpr Rect playersPanel = centerIn(virtualScreen, {260, 156});

SlotChoice toSlotChoice(const match::PlayerSlot& slot) {
    if (slot.isBot()) return slot.isLeaving ? SlotChoice::LeavingBot : SlotChoice::Bot;
    return slot.help == sim::Help::On ? SlotChoice::HumanWithHelp : SlotChoice::Human;
}

ValueRow getPlayerRow(int playerIndex) {
    return {{playersPanel.x + 26, playersPanel.y + 28 + playerIndex * 18, playersPanel.width - 34, 17}, 176};
}

class PlayersScene final : public Scene {
public:
    PlayersScene(SceneIo io, MatchController& match, ActiveStage& stage)
        : Scene(io), match_(match), stage_(stage) {
        choices_.values.fill(SlotChoice::Absent);
        for (int index = 0; const match::PlayerSlot& slot : getPlayers())
            choices_[index++] = toSlotChoice(slot);
        if (const std::optional<input::DeviceId> device = getInput().getActionDevice())
            cursor_ = getInput().assignment.findOwner(*device).value_or(0);
    }

    TransitionStyle getTransitionStyle() const override { return TransitionStyle::Modal; }

    SceneTransition update(std::optional<UiAction> action) override {
        getAudio().isPaused = true;
        if (action == UiAction::Back || action == UiAction::Confirm) {
            applyChoices();
            return goBack();
        }
        const std::optional<Point> click = moveCursor(
            cursor_, sim::maxPlayers, [](int index) { return getPlayerRow(index).rect; }, action, getMouse(),
            getAudio());
        const int delta = getHorizontalDelta(action) + getPlayerRow(cursor_).getClickDelta(click);
        if (const std::optional<SlotChoice> choice = findAdjacentChoice(cursor_, delta)) {
            choices_[cursor_] = *choice;
            getAudio().play(SoundEffect::MenuMove);
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.overlayLayer;
        list.clear(); // of the pause menu
        list.fillRect(frame.canvas, colors::dimming);
        drawPanel(list, playersPanel);
        render::drawTitle(list, playersPanel.y + 8, translate("PLAYERS"), colors::headlineGold,
                          playersPanel.width - 12);
        for (int index = 0; index < sim::maxPlayers; ++index) {
            const ValueRow row = getPlayerRow(index);
            list.drawSprite(render::getPlayerSprite(index, 0), {playersPanel.x + 8, row.rect.y},
                            choices_[index] == SlotChoice::Absent ? colors::iron : colors::untinted);
            drawValueRow(list, row,
                         {render::getPlayerName(index), translate(slotChoiceTexts[choices_[index]].label),
                          index == cursor_, findAdjacentChoice(index, -1).has_value(),
                          findAdjacentChoice(index, 1).has_value()});
        }
        drawParagraph(
            list, {playersPanel.x + 10, playersPanel.y + 105, playersPanel.width - 20, 2 * textLineHeight},
            translate(slotChoiceTexts[choices_[cursor_]].helpText),
            {.color = colors::steel, .align = Align::Center});
        drawClickablePrompts(frame, {playersPanel.getCenter().x, playersPanel.getBottom() - 22},
                             {makePrompt(UiAction::Left, UiAction::Right, translate("change")),
                              makePrompt(UiAction::Confirm, translate("done"))},
                             playersPanel.width - 12);
    }

private:
    const match::PlayerSlots& getPlayers() const { return stage_.session.getPlayers(); }

    // Slots are contiguous, so only the last ones can be absent or leave.
    bool isAllowed(int index, SlotChoice choice) const {
        const SlotChoice next = index + 1 < sim::maxPlayers ? choices_[index + 1] : SlotChoice::Absent;
        if (choice == SlotChoice::Absent) return index >= getPlayers().size() && next == SlotChoice::Absent;
        if (choice == SlotChoice::LeavingBot)
            return index < getPlayers().size() &&
                   index >= sim::gameModeDefinitions[stage_.session.getMode()].minPlayers &&
                   next >= SlotChoice::LeavingBot;
        return index == 0 || choices_[index - 1] != SlotChoice::Absent;
    }

    std::optional<SlotChoice> findAdjacentChoice(int index, int delta) const {
        for (int value = static_cast<int>(choices_[index]) + delta;
             delta != 0 && 0 <= value && value < slotChoiceTexts.size(); value += delta)
            if (isAllowed(index, static_cast<SlotChoice>(value))) return static_cast<SlotChoice>(value);
        return std::nullopt;
    }

    void applyChoices() {
        match::PlayerSlots players = getPlayers();
        for (int index = 0; index < sim::maxPlayers && choices_[index] != SlotChoice::Absent; ++index) {
            if (index == players.size())
                players.add({.team = getDefaultTeam(stage_.session.getMode(), index)});
            match::PlayerSlot& slot = players[index];
            slot.controller = choices_[index] >= SlotChoice::Bot ? match::ControllerType::Bot
                                                                 : match::ControllerType::Local;
            slot.help = choices_[index] == SlotChoice::HumanWithHelp ? sim::Help::On : sim::Help::Off;
            slot.isLeaving = choices_[index] == SlotChoice::LeavingBot;
            if (slot.isBot()) getInput().assignment.retirePlayer(index);
        }
        if (players == getPlayers()) return;
        stage_.setPlayers(players);
        match_.onPlayersChanged();
    }

    MatchController& match_;
    ActiveStage& stage_;
    sim::PerPlayer<SlotChoice> choices_{};
    int cursor_ = 0;
};

} // namespace

ScenePtr createPlayersScene(SceneIo io, MatchController& match, ActiveStage& stage) {
    return std::make_unique<PlayersScene>(io, match, stage);
}

} // namespace tankcity::ui
