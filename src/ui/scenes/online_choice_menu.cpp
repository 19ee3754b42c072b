#include "tankcity/ui/scenes/online_choice_menu.hpp"

#include "tankcity/ui/online_pause_menu.hpp"

namespace tankcity::ui {
namespace {

class OnlineChoiceMenuScene final : public Scene {
public:
    OnlineChoiceMenuScene(SceneIo io, net::OnlineSession& session) : Scene(io), menu_(io, session) {}

    bool hasUnsavedState() const override { return true; }

    SceneTransition update(std::optional<UiAction> action) override {
        std::optional<SceneTransition> transition = menu_.update(action);
        return transition ? std::move(*transition) : PopScene{};
    }

    void draw(SceneFrame& frame) const override {
        drawBackground(frame.backgroundLayer);
        menu_.draw(frame);
    }

private:
    OnlinePauseMenu menu_;
};

} // namespace

ScenePtr createOnlineChoiceMenuScene(SceneIo io, net::OnlineSession& session) {
    return std::make_unique<OnlineChoiceMenuScene>(io, session);
}

} // namespace tankcity::ui
