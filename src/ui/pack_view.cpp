#include "tankcity/ui/pack_view.hpp"

#include "tankcity/render/level_preview.hpp"
#include "tankcity/ui/details_layout.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

struct PackNote {
    std::string text;
    Color color;
};

std::vector<PackNote> listPackNotes(const store::LevelPack& pack) {
    std::vector<PackNote> notes;
    const store::Pack& info = *pack.info;
    if (info.manifestError) notes.push_back({info.manifestError->getShortMessage(), colors::salmon});
    for (const std::string& warning : info.warnings)
        notes.push_back({translate("warning: {}", warning), colors::orange});
    if (!info.manifest.description.empty()) notes.push_back({info.manifest.description, colors::silver});
    return notes;
}

struct ThumbnailGrid {
    int size;
    int pitch;
    int columnCount;
    int rowCount;
};

// Returns the height used.
int drawPackThumbnails(DrawList& list, Point topLeft, const store::LevelCatalog& catalog,
                       const store::LevelPack& pack, const ThumbnailGrid& grid) {
    const int count = std::min(static_cast<int>(pack.fileCount), grid.columnCount * grid.rowCount);
    for (int index = 0; index < count; ++index) {
        const Rect rect{topLeft.x + 2 + index % grid.columnCount * grid.pitch,
                        topLeft.y + 4 + index / grid.columnCount * grid.pitch, grid.size, grid.size};
        drawThumbnail(list, rect,
                      catalog.getFiles()[pack.firstIndex + static_cast<std::size_t>(index)].level.get());
    }
    return count > 0 ? (grid.rowCount - 1) * grid.pitch + grid.size + 9 : 4;
}

// Returns the width used.
int drawZipTag(DrawList& list, Point topRight) {
    constexpr std::string_view text = "ZIP";
    const Rect tag{topRight.x - measureText(text) - 5, topRight.y, measureText(text) + 5, textHeight};
    list.fillRect(tag, colors::blue);
    drawText(list, tag.getTopLeft() + Point{3, 0}, text, makeUserTextStyle(colors::untinted));
    return tag.width + 3;
}

} // namespace

std::string getDisplayVersion(const store::Pack& pack) {
    return pack.manifest.version.empty() ? "1" : pack.manifest.version;
}

std::string formatPackCredit(const store::Pack& pack) {
    return pack.manifest.author.empty()
               ? translate("version {}", getDisplayVersion(pack))
               : translate("version {}, by {}", getDisplayVersion(pack), pack.manifest.author);
}

void drawPackDetails(DrawList& list, const Rect& bounds, const store::LevelCatalog& catalog,
                     const store::LevelPack& pack, int tick) {
    constexpr int shortNoteLineCount = 4;
    Rect title = getFirstLines(bounds, 1);
    if (pack.info->isInArchive) title.width -= drawZipTag(list, {bounds.getRight(), bounds.y});
    drawParagraph(list, title, pack.name, makeUserTextStyle(colors::yellow));
    Rect rest = removeTop(bounds, textLineHeight);
    if (!pack.info->hasManifestFile) {
        drawPackThumbnails(list, rest.getTopLeft(), catalog, pack, {52, 59, 3, 2});
        return;
    }
    if (!pack.info->manifestError)
        rest = removeTop(rest, drawParagraph(list, getFirstLines(rest, 1), formatPackCredit(*pack.info),
                                             makeUserTextStyle(colors::steel)));
    const std::vector<PackNote> notes = listPackNotes(pack);
    const bool hasLongNote = std::ranges::any_of(notes, [&](const PackNote& note) {
        return render::countLines(note.text, rest.width) > shortNoteLineCount;
    });
    rest = removeTop(
        rest, drawPackThumbnails(list, rest.getTopLeft(), catalog, pack,
                                 hasLongNote ? ThumbnailGrid{26, 29, 6, 1} : ThumbnailGrid{52, 59, 3, 1}));
    if (notes.empty()) return;
    const PackNote& note = notes[static_cast<std::size_t>(tick / ticksPerWarning) % notes.size()];
    drawParagraph(list, rest, note.text, makeUserTextStyle(note.color));
}

sim::LevelPtr loadPackPreview(const std::filesystem::path& path) {
    store::LevelCatalog catalog{{path}};
    for (std::size_t index = 0; index < std::min(catalog.getFiles().size(), packThumbnailCount); ++index)
        if (const sim::LevelPtr& level = catalog.readFile(index).level) return level;
    return nullptr;
}

void drawPackCard(DrawList& list, const Rect& bounds, const store::Pack& pack, std::size_t levelCount,
                  const sim::Level* preview) {
    const Rect thumbnail{bounds.x + 1, bounds.y + 2, 52, 52};
    const Rect text{thumbnail.getRight() + 7, bounds.y, bounds.width - thumbnail.width - 8, bounds.height};
    const std::string count = translatePlural("{} level", "{} levels", levelCount);
    Rect title = getFirstLines(text, 1);
    title.width -= measureText(count) + 6;
    drawThumbnail(list, thumbnail, preview);
    drawParagraph(list, title, pack.getTitle(), makeUserTextStyle(colors::yellow));
    drawText(list, {text.getRight(), text.y}, count, {.color = colors::steel, .align = Align::Right});
    drawParagraph(list, getFirstLines(removeTop(text, textLineHeight), 1), formatPackCredit(pack),
                  makeUserTextStyle(colors::steel));
    drawParagraph(list, getFirstLines(removeTop(text, 2 * textLineHeight), 3), pack.manifest.description,
                  makeUserTextStyle());
}

} // namespace tankcity::ui
