#pragma once

#include "tankcity/ui/library_editor.hpp"

namespace tankcity::ui {

// A scene that lists level files, and changes them through its LibraryEditor. It rescans after each change.
class LibraryScene : public Scene {
public:
    LibraryScene(SceneIo io, const LibraryServices& services) : Scene(io), editor_(io, services) {}

    // It does not fade in again after each of its menus.
    TransitionStyle getTransitionStyle() const final {
        return isUnderModalScene_ ? TransitionStyle::Cut : TransitionStyle::Fade;
    }

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Title;
        rescanIfRequested();
    }

    SceneTransition update(std::optional<UiAction> action) final {
        std::optional<SceneTransition> deferred = editor_.pollTransition();
        SceneTransition transition = deferred ? std::move(*deferred) : handleAction(action);
        if (std::holds_alternative<std::monostate>(transition)) rescanIfRequested();
        const auto* push = std::get_if<PushScene>(&transition);
        isUnderModalScene_ = push != nullptr && push->scene->getTransitionStyle() == TransitionStyle::Modal;
        return transition;
    }

protected:
    virtual SceneTransition handleAction(std::optional<UiAction> action) = 0;

    // `pathToSelect` is as in LibraryEditor::Change.
    virtual void rescan(const std::filesystem::path& pathToSelect) = 0;

    // Handles LibraryEditor::requestSelection().
    virtual void selectPath(const std::filesystem::path& /*path*/) {}

    LibraryEditor& getEditor() { return editor_; }
    const LibraryEditor& getEditor() const { return editor_; }
    const LibraryServices& getServices() const { return editor_.getServices(); }

    std::string_view getShortcutLabel(UiAction action) const { return getPrompts().makeGlyph(action).label; }

private:
    void rescanIfRequested() {
        if (const std::optional<std::filesystem::path> path = editor_.pollSelectionRequest())
            selectPath(*path);
        if (const std::optional<std::filesystem::path> path = editor_.pollRescanRequest()) rescan(*path);
    }

    LibraryEditor editor_;
    bool isUnderModalScene_ = false;
};

} // namespace tankcity::ui
