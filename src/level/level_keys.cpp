#include "tankcity/level/level_keys.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/level_wave.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace tankcity::level {
namespace {

bool isKeyCharacter(char32_t character) {
    return isLetter(character) || character == U'-' || character == U'_' || character == U'\'' ||
           character == U'’';
}

// Drops the empty cells that a spreadsheet writes around a short row, quoted or not.
TextSpan trimEmptyCells(TextSpan line) {
    for (line.trim(isSeparator); line.text.size() > 2; line.trim(isSeparator)) {
        if (line.text.ends_with(U"\"\"") && isSeparator(line.text[line.text.size() - 3]))
            line.text.remove_suffix(2);
        else if (line.text.starts_with(U"\"\"") && line.text[2] != U' ' && isSeparator(line.text[2]))
            line.popFront(2);
        else
            break;
    }
    return line;
}

// As a spreadsheet quotes a cell, with any quote inside it doubled.
bool isWrappedInQuotes(std::u32string_view text) {
    if (!text.starts_with(U'"') || !text.ends_with(U'"')) return false;
    for (std::size_t index = 1; index + 1 < text.size(); index += text[index] == U'"' ? 2U : 1U)
        if (text[index] == U'"' && text[index + 1] != U'"') return false;
    return true;
}

// Cuts `value` at its first empty spreadsheet cell, after which there are only remarks.
TextSpan stripTrailingCells(TextSpan value, CellSeparator separator) {
    bool isInQuotes = false;
    const auto delimiter = static_cast<char32_t>(separator);
    for (std::size_t index = 1; index < value.text.size(); ++index) {
        if (value.text[index - 1] == U'"') isInQuotes = !isInQuotes;
        if (!isInQuotes && value.text[index - 1] == delimiter && value.text[index] == delimiter)
            return value.popFront(index);
    }
    return value;
}

constexpr auto classicKeyNames =
    std::span{levelKeyNames.values}.first(std::to_underlying(LevelKey::Description));
constexpr auto missionKeyNames = std::span{levelKeyNames.values}.subspan(classicKeyNames.size());

std::optional<LevelKey> findKey(std::string_view name,
                                std::span<const std::string_view> names = classicKeyNames) {
    const auto found = std::ranges::find(names, name);
    if (found == names.end()) return std::nullopt;
    return static_cast<LevelKey>(std::to_address(found) - levelKeyNames.values.data());
}

// Titles start with this word too, as in "Rules of Engagement".
bool isTitleAboutRules(LevelKey key, TextSpan afterKey) {
    TextSpan value = afterKey.popFront(afterKey.text.find(U"//"));
    value.trim([](char32_t character) { return !isLetter(character) && !isDigit(character); });
    return key == LevelKey::Rules && !isPlausibleValue(key, value);
}

// Returns the key that `label` names, given the text after it.
std::optional<LevelKey> findLineKey(TextSpan label, TextSpan rest, CellSeparator separator) {
    const std::string name = toLowerCase(label.text);
    rest.skipOneOf(U"\"");
    const bool endsCell = rest.text.starts_with(static_cast<char32_t>(separator));
    rest.popWhile(isSpace);
    const bool isAssigned = rest.text.starts_with(U':') || rest.text.starts_with(U'=');
    if (name == "title" && (isAssigned || endsCell)) return LevelKey::Name;
    const std::optional<LevelKey> key = findKey(name);
    if (!key || isAssigned || endsCell) return key;
    const bool hasNumberCell = rest.skipOneOf(U",;") && !rest.empty() && isDigit(rest.front());
    return isTitleAboutRules(*key, rest) && !hasNumberCell ? std::nullopt : key;
}

std::optional<LevelKey> findMissionLineKey(TextSpan label, TextSpan rest, CellSeparator separator) {
    rest.skipOneOf(U"\"");
    // In a title such as "Challenge, Part 2" the separator is punctuation.
    const bool endsCell = rest.text.starts_with(static_cast<char32_t>(separator)) &&
                          (!rest.text.substr(1).starts_with(U' ') || !hasCapitals(label));
    rest.popWhile(isSpace);
    return endsCell || rest.skipOneOf(U":=") ? findMissionKey(label) : std::nullopt;
}

// Whether one insertion, deletion, substitution or transposition at most turns `first` into `second`.
bool isWithinOneEdit(std::string_view first, std::string_view second) {
    const auto prefixLength =
        static_cast<std::size_t>(std::ranges::mismatch(first, second).in1 - first.begin());
    first.remove_prefix(prefixLength);
    second.remove_prefix(prefixLength);
    while (!first.empty() && second.ends_with(first.back())) {
        first.remove_suffix(1);
        second.remove_suffix(1);
    }
    return (first.size() <= 1 && second.size() <= 1) ||
           (first.size() == 2 && second == std::string{first[1], first[0]});
}

std::optional<LevelKey> findNearestKey(TextSpan label,
                                       std::span<const std::string_view> names = classicKeyNames) {
    std::string word = toLowerCase(label.text);
    std::ranges::replace_if(word, [](char character) { return character == ' ' || character == '_'; }, '-');
    for (const std::string_view name : names) {
        const bool hasSameStem = word.starts_with(name.substr(0, 4)) && word.size() <= name.size() + 2;
        if (hasSameStem || isWithinOneEdit(word, name)) return findKey(name, names);
    }
    return std::nullopt;
}

// Returns the key whose values alone look like `value`.
std::optional<LevelKey> inferKeyFromValue(TextSpan value) {
    for (const LevelKey key : {LevelKey::Enemies, LevelKey::Theme})
        if (isPlausibleValue(key, value)) return key;
    return std::nullopt;
}

std::optional<Assignment> splitAtFirstOf(TextSpan line, std::u32string_view delimiters) {
    TextSpan label = line.popFront(line.text.find_first_of(delimiters));
    if (line.empty()) return std::nullopt;
    if (!isDigit(line.front())) line.popFront(1);
    label.trim(isCellPadding);
    line.trim(isCellPadding);
    return Assignment{label, line};
}

[[noreturn]] void throwMisspeltKey(TextSpan label, LevelKey nearest) {
    label.throwError(translate("unknown key {} (the nearest key is '{}'; start a title with #)",
                               label.toQuotedString(), levelKeyNames[nearest]));
}

// "nmae: Moat", but not "Jules: try this one".
void checkAssignedLabel(TextSpan line) {
    const std::optional<Assignment> parts = splitAssignment(line);
    const std::optional<LevelKey> key = parts ? findNearestKey(parts->label) : std::nullopt;
    if (parts && key && (isPlausibleValue(*key, parts->value) || !isProse(parts->value)))
        throwMisspeltKey(parts->label, *key);
}

// "nmae,Moat", but not "Game, set and match" above a grid that is no spreadsheet.
void checkCellLabel(TextSpan line, CellSeparator separator) {
    const std::optional<Assignment> parts = splitAtFirstOf(line, U",;\t");
    if (!parts || isWrappedInQuotes(line.text)) return;
    const bool isSentence = line.text.contains(U", ");
    const bool isSheetRow =
        separator != CellSeparator::None && line.text.contains(static_cast<char32_t>(separator));
    if (const std::optional<LevelKey> key = findNearestKey(parts->label)) {
        if (isSheetRow || (isFreeText(*key) ? !isSentence : isPlausibleValue(*key, parts->value)))
            throwMisspeltKey(parts->label, *key);
    } else if (const std::optional<LevelKey> inferred = inferKeyFromValue(parts->value);
               inferred && isSheetRow && !isSentence) {
        throwMisspeltKey(parts->label, *inferred);
    }
}

// "enemys 5 fast", but not "Race 2" or "Game Over": a bare number or free text says too little.
void checkSpacedLabel(TextSpan line) {
    for (const std::u32string_view delimiters : {U"0123456789", U" "}) {
        const std::optional<Assignment> parts = splitAtFirstOf(line, delimiters);
        const std::optional<LevelKey> key = parts ? findNearestKey(parts->label) : std::nullopt;
        if (!parts || !key || isFreeText(*key) || key == LevelKey::Pace || key == LevelKey::Carriers)
            continue;
        if (isPlausibleValue(*key, parts->value)) throwMisspeltKey(parts->label, *key);
    }
}

using KeyFinder = std::optional<LevelKey> (*)(TextSpan label, TextSpan rest, CellSeparator separator);

std::optional<KeyLine> splitKeyLine(TextSpan line, const NormalizedText& text, CellSeparator separator,
                                    KeyFinder findLabelKey) {
    if (!line.empty() && isGridSymbol(line.front()) && !isLetter(line.front())) return std::nullopt;
    TextSpan rest = text.toNormalized(trimEmptyCells(text.toOriginal(line)));
    const bool isQuoted = rest.skipOneOf(U"\"");
    if (rest.empty() || !isLetter(rest.front())) return std::nullopt;
    const TextSpan label = rest.popWhile(isKeyCharacter);
    const std::optional<LevelKey> key = findLabelKey(label, rest, separator);
    if (!key) return std::nullopt;

    // The key and its value may share a spreadsheet's cell, or have one each.
    bool isQuoteOpen = isQuoted && !rest.skipOneOf(U"\"");
    const bool hasOwnCell =
        separator != CellSeparator::None && rest.text.starts_with(static_cast<char32_t>(separator));
    const TextSpan gap = rest.popWhile(isSpace);
    const bool isDelimited = rest.skipOneOf(U":=,;") || gap.text.contains(U'\t') ||
                             (rest.empty() && separator != CellSeparator::None);
    if (isQuoteOpen && rest.text.size() > 1 && rest.front() == U'"' && isSeparator(rest.text[1])) {
        rest.popFront(1);
        isQuoteOpen = false;
    }
    if (isQuoteOpen && rest.text.ends_with(U'"')) rest.text.remove_suffix(1);

    if (isFreeText(*key)) {
        rest = trimEmptyCells(text.toOriginal(rest));
        if (hasOwnCell) rest = stripTrailingCells(rest, separator);
    } else {
        if (hasOwnCell && isMissionKey(*key)) rest = stripTrailingCells(rest, separator);
        rest.trim(isCellPadding);
    }
    return KeyLine{*key, label, unwrapCell(rest), isDelimited};
}

} // namespace

TextSpan unwrapCell(TextSpan line) {
    line = trimEmptyCells(line);
    if (isWrappedInQuotes(line.text)) {
        line.popFront(1);
        if (!line.empty()) line.text.remove_suffix(1);
        line.trim(isSpace);
    }
    return line;
}

std::optional<LevelKey> findMissionKey(TextSpan label) {
    return findKey(toLowerCase(label.text), missionKeyNames);
}

std::optional<KeyLine> parseKeyLine(TextSpan line, const NormalizedText& text, CellSeparator separator) {
    return splitKeyLine(line, text, separator, findLineKey);
}

std::optional<KeyLine> parseMissionKeyLine(TextSpan line, const NormalizedText& text,
                                           CellSeparator separator) {
    return splitKeyLine(line, text, separator, findMissionLineKey);
}

std::optional<TextSpan> findKeyValue(TextSpan line, std::string_view keyName) {
    line.popWhile(isSpace);
    const bool isComment = line.text.starts_with(U"; ") ||
                           (line.text.starts_with(U';') && std::ranges::count(line.text, U';') == 1);
    line.popWhile(isCellPadding);
    const TextSpan label = line.popFront(keyName.size());
    if (isComment || label.empty() || !isLetter(label.front()) || toLowerCase(label.text) != keyName)
        return std::nullopt;
    const TextSpan gap = line.popWhile(isCellPadding);
    if (!line.skipOneOf(U":=") && gap.text.find_first_of(U",;\t") == std::u32string_view::npos)
        return std::nullopt;
    line.trim(isCellPadding);
    return line;
}

std::optional<KeyLine> findSecondKey(TextSpan line, const NormalizedText& text, CellSeparator separator) {
    constexpr std::u32string_view delimiters = U",;\t";
    constexpr std::size_t maxSearchedLength = 500;
    line = trimEmptyCells(line).popFront(maxSearchedLength);
    line.skipOneOf(U"\"");
    line.popWhile(isKeyCharacter);
    line.skipOneOf(U"\"");
    line.popFront(1); // the first key's delimiter, so that its value may be a key's name
    bool isInQuotes = false;
    while (!line.empty()) {
        const char32_t character = line.popFront(1).front();
        if (character == U'"') isInQuotes = !isInQuotes;
        if (isInQuotes || !delimiters.contains(character)) continue;
        TextSpan rest = line;
        rest.popWhile(isSpace);
        std::optional<KeyLine> key = parseKeyLine(rest, text, separator);
        if (!key || !key->isDelimited || key->value.empty()) continue;
        if (isPlausibleValue(key->key,
                             TextSpan{key->value}.popFront(key->value.text.find_first_of(U",;\t\""))))
            return key;
    }
    return std::nullopt;
}

bool isPlausibleValue(LevelKey key, TextSpan value) {
    if (isFreeText(key)) return true;
    if (key == LevelKey::Theme) {
        // The themes of release 1.0 only, so that a title such as "Thyme Village" stays one.
        const std::optional<sim::Theme> theme = parseEnum<sim::Theme>(toLowerCase(value.text));
        return theme && *theme <= sim::Theme::Fortress;
    }
    if (key == LevelKey::Rules) return parseEnum<sim::RuleSet>(toLowerCase(value.text)).has_value();
    if (key == LevelKey::Enemies) return startsWithEnemyRun(value);
    if (key == LevelKey::Carriers && toLowerCase(value.text) == "none") return true;
    if (value.popWhile(isDigit).empty()) return false;
    value.popWhile(isSpace);
    return key != LevelKey::Size || value.skipOneOf(U"xX×*");
}

std::optional<TextSpan> findRunKind(TextSpan text) {
    if (text.popWhile(isDigit).empty()) return std::nullopt;
    text.popWhile(isCellPadding);
    text.skipOneOf(U"*xX×");
    text.popWhile(isCellPadding);
    const TextSpan word = text.popWhile(isLetter);
    text.popWhile([](char32_t character) { return character == U' '; });
    if (word.empty() || (!text.empty() && isLetter(text.front()) && !startsWithRunClause(text)))
        return std::nullopt;
    return word;
}

bool startsWithEnemyRun(TextSpan text) {
    const std::optional<TextSpan> word = findRunKind(text);
    if (!word) return false;
    // Release 1.0 had no kind after Armour, and read "1 Bulldozer" as a title.
    const std::optional<sim::EnemyKind> kind = findEnemyKind(*word);
    return kind && (*kind <= sim::EnemyKind::Armour || !hasCapitals(*word));
}

bool resemblesEnemyKind(TextSpan word) {
    constexpr auto otherNames = std::to_array<std::string_view>(
        {"armor", "armored", "armoured", "heavy", "medium", "light", "normal"});
    const std::string name = toLowerCase(word.text);
    const auto isSimilar = [&](sim::EnemyKind kind) {
        return isWithinOneEdit(name, toString(kind)) &&
               (kind <= sim::EnemyKind::Armour || name == toString(kind) || !hasCapitals(word));
    };
    return std::ranges::any_of(sim::waveEnemyKinds, isSimilar) || std::ranges::contains(otherNames, name);
}

bool resemblesEnemyRun(TextSpan text) {
    const bool startsWithCount = !text.popWhile(isDigit).empty();
    text.popWhile(isCellPadding);
    const TextSpan word = text.popWhile(isLetter);
    // "3 Fast Lanes" is a title.
    return startsWithCount ? !hasCapitals(word) && resemblesEnemyKind(word)
                           : findEnemyKind(word) && std::ranges::any_of(text.text, isDigit);
}

void skipColorCode(TextSpan& text) {
    if (text.text.starts_with(U'\x1b')) text.popFront(text.text.find(U'm') + 1);
}

bool hasCapitals(TextSpan word) {
    return toLowerCase(word.text) != sanitizeText(word.text);
}

std::optional<Assignment> splitAssignment(TextSpan line) {
    return splitAtFirstOf(line, U":=");
}

bool isProse(TextSpan value) {
    if (value.empty() || isDigit(value.front())) return false;
    return value.text.contains(U' ') || value.text.ends_with(U'!') || value.text.ends_with(U'?');
}

void checkForMisspeltKey(TextSpan line, CellSeparator separator) {
    line = trimEmptyCells(line);
    checkAssignedLabel(line);
    checkCellLabel(line, separator);
    checkSpacedLabel(line);
}

void checkForPrefixedKey(TextSpan line) {
    TextSpan rest = line;
    skipColorCode(rest);
    // The second pass finds a key after a speaker's name, as in "Ada: pace: 3".
    for (int pass = 0; pass < 2; ++pass) {
        std::optional<Assignment> parts = splitAssignment(rest);
        if (!parts) return;
        parts->label.trim([](char32_t character) { return !isLetter(character); });
        const std::optional<LevelKey> key = findKey(toLowerCase(parts->label.text));
        if (key && !isTitleAboutRules(*key, parts->value)) {
            line.throwError(
                translate("a key must start its line (remove what is before '{}', or start a title with #)",
                          levelKeyNames[*key]));
        }
        rest = parts->value;
    }
}

void throwUnknownKey(TextSpan label) {
    if (const std::optional<LevelKey> nearest = findNearestKey(label, missionKeyNames))
        throwMisspeltKey(label, *nearest);
    label.throwError(translate("unknown key {} (use {}; start a comment with //)", label.toQuotedString(),
                               joinText(levelKeyNames, ", ")));
}

} // namespace tankcity::level
