#include "tankcity/level/row_candidates.hpp"

#include "tankcity/level/legend.hpp"
#include "tankcity/level/level_keys.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <span>

namespace tankcity::level {
namespace {

using TokenIterator = std::vector<CodeToken>::const_iterator;

// An empty `row` ends the current run.
void appendRow(std::vector<RowRun>& runs, SymbolRow row) {
    if (runs.empty() || (row.empty() && !runs.back().empty())) runs.emplace_back();
    if (!row.empty()) runs.back().push_back(std::move(row));
}

// Returns no symbols for too few `tokens`, for a sentence, or for the members of an object.
SymbolRow toSeparatedRow(std::span<const CodeToken> tokens) {
    if (tokens.size() < minGridSide) return {};
    SymbolRow row;
    row.reserve(tokens.size());
    for (bool followsString = false; const CodeToken& token : tokens) {
        const std::u32string_view text = token.span.text;
        const bool isLabel =
            token.type == CodeToken::Type::Word && text.contains(U':') && (text.size() > 1 || followsString);
        if (isLabel || text.size() > maxSymbolLength) return {};
        followsString = token.type == CodeToken::Type::String;
        row.push_back(token.span);
    }
    return row;
}

// Removes the words to the right of a row of short symbols. Returns no tokens if they start with a key, which
// must not be dropped as a remark.
std::span<const CodeToken> stripRowRemark(std::span<const CodeToken> tokens) {
    const auto remark = std::ranges::find_if(tokens, [](const CodeToken& token) {
        return token.span.text.size() > 2 && isLetter(token.span.text[1]) && isLetter(token.span.text[2]);
    });
    if (remark == tokens.end() || remark - tokens.begin() < minRowLength - 1) return tokens;
    const std::string label =
        toLowerCase(remark->span.text.substr(0, remark->span.text.find_first_of(U":=")));
    return {tokens.begin(), std::ranges::contains(levelKeyNames, label) ? tokens.begin() : remark};
}

// A row repeats a few characters, where a sentence uses many.
bool isRepetitive(std::u32string_view text) {
    constexpr std::size_t maxAlphabetSize = 16;
    std::u32string alphabet;
    for (const char32_t character : text) {
        if (!alphabet.contains(character)) alphabet += character;
        if (alphabet.size() > maxAlphabetSize) return false;
    }
    return alphabet.size() <= 3 || alphabet.size() * 4 <= text.size() * 3;
}

// Returns no symbols for a sentence, or for `text` that has separators.
SymbolRow toPackedRow(TextSpan text) {
    const auto isDelimiter = [](char32_t character) {
        return std::u32string_view{U",;\t"}.contains(character);
    };
    if (std::ranges::count_if(text.text, isDelimiter) * 3 > std::ssize(text.text) ||
        text.text.contains(U"\":") || text.text.contains(U"```") || text.text.contains(U"\"\"\"") ||
        !isRepetitive(text.text))
        return {};
    SymbolRow row;
    row.reserve(text.text.size());
    while (!text.empty()) row.push_back(text.popFront(1));
    return row;
}

// Returns no symbols if `line` has too few cells, or a word in one.
SymbolRow toSheetRow(TextSpan line) {
    constexpr std::size_t maxCellLength = 3;
    SymbolRow row;
    do {
        row.push_back(line.popFront(line.text.find_first_of(U",;\t")));
        row.back().trim(isCellPadding);
        if (row.back().text.size() > maxCellLength ||
            row.back().text.find_first_of(U"[]{}()") != std::u32string_view::npos)
            return {};
    } while (!line.popFront(1).empty());
    return row.size() < minGridSide ? SymbolRow{} : row;
}

bool hasInnerEmptyCell(const SymbolRow& row) {
    const auto firstFilled = std::ranges::find_if_not(row, &TextSpan::empty);
    return !std::ranges::all_of(std::ranges::find_if(firstFilled, row.end(), &TextSpan::empty), row.end(),
                                &TextSpan::empty);
}

// A row of source code, and the brackets between it and the row before.
struct CodeRow {
    SymbolRow symbols;
    std::u32string precedingBrackets;
};

// The rows of one array all have the same brackets between them.
std::vector<RowRun> groupCodeRows(std::vector<CodeRow> rows) {
    std::map<std::u32string, int> counts;
    for (const CodeRow& row : rows) ++counts[row.precedingBrackets];
    const auto mostCommon =
        std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    std::vector<RowRun> runs;
    for (CodeRow& row : rows) {
        if (row.precedingBrackets != mostCommon->first) appendRow(runs, {});
        appendRow(runs, std::move(row.symbols));
    }
    return runs;
}

// `parseRow` returns the symbols of the row that starts at a token, if any.
std::vector<RowRun> findCodeRows(const std::vector<CodeToken>& tokens, auto parseRow) {
    std::vector<CodeRow> rows;
    std::u32string brackets;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        if (SymbolRow row = parseRow(token); row.size() >= minGridSide)
            rows.push_back({std::move(row), std::exchange(brackets, {})});
        if (token->isBracket()) brackets += token->span.front();
    }
    return groupCodeRows(std::move(rows));
}

} // namespace

std::vector<RowRun> findArrayRows(const std::vector<CodeToken>& tokens) {
    return findCodeRows(tokens, [&](TokenIterator token) -> SymbolRow {
        if (token->type != CodeToken::Type::OpeningBracket) return {};
        const auto end = std::ranges::find_if(token + 1, tokens.end(), &CodeToken::isBracket);
        if (end == tokens.end() || end->type != CodeToken::Type::ClosingBracket) return {};
        return toSeparatedRow({token + 1, end});
    });
}

std::vector<RowRun> findSeparatedStringRows(const std::vector<CodeToken>& tokens) {
    return findCodeRows(tokens, [](TokenIterator token) -> SymbolRow {
        if (token->type != CodeToken::Type::String || token->span.text.size() < minGridSide) return {};
        return toSeparatedRow(tokenizeCode({token->span}));
    });
}

std::vector<RowRun> findPackedStringRows(const std::vector<CodeToken>& tokens) {
    return findCodeRows(tokens, [](TokenIterator token) {
        const bool isCandidate =
            token->type == CodeToken::Type::String && token->span.text.size() >= minGridSide;
        return isCandidate ? toPackedRow(token->span) : SymbolRow{};
    });
}

std::vector<RowRun> findSheetLineRows(const std::vector<TextSpan>& lines) {
    std::vector<RowRun> runs;
    for (const TextSpan line : lines)
        if (!line.empty()) appendRow(runs, toSheetRow(line));
    if (std::ranges::none_of(runs | std::views::join, hasInnerEmptyCell)) runs.clear();
    return runs;
}

std::vector<RowRun> findSeparatedLineRows(const std::vector<CodeToken>& tokens) {
    std::vector<RowRun> runs;
    for (auto begin = tokens.begin(); begin != tokens.end();) {
        const auto end = std::ranges::find_if(begin, tokens.end(), [&](const CodeToken& token) {
            return token.span.location.line != begin->span.location.line;
        });
        // A flat array may open on the line of its first row, and close on that of its last.
        const auto opening =
            std::ranges::find_last(begin, end, CodeToken::Type::OpeningBracket, &CodeToken::type);
        const auto first = opening.empty() ? begin : opening.begin() + 1;
        appendRow(runs, toSeparatedRow(stripRowRemark(
                            {first, std::ranges::find_if(first, end, &CodeToken::isBracket)})));
        begin = end;
    }
    return runs;
}

std::vector<RowRun> findPackedLineRows(const std::vector<TextSpan>& lines) {
    std::vector<RowRun> runs;
    for (TextSpan line : lines) {
        line.trim(isSpace);
        if (line.empty()) continue;
        const bool isCandidate = line.text.size() >= minGridSide && std::ranges::none_of(line.text, isSpace);
        appendRow(runs, isCandidate ? toPackedRow(line) : SymbolRow{});
    }
    return runs;
}

std::vector<RowRun> findSpacedLineRows(const std::vector<TextSpan>& lines) {
    std::vector<RowRun> runs;
    for (const TextSpan line : lines) appendRow(runs, line.empty() ? SymbolRow{line} : toPackedRow(line));
    return runs;
}

} // namespace tankcity::level
