#pragma once

#include "tankcity/ui/scene.hpp"

#include <vector>

namespace tankcity::ui {

// The open scenes. Only the top one is updated.
class SceneStack {
public:
    bool empty() const { return scenes_.empty(); }
    std::size_t size() const { return scenes_.size(); }
    Scene& getTop() const { return *scenes_.back(); }

    void push(ScenePtr scene);
    void replaceTop(ScenePtr scene);
    void replaceAll(ScenePtr scene);

    // There must be a scene below the top one.
    void pop();

    // Saves and destroys every scene.
    void clear();

    void saveState();
    bool hasUnsavedState() const;

    // Returns that of the highest scene that has one.
    std::filesystem::path getSkinSource() const;

    // Asks each scene, from the bottom. If one refuses, pops the scenes above it and returns false.
    bool requestClose();

    // Advances the fade, and returns the top scene's transition without applying it.
    SceneTransition update(std::optional<UiAction> action);

    // Makes a Wipe transition start over an empty screen.
    void discardReplacedScene() { replacedScene_.reset(); }

    void draw(SceneFrame& frame) const;

private:
    void removeTop();

    std::vector<ScenePtr> scenes_;
    ScenePtr replacedScene_; // for TransitionStyle::Wipe
    int fadeTicksLeft_ = 0;
};

} // namespace tankcity::ui
