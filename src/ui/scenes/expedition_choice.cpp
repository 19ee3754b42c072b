#include "tankcity/ui/scenes/expedition_choice.hpp"

#include "tankcity/ui/choice_header.hpp"
#include "tankcity/ui/choice_navigation.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/scenes/expedition_builds.hpp"

namespace tankcity::ui {
namespace {

using level::Road;
using match::Pick;

constexpr int masteryHoldTicks = 100;
constexpr int tieHoldTicks = 100;
constexpr int clickDelayTicks = 15; // after a page opens, so that a double click acts once

class ExpeditionChoiceScene final : public Scene {
public:
    ExpeditionChoiceScene(SceneIo io, ChoiceController& controller, const store::Settings& settings,
                          match::GameSession session)
        : Scene(io), controller_(controller), session_(std::move(session)),
          expedition_(session_.getMatchInfo().expedition.value_or(match::ExpeditionState{})),
          intermission_(createIntermission(session_)), input_(io.input, settings) {
        for (int index = 0; const sim::PlayerState& state : session_.getPlayerStates()) {
            offers_.add({index, state.loadout, intermission_.offers[index], expedition_.base});
            ++index;
        }
        pollController();
    }

    bool hasUnsavedState() const override { return true; }
    InputMode getInputMode() const override { return InputMode::Paused; } // so that Start sends Back

    void onEnter() override {
        if (pageTicks_ == 0 && page_ == Page::Upgrades) getAudio().newTrack = MusicTrack::StageClear;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        constexpr int jingleTicks = 4 * sim::ticksPerSecond;
        ++pageTicks_;
        if (++elapsedTicks_ == jingleTicks) getAudio().newTrack = MusicTrack::CityMap;
        holdTicksLeft_ = std::max(holdTicksLeft_ - 1, 0);
        pollController();
        if (action == UiAction::Back && !input_.wasFirePressed()) return controller_.leaveChoices();
        if (action == UiAction::Secondary) return openBuilds();
        const sim::PerPlayer<ChoiceCommand> commands = input_.update(action, controller_.listDeviceOwners());
        for (int position = 0; position < localPlayers_.size(); ++position) {
            OfferState& offer = offers_[localPlayers_[position]];
            offer.isEnabled = input_.isEnabled(position);
            offer.isBlockedByFire = input_.isBlockedByFire(position);
            if (page_ == Page::Upgrades)
                updatePick(position, commands[position]);
            else
                updateVote(offer.playerIndex, commands[position]);
        }
        if (page_ == Page::Roads) updateVoteByMouse();
        return advancePage();
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        frame.usesMouse = true;
        drawBackground(list);
        if (page_ == Page::Roads)
            drawRoads(list);
        else
            drawOffers(list);
        drawChoicePrompts(frame);
    }

private:
    enum class Page : std::uint8_t { Upgrades, Roads };

    render::PlayerLabels getLabels() const {
        render::PlayerLabels labels{getBotFlags(slots_)};
        std::ranges::copy(names_, labels.names.values.begin());
        return labels;
    }

    bool hasChosen(int playerIndex) const {
        return page_ == Page::Upgrades ? offers_[playerIndex].pick.has_value()
                                       : roads_.votes[playerIndex].has_value();
    }

    bool haveChosen(const input::HumanPlayers& players) const {
        return std::ranges::all_of(players, [this](int index) { return hasChosen(index); });
    }

    // Whether the local players have seen their own picks, and now see those of the other machines.
    bool isWaitingForRemotePicks() const {
        return haveChosen(localPlayers_) && countHumans(slots_) > localPlayers_.size() &&
               std::ranges::all_of(localPlayers_, [this](int index) {
                   return offers_[index].ticksSincePick > masteryHoldTicks;
               });
    }

    // Includes the picks that applyChoices() will add.
    std::optional<int> findRepairerIndex(const match::ExpeditionChoices& choices) const {
        const match::ExpeditionChoices completed = completeChoices(session_, choices);
        for (int index = 0; index < sim::maxPlayers; ++index)
            if (completed.picks[index] == Pick::Repair) return index;
        return std::nullopt;
    }

    int getRevealTicks() const { return roads_.isTied() ? tieHoldTicks : pickAnimationTicks; }

    void pollController() {
        const match::ExpeditionChoices choices = controller_.getChoices();
        slots_ = controller_.getPlayerSlots();
        while (slots_.size() > offers_.size()) slots_.removeLast(); // a later joiner has no offer
        localPlayers_ = controller_.listLocalPlayers();
        localPlayers_.removeIf([this](int index) { return index >= offers_.size(); });
        names_ = controller_.listPlayerNames();
        const std::optional<int> repairerIndex = findRepairerIndex(choices);
        const bool willBotRepair = repairerIndex && *repairerIndex < slots_.size() &&
                                   slots_[*repairerIndex].isBot() && !choices.picks[*repairerIndex];
        for (OfferState& offer : offers_) {
            const int index = offer.playerIndex;
            const bool isNewPick = !std::exchange(offer.pick, choices.picks[index]) && offer.pick;
            offer.tick = elapsedTicks_;
            offer.ticksSincePick = isNewPick ? 0 : offer.ticksSincePick + 1;
            offer.canRepair = canPick(session_, choices, index, Pick::Repair);
            offer.willBotRepair = willBotRepair;
            if (isNewPick && std::ranges::contains(localPlayers_, index)) announcePick(offer);
            if (std::exchange(roads_.votes[index], choices.votes[index]) != choices.votes[index]) {
                roads_.focuses[index].reset();
                getAudio().play(SoundEffect::MenuSelect);
            }
        }
    }

    void announcePick(const OfferState& offer) {
        const bool isMastery = offer.completesMastery(offer.pick);
        const SoundEffect sound = isMastery ? SoundEffect::MasteryGained : SoundEffect::UpgradePicked;
        getAudio().play(offer.pick == Pick::Repair ? SoundEffect::Repair : sound);
        holdTicksLeft_ = std::max(holdTicksLeft_, isMastery ? masteryHoldTicks : pickAnimationTicks);
    }

    ChoiceNavigation createNavigation() const {
        return {getAudio(), getMouse().movedTo,
                pageTicks_ > clickDelayTicks ? getMouse().clickedAt : std::nullopt};
    }

    // `position` is an index into localPlayers_.
    void updatePick(int position, const ChoiceCommand& command) {
        OfferState& offer = offers_[localPlayers_[position]];
        std::optional<Rect> row;
        if (localPlayers_.size() > 1) row = getOfferRowRect(position, localPlayers_.size());
        if (const std::optional<Pick> pick = createNavigation().updateOffer(offer, command, row))
            controller_.submitPick(offer.playerIndex, *pick);
    }

    void updateVote(int playerIndex, const ChoiceCommand& command) {
        if (const std::optional<Road> road = createNavigation().updateRoads(roads_, playerIndex, command))
            controller_.submitVote(playerIndex, *road);
    }

    // The mouse acts for the first local player who has no vote.
    void updateVoteByMouse() {
        if (localPlayers_.empty()) return;
        const int* voter =
            std::ranges::find_if_not(localPlayers_, [this](int index) { return hasChosen(index); });
        updateVote(voter != localPlayers_.end() ? *voter : localPlayers_[0],
                   createNavigation().getRoadMouseCommand(intermission_));
    }

    SceneTransition advancePage() {
        if (holdTicksLeft_ > 0 || !haveChosen(listHumans(slots_))) return {};
        if (page_ == Page::Upgrades) {
            page_ = Page::Roads;
            pageTicks_ = 0;
            return {};
        }
        if (roads_.selectedRoad) return controller_.finishChoices();
        roads_.selectedRoad = selectRoad(session_, completeChoices(session_, controller_.getChoices()));
        roads_.focuses = {};
        holdTicksLeft_ = getRevealTicks();
        getAudio().play(SoundEffect::Pickup);
        return {};
    }

    SceneTransition openBuilds() const {
        sim::PlayerStates states = session_.getPlayerStates();
        const match::ExpeditionChoices completed = completeChoices(session_, controller_.getChoices());
        for (OfferState offer : offers_) {
            if (page_ == Page::Roads) offer.pick = completed.picks[offer.playerIndex]; // a bot's too
            states[offer.playerIndex].loadout = offer.getLoadoutWithPick();
        }
        getAudio().play(SoundEffect::MenuSelect);
        return PushScene{
            createBuildsScene(getIo(), states, getLabels(), localPlayers_.empty() ? 0 : localPlayers_[0])};
    }

    void drawOffers(DrawList& list) const {
        drawOffersHeader(list, session_.getStageNumber() - 1, expedition_.config.tier,
                         intermission_.awardedPrize);
        if (localPlayers_.size() == 1 && !isWaitingForRemotePicks()) {
            drawOfferCards(list, offers_[localPlayers_[0]]);
            return;
        }
        const input::HumanPlayers players = isWaitingForRemotePicks() ? listHumans(slots_) : localPlayers_;
        for (int rowIndex = 0; const int index : players)
            drawOfferRow(list, getOfferRowRect(rowIndex++, players.size()), offers_[index], getLabels());
    }

    void drawRoads(DrawList& list) const {
        const bool isRepaired = findRepairerIndex(controller_.getChoices()).has_value();
        drawRoadsHeader(list, session_.getPlayerStates(), slots_,
                        isRepaired ? sim::BaseCondition{} : expedition_.base);
        drawRoadOffers(list, intermission_, roads_);
        drawRouteStrip(list, roadsArea.getBottom() + 1, expedition_, store::ExpeditionOutcome::Unfinished);
        if (roads_.selectedRoad)
            drawPickBurst(list, getRoadCardRect(intermission_, *roads_.selectedRoad), colors::yellow,
                          getRevealTicks() - holdTicksLeft_);
    }

    void drawChoicePrompts(SceneFrame& frame) const {
        const bool isPicking = page_ == Page::Upgrades;
        const std::optional<int> secondsLeft = controller_.findSecondsLeft();
        const FixedString clock = secondsLeft ? render::formatSeconds(*secondsLeft) : FixedString{};
        ButtonPrompt select;
        ButtonPrompt confirm;
        if (roads_.selectedRoad && roads_.isTied()) {
            select.description = translate("A tie: chosen at random");
        } else if (haveChosen(localPlayers_)) {
            if (!haveChosen(listHumans(slots_))) select.description = translate("Waiting for the others");
        } else if (!isPicking && std::ranges::any_of(offers_, &OfferState::isBlockedByFire)) {
            select.description = getReleaseFireHint(); // the offers show it themselves
        } else if (localPlayers_.size() > 1) {
            select.description =
                isPicking ? translate("Steer, fire to take") : translate("Steer, fire to vote");
        } else {
            const int index = localPlayers_[0];
            select = makePrompt(UiAction::Left, UiAction::Right, translate("choose"));
            if (isPicking ? offers_[index].focus.has_value() : roads_.focuses[index].has_value())
                confirm = makePrompt(UiAction::Confirm, isPicking ? translate("take") : translate("go"));
        }
        drawFooter(frame, {{{}, clock},
                           select,
                           confirm,
                           makePrompt(UiAction::Secondary, translate("upgrades")),
                           getPrompts().makePausePrompt(controller_.getLeaveLabel())});
    }

    ChoiceController& controller_;
    match::GameSession session_;
    match::ExpeditionState expedition_;
    match::Intermission intermission_;
    ChoiceInput input_;

    match::PlayerSlots slots_;
    input::HumanPlayers localPlayers_;
    sim::PerPlayer<std::string> names_{};
    FixedVector<OfferState, sim::maxPlayers> offers_; // by player index
    RoadVotes roads_;

    Page page_ = Page::Upgrades;
    int elapsedTicks_ = 0;
    int pageTicks_ = 0;
    int holdTicksLeft_ = 0; // of an animation that the next page waits for
};

} // namespace

ScenePtr createExpeditionChoiceScene(SceneIo io, ChoiceController& controller,
                                     const store::Settings& settings, match::GameSession session) {
    return std::make_unique<ExpeditionChoiceScene>(io, controller, settings, std::move(session));
}

} // namespace tankcity::ui
