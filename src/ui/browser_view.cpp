#include "tankcity/ui/browser_view.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/browser_records.hpp"
#include "tankcity/ui/details_layout.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/level_details.hpp"
#include "tankcity/ui/level_row_view.hpp"
#include "tankcity/ui/pack_view.hpp"

namespace tankcity::ui {
namespace {

void drawBrowserDetails(DrawList& list, const LibraryServices& services, const LevelList& levels,
                        const BrowserState& state) {
    const store::LevelCatalog& catalog = levels.getCatalog();
    const Rect bounds = detailsPanel.inflate(-7);
    drawPanel(list, detailsPanel);
    switch (const auto [type, index] = levels.getSelectedRow(); type) {
        using enum BrowserRow::Type;
    case Pack:
    case EditPack:
        drawPackDetails(list, bounds, catalog, *levels.findCurrentPack(), state.elapsedTicks);
        break;
    case File:
        if (state.needsLegend) {
            drawCommandHelp(list, bounds, translate("This grid needs a legend"),
                            {translate("It has symbols of its own, as the levels of other games do."),
                             translate("Open it, and say once what each symbol is.")});
        } else {
            const store::LevelRecord record = findLevelRecord(services, catalog, index);
            drawLevelDetails(
                list, bounds, catalog.getFiles()[index], record, state.authorRun.get(), state.elapsedTicks,
                compareWithAuthor(record, state.authorRun.get(), services.sessions.getRoster(),
                                  services.settings.getSettings().getGameOptions(sim::GameMode::Campaign)));
        }
        break;
    case NewLevel:
    case NoMatch: drawHowToAddLevel(list, bounds, formatPath(getBrowserDirectory(services.paths))); break;
    case NewPack:
        drawCommandHelp(
            list, bounds, translate("Make a pack"),
            {translate(
                 "Draw or collect some levels, put them in order, and add your own pictures and music."),
             translate("Then export them as one zip, for a friend to drop on the game.")});
        break;
    case InstallPack:
        drawCommandHelp(list, bounds, translate("Install a pack"),
                        {translate("Choose a zip from your Downloads or Desktop, or drop it on this window."),
                         translate("Were you sent a level's code? Copy it, and press Ctrl+V here.")});
        break;
    }
}

void drawBrowserHeading(DrawList& list, const LibraryServices& services, const LevelList& levels) {
    const auto drawButton = [&](const Rect& button, std::string_view label) {
        list.fillRect(button, colors::charcoal);
        list.drawOutline(button, colors::iron);
        drawText(list, {button.getCenter().x, button.y + (button.height - textHeight) / 2}, label,
                 {Font::Text, colors::silver, Align::Center, button.width - 2});
    };
    if (levels.findOpenPack() == nullptr) {
        levels.drawHeading(list, translate("LEVELS"), newPackButton.width + 5);
        drawButton(newPackButton, translate("make a pack"));
        drawButton(installPackButton, translate("install a pack"));
        return;
    }
    const bool hasEditButton = findEditableOpenPack(levels, services) != nullptr;
    levels.drawHeading(list, {}, hasEditButton ? editPackButton.width + 2 : 0);
    if (hasEditButton) drawButton(editPackButton, translate("edit pack"));
}

void drawBrowserRoster(SceneFrame& frame, const SessionFactory& sessions, sim::GameMode mode) {
    constexpr Rect panel = statusPanel;
    DrawList& list = frame.backgroundLayer;
    drawPanel(list, panel);
    drawText(list, {panel.getCenter().x, panel.y + 7},
             formatPlayers(createPlayerSlots(mode, sessions.getRoster()), mode),
             {Font::Bold, colors::yellow, Align::Center, panel.width - 34});
    if (sessions.isOnline()) return; // the room has the players
    list.drawSprite(getIconSprite(Icon::ArrowLeft), panel.getTopLeft() + Point{8, 7}, colors::steel);
    list.drawSprite(getIconSprite(Icon::ArrowRight), {panel.getRight() - 15, panel.y + 7}, colors::steel);
    frame.clickTargets.push_back({{panel.x, panel.y, panel.width / 2, panel.height}, UiAction::Left});
    frame.clickTargets.push_back({panel, UiAction::Right});
}

// A gamepad has no button for UiAction::Menu, and no use for a file manager, so Secondary opens the menu.
void drawBrowserPrompts(SceneFrame& frame, const PromptFactory& prompts, bool isOnline,
                        const LevelList& levels, const BrowserState& state) {
    const bool isGamepad = prompts.makeGlyph(UiAction::Confirm).device == DeviceType::Gamepad;
    const ButtonPrompt menu =
        prompts.makePrompt(isGamepad ? UiAction::Secondary : UiAction::Menu, translate("menu"));
    const ButtonPrompt directory =
        isGamepad ? ButtonPrompt{} : prompts.makePrompt(UiAction::Secondary, translate("folder"));
    const ButtonPrompt back = prompts.makePrompt(UiAction::Back, translate("back"));
    const auto makeEditPrompt = [&](std::string_view description) {
        return isOnline ? ButtonPrompt{} : prompts.makePrompt(UiAction::Edit, description);
    };
    const ButtonPrompt open = prompts.makePrompt(UiAction::Confirm, translate("open"));
    if (levels.findSelectedLevel() != nullptr)
        drawFooter(
            frame,
            {prompts.makePrompt(UiAction::Confirm, isOnline ? translate("select") : translate("play")),
             prompts.makePrompt(isGamepad ? UiAction::Reload : UiAction::Secondary, translate("set up")),
             makeEditPrompt(translate("edit")), menu, back});
    else if (levels.findSelectedFile() != nullptr)
        drawFooter(frame, {state.needsLegend ? open : ButtonPrompt{}, directory, menu, back});
    else
        drawFooter(frame, {open, makeEditPrompt(translate("new")), directory, menu, back});
}

} // namespace

const store::LevelPack* findEditableOpenPack(const LevelList& levels, const LibraryServices& services) {
    const store::LevelPack* pack = levels.findOpenPack();
    return pack != nullptr && levels.isOpenPackEditable() && !services.sessions.isOnline() ? pack : nullptr;
}

sim::GameMode getSelectedMode(const LevelList& levels) {
    const sim::Level* level = levels.findSelectedLevel();
    return level != nullptr ? level->getMode() : sim::GameMode::Campaign;
}

std::filesystem::path getBrowserDirectory(const store::GamePaths& paths) {
    return paths.data.empty() ? paths.gameLevels : paths.getUserLevelDirectory();
}

void drawLevelBrowser(SceneFrame& frame, const PromptFactory& prompts, const LibraryServices& services,
                      const LevelList& levels, const BrowserState& state) {
    constexpr Rect searchPanel = LevelList::searchPanel;
    const sim::GameMode mode = getSelectedMode(levels);
    DrawList& list = frame.backgroundLayer;
    drawBackground(list);
    drawBrowserHeading(list, services, levels);
    drawPanel(list, searchPanel);
    levels.drawSearchField(
        frame, drawBadges(list, {searchPanel.getRight() - 5, searchPanel.y + 5},
                          services.settings.getSettings().getGameOptions(mode).getStageRules({})));
    levels.drawRows(list, [&](const ScrollList::Row& visibleRow, const BrowserRow& row) {
        BrowserRowState rowState{.isSearchResult = levels.isSearching()};
        if (row.type == BrowserRow::Type::Pack) rowState.clearedCount = state.clearedCounts[row.index];
        if (row.type == BrowserRow::Type::File &&
            findLevelRecord(services, levels.getCatalog(), row.index).isCleared)
            rowState.clearedCount = 1;
        drawBrowserRow(list, visibleRow, levels.getCatalog(), row, rowState);
    });
    drawBrowserDetails(list, services, levels, state);
    drawBrowserRoster(frame, services.sessions, mode);
    drawBrowserPrompts(frame, prompts, services.sessions.isOnline(), levels, state);
}

} // namespace tankcity::ui
