#include "tankcity/level/native_level.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/author_time_line.hpp"
#include "tankcity/level/base_warnings.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/level_mission.hpp"
#include "tankcity/level/level_wave.hpp"
#include "tankcity/level/manifest_lines.hpp"
#include "tankcity/level/native_source.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

// A spreadsheet doubles the quotes inside a cell.
std::string readText(TextSpan value) {
    std::string text;
    bool followsQuote = false;
    for (const char character : sanitizeText(value.text)) {
        const bool isSecondOfPair = character == '"' && followsQuote;
        if (!isSecondOfPair) text += character;
        followsQuote = character == '"' && !isSecondOfPair;
    }
    return text;
}

std::string writeText(std::string_view text) {
    if (text.empty() || (text.find('"') == std::string_view::npos && !text.starts_with(',') &&
                         !text.starts_with(';') && !text.ends_with(',') && !text.ends_with(';')))
        return std::string{text};
    return quoteManifestValue(text);
}

// Returns "" if neither the key nor a title above the grid gives one.
std::string readName(const LevelLines& lines, const GridSource& grid) {
    if (const std::optional<TextSpan> name = lines.findValue(LevelKey::Name); name && !name->empty())
        return readText(*name);
    const int firstRowLine = grid.rows.front().source.cells.location.line;
    if (lines.titles.empty() || lines.titles.front().location.line >= firstRowLine) return "";
    return readText(lines.titles.front());
}

template <class Enum>
void parseEnumValue(const std::optional<TextSpan>& value, std::string_view description, Enum& result) {
    if (!value) return;
    const std::optional<Enum> parsed = parseEnum<Enum>(toLowerCase(value->text));
    if (!parsed)
        value->throwError(translate("unknown {} {} (use {})", description, value->toQuotedString(),
                                    joinText(enumNames<Enum>, ", ")));
    result = *parsed;
}

// Returns the legend's line if `level` needs one, a blank line, and the grid.
std::string writeGrid(const sim::Level& level) {
    std::u32string grid;
    for (const std::u32string& row : listCanonicalRows(level)) (grid += row) += U'\n';
    Legend legend;
    for (const SymbolDefinition& definition : listSymbolDefinitions())
        if (const char32_t symbol = definition.canonicalSymbol;
            isPieceSymbol(symbol) && grid.contains(symbol))
            std::ranges::replace(grid, symbol, legend.findOrDeclareSymbol(symbol).front());
    return formatText("{}\n{}", legend.empty() ? "" : formatText("legend: {}\n", legend.toString()),
                      encodeUtf8(grid));
}

} // namespace

void readNativeLevel(NormalizedText& text, ParsedLevel& parsed) {
    readNativeSource(parseNativeSource(text), parsed);
}

void readNativeSource(const NativeSource& nativeSource, ParsedLevel& parsed) {
    sim::Level& level = parsed.level;
    const auto& [legend, lines, source, authorTimeValues] = nativeSource;
    const Grid grid = buildGrid(source, legend);
    level.map = grid.map;
    level.layout = resolveMarkers(grid.markers, grid.map);
    level.name = readName(lines, source);
    level.author = readText(lines.findValue(LevelKey::Author).value_or(TextSpan{}));
    level.description = readText(lines.findValue(LevelKey::Description).value_or(TextSpan{}));
    parseEnumValue(lines.findValue(LevelKey::Theme), "theme", level.theme);
    parseEnumValue(lines.findValue(LevelKey::Rules), "rules", level.ruleSet);
    readWave(lines, level.layout.enemySpawnPoints.size(), level.wave);
    readMission(lines, mergeMarkers(grid.markers, grid.map), level);

    parsed.warnings = lines.warnings;
    readAuthorTime(authorTimeValues, parsed);
    if (std::optional<std::string> warning = findChallengeWarning(level))
        parsed.warnings.push_back(std::move(*warning));
    // Only Tank City has start markers, so a grid with them does not rely on another game to add the wall.
    const auto isMarked = [&](MarkerKind kind) {
        return std::ranges::contains(grid.markers, kind, &Marker::kind);
    };
    if (!isMarked(MarkerKind::Base) || !isMarked(MarkerKind::Player1) || !isMarked(MarkerKind::Player2))
        warnIfBaseHasNoWall(parsed);
}

std::string writeNativeLevel(const sim::Level& level, const std::optional<AuthorTime>& authorTime) {
    const std::string descriptionLine =
        level.description.empty() ? "" : formatText("description: {}\n", writeText(level.description));
    return formatText(
        "name: {}\nauthor:{}{}\n{}size: {}x{}\ntheme: {}\nrules: {}\n{}{}{}{}", writeText(level.name),
        level.author.empty() ? "" : " ", writeText(level.author), descriptionLine, level.map.getColumnCount(),
        level.map.getRowCount(), toString(level.theme), toString(level.ruleSet), writeMission(level.mission),
        writeWave(level.wave), authorTime ? formatAuthorTimeLine(*authorTime) + '\n' : "", writeGrid(level));
}

int countPartBricks(const sim::TileMap& map) {
    return static_cast<int>(std::ranges::count_if(map.getTiles(), &sim::Tile::isPartBrick));
}

} // namespace tankcity::level
