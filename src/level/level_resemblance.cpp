#include "tankcity/level/grid_analysis.hpp"
#include "tankcity/level/import/tankwar.hpp"
#include "tankcity/level/level_keys.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/share_code.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

bool resemblesShareCode(std::string_view bytes) {
    try {
        return findSharedLevel(bytes).has_value();
    } catch (const ParseError&) {
        return true;
    }
}

bool resemblesJsonLevel(std::string_view bytes) {
    return bytes.contains('{') &&
           std::ranges::any_of(std::array{"\"map\"", "\"terrain\"", "\"spawn\""},
                               [&](std::string_view key) { return bytes.contains(key); });
}

// Notes have such lines too: rules of dashes or stars, and leaders as in "Music ........ Ada".
bool resemblesNativeRow(TextSpan line) {
    const SymbolCount count = countSymbols(line);
    const auto isWord = [](char32_t first, char32_t second) {
        return !isGridSymbol(first) && isLetter(first) && isLetter(second) && first != second;
    };
    return count.symbols >= minRowLength - 3 && count.others * 4 <= count.symbols &&
           line.text.contains(U'.') && std::ranges::adjacent_find(line.text, isWord) == line.text.end();
}

// Whether `line` sets a key that a note would not have, as "pace: 3" does.
bool isSettingLine(TextSpan line, const NormalizedText& text) {
    const std::optional<KeyLine> key = parseKeyLine(line, text, CellSeparator::None);
    return key && key->isDelimited && !isFreeText(key->key) && isPlausibleValue(key->key, key->value);
}

bool resemblesNativeLevel(const NormalizedText& text, const std::vector<TextSpan>& lines) {
    const CellSeparator separator = findCellSeparator(lines, minRowLength - 2);
    int rowCount = 0;
    int settingCount = 0;
    int proseCount = 0;
    for (const TextSpan line : lines) {
        if (resemblesNativeRow(line) || hasSingleCharacterCells(line, separator))
            ++rowCount;
        else if (isSettingLine(line, text))
            ++settingCount;
        else if (!isKeyOrCommentLine(line, text, separator, {}))
            ++proseCount;
    }
    return rowCount >= static_cast<int>(minGridSide) || rowCount + settingCount > proseCount;
}

// Text art in a note also has spaces among its symbols, but not the size of a level.
bool hasLevelGrid(const NormalizedText& text) {
    const std::optional<GridAnalysis> analysis = analyzeGrid(text, {});
    if (!analysis) return false;
    const Size size = analysis->grid.getSize();
    return analysis->grid.notation != GridNotation::SpacedLines || !analysis->legend.empty() ||
           size.width <= 2 * size.height;
}

} // namespace

bool resemblesLevel(std::string_view bytes) {
    // A level that was saved as UTF-16 is ASCII between NUL bytes.
    std::string narrowed;
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        narrowed = bytes.substr(2);
        std::erase(narrowed, '\0');
        bytes = narrowed;
    }
    if (std::ranges::count(bytes, '\0') > 2) return false;
    if (resemblesShareCode(bytes) || resemblesJsonLevel(bytes)) return true;
    const NormalizedText text{bytes};
    const std::vector<TextSpan> lines = splitLines(text.getNormalized());
    return isTankWar(lines) || resemblesNativeLevel(text, lines) || hasLevelGrid(text);
}

} // namespace tankcity::level
