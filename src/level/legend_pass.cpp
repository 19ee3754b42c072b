#include "tankcity/level/legend_pass.hpp"

#include "tankcity/level/level_keys.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

// Whether `list` starts with a lone character that means nothing without a legend.
bool startsWithNewSymbol(TextSpan list) {
    return list.text.size() > 1 && (!isGridSymbol(list.front()) || isDigit(list.front())) &&
           (!isLetter(list.front()) || !isLetter(list.text[1]));
}

bool isValidEntryList(TextSpan list) {
    try {
        Legend{}.addEntries(list);
        return true;
    } catch (const ParseError&) {
        return false;
    }
}

// Returns the entries of `line` if it can continue a legend, as "D=depot" and "- D=depot" can.
std::optional<TextSpan> findLegendContinuation(TextSpan line, LegendSyntax maxSyntax) {
    line.trim(isCellPadding);
    TextSpan item = line;
    if (item.text.size() > 2 && item.text[1] == U' ' && item.skipOneOf(U"-*+•")) item.popWhile(isSpace);
    const std::optional<Assignment> parts = splitAssignment(item);
    if (!parts) return std::nullopt;
    const std::string label = toLowerCase(parts->label.text);
    if (maxSyntax == LegendSyntax::Extended && label != "title" &&
        !std::ranges::contains(levelKeyNames, label))
        for (const TextSpan list : {line, item}) // "* = brick" has no bullet
            if (isValidEntryList(list)) return list;
    if (parts->label.text.size() != 1 || !startsWithNewSymbol(item)) return std::nullopt;
    return item;
}

void addLegendLine(TextSpan value, LegendSyntax maxSyntax, LegendSource& source) {
    Legend legend = source.legend;
    try {
        const LegendSyntax syntax = legend.addEntries(value);
        if (syntax > maxSyntax) return;
        source.syntax = std::max(source.syntax, syntax);
    } catch (const ParseError& error) {
        TextSpan lastEntry = value;
        lastEntry.popFront(value.text.find_last_of(U",;\t") + 1);
        lastEntry.popWhile(isCellPadding);
        const bool declaresSymbol = startsWithNewSymbol(value) || startsWithNewSymbol(lastEntry) ||
                                    (maxSyntax == LegendSyntax::Extended && value.text.contains(U'='));
        if (!source.deferredError && declaresSymbol) source.deferredError = error;
        return;
    }
    source.legend = std::move(legend);
    source.values.push_back(value);
}

// Returns `normalized` with the symbols of `legend` replaced in every line, except in a possible row number.
std::u32string substituteEverywhere(std::u32string_view normalized, const Legend& legend) {
    std::u32string result{normalized};
    for (TextSpan line : splitRawLines(normalized)) {
        line.popWhile(isCellPadding);
        if (TextSpan rest = line;
            rest.popWhile(isDigit).text.size() <= 2 && !rest.empty() && isCellPadding(rest.front()))
            line = rest;
        auto offset = static_cast<std::size_t>(line.text.data() - normalized.data());
        for (const char32_t character : line.text)
            result[offset++] = legend.findCanonicalSymbol(character).value_or(character);
    }
    return result;
}

// Whether `line` labels the columns. isColumnHeader alone is also true of a row of digits.
bool isRulerLine(TextSpan line) {
    std::u32string labels{line.text};
    std::erase_if(labels, isCellPadding);
    return isColumnHeader(line) && (isLetter(labels.front()) || labels.contains(U"123456789"));
}

class LegendApplier {
public:
    LegendApplier(NormalizedText& text, const LegendSource& source)
        : text_(text), source_(source),
          substituted_(substituteEverywhere(text.getNormalized(), source.legend)) {}

    // Row numbers and the separator can be recognized only among known symbols, so `substituted_` gives them.
    void substituteRows() {
        std::vector<TextSpan> lines = splitRawLines(substituted_);
        stripRowNumbers(lines);
        separator_ = findCellSeparator(lines, minRowLength - 2);
        for (TextSpan line : lines) {
            line.text = text_.getNormalized().substr(
                static_cast<std::size_t>(line.text.data() - substituted_.data()), line.text.size());
            substituteRow(line);
        }
    }

private:
    void substituteRow(TextSpan line) {
        const TextSpan cells = splitRemark(line, separator_).cells;
        if (isKeyOrCommentLine(cells, text_, separator_, source_.values) || isRulerLine(cells)) return;
        std::u32string symbols{cells.text};
        for (char32_t& symbol : symbols) symbol = source_.legend.findCanonicalSymbol(symbol).value_or(symbol);
        const SymbolCount count = countSymbols({symbols, {}});
        const bool isMostlySymbols = count.symbols > count.others;
        isInGrid_ |= isMostlySymbols && count.symbols >= minRowLength;
        const bool isShortRow = count.others == 0 && cells.text.contains(U'.');
        if ((isInGrid_ && isMostlySymbols) || isShortRow || hasSingleCharacterCells(cells, separator_))
            text_.replaceNormalized(cells, symbols);
    }

    NormalizedText& text_;
    const LegendSource& source_;
    std::u32string substituted_;
    CellSeparator separator_ = CellSeparator::None;
    bool isInGrid_ = false;
};

} // namespace

LegendSource readLegend(const std::vector<TextSpan>& lines, LegendSyntax maxSyntax) {
    LegendSource source;
    std::optional<TextSpan> emptyValue; // of a key whose entries may start on the next line
    bool isListOpen = false;
    for (const TextSpan line : lines) {
        if (line.empty()) continue;
        std::optional<TextSpan> value = findKeyValue(line, levelKeyNames[LevelKey::Legend]);
        if (!value && isListOpen) value = findLegendContinuation(line, maxSyntax);
        isListOpen = value.has_value();
        if (value && value->empty()) {
            emptyValue = value;
        } else if (const std::optional<TextSpan> key = std::exchange(emptyValue, std::nullopt); value) {
            if (key) source.values.push_back(*key);
            addLegendLine(*value, maxSyntax, source);
        }
    }
    if (source.legend.empty()) source.values.clear();
    return source;
}

void applyLegend(NormalizedText& text, const LegendSource& source) {
    if (!source.legend.empty()) LegendApplier{text, source}.substituteRows();
}

bool containsLine(const std::vector<TextSpan>& spans, int lineNumber) {
    return std::ranges::binary_search(spans, lineNumber, {},
                                      [](const TextSpan& span) { return span.location.line; });
}

bool isKeyOrCommentLine(TextSpan line, const NormalizedText& text, CellSeparator separator,
                        const std::vector<TextSpan>& legendValues) {
    TextSpan content = line;
    content.popWhile(isCellPadding);
    return content.text.starts_with(U"//") || parseKeyLine(line, text, separator) ||
           parseMissionKeyLine(line, text, separator) || containsLine(legendValues, line.location.line);
}

} // namespace tankcity::level
