#include "tankcity/ui/library_editor.hpp"

#include "tankcity/store/pack.hpp"

namespace tankcity::ui {

bool LibraryEditor::canEditPack(const std::filesystem::path& directory) const {
    return isEditableDirectory(directory, services_.paths);
}

bool LibraryEditor::applyChange(std::string_view failureTitle, const Change& change) {
    try {
        requestRescan(change());
        return true;
    } catch (const FileError& error) {
        requestRescan(); // a part of the change may have been written
        io_.toast.showError(failureTitle, error.getShortMessage());
        return false;
    }
}

void LibraryEditor::pushUndoStep(std::string_view label, std::string description, Change revert) {
    undoSteps_.push_back({std::string{label}, std::move(description), std::move(revert)});
}

void LibraryEditor::undo() {
    if (!canUndo()) return;
    const UndoStep step = std::move(undoSteps_.back());
    undoSteps_.pop_back();
    if (applyChange(translate("This cannot be undone"), step.revert))
        io_.toast.show(Toast::Type::Info, translate("Undone"), step.description);
}

Command LibraryEditor::makeUndoCommand() {
    const auto run = [this] {
        undo();
        return SceneTransition{};
    };
    return enableIf(canUndo(), {canUndo() ? undoSteps_.back().label : std::string{translate("Undo")},
                                translate("take back the last change"), run, "Ctrl+Z"});
}

} // namespace tankcity::ui
