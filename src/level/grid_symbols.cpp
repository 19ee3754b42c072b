#include "tankcity/level/grid_symbols.hpp"

#include "tankcity/core/utf8.hpp"

#include <algorithm>
#include <array>
#include <ranges>

namespace tankcity::level {
namespace {

constexpr SymbolDefinition definePowerUpSymbol(sim::PowerUpKind kind, char standardSymbol) {
    return {getPowerUpSymbol(kind), sim::powerUpTraits[kind].name, standardSymbol};
}

constexpr auto symbolDefinitions = std::to_array<SymbolDefinition>({
    {barrelSymbol, "barrel", 'O'},
    {getTerrainSymbol(sim::Terrain::Bridge), "bridge", 'I'},
    {getTerrainSymbol(sim::Terrain::CurrentUp), "current-up", 'u'},
    {getTerrainSymbol(sim::Terrain::CurrentRight), "current-right", 'r'},
    {getTerrainSymbol(sim::Terrain::CurrentDown), "current-down", 'd'},
    {getTerrainSymbol(sim::Terrain::CurrentLeft), "current-left", 'l'},
    {getTerrainSymbol(sim::Terrain::ThinIce), "thin-ice", '+'},
    {getTerrainSymbol(sim::Terrain::Sand), "sand", 's'},
    {getTerrainSymbol(sim::Terrain::BeltUp), "belt-up", '^'},
    {getTerrainSymbol(sim::Terrain::BeltRight), "belt-right", '>'},
    {getTerrainSymbol(sim::Terrain::BeltDown), "belt-down", 'v'},
    {getTerrainSymbol(sim::Terrain::BeltLeft), "belt-left", '<'},
    {getTerrainSymbol(sim::Terrain::Piston), "piston", 'P'},
    {getTerrainSymbol(sim::Terrain::Gate), "gate", 'X'},
    {getTerrainSymbol(sim::Terrain::Switch), "switch", 'W'},
    {depotSymbol, "depot", 'D'},
    {turretSymbol, "turret", 'R'},
    {convoySymbol, "convoy", 'Y'},
    {outpostSymbol, "outpost", 'Q'},
    {bossSymbol, "boss", 'B'},
    definePowerUpSymbol(sim::PowerUpKind::Star, 'S'),
    definePowerUpSymbol(sim::PowerUpKind::Grenade, 'G'),
    definePowerUpSymbol(sim::PowerUpKind::Helmet, 'H'),
    definePowerUpSymbol(sim::PowerUpKind::Clock, 'C'),
    definePowerUpSymbol(sim::PowerUpKind::Shovel, 'V'),
    definePowerUpSymbol(sim::PowerUpKind::Tank, 'T'),
    definePowerUpSymbol(sim::PowerUpKind::Boat, 'A'),
    definePowerUpSymbol(sim::PowerUpKind::Gun, 'U'),
    {U'.', "ground", '.'},
    {U'#', "brick", '#'},
    {U'@', "steel", '@'},
    {U'%', "forest", '%'},
    {U'~', "water", '~'},
    {U'-', "ice", '-'},
    {U'E', "base", 'E'},
    {U'*', "entry", '*'},
    {U'1', "p1", '1'},
    {U'2', "p2", '2'},
    {U'3', "p3", '3'},
    {U'4', "p4", '4'},
    {firstHalfBlockSymbol, "brick-top", ' '},
    {firstHalfBlockSymbol + 1, "brick-right", ' '},
    {firstHalfBlockSymbol + 2, "brick-bottom", ' '},
    {firstHalfBlockSymbol + 3, "brick-left", ' '},
    {firstHalfBlockSymbol + 4, "steel-top", ' '},
    {firstHalfBlockSymbol + 5, "steel-right", ' '},
    {firstHalfBlockSymbol + 6, "steel-bottom", ' '},
    {firstHalfBlockSymbol + 7, "steel-left", ' '},
});
constexpr bool isDefined(char32_t canonicalSymbol) {
    return std::ranges::contains(symbolDefinitions, canonicalSymbol, &SymbolDefinition::canonicalSymbol);
}

constexpr auto allTerrains =
    std::views::iota(std::size_t{0}, sim::terrainSymbols.size()) |
    std::views::transform([](std::size_t index) { return static_cast<sim::Terrain>(index); });

static_assert(std::ranges::all_of(allTerrains,
                                  [](sim::Terrain terrain) {
                                      return sim::isTransient(terrain) ||
                                             isDefined(getTerrainSymbol(terrain));
                                  }),
              "each terrain that a level can place needs a definition");
static_assert(std::ranges::all_of(std::views::iota(depotSymbol,
                                                   firstPowerUpSymbol +
                                                       char32_t{sim::powerUpTraits.values.size()}),
                                  isDefined),
              "each piece needs a definition");

} // namespace

bool isPrintableSymbol(char32_t character) {
    return !isControl(character) && character != replacementCharacter;
}

std::span<const SymbolDefinition> listSymbolDefinitions() {
    return symbolDefinitions;
}

const SymbolDefinition& getSymbolDefinition(char32_t canonicalSymbol) {
    return *std::ranges::find(symbolDefinitions, canonicalSymbol, &SymbolDefinition::canonicalSymbol);
}

std::optional<sim::Terrain> parseTerrainSymbol(char32_t canonicalSymbol) {
    for (const sim::Terrain terrain : allTerrains)
        if (getTerrainSymbol(terrain) == canonicalSymbol && !sim::isTransient(terrain)) return terrain;
    return std::nullopt;
}

std::vector<std::u32string> listCanonicalRows(const sim::Level& level) {
    std::vector<std::u32string> rows(
        static_cast<std::size_t>(level.map.getRowCount()),
        std::u32string(static_cast<std::size_t>(level.map.getColumnCount()), U'.'));
    const auto fill = [&](const Rect& area, char32_t symbol) {
        forEachCellUnder(area, [&](Cell cell) {
            rows[static_cast<std::size_t>(cell.row)][static_cast<std::size_t>(cell.column)] = symbol;
        });
    };
    forEachCellUnder(level.map.getBounds(), [&](Cell cell) {
        fill(cell.getRect(), getTerrainSymbol(level.map[cell].getTerrain()));
    });
    level.layout.forEachSpawnPoint([&](int playerIndex, Cell block) {
        fill(block.getBlockRect(), U'1' + static_cast<char32_t>(playerIndex));
    });
    for (const Cell entry : level.layout.enemySpawnPoints) fill(entry.getBlockRect(), U'*');
    for (const Cell depot : level.mission.targets) fill(depot.getBlockRect(), depotSymbol);
    for (const sim::PowerUp& powerUp : level.mission.powerUps)
        fill(powerUp.block.getBlockRect(), getPowerUpSymbol(powerUp.kind));
    for (const Cell turret : level.mission.turrets) fill(turret.getBlockRect(), turretSymbol);
    if (const std::optional<sim::AllyPlacement> ally = level.mission.ally)
        fill(ally->block.getBlockRect(), ally->kind == sim::AllyKind::Convoy ? convoySymbol : outpostSymbol);
    if (level.mission.boss) fill(level.mission.boss->getBodyRect(), bossSymbol);
    return rows;
}

} // namespace tankcity::level
