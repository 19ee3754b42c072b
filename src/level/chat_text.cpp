#include "tankcity/level/chat_text.hpp"

#include "tankcity/level/level_keys.hpp"
#include "tankcity/level/share_code.hpp"

#include <algorithm>
#include <ranges>
#include <set>

namespace tankcity::level {
namespace {

constexpr std::size_t minChatGridRowCount = 6;

// Removes any "> " and ">> ". A '>' before another character may be a symbol of the grid.
TextSpan removeQuoteMarks(TextSpan line) {
    for (;;) {
        line.trim(isSpace);
        const std::size_t markCount = std::min(line.text.find_first_not_of(U'>'), line.text.size());
        const bool isQuoted = markCount < line.text.size() ? isSpace(line.text[markCount]) : markCount < 4;
        if (markCount == 0 || !isQuoted) return line;
        line.popFront(markCount);
    }
}

// Returns the start of `text`, a '{', up to its matching '}', or else all of `text`.
std::u32string_view matchJsonObject(std::u32string_view text) {
    int depth = 0;
    bool isInString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == U'\\') {
            ++index;
        } else if (text[index] == U'"') {
            isInString = !isInString;
        } else if (!isInString) {
            depth += int{text[index] == U'{'} - int{text[index] == U'}'};
            if (depth == 0) return text.substr(0, index + 1);
        }
    }
    return text;
}

// Returns the first object that has a key of a level, after as many line breaks as precede it in `text`.
std::optional<std::string> findJsonLevel(std::u32string_view text) {
    for (std::size_t start = text.find(U'{'); start < text.size(); start = text.find(U'{', start + 1)) {
        if (const std::size_t next = text.find_first_not_of(U" \t\n", start + 1);
            next == std::u32string_view::npos || text[next] != U'"')
            continue;
        const std::u32string_view object = matchJsonObject(text.substr(start));
        if (object.contains(U"\"map\"") || object.contains(U"\"terrain\"") || object.contains(U"\"spawn\"")) {
            const auto lineCount = static_cast<std::size_t>(std::ranges::count(text.substr(0, start), U'\n'));
            return std::string(lineCount, '\n') + encodeUtf8(object);
        }
        start += object.size() - 1;
    }
    return std::nullopt;
}

// Returns the characters of the longest run of lines that have one width, or none if it is too short.
std::set<char32_t> findGridAlphabet(const std::vector<TextSpan>& lines) {
    std::span<const TextSpan> longestRun;
    std::vector<TextSpan> nonEmptyLines = lines;
    std::erase_if(nonEmptyLines, [](TextSpan line) { return line.empty(); });
    const auto getWidth = [](TextSpan line) { return countSymbols(line).getCellCount(); };
    for (const auto run : std::views::chunk_by(
             nonEmptyLines, [&](TextSpan left, TextSpan right) { return getWidth(left) == getWidth(right); }))
        if (run.size() > longestRun.size() && getWidth(run.front()) >= minRowLength) longestRun = run;

    std::set<char32_t> alphabet;
    if (longestRun.size() >= minChatGridRowCount)
        for (const TextSpan line : longestRun) alphabet.insert_range(line.text);
    return alphabet;
}

// It also accepts a damaged row, so that the reader reports it.
bool resemblesGridRow(TextSpan line, const std::set<char32_t>& alphabet) {
    const int cellCount = countSymbols(line).getCellCount();
    const auto symbolCount = std::ranges::count_if(line.text, [&](char32_t character) {
        return !isCellPadding(character) && (alphabet.contains(character) || isGridSymbol(character));
    });
    return cellCount > minRowLength / 2 && symbolCount * 4 >= std::ptrdiff_t{cellCount} * 3;
}

// Also accepts a key of TankWar.
bool startsWithLevelKey(TextSpan line) {
    std::optional<Assignment> parts = splitAssignment(line);
    if (!parts) return false;
    parts->label.trim(isSpace);
    return parts->label.text.starts_with(U'%') ||
           std::ranges::contains(levelKeyNames, toLowerCase(parts->label.text));
}

bool resemblesKeyLine(TextSpan line) {
    if (startsWithLevelKey(line) || startsWithEnemyRun(line)) return true;
    try {
        checkForMisspeltKey(line, CellSeparator::None);
    } catch (const ParseError&) {
        return true; // the reader will report it
    }
    return false;
}

// Removes a prefix such as "[12:30] Ada: " or "<Ada> " if a key or a row follows it.
TextSpan removeSpeaker(TextSpan line, const std::set<char32_t>& alphabet) {
    if (startsWithLevelKey(line) || line.text.starts_with(U"//")) return line;
    const std::size_t nameEnd = std::min(line.text.find(U": "), line.text.find(U"> "));
    if (nameEnd == std::u32string_view::npos) return line;
    TextSpan rest = line;
    rest.popFront(nameEnd + 1);
    rest.trim(isSpace);
    return startsWithLevelKey(rest) || resemblesGridRow(rest, alphabet) ? rest : line;
}

std::u32string joinChatLines(const std::vector<TextSpan>& lines) {
    std::u32string text;
    for (const TextSpan line : lines) (text += line.text) += U'\n';
    return text;
}

} // namespace

std::optional<std::string> removeChat(std::string_view text) {
    const std::u32string decoded = decodeUtf8Lossy(text);
    std::vector<TextSpan> lines = splitRawLines(decoded);
    std::ranges::transform(lines, lines.begin(), removeQuoteMarks);
    if (std::optional<std::string> json = findJsonLevel(joinChatLines(lines))) return json;

    const std::set<char32_t> alphabet = findGridAlphabet(lines);
    if (alphabet.empty()) return std::nullopt;
    for (TextSpan& line : lines) line = removeSpeaker(line, alphabet);

    // A line between two rows is kept, since removing a damaged row would give another level.
    const auto isRow = [&](TextSpan line) { return resemblesGridRow(line, alphabet); };
    const auto firstRow = std::ranges::find_if(lines, isRow);
    const auto lastRow = std::ranges::find_last_if(lines, isRow).begin();
    for (auto line = lines.begin(); line != lines.end(); ++line)
        if ((line < firstRow || line > lastRow) && !line->empty() && !resemblesKeyLine(*line)) *line = {};
    return encodeUtf8(joinChatLines(lines));
}

std::optional<ParsedLevel> parsePastedLevel(std::string_view text, std::string_view defaultName) {
    try {
        return parseLevel(text, defaultName);
    } catch (const ParseError&) {
        // A damaged code throws here, before its wrapped lines can be taken for a grid.
        if (std::optional<ParsedLevel> shared = findSharedLevel(text)) return shared;
        if (const std::optional<std::string> levelText = removeChat(text))
            return parseLevel(*levelText, defaultName);
        if (resemblesLevel(text)) throw;
        return std::nullopt;
    }
}

} // namespace tankcity::level
