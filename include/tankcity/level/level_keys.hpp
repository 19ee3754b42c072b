#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/level/level_rows.hpp"
#include "tankcity/level/normalized_text.hpp"

#include <cstdint>

// Recognizes the `key: value` lines of a native level, and lines that were probably meant as such.
namespace tankcity::level {

enum class LevelKey : std::uint8_t {
    Name,
    Author,
    Size,
    Theme,
    Rules,
    Pace,
    Enemies,
    Carriers,
    AtOnce,
    // The mission keys.
    Description,
    Objective,
    Boss,
    Lives,
    Stars,
    Challenge,
    Legend,
    AuthorTime, // read before the other keys, by extractAuthorTimeValues
};

template <class Row>
using PerLevelKey = EnumArray<LevelKey, Row, static_cast<std::size_t>(LevelKey::AuthorTime) + 1>;

inline constexpr PerLevelKey<std::string_view> levelKeyNames{
    {"name", "author", "size", "theme", "rules", "pace", "enemies", "carriers", "at-once", "description",
     "objective", "boss", "lives", "stars", "challenge", "legend", "author-time"}};

// Release 1.0 read a line that starts with one of these words as a title or as prose, and such files must
// still load. So these keys need a delimiter and a plausible value, and no heuristic looks for them.
constexpr bool isMissionKey(LevelKey key) {
    return key >= LevelKey::Description;
}

// Whether the key's value is arbitrary text, which is not normalized.
constexpr bool isFreeText(LevelKey key) {
    return key == LevelKey::Name || key == LevelKey::Author || key == LevelKey::Description;
}

// Returns the mission key that `label` names, in any case.
std::optional<LevelKey> findMissionKey(TextSpan label);

// Removes the empty cells around `line`, and the quotes of a spreadsheet cell.
TextSpan unwrapCell(TextSpan line);

struct KeyLine {
    LevelKey key;
    TextSpan label;
    TextSpan value;   // of the original text if isFreeText(key)
    bool isDelimited; // false if only spaces separate the label from the value
};

// Parses a normalized line of `text` that starts with a key other than a mission key.
std::optional<KeyLine> parseKeyLine(TextSpan line, const NormalizedText& text, CellSeparator separator);

// The same for a mission key that is followed by ':' or '=', or has a spreadsheet cell of its own.
std::optional<KeyLine> parseMissionKeyLine(TextSpan line, const NormalizedText& text,
                                           CellSeparator separator);

// Returns what follows the key, if the normalized `line` starts with `keyName`, in any case, and a delimiter.
std::optional<TextSpan> findKeyValue(TextSpan line, std::string_view keyName);

// Returns a key with a plausible value that follows a comma, a semicolon or a tab outside quotes in `line`.
std::optional<KeyLine> findSecondKey(TextSpan line, const NormalizedText& text, CellSeparator separator);

// Whether `value` starts as a value of `key`, which is no mission key, does. Free text always does.
bool isPlausibleValue(LevelKey key, TextSpan value);

// Returns the word of a leading "COUNT WORD" that ends there or is followed by another item of a list.
std::optional<TextSpan> findRunKind(TextSpan text);

// Whether `text` starts with a count and a valid enemy kind.
bool startsWithEnemyRun(TextSpan text);

// Whether `word` is an enemy kind, a misspelling of one, or another game's name for one.
bool resemblesEnemyKind(TextSpan word);

// Whether `text` starts as a run does in some other notation, as in "3 heavy tanks" or "fast x4".
bool resemblesEnemyRun(TextSpan text);

// Consumes a terminal's color code, if `text` starts with one.
void skipColorCode(TextSpan& text);

bool hasCapitals(TextSpan word);

struct Assignment {
    TextSpan label;
    TextSpan value;
};

// Splits `line` at its first ':' or '='.
std::optional<Assignment> splitAssignment(TextSpan line);

// Whether `value` reads as a sentence, rather than as the value of a setting.
bool isProse(TextSpan value);

// Throws ParseError if `line`, which is no key line, starts with a misspelt key.
void checkForMisspeltKey(TextSpan line, CellSeparator separator);

// Throws ParseError if `line`, which is no key line, has a key after a bullet, a quote mark or other prefix.
void checkForPrefixedKey(TextSpan line);

[[noreturn]] void throwUnknownKey(TextSpan label);

} // namespace tankcity::level
