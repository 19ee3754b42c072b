#include "tankcity/level/import/tankwar.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/base_warnings.hpp"
#include "tankcity/level/code_fences.hpp"
#include "tankcity/level/level_markers.hpp"
#include "tankcity/level/level_rows.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::level {
namespace {

constexpr int gridSize = sim::classicFieldCells;

enum class TankWarKey : std::uint8_t {
    EnemyCount,
    MaxActiveEnemies,
    Base,
    Wall,
    PlayerSpawnPoints,
    EnemySpawnPoints
};

constexpr EnumArray<TankWarKey, std::string_view, 6> tankWarKeyNames{
    {"totalenemynum", "maxenemynum", "homepos", "homearoundpos", "playertankpos", "enemytankpos"}};

std::optional<sim::Terrain> parseTankWarTerrain(char32_t character) {
    const bool isLowerCase = U'a' <= character && character <= U'z';
    switch (isLowerCase ? character - (U'a' - U'A') : character) {
    case U'S': return sim::Terrain::Empty;
    case U'B': return sim::Terrain::Brick;
    case U'I': return sim::Terrain::Steel;
    case U'R': return sim::Terrain::Water;
    case U'T': return sim::Terrain::Forest;
    case U'C': return sim::Terrain::Ice;
    default: return std::nullopt;
    }
}

TextSpan stripLineComment(TextSpan line) {
    if (line.text.rfind(U';') == 0 && line.text.starts_with(U"; ")) return line.popFront(0);
    TextSpan content = line.popFront(line.text.find(U'#'));
    content.trim(isCellPadding);
    return content.text.starts_with(U"```") || content.text.starts_with(U"//") ? content.popFront(0)
                                                                               : content;
}

// Scales the default enemy composition to `enemyCount` enemies.
sim::Arrivals scaleDefaultArrivals(int pace, int enemyCount) {
    const sim::Arrivals defaults = sim::createDefaultArrivals(pace);
    sim::Arrivals arrivals;
    for (int index = 0; index < enemyCount; ++index)
        arrivals.add(defaults[(2 * index + 1) * defaults.size() / (2 * enemyCount)]);
    return arrivals;
}

Marker parseMarker(TextSpan& rest, MarkerKind kind) {
    Marker marker{kind, {}, rest.location, MarkerExtent::Block};
    // TRANSLATORS: the subject of "{} must be from {} to {}, not {}"
    marker.cell.column = rest.parseInteger(0, gridSize - 2, translate("a column"));
    rest.popWhile(isSpace);
    if (!rest.skipOneOf(U",")) rest.throwError(translate("write a place as COLUMN,ROW, like 12,24"));
    rest.popWhile(isSpace);
    marker.cell.row = rest.parseInteger(0, gridSize - 2, translate("a row"));
    rest.popWhile(isSpace);
    return marker;
}

void readValue(TankWarKey key, TextSpan value, sim::Wave& wave, std::vector<Marker>& markers) {
    switch (key) {
    case TankWarKey::EnemyCount:
        wave.arrivals = scaleDefaultArrivals(
            wave.pace, value.parseInteger(1, sim::maxArrivals, translate("the number of enemies")));
        break;
    case TankWarKey::MaxActiveEnemies:
        // TRANSLATORS: of enemies; the subject of "{} must be from {} to {}, not {}"
        wave.atOnce.values.fill(
            value.parseInteger(1, sim::maxEnemiesAtOnce, translate("the number at once")));
        break;
    case TankWarKey::Base: markers.push_back(parseMarker(value, MarkerKind::Base)); break;
    case TankWarKey::Wall: return; // redundant with the grid
    case TankWarKey::PlayerSpawnPoints:
        markers.push_back(parseMarker(value, MarkerKind::Player1));
        if (!value.empty()) markers.push_back(parseMarker(value, MarkerKind::Player2));
        break;
    case TankWarKey::EnemySpawnPoints:
        while (!value.empty()) markers.push_back(parseMarker(value, MarkerKind::Entry));
        break;
    }
    if (!value.empty()) value.throwError(translate("unexpected {} (remove it)", value.toQuotedString()));
}

TankWarKey parseTankWarKey(TextSpan& line) {
    line.popFront(1);
    const TextSpan name = line.popWhile(isLetter);
    const auto* found = std::ranges::find(tankWarKeyNames, toLowerCase(name.text));
    if (found == tankWarKeyNames.end())
        name.throwError(
            translate("unknown key {} (use {})", name.toQuotedString(), joinText(tankWarKeyNames, ", ")));
    line.popWhile(isSpace);
    if (!line.skipOneOf(U":=")) line.throwError(translate("write ':' after the key"));
    line.popWhile(isSpace);
    return static_cast<TankWarKey>(found - tankWarKeyNames.begin());
}

void readTankWarRow(TextSpan rest, int row, sim::TileMap& map) {
    if (row == gridSize) rest.throwError(translate("too many rows: more than 26 (remove the extra ones)"));
    for (int column = 0; column < gridSize; ++column, rest.popWhile(isCellPadding)) {
        if (rest.empty())
            rest.throwError(
                translate("this row is too short: {} of 26 cells (write S for empty ground)", column));
        const TextSpan character = rest.popFront(1);
        const std::optional<sim::Terrain> terrain = parseTankWarTerrain(character.front());
        if (!terrain)
            character.throwError(
                translate("unknown symbol {} (use S B I R C T)", character.toQuotedString()));
        map[{column, row}] = sim::Tile{*terrain};
    }
    if (!rest.empty())
        rest.throwError(translate("this row is too long: more than 26 cells (remove the extra ones)"));
}

bool isTankWarKeyLine(TextSpan content) {
    return content.skipOneOf(U"%") && content.popWhile(isLetter).text.size() > 3 &&
           content.text.find_first_of(U":=") < 2;
}

// Tolerates two wrong characters, so that a row with a typo is reported as a row.
bool isTankWarRow(TextSpan content) {
    const auto letterCount = std::ranges::count_if(
        content.text, [](char32_t character) { return parseTankWarTerrain(character).has_value(); });
    return letterCount > gridSize / 2 && letterCount >= countSymbols(content).getCellCount() - 2;
}

// A title, a `;` comment or a chat message, as opposed to a damaged key or row.
bool isTankWarText(TextSpan content) {
    const std::string text = toLowerCase(content.text);
    const auto isInText = [&](std::string_view key) { return text.contains(key); };
    return content.front() != U'%' && !isTankWarRow(content) &&
           std::ranges::none_of(tankWarKeyNames, isInText);
}

} // namespace

bool isTankWar(const std::vector<TextSpan>& lines) {
    int rowCount = 0;
    int otherCount = 0;
    for (const TextSpan line : lines) {
        const TextSpan content = stripLineComment(line);
        if (content.empty()) continue;
        if (isTankWarKeyLine(content)) return true;
        const SymbolCount count = countSymbols(line);
        if (count.symbols > gridSize / 2 && count.symbols > count.others) return false; // a native grid
        if (isTankWarRow(content))
            ++rowCount;
        else if (count.getCellCount() > gridSize / 2)
            ++otherCount;
    }
    // Without keys, a few rows of these letters may as well be in another game's alphabet.
    return rowCount >= gridSize / 2 && rowCount > 3 * otherCount;
}

void readTankWar(const std::vector<TextSpan>& lines, ParsedLevel& parsed) {
    sim::Level& level = parsed.level;
    level.map = {gridSize, gridSize};
    level.wave.arrivals = sim::createDefaultArrivals(level.wave.pace);
    EnumArray<TankWarKey, bool, tankWarKeyNames.values.size()> isKeySet{};
    std::vector<Marker> markers;
    int rowCount = 0;
    const std::vector<TextRegion> regions = findTextRegions(lines);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const TextSpan line = lines[index];
        TextSpan content = stripLineComment(line);
        if (content.empty()) continue;
        if ((rowCount == 0 || regions[index] == TextRegion::Chat) && isTankWarText(content)) continue;
        if (content.front() != U'%') {
            readTankWarRow(content, rowCount++, level.map);
            continue;
        }
        const TankWarKey key = parseTankWarKey(content);
        if (std::exchange(isKeySet[key], true))
            line.throwError(translate("this key is already set (keep one)"));
        readValue(key, content, level.wave, markers);
    }
    if (rowCount < gridSize)
        lines.back().throwError(
            translate("too few rows: the grid ends after {} of 26 (add the missing rows)", rowCount));
    level.layout = resolveMarkers(markers, level.map);
    sim::markDefaultCarriers(level.wave.arrivals);
    warnIfBaseAdded(markers, parsed);
    warnIfBaseHasNoWall(parsed);
}

} // namespace tankcity::level
