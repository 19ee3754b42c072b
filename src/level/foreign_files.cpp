#include "tankcity/level/foreign_files.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/legend.hpp"
#include "tankcity/level/level_rows.hpp"

#include <algorithm>
#include <array>
#include <set>

namespace tankcity::level {
namespace {

struct FileSignature {
    std::string_view prefix;
    std::string_view message;
};

constexpr std::string_view archiveMessage =
    markTranslatable("this is a compressed archive, not a level (extract it first)");
constexpr std::string_view audioMessage =
    markTranslatable("this is an audio file, not a level (keep it outside the levels folder)");
constexpr std::string_view imageMessage =
    markTranslatable("this is an image, not a level (draw it again in the editor)");
constexpr std::string_view utf16Message =
    markTranslatable("this is not UTF-8 text but UTF-16 (save the file as plain text, in UTF-8)");

constexpr auto fileSignatures = std::to_array<FileSignature>({
    {"PK\x03\x04", markTranslatable("this is a zip archive, not a level (name it .zip to play it as a pack, "
                                    "or save a spreadsheet as CSV)")},
    {"\x1F\x8B", markTranslatable(
                     "this is a gzip archive or a replay, not a level (extract it, or open it as a replay)")},
    {"7z\xBC\xAF", archiveMessage},
    {"Rar!", archiveMessage},
    {"\xFD\x37zXZ", archiveMessage},
    {"\xD0\xCF\x11\xE0",
     markTranslatable("this is an Office document, not a level (save it as CSV or plain text)")},
    {"RIFF", audioMessage},
    {"OggS", audioMessage},
    {"fLaC", audioMessage},
    {"MThd", audioMessage},
    {"ID3", audioMessage},
    {"\xFF\xFB", audioMessage},
    {"\x89PNG", imageMessage},
    {"\xFF\xD8\xFF", imageMessage},
    {"GIF8", imageMessage},
    {"\xFF\xFE", utf16Message},
    {"\xFE\xFF", utf16Message},
});

std::ptrdiff_t countLeadingNulBytes(std::string_view bytes) {
    constexpr std::size_t sampleSize = 1024;
    return std::ranges::count(bytes.substr(0, sampleSize), '\0');
}

// The markers of players 3 and 4 are rare in a level, and common in another game's digit grid.
bool isExtraMarker(char32_t character) {
    return character == U'3' || character == U'4';
}

// A grid row repeats a few characters, where a sentence uses many.
bool isPatternLine(TextSpan line) {
    constexpr std::size_t maxAlphabetSize = 10;
    std::set<char32_t> alphabet;
    std::size_t characterCount = 0;
    for (const char32_t character : line.text) {
        if (isCellPadding(character)) continue;
        alphabet.insert(character);
        ++characterCount;
        if (alphabet.size() > maxAlphabetSize) return false;
    }
    return characterCount >= std::max<std::size_t>(2 * alphabet.size(), 4) && !line.text.contains(U':');
}

// Returns "WxH" if `rows` have equal lengths and are enough to be the whole grid, and else "".
std::string formatGridSize(const std::vector<TextSpan>& rows, std::size_t lineCount) {
    const int width = countSymbols(rows.front()).getCellCount();
    const bool isRectangular =
        std::ranges::all_of(rows, [&](TextSpan row) { return countSymbols(row).getCellCount() == width; });
    return isRectangular && rows.size() == lineCount && std::ssize(rows) >= minRowLength / 2
               ? formatText("{}x{}", width, rows.size())
               : "";
}

std::string describeForeignGrid(TextSpan symbol, bool isUnknownSymbol, const std::string& gridSize) {
    const std::string quoted = symbol.toQuotedString();
    const std::string problem =
        isUnknownSymbol ? translate("unknown symbol {}", quoted) : translate("unexpected symbol {}", quoted);
    std::string cause{isDigit(symbol.front()) ? translate("this is a grid of another game's digits")
                                              : translate("this is a grid of another game's symbols")};
    if (!gridSize.empty())
        cause = isDigit(symbol.front()) ? translate("this is a {} grid of another game's digits", gridSize)
                                        : translate("this is a {} grid of another game's symbols", gridSize);
    // TRANSLATORS: starts with "unknown symbol '7'" and "this is a grid of another game's digits". The names
    // are keywords, which stay English, as does 'legend'.
    return translate("{}: {} (make its rows equally long, and add a line such as 'legend: {}=NAME', with "
                     "names such as {} and {})",
                     problem, cause, formatLegendSymbol(symbol.text), terrainLegendNames, baseLegendName);
}

} // namespace

void checkForBinarySignature(std::string_view bytes) {
    for (const auto& [prefix, message] : fileSignatures) {
        // A title can start with "RIFF" too, but text has no NUL bytes.
        if (bytes.starts_with(prefix) &&
            (!isValidUtf8(prefix) || prefix.contains('\x03') || countLeadingNulBytes(bytes) > 0))
            throw ParseError{{}, translate(message)};
    }
}

void diagnoseFileType(std::string_view bytes) {
    if (bytes.starts_with("%PDF") || bytes.starts_with("{\\rtf"))
        throw ParseError{
            {}, translate("this is a formatted document, not a level (save it as plain text, in UTF-8)")};
    if (countLeadingNulBytes(bytes) > 2)
        throw ParseError{{},
                         translate("this is a binary file, not a level (a level is plain text, in UTF-8)")};
    const std::string text = stripComments(bytes);
    const std::size_t start = text.find_first_not_of(whitespaceBytes);
    if (start != std::string::npos && text[start] == '<' &&
        (text.contains("</") || text.contains("/>") || text.contains("?>")))
        throwUnsupportedFormat(translate("this is an XML or HTML file"));
}

void diagnoseForeignGrid(const std::vector<TextSpan>& lines) {
    std::vector<TextSpan> rows;
    SymbolCount total;
    std::ptrdiff_t extraMarkerCount = 0;
    std::size_t lineCount = 0; // from the first row to the last
    std::size_t textLineCount = 0;
    const CellSeparator separator = findCellSeparator(lines, minRowLength - 2);
    for (const TextSpan fullLine : lines) {
        const TextSpan line = splitRemark(fullLine, separator).cells;
        if (line.text.starts_with(U"//") || line.text.starts_with(U"# ") ||
            countSymbols(line).getCellCount() == 0)
            continue;
        if (!isPatternLine(line)) {
            ++textLineCount;
            continue;
        }
        rows.push_back(line);
        lineCount = static_cast<std::size_t>(line.location.line - rows.front().location.line) + 1;
        total.symbols += countSymbols(line).symbols;
        total.others += countSymbols(line).others;
        extraMarkerCount += std::ranges::count_if(line.text, isExtraMarker);
    }
    // Digit grids count 1 and 2 as symbols, so a small share of others is enough. A few typos are not.
    if (rows.size() < 2 || rows.size() < textLineCount ||
        (total.others + extraMarkerCount) * 4 < total.getCellCount())
        return;

    const auto isKnown = [&](char32_t character) {
        if (total.others == 0) return !isExtraMarker(character);
        return isGridSymbol(character) || isCellPadding(character);
    };
    for (TextSpan row : rows) {
        const std::size_t offset =
            static_cast<std::size_t>(std::ranges::find_if_not(row.text, isKnown) - row.text.begin());
        row.popFront(offset);
        if (row.empty()) continue;
        const TextSpan symbol = row.popFront(1);
        symbol.throwError(describeForeignGrid(symbol, total.others > 0, formatGridSize(rows, lineCount)));
    }
}

void throwUnsupportedFormat(std::string_view description, SourceLocation location) {
    throw ParseError{location,
                     // TRANSLATORS: starts with a clause such as "this is an XML or HTML file"
                     translate("{}, which Tank City does not read as a level (use a text grid, battle-city's "
                               "or cattle-bity's JSON, or TankWar's .lvl)",
                               description)};
}

} // namespace tankcity::level
