#include "tankcity/editor/editor_menu.hpp"

#include "tankcity/editor/save_controller.hpp"
#include "tankcity/ui/scenes/dialog.hpp"

namespace tankcity::ui::editor {
namespace {

struct MenuCommand {
    EditorCommand command;
    std::string_view label; // untranslated
};

std::vector<MenuCommand> listMainCommands(const EditorState& state) {
    using enum EditorCommand;
    std::vector<MenuCommand> commands{
        {Save, markTranslatable("SAVE")},
        {SaveAsNew, markTranslatable("SAVE AS A NEW LEVEL")},
        {SaveIntoPack, markTranslatable("SAVE INTO A PACK")},
        {Play, markTranslatable("PLAY IT")},
        {PlayFromCursor, markTranslatable("PLAY FROM THE CURSOR")},
        {TogglePlaytest,
         state.playtest ? markTranslatable("CANCEL THE TEST") : markTranslatable("COMPUTER TEST")},
    };
    if (state.report) {
        commands.push_back({OpenReport, markTranslatable("TEST REPORT")});
        commands.push_back({ToggleHeatMap, state.isHeatMapVisible ? markTranslatable("HIDE HEAT MAP")
                                                                  : markTranslatable("SHOW HEAT MAP")});
    }
    commands.insert(commands.end(), {{OpenSettings, markTranslatable("LEVEL SETTINGS")},
                                     {OpenMoreMenu, markTranslatable("COPY, PASTE, NEW...")},
                                     {OpenControls, markTranslatable("CONTROLS")},
                                     {Leave, markTranslatable("LEAVE THE EDITOR")}});
    return commands;
}

std::vector<MenuCommand> listMoreCommands(const EditorState& state) {
    using enum EditorCommand;
    std::vector<MenuCommand> commands{{Copy, markTranslatable("COPY AS TEXT")}};
    if (state.toolController.getSelection())
        commands = {{Copy, markTranslatable("COPY SELECTION")}, {Cut, markTranslatable("CUT SELECTION")}};
    commands.insert(commands.end(), {{CopyCode, markTranslatable("COPY AS A CODE")},
                                     {Paste, markTranslatable("PASTE")},
                                     {NewLevel, markTranslatable("NEW LEVEL")},
                                     {GenerateLevel, markTranslatable("GENERATE A LEVEL")}});
    return commands;
}

} // namespace

ScenePtr createEditorMenuScene(SceneIo io, const EditorState& state, MenuPage page,
                               const std::function<void(EditorCommand)>& onSelect) {
    const bool showsKeys = io.input.activeDevice == DeviceType::Keyboard;
    const bool isMain = page == MenuPage::Main;
    std::vector<DialogOption> options{{{markTranslatable("BACK TO DRAWING")}}};
    for (const MenuCommand& row : isMain ? listMainCommands(state) : listMoreCommands(state))
        options.push_back({{row.label, showsKeys ? getShortcutLabel(row.command, DeviceType::Keyboard) : ""},
                           [onSelect, command = row.command] { onSelect(command); }});
    return createDialogScene(io, isMain ? describeSaveDestination(state.document) : std::string{},
                             std::move(options));
}

} // namespace tankcity::ui::editor
