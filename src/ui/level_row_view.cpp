#include "tankcity/ui/level_row_view.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/ui/display_text.hpp"

namespace tankcity::ui {
namespace {

std::string formatFileSubtitle(const store::LevelCatalog& catalog, std::size_t fileIndex,
                               const BrowserRowState& state) {
    const store::LevelFile& file = catalog.getFiles()[fileIndex];
    if (!file.level) return {};
    if (!file.level->author.empty()) return translate("by {}", file.level->author);
    const store::LevelPack* pack = catalog.findPack(fileIndex);
    if (pack == nullptr) return formatPath(file.getPath().filename());
    const std::size_t number = fileIndex - pack->firstIndex + 1;
    const std::string_view theme = getThemeName(file.level->theme);
    if (state.isSearchResult) return formatText("{} {}", pack->name, number);
    return !sim::gameModeDefinitions[file.level->getMode()].hasEnemies
               ? translate("arena {}, {}", number, theme)
               : translate("stage {}, {}", number, theme);
}

std::string formatPackSubtitle(const store::LevelPack& pack, std::size_t clearedCount) {
    const std::string& author = pack.info->manifest.author;
    if (pack.fileCount == 0) return std::string{translate("no levels yet")};
    if (clearedCount > 0) return translate("{} of {} cleared", clearedCount, pack.fileCount);
    return author.empty() ? translate("pack of {}", pack.fileCount)
                          : translate("pack of {}, by {}", pack.fileCount, author);
}

void drawPackRow(DrawList& list, const ScrollList::Row& row, const store::LevelCatalog& catalog,
                 const store::LevelPack& pack, std::size_t clearedCount) {
    const Rect thumbnail = row.thumbnail.inflate(-2);
    const Icon icon = pack.info->isInArchive ? Icon::Zip : Icon::Folder;
    if (pack.fileCount == 0) {
        drawIconTile(list, thumbnail, icon);
    } else {
        drawThumbnail(list, thumbnail, catalog.getFiles()[pack.firstIndex].level.get());
        drawIconTile(list, {thumbnail.getRight() - 10, thumbnail.getBottom() - 10, 10, 10}, icon);
    }
    Rect titleRect = row.firstLine;
    if (const std::string& version = pack.info->manifest.version; !version.empty()) {
        const std::string label = formatText("v{:.6}", version);
        titleRect.width -= measureText(label) + 3;
        drawText(list, {titleRect.getRight() + 3, titleRect.y}, label, makeUserTextStyle(colors::steel));
    }
    drawParagraph(list, titleRect, pack.name, makeUserTextStyle(row.color));
    if (const std::optional<FileError>& error = pack.info->manifestError)
        drawParagraph(list, row.secondLine, error->getShortMessage(), makeUserTextStyle(colors::salmon));
    else
        drawParagraph(list, row.secondLine, formatPackSubtitle(pack, clearedCount),
                      makeUserTextStyle(pack.info->warnings.empty() ? colors::steel : colors::orange));
}

void drawCommandRow(DrawList& list, const ScrollList::Row& row, Icon icon, std::string_view title,
                    std::string_view subtitle) {
    drawIconTile(list, row.thumbnail.inflate(-2), icon,
                 icon == Icon::Folder || icon == Icon::Zip ? colors::untinted : colors::yellow);
    drawParagraph(list, row.firstLine, title, {.color = row.color});
    drawParagraph(list, row.secondLine, subtitle, {.color = colors::steel});
}

} // namespace

std::string getDisplayName(const store::LevelFile& file) {
    return file.level ? std::string{level::translateLevelName(*file.level)}
                      : formatPath(file.getPath().filename());
}

void drawLevelRow(DrawList& list, const ScrollList::Row& row, const store::LevelFile& file,
                  std::string_view title, std::string_view subtitle) {
    if (!file.isRead() || file.role == store::FileRole::Note) return;
    drawThumbnail(list, row.thumbnail.inflate(-2), file.level.get());
    drawParagraph(list, row.firstLine, title, makeUserTextStyle(row.color));
    if (file.error)
        drawParagraph(list, row.secondLine, file.error->getMessage(), makeUserTextStyle(colors::salmon));
    else if (!file.warnings.empty())
        drawParagraph(list, row.secondLine, file.warnings.front(), makeUserTextStyle(colors::orange));
    else
        drawParagraph(list, row.secondLine, subtitle, makeUserTextStyle(colors::steel));
}

void drawBrowserRow(DrawList& list, const ScrollList::Row& visibleRow, const store::LevelCatalog& catalog,
                    const BrowserRow& row, BrowserRowState state) {
    const auto drawCommand = [&](Icon icon, std::string_view title, std::string_view subtitle) {
        drawCommandRow(list, visibleRow, icon, title, subtitle);
    };
    switch (row.type) {
        using enum BrowserRow::Type;
    case Pack:
        drawPackRow(list, visibleRow, catalog, catalog.getPacks()[row.index], state.clearedCount);
        break;
    case File: {
        const store::LevelFile& file = catalog.getFiles()[row.index];
        drawLevelRow(list, visibleRow, file, getDisplayName(file),
                     formatFileSubtitle(catalog, row.index, state));
        if (state.clearedCount > 0)
            list.drawSprite(getSprite(SpriteId::Medal),
                            {visibleRow.thumbnail.getRight() - 14, visibleRow.thumbnail.getBottom() - 16});
        break;
    }
    case NewLevel:
        drawCommand(Icon::Plus, translate("Add your own level"), translate("Draw it, or type it"));
        break;
    case NewPack:
        drawCommand(Icon::Folder, translate("Make a pack"), translate("Levels for a friend"));
        break;
    case InstallPack:
        drawCommand(Icon::Zip, translate("Install a pack"), translate("A zip you were sent"));
        break;
    case EditPack:
        drawCommand(Icon::Plus, translate("Edit this pack"), translate("Add, reorder, export"));
        break;
    case NoMatch: drawCommand(Icon::Search, translate("Nothing found"), translate("Why not make it?")); break;
    }
}

} // namespace tankcity::ui
