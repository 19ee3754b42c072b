#include "tankcity/ui/skin_rows.hpp"

#include "tankcity/core/file_error.hpp"

namespace tankcity::ui {
namespace {

struct SkinShortcutInfo {
    SkinShortcut id{};
    Icon icon{};
    std::string_view label;    // untranslated
    std::string_view helpText; // untranslated
};

constexpr auto skinShortcutInfos = render::makeKeyedTable<SkinShortcutInfo>({
    {SkinShortcut::Recolor, Icon::Skin, markTranslatable("Recolour a sprite"),
     markTranslatable("Choose the ground, the bricks, a tank or any other sprite, and give it new colours.")},
    {SkinShortcut::BattleMusic, Icon::Music, markTranslatable("Choose battle music"),
     markTranslatable("Choose a song of your own, or one of the game's tunes, for every battle.")},
    {SkinShortcut::AddFile, Icon::Plus, markTranslatable("Add a file"),
     markTranslatable("Choose a PNG picture or a sound, or drop it on this window. If its "
                      "name does not say what it replaces, you are asked.")},
    {SkinShortcut::Template, Icon::Export, markTranslatable("Export the template"),
     markTranslatable("Opens a folder with every sprite to paint over, a labelled guide and a list of the "
                      "sounds. Pictures that you have changed there are kept.")},
});

std::string formatSkinFileName(const SkinFile& file) {
    return formatPath(file.metadata.path.filename());
}

std::string describeSkinSheet(const SkinFile& file) {
    return translatePlural("A sheet of {} sprite", "A sheet of {} sprites", std::ssize(file.sprites));
}

} // namespace

std::vector<SkinRow> listSkinRows(SkinTab tab, const LoadedSkin& skin, bool isEditable) {
    std::vector<SkinRow> rows;
    if (tab != SkinTab::Files) {
        for (const render::SkinSlot& slot :
             tab == SkinTab::Sprites ? render::getSpriteSlots() : render::getSoundSlots())
            rows.push_back({&slot, skin.findFile(slot)});
        return rows;
    }
    for (const SkinFile& file : skin.files) rows.push_back({file.slot, &file});
    std::ranges::stable_sort(rows, {}, [](const SkinRow& row) { return row.file->problem.empty(); });
    if (isEditable)
        for (const SkinShortcutInfo& info : skinShortcutInfos) rows.push_back({.shortcut = info.id});
    return rows;
}

void drawSkinRow(DrawList& list, const ScrollList::Row& layout, const SkinRow& row,
                 const SkinLibrary& library, const LoadedSkin& skin) {
    const Rect tile = centerIn(layout.thumbnail, {18, 18});
    const auto drawStatus = [&](std::string_view text, Color color) {
        drawText(list, layout.secondLine.getTopLeft(), text,
                 {.color = color, .maxWidth = layout.secondLine.width});
    };
    if (row.shortcut) {
        const SkinShortcutInfo& info = skinShortcutInfos[*row.shortcut];
        drawIconTile(list, tile, info.icon);
        drawText(list, layout.firstLine.getTopLeft() + Point{0, 6}, translate(info.label),
                 {.color = layout.color, .maxWidth = layout.firstLine.width});
    } else if (row.file != nullptr && (row.slot == nullptr || !row.file->problem.empty())) {
        const bool isUsed = row.file->problem.empty();
        drawIconTile(list, tile, isUsed ? Icon::Skin : Icon::Warning);
        drawParagraph(list, layout.firstLine, formatSkinFileName(*row.file), makeUserTextStyle(layout.color));
        drawStatus(isUsed ? describeSkinSheet(*row.file) : translate("not used"),
                   isUsed ? colors::mint : colors::salmon);
    } else if (row.slot != nullptr) {
        library.drawThumbnail(list, layout.thumbnail, *row.slot, skin);
        drawParagraph(list, layout.firstLine, row.slot->name, makeUserTextStyle(layout.color));
        drawStatus(row.file != nullptr ? translate("replaced") : translate("built in"),
                   row.file != nullptr ? colors::mint : colors::steel);
    }
}

void drawSkinRowDetails(DrawList& list, const Rect& rect, const SkinRow& row, const SkinLibrary& library,
                        const LoadedSkin& skin) {
    const Rect heading{rect.x, rect.y, rect.width, textLineHeight};
    const Rect body{rect.x, rect.y + textLineHeight + 4, rect.width, rect.height - textLineHeight - 4};
    if (row.shortcut) {
        const SkinShortcutInfo& info = skinShortcutInfos[*row.shortcut];
        drawParagraph(list, heading, translate(info.label), {.color = colors::yellow});
        drawParagraph(list, body, translate(info.helpText));
    } else if (row.file != nullptr && (row.slot == nullptr || !row.file->problem.empty())) {
        drawParagraph(list, heading, formatSkinFileName(*row.file), makeUserTextStyle(colors::yellow));
        const int height =
            drawParagraph(list, {body.x, body.y, body.width, 3 * textLineHeight},
                          row.file->problem.empty() ? describeSkinSheet(*row.file)
                                                    : translate("The game does not use this file:"));
        drawParagraph(list, {body.x, body.y + height + 4, body.width, body.height - height - 4},
                      row.file->problem, makeUserTextStyle(colors::salmon));
    } else if (row.slot != nullptr) {
        library.drawDetails(list, rect, *row.slot, skin);
    }
}

} // namespace tankcity::ui
