#include "tankcity/editor/editor_clipboard.hpp"

#include "tankcity/level/native_level.hpp"
#include "tankcity/ui/level_paste.hpp"

namespace tankcity::ui::editor {

void EditorClipboard::copy(const EditorState& state) {
    region_ = state.toolController.copySelection();
    if (region_) {
        textAtCopy_ = systemClipboard_.readText();
        toast_.showInfo(translate("Copied"), std::string{translate("the selection")});
        return;
    }
    // Without code fences, a chat program would format the level's asterisks and tildes as emphasis.
    const auto result = systemClipboard_.writeText(formatText(
        "```\n{}```\n", level::writeNativeLevel(state.document.getLevel(), state.document.getAuthorTime())));
    if (result)
        toast_.showInfo(translate("Copied"), std::string{translate("the whole level, as text to share")});
    else
        toast_.showError(translate("The level was not copied"), result.error());
}

void EditorClipboard::copyCode(const EditorState& state) {
    region_.reset();
    store::LevelFile file;
    file.level = std::make_shared<const sim::Level>(state.document.getLevel());
    file.authorTime = state.document.getAuthorTime();
    copyShareCode(file, systemClipboard_, toast_);
}

void EditorClipboard::cut(EditorState& state) {
    if (!state.toolController.getSelection()) return;
    copy(state);
    state.toolController.eraseSelection();
    toast_.showInfo(translate("Cut"), std::string{translate("the selection")});
}

std::optional<level::ParsedLevel> EditorClipboard::paste(EditorState& state) {
    const std::string text = systemClipboard_.readText();
    if (region_ && text == textAtCopy_) {
        state.toolController.beginPaste(*region_);
        return std::nullopt;
    }
    std::expected<level::ParsedLevel, std::string> pasted = readPastedText(text, defaultLevelName);
    if (pasted) return std::move(*pasted);
    toast_.showError(translate("There is no level to paste"), std::move(pasted.error()));
    return std::nullopt;
}

} // namespace tankcity::ui::editor
