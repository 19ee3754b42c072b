#include "tankcity/level/level_reader.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/base_warnings.hpp"
#include "tankcity/level/code_fences.hpp"
#include "tankcity/level/declared_source.hpp"
#include "tankcity/level/foreign_files.hpp"
#include "tankcity/level/import/json_level.hpp"
#include "tankcity/level/import/tankwar.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/level/symbol_grid.hpp"

#include <algorithm>
#include <charconv>

namespace tankcity::level {
namespace {

// "7", "stage7" and "Level 07" all have the pace of stage 7.
std::optional<int> inferPaceFromName(std::string_view fileStem) {
    const std::string name = toLowerCase(decodeUtf8(fileStem));
    std::string_view rest = name;
    for (const std::string_view word : {"stage", "level"})
        if (name.starts_with(word))
            rest.remove_prefix(std::min(name.find_first_not_of(" -_", word.size()), name.size()));

    int pace = 0;
    const auto* end = std::from_chars(rest.begin(), rest.end(), pace).ptr;
    if (end != rest.end() || pace < 1 || pace > sim::maxPace) return std::nullopt;
    return pace;
}

// Returns the first two non-whitespace characters, which distinguish JSON from a title in brackets.
std::string getJsonPrefix(std::string_view text) {
    std::string prefix;
    for (std::size_t offset = text.find_first_not_of(whitespaceBytes);
         offset != std::string_view::npos && prefix.size() < 2;
         offset = text.find_first_not_of(whitespaceBytes, offset + 1))
        prefix += text[offset];
    return prefix;
}

bool isJson(std::string_view prefix) {
    constexpr auto jsonPrefixes =
        std::to_array<std::string_view>({"{\"", "{}", "{", "[{", "[[", "[\"", "[]"});
    return std::ranges::contains(jsonPrefixes, prefix);
}

// Normalizes the punctuation and digits between the strings of a JSON text.
std::string normalizeJsonSyntax(std::string_view bytes) {
    std::u32string text = decodeUtf8Lossy(bytes);
    bool isInString = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == U'\\')
            ++index;
        else if (text[index] == U'"')
            isInString = !isInString;
        else if (!isInString)
            text[index] = normalizeCodePoint(text[index]);
    }
    return encodeUtf8(text);
}

// Returns the JSON in `bytes` without comments, fences or chat, or nullopt if `bytes` is not JSON.
std::optional<std::string> extractJson(std::string_view bytes) {
    if (!bytes.contains('{') && !bytes.contains('[')) return std::nullopt;
    std::string text = stripComments(blankChatAroundJson(bytes));
    if (!isJson(getJsonPrefix(text))) return std::nullopt;
    return isAscii(text) ? text : normalizeJsonSyntax(text);
}

void readJsonLevel(std::string_view json, ParsedLevel& parsed) {
    const JsonLevel file{json};
    const JsonLevel::Value& root = file.getRoot();
    if (root.contains("map") && root["map"].is_array())
        readTokenJson(file, parsed);
    else if (root.contains("terrain") || root.contains("spawn"))
        readRectangleJson(file, parsed);
    else
        throwUnsupportedFormat(translate("this is a JSON file with no 'map' list or 'terrain' object"));
    for (const char* key : {"name", "title"})
        if (parsed.level.name.empty()) parsed.level.name = trimWhitespace(file.findText(key));
    parsed.level.author = file.findText("author");
    warnIfBaseHasNoWall(parsed);
}

void readTextLevel(std::string_view bytes, ParsedLevel& parsed) {
    NormalizedText text{bytes};
    const std::vector<TextSpan> lines = splitLines(text.getNormalized());
    if (lines.empty())
        throw ParseError{{}, translate("the file is empty (a level is 26 rows of 26 symbols)")};
    if (isTankWar(lines)) {
        readTankWar(lines, parsed);
        return;
    }
    try {
        readNativeLevel(text, parsed);
    } catch (const ParseError&) {
        diagnoseForeignGrid(lines);
        throw;
    }
}

void warnIfReplaced(std::string_view label, std::string_view text, ParsedLevel& parsed) {
    if (decodeUtf8(text).contains(replacementCharacter))
        parsed.warnings.push_back(

            // TRANSLATORS: the argument is a key that stays English: name, author or description
            translate("the {} has bytes that are not UTF-8 (save the file as UTF-8)", label));
}

// Returns false if no legend applies to `bytes`, and none is missing. Throws ParseError.
bool readDeclaredLevel(std::string_view bytes, const Legend& packLegend, ParsedLevel& parsed) {
    if (!mayHaveOwnSymbols(bytes)) return false;
    NormalizedText text{bytes};
    const std::optional<NativeSource> source = parseDeclaredSource(text, packLegend);
    if (source) readNativeSource(*source, parsed);
    return source.has_value();
}

// A grid with an error is never replaced by a code beside it. Throws ParseError.
std::optional<ParsedLevel> findCodeWithoutGrid(std::string_view bytes) {
    std::optional<ParsedLevel> shared = findSharedLevel(bytes);
    return shared && findSymbolGrid(NormalizedText{bytes}, {}) ? std::nullopt : shared;
}

// Completes `parsed`, which has been read from `bytes`.
void finishLevel(std::string_view bytes, const std::string& fileName, ParsedLevel& parsed) {
    sim::Level& level = parsed.level;
    sim::applyLayout(level.layout, level.map);
    level.name = trimWhitespace(level.name); // control characters have become spaces
    level.author = trimWhitespace(level.author);
    level.description = trimWhitespace(level.description);
    if (!isAscii(bytes) && !isValidUtf8(bytes)) {
        warnIfReplaced("name", level.name, parsed);
        warnIfReplaced("author", level.author, parsed);
        warnIfReplaced("description", level.description, parsed);
    }
    if (level.name.empty()) level.name = fileName;
}

} // namespace

bool isNativeLevel(std::string_view bytes) {
    if (extractJson(bytes) || isTankWar(splitLines(NormalizedText{bytes}.getNormalized()))) return false;
    try {
        return !findCodeWithoutGrid(bytes);
    } catch (const ParseError&) {
        return true; // `bytes` are valid, so the damaged code is only quoted
    }
}

bool mayHaveOwnSymbols(std::string_view bytes) {
    try {
        diagnoseFileType(bytes);
    } catch (const ParseError&) {
        return false;
    }
    const NormalizedText text{bytes};
    const std::vector<TextSpan> lines = splitLines(text.getNormalized());
    const auto isTankWarKey = [](TextSpan line) { return line.text.starts_with(U'%') && isTankWar({line}); };
    if (std::ranges::any_of(lines, isTankWarKey)) return false;
    if (!bytes.contains("\"map\"") || !extractJson(bytes)) return true;
    // The rows of token JSON are strings of separated tokens, which start with a capital letter.
    const std::optional<SymbolGrid> grid = findSymbolGrid(text, {});
    return grid && (grid->notation != GridNotation::SeparatedStrings || !isLetter(grid->rows[0][0].front()));
}

ParsedLevel parseLevel(std::string_view bytes, std::string_view fileStem, const Legend& packLegend) {
    ParsedLevel parsed;
    const std::string fileName = trimWhitespace(sanitizeText(fileStem));
    const int defaultPace = inferPaceFromName(fileName).value_or(parsed.level.wave.pace);
    parsed.level.wave.pace = defaultPace;

    checkForBinarySignature(bytes);
    try {
        if (const std::optional<std::string> json = extractJson(bytes))
            readJsonLevel(*json, parsed);
        else
            readTextLevel(bytes, parsed);
    } catch (const ParseError& error) {
        if (std::optional<ParsedLevel> shared = findCodeWithoutGrid(bytes)) return std::move(*shared);
        parsed = {};
        parsed.level.wave.pace = defaultPace;
        if (!readDeclaredLevel(bytes, packLegend, parsed)) {
            diagnoseFileType(bytes);
            requireUtf8Line(bytes, error.getLocation().line);
            throw;
        }
    }
    finishLevel(bytes, fileName, parsed);
    return parsed;
}

sim::Level readLevel(std::string_view bytes, std::string_view fileStem) {
    return parseLevel(bytes, fileStem).level;
}

} // namespace tankcity::level
