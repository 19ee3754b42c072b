#include "tankcity/ui/scenes/stage_intro.hpp"

#include "tankcity/ui/enemy_card.hpp"
#include "tankcity/ui/mission_text.hpp"
#include "tankcity/ui/stage_card.hpp"

namespace tankcity::ui {
namespace {

constexpr int introHoldTicks = 80;
constexpr int expeditionHoldTicks = 120; // the choice of the road has shown most of the card
constexpr int briefingHoldTicks = 480;

class StageIntroScene final : public Scene {
public:
    StageIntroScene(SceneIo io, MatchController& match, StageIntro intro)
        : Scene(io), match_(match), session_(std::move(intro.session)), record_(intro.record),
          storyStageId_(intro.storyStageId), newEnemies_(intro.newEnemies), tryKind_(intro.tryKind),
          authorRun_(loadAuthorRun(session_.getStage())) {
        if (isExpedition() && !session_.getLevel().mission.boss)
            holdTicksLeft_ = expeditionHoldTicks;
        else if (hasBriefing(session_.getLevel()) && intro.attemptKind == AttemptKind::First)
            holdTicksLeft_ = briefingHoldTicks;
    }

    TransitionStyle getTransitionStyle() const override {
        return wipeProgressTicks_ < wipeTicks && !playScene_ ? TransitionStyle::Wipe : TransitionStyle::Cut;
    }

    bool hasUnsavedState() const override { return true; }

    void onEnter() override { getAudio().newTrack = getOpeningTrack(session_); }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) { // forwarded, so that the play scene opens paused
            if (!playScene_) playScene_ = match_.beginStage(session_);
            playScene_->update(action);
            return ReplaceAllScenes{std::move(playScene_)};
        }
        if (action == UiAction::Confirm) holdTicksLeft_ = 0;
        if (playScene_) {
            if (--wipeProgressTicks_ <= 0) return ReplaceAllScenes{std::move(playScene_)};
        } else if (wipeProgressTicks_ < wipeTicks) {
            ++wipeProgressTicks_;
        } else if (--holdTicksLeft_ <= 0) {
            finishCard();
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        if (playScene_) playScene_->draw(frame);
        drawWipe(frame, wipeProgressTicks_);
        if (wipeProgressTicks_ < wipeTicks) return;
        if (isEnemyCardShown_) {
            drawEnemyCard(frame.overlayLayer, newEnemies_);
            drawFooter(frame, {makePrompt(UiAction::Confirm, translate("start"))});
            return;
        }
        if (hasBriefing(session_.getLevel()) || isExpedition())
            drawFooter(frame, {{{}, tryKind_ == store::TryKind::Practice ? translate("Practice run") : ""},
                               makePrompt(UiAction::Confirm,
                                          newEnemies_.empty() ? translate("start") : translate("continue"))});
        drawStageCard(frame.overlayLayer, session_, record_, storyStageId_, authorRun_);
    }

private:
    bool isExpedition() const { return session_.getMode() == sim::GameMode::Expedition; }

    void finishCard() {
        if (isEnemyCardShown_ || newEnemies_.empty()) {
            playScene_ = match_.beginStage(session_);
            return;
        }
        isEnemyCardShown_ = true;
        holdTicksLeft_ = briefingHoldTicks;
    }

    MatchController& match_;
    match::GameSession session_;
    store::LevelRecord record_;
    std::optional<store::StoryStageId> storyStageId_;
    store::EnemyKinds newEnemies_;
    store::TryKind tryKind_;
    AuthorRunPtr authorRun_;
    bool isEnemyCardShown_ = false;
    int wipeProgressTicks_ = 0; // wipeTicks when fully closed
    int holdTicksLeft_ = introHoldTicks;
    ScenePtr playScene_; // drawn under the wipe while it opens
};

} // namespace

ScenePtr createStageIntroScene(SceneIo io, MatchController& match, StageIntro intro) {
    return std::make_unique<StageIntroScene>(io, match, std::move(intro));
}

} // namespace tankcity::ui
