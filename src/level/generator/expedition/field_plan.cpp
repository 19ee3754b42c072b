#include "field_plan.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::string_view rowSeparators = "/\n ";

// Calls action(cell, symbol) in reading order, and returns the number of rows.
int forEachSymbol(std::string_view symbols, auto action) {
    Cell cell;
    for (const char symbol : symbols) {
        if (!rowSeparators.contains(symbol)) {
            action(cell, symbol);
            ++cell.column;
        } else if (cell.column > 0) {
            cell = {0, cell.row + 1};
        }
    }
    return cell.row + 1;
}

sim::Tile parseTile(char symbol) {
    assert(sim::terrainSymbols.contains(symbol));
    return sim::Tile{static_cast<Terrain>(sim::terrainSymbols.find(symbol))};
}

// The values of a plan's variable symbols in one stage.
class PlanVariables {
public:
    PlanVariables(const RegionPrefabs& prefabs, GeneratorRandom& random)
        : prefabs_(prefabs), random_(random), hasSteel_(!random.rollOneIn(4)), isYBrick_(random.rollOneIn(2)),
          hasWater_(random.rollOneIn(2)), buildingIndex_(random.nextInt(getBuildingCount())) {}

    sim::Tile getTile(char symbol) const {
        switch (symbol) {
        case 'x': return parseTile(hasSteel_ ? '@' : '#');
        case 'y': return parseTile(isYBrick_ ? '#' : '.');
        case 'z': return parseTile(isYBrick_ ? '.' : '#');
        case 'w': return parseTile(hasWater_ ? '~' : '%');
        default: return parseTile(symbol);
        }
    }

    // `symbol` is L or K. Consecutive buildings differ.
    Prefab pickPrefab(char symbol) {
        if (symbol == 'K') return random_.pickFrom(prefabs_.landmarks);
        buildingIndex_ = (buildingIndex_ + 1 + random_.nextInt(getBuildingCount() - 1)) % getBuildingCount();
        return prefabs_.buildings[static_cast<std::size_t>(buildingIndex_)];
    }

private:
    int getBuildingCount() const { return static_cast<int>(prefabs_.buildings.size()); }

    const RegionPrefabs& prefabs_;
    GeneratorRandom& random_;
    bool hasSteel_;
    bool isYBrick_;
    bool hasWater_;
    int buildingIndex_;
};

} // namespace

void drawFieldPlan(sim::TileMap& map, const FieldPlan& plan, int topRow, const RegionPrefabs& prefabs,
                   GeneratorRandom& random) {
    const Size planSize{map.getColumnCount(),
                        forEachSymbol(plan.symbols, [](Cell /*cell*/, char /*symbol*/) {})};
    const bool isFlipped = plan.composition != Composition::Upright && random.rollOneIn(2);
    const std::array<tankcity::Symmetry, 2> halves{
        {{.flipsY = isFlipped},
         {.flipsX = true, .flipsY = isFlipped != (plan.composition == Composition::Rotated)}}};
    const auto getTopLeft = [&](tankcity::Symmetry half, Cell cell, int side) {
        const Rect area = half.apply(Rect{cell.column, cell.row, side, side}, planSize);
        return Cell{area.x, topRow + area.y};
    };

    PlanVariables variables{prefabs, random};
    forEachSymbol(plan.symbols, [&](Cell cell, char symbol) {
        if (symbol == 'L' || symbol == 'K') {
            const Prefab prefab = variables.pickPrefab(symbol);
            for (const tankcity::Symmetry half : halves)
                drawPrefab(map, prefab, getTopLeft(half, cell, getPrefabRect(prefab).width));
        } else if (symbol != 'l' && symbol != 'k') {
            for (const tankcity::Symmetry half : halves)
                map[getTopLeft(half, cell, 1)] = variables.getTile(symbol).applySymmetry(half);
        }
    });
}

void drawPrefab(sim::TileMap& map, Prefab prefab, Cell topLeft, tankcity::Symmetry symmetry) {
    forEachSymbol(prefab, [&](Cell offset, char symbol) {
        const Rect area = symmetry.apply(Rect{topLeft.column + offset.column, topLeft.row + offset.row, 1, 1},
                                         {map.getColumnCount(), map.getRowCount()});
        map[{area.x, area.y}] = parseTile(symbol).applySymmetry(symmetry);
    });
}

} // namespace tankcity::level::generator
