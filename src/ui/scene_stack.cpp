#include "tankcity/ui/scene_stack.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::ui {
namespace {

constexpr int sceneFadeTicks = 8;

} // namespace

void SceneStack::push(ScenePtr scene) {
    scenes_.push_back(std::move(scene));
    getTop().onEnter();
    fadeTicksLeft_ = getTop().getTransitionStyle() == TransitionStyle::Fade ? sceneFadeTicks : 0;
}

void SceneStack::removeTop() {
    getTop().saveState();
    scenes_.pop_back();
}

void SceneStack::replaceTop(ScenePtr scene) {
    removeTop();
    push(std::move(scene));
}

void SceneStack::replaceAll(ScenePtr scene) {
    saveState();
    if (!empty()) replacedScene_ = std::move(scenes_.back());
    scenes_.clear();
    push(std::move(scene));
}

void SceneStack::pop() {
    removeTop();
    ScenePtr resumed = std::move(scenes_.back());
    scenes_.pop_back();
    push(std::move(resumed));
}

void SceneStack::clear() {
    saveState();
    scenes_.clear();
    replacedScene_.reset();
}

void SceneStack::saveState() {
    for (const ScenePtr& scene : scenes_) scene->saveState();
}

bool SceneStack::hasUnsavedState() const {
    return std::ranges::any_of(scenes_, &Scene::hasUnsavedState);
}

std::filesystem::path SceneStack::getSkinSource() const {
    for (const ScenePtr& scene : scenes_ | std::views::reverse)
        if (std::filesystem::path source = scene->getSkinSource(); !source.empty()) return source;
    return {};
}

bool SceneStack::requestClose() {
    const auto refusing = std::ranges::find_if_not(scenes_, &Scene::onCloseRequested);
    if (refusing == scenes_.end()) return true;
    for (auto aboveCount = scenes_.end() - refusing - 1; aboveCount > 0; --aboveCount) pop();
    return false;
}

SceneTransition SceneStack::update(std::optional<UiAction> action) {
    if (getTop().getTransitionStyle() != TransitionStyle::Wipe) replacedScene_.reset();
    fadeTicksLeft_ = std::max(fadeTicksLeft_ - 1, 0);
    return getTop().update(action);
}

void SceneStack::draw(SceneFrame& frame) const {
    if (replacedScene_ && getTop().getTransitionStyle() == TransitionStyle::Wipe) replacedScene_->draw(frame);
    auto scene = std::prev(scenes_.end());
    while ((*scene)->getTransitionStyle() == TransitionStyle::Modal) --scene;
    for (; scene != scenes_.end(); ++scene) {
        frame.clickTargets.clear();
        (*scene)->draw(frame);
    }
    if (fadeTicksLeft_ > 0)
        frame.overlayLayer.fillRect(frame.canvas,
                                    colors::ink.withAlpha(fadeTicksLeft_ * 200 / sceneFadeTicks));
}

} // namespace tankcity::ui
