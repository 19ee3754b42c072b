#pragma once

#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// A panel over the dimmed scene below it, which closes once the player has made a selection.
class ModalScene : public Scene {
public:
    using Scene::Scene;

    TransitionStyle getTransitionStyle() const final { return TransitionStyle::Modal; }

    SceneTransition update(std::optional<UiAction> action) final {
        if (isClosed_) return PopScene{};
        if (action == UiAction::Back && isCancellable()) return goBack();
        return updatePanel(action);
    }

    void draw(SceneFrame& frame) const final {
        if (isClosed_) return;
        frame.overlayLayer.fillRect(frame.canvas, colors::dimming);
        drawContent(frame);
    }

protected:
    virtual bool isCancellable() const { return true; }
    virtual SceneTransition updatePanel(std::optional<UiAction> action) = 0;
    virtual void drawContent(SceneFrame& frame) const = 0;

    // Returns the transition that closes this scene and then does `next`. An AppRequest can push a scene or
    // be refused, so after one this scene stays on the stack, hidden, until its next update.
    SceneTransition closeAndContinue(SceneTransition next) {
        if (std::holds_alternative<std::monostate>(next)) return PopScene{};
        if (auto* push = std::get_if<PushScene>(&next)) return ReplaceScene{std::move(push->scene)};
        isClosed_ = true;
        return next;
    }

private:
    bool isClosed_ = false;
};

} // namespace tankcity::ui
