#include "tankcity/level/level_patcher.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/level/author_time_line.hpp"
#include "tankcity/level/declared_source.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/line_edits.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/native_source.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace tankcity::level {
namespace {

bool isReadableAsNative(std::string_view bytes) {
    try {
        NormalizedText text{bytes};
        ParsedLevel parsed;
        readNativeLevel(text, parsed);
        return true;
    } catch (const ParseError&) {
        return false;
    }
}

// A native text and its parse. The spans point into `text`.
struct LevelSourceText {
    explicit LevelSourceText(std::string_view bytes, const Legend& packLegend = {})
        : text(bytes), rawLines(splitRawLines(text.getOriginal())), isDeclared(!isReadableAsNative(bytes)) {
        std::optional<NativeSource> source =
            isDeclared ? parseDeclaredSource(text, packLegend) : parseNativeSource(text);
        if (!source) throw ParseError{{}, translate("this is not a native level")};
        legend = std::move(source->legend);
        lines = std::move(source->lines);
        grid = std::move(source->grid);
        authorTimeValues = std::move(source->authorTimeValues);
    }

    // Returns the line before which a key is added. An array's first row may follow its opening line.
    int getKeyLineNumber() const {
        if (!isDeclared) return grid.rows.front().source.cells.location.line;
        return lines.findValue(LevelKey::Legend).value_or(TextSpan{}).location.line;
    }

    std::u32string_view getLine(const TextSpan& part) const {
        return rawLines[static_cast<std::size_t>(part.location.line - 1)].text;
    }

    char32_t getSymbol(std::size_t columnIndex, std::size_t rowIndex) const {
        return grid.rows[rowIndex].cells[columnIndex].symbol;
    }

    NormalizedText text;
    std::vector<TextSpan> rawLines;
    bool isDeclared; // by parseDeclaredSource
    Legend legend;
    LevelLines lines;
    GridSource grid;
    std::vector<TextSpan> authorTimeValues;
};

struct LevelPatch {
    LineReplacements rows;
    // nullopt leaves the key as it is, or absent. An empty line removes it.
    PerLevelKey<std::optional<std::u32string>> keyLines{};
};

// Minimal leaves the markers implicit that the original leaves so.
enum class MarkerSpelling : std::uint8_t { Minimal, Complete };

std::size_t toOffset(int column) {
    return static_cast<std::size_t>(column - 1);
}

// `cells` starts with a separator.
bool hasEmptyFirstCell(std::u32string_view cells) {
    return cells.size() > 1 && cells[0] == cells[1];
}

class LevelPatcher {
public:
    LevelPatcher(std::string_view original, const sim::Level& level, std::string_view fileStem,
                 const Legend& packLegend)
        : original_(original), level_(level), fileStem_(fileStem), packLegend_(packLegend),
          source_(original, packLegend),
          before_(writeNativeLevel(parseLevel(original, fileStem, packLegend).level)),
          after_(writeNativeLevel(level)) {}

    // Writes every key, and then reverts each one that the level does not need.
    std::optional<std::string> patchFile(MarkerSpelling spelling) const {
        const bool isResized = before_.grid.shape.columnCount != after_.grid.shape.columnCount ||
                               before_.grid.shape.rowCount != after_.grid.shape.rowCount;
        if (isResized && !canResize()) return std::nullopt;
        Legend legend = source_.legend;
        LevelPatch patch{isResized ? formatResizedRows(spelling, legend) : patchRows(spelling, legend)};
        for (std::size_t index = 0; index < patch.keyLines.values.size(); ++index)
            patch.keyLines.values[index] = formatKeyLine(static_cast<LevelKey>(index));
        patch.keyLines[LevelKey::Legend] = formatKeyLine(LevelKey::Legend, decodeUtf8(legend.toString()));
        if (!isResized) patch.keyLines[LevelKey::Size].reset(); // a grid of blocks must not have this key
        for (std::optional<std::u32string>& line : patch.keyLines.values) {
            if (!line) continue;
            std::optional<std::u32string> written = std::exchange(line, std::nullopt);
            if (!parsesAsLevel(applyPatch(patch))) line = std::move(written);
        }
        std::string bytes = applyPatch(patch);
        if (!parsesAsLevel(bytes) || mixesEncodings(patch)) return std::nullopt;
        return bytes;
    }

private:
    // This and formatResizedRows add to `legend` each symbol that they need and it lacks.
    LineReplacements patchRows(MarkerSpelling spelling, Legend& legend) const {
        LineReplacements replacements;
        const auto scale = static_cast<std::size_t>(source_.grid.shape.scale);
        // An insertion shifts the later cells of its line.
        for (std::size_t rowIndex = source_.grid.rows.size(); rowIndex-- > 0;) {
            const GridRow& row = source_.grid.rows[rowIndex];
            for (std::size_t index = row.cells.size(); index-- > 0;) {
                const GridCell& cell = row.cells[index];
                const char32_t symbol = after_.getSymbol(index * scale, rowIndex * scale);
                const bool isUnchanged = spelling == MarkerSpelling::Minimal
                                             ? symbol == before_.getSymbol(index * scale, rowIndex * scale)
                                             : findHalfBlock(cell.symbol).has_value();
                if (isUnchanged || symbol == cell.symbol) continue;
                const SourceLocation location = row.getLocation(cell);
                std::u32string& line =
                    replacements
                        .try_emplace(location.line, 1, std::u32string{source_.getLine({{}, location})})
                        .first->second.front();
                line.replace(toOffset(cell.column), static_cast<std::size_t>(cell.length),
                             legend.findOrDeclareSymbol(symbol));
            }
        }
        return replacements;
    }

    // New rows copy the first row's form, so that must be all that any row has.
    bool canResize() const {
        return !source_.isDeclared && source_.grid.shape.scale == 1 &&
               std::ranges::all_of(source_.grid.rows,
                                   [](const GridRow& row) {
                                       return row.source.remark.empty() &&
                                              std::ranges::all_of(row.cells, [](const GridCell& cell) {
                                                  return cell.length == 1;
                                              });
                                   }) &&
               source_.grid.rows[0].cells[0].column != source_.grid.rows[0].cells[1].column;
    }

    LineReplacements formatResizedRows(MarkerSpelling spelling, Legend& legend) const {
        const std::vector<GridRow>& oldRows = source_.grid.rows;
        const std::vector<GridCell>& cells = oldRows.front().cells;
        const std::u32string_view model = source_.getLine(oldRows.front().source.cells);
        const std::u32string_view gap =
            model.substr(0, toOffset(cells[1].column)).substr(toOffset(cells[0].column) + 1);
        const bool omitsMarkers =
            spelling == MarkerSpelling::Minimal &&
            std::ranges::all_of(buildGrid(source_.grid, legend).markers, isMissionMarker, &Marker::kind);
        const auto spellSymbol = [&](char32_t symbol) {
            const bool isOmitted = omitsMarkers && parseMarkerSymbol(symbol) && !isPieceSymbol(symbol);
            return legend.findOrDeclareSymbol(isOmitted ? U'.' : symbol);
        };

        LineReplacements replacements;
        for (const GridRow& row : oldRows) replacements[row.source.cells.location.line];
        for (std::size_t rowIndex = 0; rowIndex < after_.grid.rows.size(); ++rowIndex) {
            std::u32string line{model.substr(0, toOffset(cells[0].column))};
            for (std::u32string_view prefix; const GridCell& cell : after_.grid.rows[rowIndex].cells)
                (line += std::exchange(prefix, gap)) += spellSymbol(cell.symbol);
            line += model.substr(toOffset(cells.back().column) + 1);
            replacements[oldRows[std::min(rowIndex, oldRows.size() - 1)].source.cells.location.line]
                .push_back(line);
        }
        return replacements;
    }

    std::optional<std::u32string> formatKeyLine(LevelKey key) const {
        const std::optional<TextSpan> value = after_.lines.findValue(key);
        if (!value) return formatKeyLine(key, U"");
        if (source_.lines.separator != CellSeparator::None) return formatKeyLine(key, value->text);
        std::u32string_view quotedValue = after_.getLine(*value);
        quotedValue.remove_prefix(std::min(levelKeyNames[key].size() + 2, quotedValue.size()));
        return formatKeyLine(key, quotedValue);
    }

    // A mission key is removed if `value` is empty.
    std::optional<std::u32string> formatKeyLine(LevelKey key, std::u32string_view value) const {
        const std::optional<TextSpan> oldValue = source_.lines.findValue(key);
        if (value.empty() && isMissionKey(key))
            return oldValue ? std::optional{std::u32string{}} : std::nullopt;
        if (source_.lines.separator != CellSeparator::None) return formatSheetRow(key, value);

        // An existing key keeps its indentation, spelling and delimiter.
        std::u32string line = decodeUtf8(levelKeyNames[key]) + (value.empty() ? U":" : U": ");
        if (oldValue && !oldValue->empty() && !value.empty()) {
            const std::u32string_view prefix =
                source_.getLine(*oldValue).substr(0, toOffset(oldValue->location.column));
            if (!prefix.contains(U'"')) line = prefix;
        }
        return line.append(value);
    }

    // `value` already has its quotes doubled. The row is padded to as many cells as the grid's rows have.
    std::u32string formatSheetRow(LevelKey key, std::u32string_view value) const {
        const auto separator = static_cast<char32_t>(source_.lines.separator);
        const std::u32string_view quote =
            value.find_first_of(U",;\"") == std::u32string_view::npos ? U"" : U"\"";
        std::u32string line = decodeUtf8(levelKeyNames[key]) + separator;
        line.append(quote).append(value).append(quote);
        if (const std::u32string_view remarks = findTrailingCells(key); !remarks.empty())
            return line.append(remarks);
        const std::ptrdiff_t separatorCount =
            std::ranges::count(source_.getLine(source_.grid.rows.front().source.cells), separator);
        return line.append(static_cast<std::size_t>(std::max<std::ptrdiff_t>(separatorCount - 1, 0)),
                           separator);
    }

    // Returns the cells after the key's old value, with their separators, if any of them has text.
    std::u32string_view findTrailingCells(LevelKey key) const {
        const std::optional<TextSpan> oldValue = source_.lines.findValue(key);
        if (!oldValue) return {};
        std::u32string_view rest = source_.getLine(*oldValue);
        rest.remove_prefix(
            std::min(toOffset(oldValue->location.column) + oldValue->text.size(), rest.size()));
        rest.remove_prefix(std::min(rest.find(static_cast<char32_t>(source_.lines.separator)), rest.size()));
        return (isFreeText(key) ||
                (isMissionKey(key) && key != LevelKey::Legend && hasEmptyFirstCell(rest))) &&
                       !std::ranges::all_of(rest, isCellPadding)
                   ? rest
                   : std::u32string_view{};
    }

    LineReplacements collectReplacements(const LevelPatch& patch) const {
        LineReplacements replacements = patch.rows;
        std::vector<std::u32string> addedKeys;
        for (std::size_t index = 0; index < patch.keyLines.values.size(); ++index) {
            const std::optional<std::u32string>& line = patch.keyLines.values[index];
            const std::vector<TextSpan>& oldValues = source_.lines.values.values[index];
            if (!line) continue;
            for (const TextSpan& part : oldValues) replacements[part.location.line].clear();
            if (line->empty()) continue;
            (oldValues.empty() ? addedKeys : replacements[oldValues.front().location.line]).push_back(*line);
        }
        if (addedKeys.empty()) return replacements;
        const int lineNumber = source_.getKeyLineNumber();
        std::vector<std::u32string>& lines =
            replacements.try_emplace(lineNumber, 1, std::u32string{source_.getLine({{}, {lineNumber, 1}})})
                .first->second;
        lines.insert(lines.begin(), addedKeys.begin(), addedKeys.end());
        return replacements;
    }

    std::string applyPatch(const LevelPatch& patch) const {
        return replaceLines(original_, collectReplacements(patch));
    }

    // Whether the patch would write UTF-8 sequences into a file that is in another encoding.
    bool mixesEncodings(const LevelPatch& patch) const {
        if (isValidUtf8(original_)) return false;
        const LineReplacements replacements = collectReplacements(patch);
        return std::ranges::any_of(
            replacements | std::views::values | std::views::join,
            [](const std::u32string& line) { return encodeUtf8(line).size() != line.size(); });
    }

    bool parsesAsLevel(std::string_view bytes) const {
        try {
            return parseLevel(bytes, fileStem_, packLegend_).level == level_;
        } catch (const ParseError&) {
            return false;
        }
    }

    std::string_view original_;
    const sim::Level& level_;
    std::string_view fileStem_;
    const Legend& packLegend_;
    LevelSourceText source_;
    LevelSourceText before_; // the original's level in standard form
    LevelSourceText after_;  // the new level in standard form
};

std::optional<std::string> patchLevelText(std::string_view original, const sim::Level& level,
                                          std::string_view fileStem, const Legend& packLegend) {
    try {
        const LevelPatcher patcher{original, level, fileStem, packLegend};
        return patcher.patchFile(MarkerSpelling::Minimal).or_else([&] {
            return patcher.patchFile(MarkerSpelling::Complete);
        });
    } catch (const ParseError&) {
        return std::nullopt; // an autosave can hold a text that only an earlier release accepted
    }
}

// `bytes` must be a valid native level.
std::string patchAuthorTime(std::string_view bytes, const std::optional<AuthorTime>& authorTime,
                            const Legend& packLegend) {
    const LevelSourceText source{bytes, packLegend};
    if (authorTime && source.authorTimeValues.empty())
        return insertLine(bytes, source.getKeyLineNumber(), formatAuthorTimeLine(*authorTime));
    LineReplacements replacements;
    for (const TextSpan value : source.authorTimeValues) replacements[value.location.line];
    if (authorTime) replacements.begin()->second = {decodeUtf8(formatAuthorTimeLine(*authorTime))};
    return replaceLines(bytes, replacements);
}

} // namespace

std::optional<std::string> rewriteNativeLevel(std::string_view original, const sim::Level& level,
                                              std::string_view fileStem,
                                              const std::optional<AuthorTime>& authorTime,
                                              const Legend& packLegend) {
    std::optional<std::string> bytes = patchLevelText(original, level, fileStem, packLegend);
    try {
        if (!bytes || parseLevel(*bytes, fileStem, packLegend).authorTime == authorTime) return bytes;
        bytes = patchAuthorTime(*bytes, authorTime, packLegend);
        const ParsedLevel parsed = parseLevel(*bytes, fileStem, packLegend);
        return parsed.level == level && parsed.authorTime == authorTime ? bytes : std::nullopt;
    } catch (const ParseError&) {
        return std::nullopt;
    }
}

} // namespace tankcity::level
