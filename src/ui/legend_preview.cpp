#include "tankcity/ui/legend_preview.hpp"

#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/ui/legend_palette.hpp"

namespace tankcity::ui {
namespace {

// No color resembles a terrain. The most frequent symbol has the darkest, so that the others stand out.
Color getSymbolColor(const level::LegendDraft& draft, std::size_t symbolIndex) {
    constexpr auto tileColors = std::to_array<Color>({{0x40, 0x48, 0x84},
                                                      {0x5c, 0x48, 0x7c},
                                                      {0x2c, 0x5c, 0x68},
                                                      {0x78, 0x44, 0x64},
                                                      {0x60, 0x5c, 0x3c},
                                                      colors::iron});
    const auto mostFrequent = std::ranges::max_element(draft.symbols, {}, &level::DraftSymbol::count);
    return std::to_address(mostFrequent) == &draft.symbols[symbolIndex]
               ? colors::charcoal
               : tileColors[symbolIndex % tileColors.size()];
}

// Whether the field is shown so small that glyphs are noise, and that lines must be thicker.
bool isLargeDraft(const level::LegendDraft& draft) {
    constexpr int maxDetailedCells = 40;
    return std::max(draft.gridSize.width, draft.gridSize.height) * draft.getPreviewScale() > maxDetailedCells;
}

// Returns nullopt outside the grid.
std::optional<std::size_t> findSymbolIndexAt(const level::LegendDraft& draft, Cell position) {
    const Size size = draft.gridSize;
    if (!Rect{0, 0, size.width, size.height}.containsPoint({position.column, position.row}))
        return std::nullopt;
    const int index = position.row * size.width + position.column;
    return draft.symbolIndices[static_cast<std::size_t>(index)];
}

// Calls action(position, rect, symbolIndex) for each symbol of the grid. `rect` is on the playfield.
void forEachDraftSymbol(const level::LegendDraft& draft, auto action) {
    const int side = draft.getPreviewScale() * cellSize;
    for (int index = 0; const std::size_t symbolIndex : draft.symbolIndices) {
        const Cell position{index % draft.gridSize.width, index / draft.gridSize.width};
        action(position, Rect{position.column * side, position.row * side, side, side}, symbolIndex);
        ++index;
    }
}

// Draws each marker once, though a grid of cells may spell it four times.
void drawDraftMarkers(DrawList& list, const level::LegendDraft& draft, const level::Grid& grid) {
    sim::TileMap covered{grid.map.getColumnCount(), grid.map.getRowCount()};
    const int scale = draft.getPreviewScale();
    for (const level::Marker& marker : grid.markers) {
        const std::optional<std::size_t> index =
            findSymbolIndexAt(draft, {marker.cell.column / scale, marker.cell.row / scale});
        if (!index || covered[marker.cell].getTerrain() != sim::Terrain::Empty) continue;
        covered.fill(covered.getBounds().clip(getMarkerRect(marker)), sim::Terrain::Steel);
        drawLegendItem(list, marker.cell.getTopLeft(), draft.symbols[*index].canonicalSymbol.value_or(U'.'));
    }
}

// Outlines each area of the selected symbol, and dims all the others.
void drawSymbolHighlight(DrawList& list, const level::LegendDraft& draft, std::size_t selectedIndex) {
    forEachDraftSymbol(draft, [&](Cell position, const Rect& rect, std::size_t symbolIndex) {
        if (symbolIndex != selectedIndex) {
            list.fillRect(rect, colors::ink.withAlpha(0x40));
            return;
        }
        for (const Direction side : allDirections)
            if (findSymbolIndexAt(draft, position.getNeighbor(side)) != selectedIndex)
                list.fillRect(render::getEdgeRect(rect, side, isLargeDraft(draft) ? 3 : 1), colors::yellow);
    });
}

} // namespace

void drawSymbolTile(DrawList& list, const Rect& rect, const level::LegendDraft& draft,
                    std::size_t symbolIndex) {
    list.fillRect(rect, getSymbolColor(draft, symbolIndex));
    const std::string symbol = encodeUtf8(draft.symbols[symbolIndex].symbol);
    const int width = measureText(symbol);
    if (width <= rect.width)
        drawParagraph(list, centerIn(rect, {width, textHeight}), symbol, makeUserTextStyle(colors::silver));
}

void LegendPreview::update(const level::LegendDraft& draft, std::optional<std::size_t> selectedIndex,
                           const sim::Level* level) {
    entities_.clear();
    if (level != nullptr) {
        playfield_ = render::createLevelView(*level);
        render::drawMarkers(entities_, level->layout);
        render::drawMissionMarkers(entities_, level->mission);
    } else {
        const level::Grid grid = draft.buildPreview();
        playfield_ = {.map = grid.map};
        forEachDraftSymbol(draft, [&](Cell /*position*/, const Rect& rect, std::size_t symbolIndex) {
            if (draft.symbols[symbolIndex].canonicalSymbol) return;
            if (isLargeDraft(draft))
                entities_.fillRect(rect, getSymbolColor(draft, symbolIndex));
            else
                drawSymbolTile(entities_, rect, draft, symbolIndex);
        });
        drawDraftMarkers(entities_, draft, grid);
    }
    if (selectedIndex) drawSymbolHighlight(entities_, draft, *selectedIndex);
}

void LegendPreview::addSampleTank() {
    entities_.drawSprite(render::getPlayerSprite(0, 0), {0, playfield_.getSize().height - blockSize});
}

void LegendPreview::draw(SceneFrame& frame, const Rect& room) const {
    render::drawPlayfieldBorder(frame, frame.fitPlayfield(playfield_.getSize(), room));
    frame.playfield = playfield_;
    frame.entityLayer = entities_;
}

} // namespace tankcity::ui
