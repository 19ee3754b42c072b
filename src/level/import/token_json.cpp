// The format of feichao93/battle-city: 13 rows of 13 tokens, one for each block.
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/base_warnings.hpp"
#include "tankcity/level/foreign_files.hpp"
#include "tankcity/level/import/json_level.hpp"
#include "tankcity/level/level_wave.hpp"

#include <charconv>

namespace tankcity::level {
namespace {

using sim::Terrain;
using sim::Tile;
using Block = std::array<Tile, 4>; // its cells in reading order

constexpr int blocksPerSide = sim::classicFieldCells / 2;

std::optional<Block> parseWallToken(Terrain material, std::string_view digits) {
    unsigned bits = 0;
    const bool givesPieces = material == Terrain::Brick && digits.size() == 4;
    if ((digits.size() != 1 && !givesPieces) ||
        std::from_chars(digits.begin(), digits.end(), bits, 16).ptr != digits.end())
        return std::nullopt;

    Block block{};
    for (unsigned cell = 0; cell < block.size(); ++cell) {
        if (givesPieces)
            block[cell] = Tile{Terrain::Brick}.without(~(bits >> (12 - 4 * cell)));
        else if ((bits >> cell & 1U) != 0)
            block[cell] = Tile{material};
    }
    return block;
}

std::optional<Terrain> parseTerrainToken(char symbol) {
    switch (symbol) {
    case 'x': return Terrain::Empty;
    case 'r': return Terrain::Water;
    case 'f': return Terrain::Forest;
    case 's': return Terrain::Ice;
    case 'e': return Terrain::Base;
    default: return std::nullopt;
    }
}

std::optional<Block> parseBlockToken(std::string_view token) {
    if (token.front() == 'b') return parseWallToken(Terrain::Brick, token.substr(1));
    if (token.front() == 't') return parseWallToken(Terrain::Steel, token.substr(1));

    const std::optional<Terrain> terrain = parseTerrainToken(token.front());
    const bool isDoubled = token.size() == 2 && token[0] == token[1];
    if (!terrain || (token.size() > 1 && !isDoubled)) return std::nullopt;
    Block block;
    block.fill(Tile{*terrain});
    return block;
}

// Calls `read` with the content of a JSON string, and converts the location of any error to the file's.
void parseStringContent(const JsonLevel& file, const JsonLevel::Value& value, std::string_view description,
                        auto read) {
    const std::u32string text = file.readSymbols(value, description);
    try {
        TextSpan content{text, {}};
        content.trim(isSpace);
        read(content);
    } catch (const ParseError& error) {
        const SourceLocation quote = file.getLocation(value);
        throw ParseError{{quote.line, quote.column + error.getLocation().column}, error.what()};
    }
}

void readTokenRow(TextSpan rest, int row, sim::TileMap& map, std::vector<Marker>& bases) {
    for (int column = 0; column < blocksPerSide; ++column, rest.popWhile(isSpace)) {
        if (rest.empty())
            rest.throwError(
                translate("this row is too short: {} of 13 tokens (write X for empty ground)", column));
        const TextSpan token = rest.popWhile([](char32_t character) { return !isSpace(character); });
        const std::optional<Block> block = parseBlockToken(toLowerCase(token.text));
        if (!block)
            token.throwError(
                translate("unknown token {} (use X R F S E, or B or T and a hex digit, or B and four)",
                          token.toQuotedString()));

        const Cell topLeft{2 * column, 2 * row};
        const Tile* tile = block->data();
        if (tile->getTerrain() == Terrain::Base) bases.push_back({MarkerKind::Base, topLeft, {}});
        forEachCellUnder(topLeft.getBlockRect(), [&](Cell cell) { map[cell] = *tile++; });
    }
    if (!rest.empty())
        rest.throwError(translate("this row is too long: more than 13 tokens (remove the extra ones)"));
}

} // namespace

void readTokenJson(const JsonLevel& file, ParsedLevel& parsed) {
    sim::Level& level = parsed.level;
    const JsonLevel::Value& rows = file.getList(file.getRoot(), "map");
    const auto hasTokens = [&](const JsonLevel::Value& row) {
        return row.is_string() && std::ranges::any_of(file.readSymbols(row, translate("a row")), isSpace);
    };
    if (rows.size() > 1 && std::ranges::none_of(rows, hasTokens))
        throwUnsupportedFormat(
            translate("this is another game's JSON, with a 'map' that is not rows of tokens"),
            file.getLocation(rows));
    if (rows.size() != blocksPerSide)
        file.throwError(rows, translatePlural("'map' has {} rows (it needs 13)",
                                              "'map' has {} rows (it needs 13)", rows.size()));

    level.map = {sim::classicFieldCells, sim::classicFieldCells};
    std::vector<Marker> bases;
    std::vector<const JsonLevel::Value*> sources;
    int rowIndex = 0;
    for (const JsonLevel::Value& row : rows) {
        parseStringContent(file, row, translate("a row"),
                           [&](TextSpan tokens) { readTokenRow(tokens, rowIndex++, level.map, bases); });
        sources.resize(bases.size(), &row);
    }
    level.layout = file.resolveLayout(bases, sources, level.map);
    warnIfBaseAdded(bases, parsed);

    const JsonLevel::Value& bots = file.getList(file.getRoot(), "bots");
    for (const JsonLevel::Value& run : bots)
        parseStringContent(file, run, translate("a run of enemies"), [&](TextSpan text) {
            addEnemies({&text, 1}, level.layout.enemySpawnPoints.size(), level.wave.arrivals);
        });
    if (level.wave.arrivals.empty()) level.wave.arrivals = sim::createDefaultArrivals(level.wave.pace);
    sim::markDefaultCarriers(level.wave.arrivals);

    const JsonLevel::Value& name = file.getField(file.getRoot(), "name");
    if (!name.is_null())
        level.name = name.is_number() ? name.dump() : sanitizeText(file.getString(name, "'name'"));
}

} // namespace tankcity::level
