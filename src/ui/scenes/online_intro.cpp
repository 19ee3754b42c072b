#include "tankcity/ui/scenes/online_intro.hpp"

#include "tankcity/ui/stage_card.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

class OnlineIntroScene final : public Scene {
public:
    OnlineIntroScene(SceneIo io, std::shared_ptr<const OnlineGameplay> gameplay, ScenePtr playScene)
        : Scene(io), gameplay_(std::move(gameplay)), playScene_(std::move(playScene)),
          authorRun_(loadAuthorRun(gameplay_->getGame().getStage())) {}

    TransitionStyle getTransitionStyle() const override {
        return elapsedTicks_ < wipeTicks ? TransitionStyle::Wipe : TransitionStyle::Cut;
    }
    bool hasUnsavedState() const override { return true; }

    void onEnter() override { getAudio().newTrack = getOpeningTrack(gameplay_->getGame()); }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        if (action == UiAction::Back)
            playScene_->update(action); // so that it opens with its menu
        else if (gameplay_->getIntroTicksLeft() > 0 && !gameplay_->isPaused() &&
                 gameplay_->getOnlineSession().getStatus() == net::SessionStatus::Connected)
            return {};
        return ReplaceAllScenes{std::move(playScene_)};
    }

    void draw(SceneFrame& frame) const override {
        const int ticksLeft = gameplay_->getIntroTicksLeft();
        const int progressTicks = std::min({elapsedTicks_, ticksLeft, wipeTicks});
        if (playScene_ && ticksLeft < wipeTicks && elapsedTicks_ >= wipeTicks) playScene_->draw(frame);
        drawWipe(frame, progressTicks);
        const OnlineStageInfo& info = gameplay_->getInfo();
        if (progressTicks == wipeTicks)
            drawStageCard(frame.overlayLayer, gameplay_->getGame(), info.record, info.storyStageId,
                          authorRun_);
    }

private:
    std::shared_ptr<const OnlineGameplay> gameplay_;
    ScenePtr playScene_; // null once it has replaced this scene
    AuthorRunPtr authorRun_;
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createOnlineIntroScene(SceneIo io, std::shared_ptr<const OnlineGameplay> gameplay,
                                ScenePtr playScene) {
    return std::make_unique<OnlineIntroScene>(io, std::move(gameplay), std::move(playScene));
}

} // namespace tankcity::ui
