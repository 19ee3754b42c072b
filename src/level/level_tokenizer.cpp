#include "tankcity/level/level_tokenizer.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/code_fences.hpp"
#include "tankcity/level/legend_pass.hpp"
#include "tankcity/level/level_mission.hpp"
#include "tankcity/level/level_wave.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

TextSpan trimPadding(TextSpan line) {
    line.trim(isCellPadding);
    return line;
}

bool isCommentMarker(char32_t character) {
    return character == U'#' || character == U';' || isSpace(character);
}

bool isHashRemark(TextSpan line) {
    line.trim(isSpace);
    return line.text.starts_with(U"# ");
}

bool containsEnemyKind(TextSpan line) {
    while (!line.empty()) {
        line.popWhile([](char32_t character) { return !isLetter(character); });
        if (findEnemyKind(line.popWhile(isLetter))) return true;
    }
    return false;
}

bool containsEnemyRun(TextSpan line) {
    for (; !line.empty(); line.popWhile(isDigit)) {
        line.popWhile([](char32_t character) { return !isDigit(character); });
        if (startsWithEnemyRun(line)) return true;
    }
    return false;
}

bool isNumberList(TextSpan line) {
    constexpr std::size_t maxDigitCount = 3;
    while (!line.empty()) {
        const std::size_t digitCount = line.popWhile(isDigit).text.size();
        if (digitCount == 0 || digitCount > maxDigitCount) return false;
        line.popWhile(isCellPadding);
    }
    return true;
}

// Whether the first ':' is that of a time of day, as in a chat's "[12:30] Ada".
bool hasTimestamp(const Assignment& parts) {
    return !parts.label.empty() && isDigit(parts.label.text.back()) &&
           parts.label.location.column + std::ssize(parts.label.text) + 1 == parts.value.location.column &&
           TextSpan{parts.value}.popWhile(isDigit).text.size() == 2;
}

// "Stage 1", which starts a title and never a setting.
bool isNumberedHeading(TextSpan label) {
    return label.text.contains(U' ') && isDigit(label.text.back());
}

// Returns the offset of the first separator outside quotes. One before a space is punctuation.
std::size_t findCellEnd(std::u32string_view text, CellSeparator separator) {
    bool isInQuotes = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (text[index] == U'"') isInQuotes = !isInQuotes;
        if (!isInQuotes && text[index] == static_cast<char32_t>(separator) &&
            !text.substr(index + 1).starts_with(U' '))
            return index;
    }
    return text.size();
}

// Assigns each line of a native level to a key, the grid or the text above the grid.
class LineClassifier {
public:
    LineClassifier(const NormalizedText& text, const std::vector<TextSpan>& legendValues) : text_(text) {
        result_.values[LevelKey::Legend] = legendValues;
    }

    LevelLines classifyAll(std::optional<CellSeparator> separator) && {
        std::vector<TextSpan> lines = splitRawLines(text_.getNormalized());
        const std::vector<TextRegion> regions = findTextRegions(lines);
        stripRowNumbers(lines);
        result_.separator = separator ? *separator : findCellSeparator(lines, minRowLength - 2);
        hasSemicolonCells_ =
            (separator ? *separator : findCellSeparator(lines, 1)) == CellSeparator::Semicolon;
        for (std::size_t index = 0; index < lines.size(); ++index) classifyLine(lines[index], regions[index]);
        moveRemarksOutOfGrid();
        return std::move(result_);
    }

private:
    // The list key that the next line may continue.
    struct OpenList {
        LevelKey key;
        bool endsWithComma;
    };

    void classifyLine(TextSpan line, TextRegion region) {
        const TextSpan content = trimPadding(line);
        if (content.text.starts_with(U"//") || content.text == U"~~~") return;
        if (content.empty()) {
            if (isSheetRow(line, result_.separator)) result_.possibleRows.push_back(line);
            return;
        }
        if (containsLine(result_.values[LevelKey::Legend], line.location.line)) {
            discardPossibleRows();
            return;
        }
        if (!isSemicolonComment(line) && (readKey(line, region) || readMissionKey(line, region))) return;
        if (const std::size_t offset = line.text.find(codeFence); offset != std::u32string_view::npos)
            classifyFenceLine(line, offset);
        else if (region == TextRegion::Chat && !startsGrid(line))
            classifyChat(line);
        else if (isSemicolonComment(line) || !continueList(line))
            classifyRowOrText(line);
    }

    // A fence may share its line with the level's first line, or with its last row.
    void classifyFenceLine(TextSpan line, std::size_t fenceOffset) {
        const TextSpan before = line.popFront(fenceOffset);
        line.popWhile([](char32_t character) { return character == U'`'; });
        if (startsGrid(before))
            addRow(before);
        else if (!readKey(line, TextRegion::Chat) && startsGrid(line))
            addRow(line);
    }

    // Outside the fences only a Markdown heading names the level.
    void classifyChat(TextSpan line) {
        if (!result_.rows.empty()) return;
        if (trimPadding(line).text.starts_with(U'#'))
            classifyComment(line);
        else
            checkForMisspeltKey(line, result_.separator);
    }

    void classifyRowOrText(TextSpan line) {
        const SymbolCount count = countRowSymbols(line);
        if (count.getCellCount() == 0) {
            checkRemark(line);
            result_.possibleRows.push_back(line);
        } else if (!result_.rows.empty()) {
            if (!isTextWithinGrid(line, count)) addRow(line);
        } else if (startsGrid(line) && !isSemicolonComment(line)) {
            addRow(line);
        } else if (count.getCellCount() > 1 && isSparseRow(line)) {
            checkRemark(line);
            result_.textLines.push_back(line);
            result_.possibleRows.push_back(line);
        } else {
            result_.textLines.push_back(line);
            if ((count.others == 0 && !isSemicolonComment(line)) || isSparseRow(line))
                result_.possibleRows.push_back(line);
            else
                discardPossibleRows();
            classifyText(line);
        }
    }

    // After a first "row" that may be a remark, moveRemarksOutOfGrid() decides about other remarks.
    bool isTextWithinGrid(TextSpan line, SymbolCount count) const {
        if (isSemicolonComment(line) || (count.others > 1 && isColumnHeader(line))) return true;
        return count.others > count.symbols && isHashRemark(line) && !isHashRemark(result_.rows.front());
    }

    // The rule for text above the grid: a line that was probably meant as a setting is an error, and only a
    // line that does not look like data can name the level.
    void classifyText(TextSpan line) {
        const TextSpan content = unwrapCell(line);
        if (isColumnHeader(line)) return;
        if (isSemicolonComment(line) || content.text.starts_with(U'#')) {
            classifyComment(line);
            return;
        }
        checkForPrefixedKey(content);
        if (startsWithEnemyRun(trimPadding(line)))
            content.throwError(translate(
                "these enemies are not in the 'enemies' list (move the line directly below that key)"));
        checkForMisspeltKey(line, result_.separator);
        if (openList_ && openList_->key == LevelKey::Enemies && findRunKind(trimPadding(line)))
            addWarning(translate(
                "line {} is not read as enemies: it has no valid enemy kind (start a comment with //)",
                content.location.line));

        const std::optional<Assignment> parts = splitAssignment(content);
        if (parts && hasTimestamp(*parts)) return;
        if (parts && !parts->label.empty() && isLetter(content.front())) {
            classifyAssignment(line, *parts);
        } else if (const std::vector<TextSpan> cells = splitCells(line); cells.size() < 2) {
            warnOfMalformedMissionKey(content);
            addTitle(line);
        } else if ((cells.size() == 2 && isLetter(cells.front().front())) || findMissionKey(cells.front())) {
            warnOfUnknownKey(cells.front());
        }
    }

    void classifyAssignment(TextSpan line, const Assignment& parts) {
        // A caption such as "map:", a spreadsheet's "sep=;", or a URL.
        if (parts.value.empty() || parts.value.text.starts_with(U"//")) return;
        // Chinese and Japanese have no spaces to tell a sentence by, and write titles with a full-width
        // colon.
        const bool isWideTitle = !splitAssignment(text_.toOriginal(line)) && !isDigit(parts.value.front()) &&
                                 !isPlausibleValue(LevelKey::Theme, parts.value);
        if (!isWideTitle && !isProse(parts.value)) {
            if (const std::optional<LevelKey> key = findMissionKey(parts.label))
                checkMissionValue(*key, parts.value);
            throwUnknownKey(parts.label);
        }
        if (isWideTitle || isNumberedHeading(parts.label))
            addTitle(line);
        else if (findMissionKey(parts.label) == LevelKey::Legend)
            checkSkippedLegend(parts);
        else
            warnOfUnknownKey(parts.label);
    }

    // A valid line gets here if it needs LegendSyntax::Extended. The error passes the text on to
    // parseDeclaredSource(). A line such as "Legend: * = star" is a remark in levels of release 1.0.
    void checkSkippedLegend(const Assignment& parts) {
        Legend legend;
        try {
            legend.addEntries(parts.value);
        } catch (const ParseError&) {
            warnOfUnknownKey(parts.label);
            return;
        }
        if (!legend.changesStandardSymbol()) return;
        if (!parts.value.text.contains(U" ="))
            parts.label.throwError(
                translate("this legend changes a standard symbol, but no grid follows it"));
        addWarning(translate("line {} is ignored: it reads as a remark (to change a standard symbol, write "
                             "no space before '=') (start a comment with //)",
                             parts.label.location.line));
    }

    void warnOfUnknownKey(TextSpan label) {
        if (const std::optional<LevelKey> key = findMissionKey(label))
            addWarning(
                translate("line {} is ignored: '{}' needs a value such as '{}' (start a comment with //)",
                          label.location.line, levelKeyNames[*key], getExampleValue(*key)));
        else
            addWarning(translate("line {} is ignored: {} is not a key (start a comment with //)",
                                 label.location.line, label.toQuotedString()));
    }

    // "lives 3" and "- lives: 3" are titles, as "Challenge 3" is, but were probably meant as settings.
    void warnOfMalformedMissionKey(TextSpan content) {
        skipColorCode(content);
        content.popWhile([](char32_t character) { return !isLetter(character) && !isDigit(character); });
        const TextSpan label = content.popWhile(isLetter);
        const std::optional<LevelKey> key = findMissionKey(label);
        content.popWhile(isCellPadding);
        const bool isAssigned = content.skipOneOf(U":=");
        if (key && !hasCapitals(label) && (isAssigned || !isFreeText(*key)) &&
            isPlausibleMissionValue(*key, content))
            addWarning(translate("line {} sets nothing unless it starts with '{}:' (start a comment with //)",
                                 label.location.line, levelKeyNames[*key]));
    }

    void addWarning(std::string warning) {
        constexpr std::size_t maxWarningCount = 3;
        if (result_.warnings.size() < maxWarningCount) result_.warnings.push_back(std::move(warning));
    }

    // A comment names the level unless it is a disabled key, or metadata such as "# Exported: 2020".
    void classifyComment(TextSpan line) {
        TextSpan body = unwrapCell(line);
        body.trim(isCommentMarker);
        const std::optional<KeyLine> key = parseKeyLine(body, text_, result_.separator);
        if (key && (key->isDelimited || (!isFreeText(key->key) && isPlausibleValue(key->key, key->value))))
            return;
        const std::optional<KeyLine> missionKey = parseMissionKeyLine(body, text_, result_.separator);
        if (missionKey && !hasCapitals(missionKey->label) && !isFreeText(missionKey->key) &&
            isPlausibleMissionValue(missionKey->key, missionKey->value))
            return;
        const std::optional<Assignment> parts = splitAssignment(body);
        if (parts && splitAssignment(text_.toOriginal(body)) && !isProse(parts->value) &&
            (!isNumberedHeading(parts->label) || hasTimestamp(*parts)))
            return;
        if (!startsWithEnemyRun(body) && !isColumnHeader(body) && splitCells(body).size() < 2) addTitle(line);
    }

    void addTitle(TextSpan line) {
        TextSpan title = text_.toNormalized(unwrapCell(text_.toOriginal(line)));
        title.popWhile(isCommentMarker);
        title.trim([](char32_t character) { return character == U'#' || isSpace(character); });
        // A line of dashes or stars only decorates.
        if (std::ranges::any_of(title.text, [](char32_t character) {
                return isLetter(character) || isDigit(character) || character == replacementCharacter;
            }))
            result_.titles.push_back(text_.toOriginal(title));
    }

    // Returns the non-empty spreadsheet cells of `line`.
    std::vector<TextSpan> splitCells(TextSpan line) const {
        std::vector<TextSpan> cells;
        if (result_.separator == CellSeparator::None) return cells;
        for (line = text_.toOriginal(line); !line.empty(); line.popFront(1)) {
            const TextSpan cell = trimPadding(line.popFront(findCellEnd(line.text, result_.separator)));
            if (!cell.empty()) cells.push_back(cell);
        }
        return cells;
    }

    bool readKey(TextSpan line, TextRegion region) {
        const std::optional<KeyLine> parsed = parseKeyLine(line, text_, result_.separator);
        if (!parsed) return false;
        auto [key, label, value, isDelimited] = *parsed;
        if (region == TextRegion::Chat && !isDelimited && (isFreeText(key) || !isPlausibleValue(key, value)))
            return false;
        checkKeyIsUnset(key, label);
        // "Name of the Rose" could be a title as well as a key line.
        if (isFreeText(key) && !isDelimited) {
            label.popFront(label.text.size());
            label.throwError(translate("write ':' after '{}' (or start a title with #)", levelKeyNames[key]));
        }
        if (isFreeText(key)) checkForSecondKey(line);
        addValue(key, value, line);
        discardPossibleRows();
        return true;
    }

    void checkKeyIsUnset(LevelKey key, TextSpan label) const {
        if (const std::optional<TextSpan> first = result_.findValue(key))
            label.throwError(translate("'{}' is already set on line {} (keep one)", levelKeyNames[key],
                                       first->location.line));
    }

    // Returns false for a line with an implausible value, which is then classified as text.
    bool readMissionKey(TextSpan line, TextRegion region) {
        const std::optional<KeyLine> parsed = parseMissionKeyLine(line, text_, result_.separator);
        const bool isRemark = trimPadding(splitRemark(line, result_.separator).cells).empty();
        if (!parsed || isRemark || (region == TextRegion::Chat && hasCapitals(parsed->label))) return false;
        const auto [key, label, value, isDelimited] = *parsed;
        if (!isPlausibleMissionValue(key, value)) {
            if (region == TextRegion::Level && !result_.rows.empty()) checkMissionValue(key, value);
            return false;
        }
        if (isFreeText(key) && result_.findValue(key)) {
            addWarning(translate("line {} is ignored: '{}' is already set (start a comment with //)",
                                 label.location.line, levelKeyNames[key]));
        } else {
            checkKeyIsUnset(key, label);
            const std::optional<OpenList> openList = openList_;
            addValue(key, value, line);
            openList_ = openList;
        }
        discardPossibleRows();
        return true;
    }

    // Free text would swallow another key on its line. Outside a spreadsheet that could be part of a name.
    void checkForSecondKey(TextSpan line) {
        const std::optional<KeyLine> second = findSecondKey(line, text_, result_.separator);
        if (!second) return;
        if (result_.separator != CellSeparator::None)
            second->label.throwError(translate("'{}' must start its own row (move it and its value down)",
                                               levelKeyNames[second->key]));
        addWarning(translate("line {} has {} in its text, which sets nothing unless it starts a line (start "
                             "a comment with //)",
                             line.location.line, second->label.toQuotedString()));
    }

    void addValue(LevelKey key, TextSpan value, TextSpan line) {
        if (!isFreeText(key) && value.text.contains(U"//")) {
            value.popFront(value.text.find(U"//"));
            value.throwError(translate("a comment takes a whole line (move it to its own)"));
        }
        result_.values[key].push_back(value);
        line.trim(isSpace);
        openList_ = {key, line.text.ends_with(U',') && !line.text.ends_with(U",,")};
    }

    bool continueList(TextSpan line) {
        if (!openList_ || startsGrid(line)) return false;
        TextSpan item = trimPadding(line);
        if (item.text.size() > 2 && item.text[1] == U' ' && item.skipOneOf(U"-*+•")) item.trim(isCellPadding);
        if (item.empty() || item.front() == U'#' || !isListItem(*openList_, item)) return false;
        addValue(openList_->key, item, line);
        discardPossibleRows();
        return true;
    }

    bool isListItem(OpenList list, TextSpan item) const {
        const TextSpan previous = result_.values[list.key].back();
        const bool isAdjacent = item.location.line == previous.location.line + 1;
        const bool isUnfinished = list.endsWithComma || previous.empty();
        if (list.key == LevelKey::AtOnce) return isUnfinished && isNumberList(item);
        if (list.key == LevelKey::Carriers)
            return isNumberList(item) && (isUnfinished || !isColumnHeader(item));
        if (list.key != LevelKey::Enemies || countSymbols(item).others == 0 || isColumnHeader(item))
            return false;
        if (const std::optional<TextSpan> word = findRunKind(item); word && resemblesEnemyKind(*word))
            return true;
        if (isAdjacent && (containsEnemyRun(item) || resemblesEnemyRun(item))) return true;
        return (isUnfinished || isDigit(previous.text.back())) && isAdjacent &&
               (isDigit(item.front()) || containsEnemyKind(item));
    }

    void addRow(TextSpan line) {
        checkRemark(line);
        result_.rows.push_back(line);
        result_.possibleRows.push_back(line);
        openList_.reset();
    }

    // A key beside the grid would otherwise be dropped as a remark.
    void checkRemark(TextSpan line) const {
        const TextSpan remark = splitRemark(line, result_.separator).remark;
        const std::optional<KeyLine> key =
            remark.empty() ? std::nullopt : parseKeyLine(remark, text_, result_.separator);
        if (key && key->isDelimited && !key->value.empty())
            remark.throwError(
                translate("a key must start its line (move '{}' above the grid)", levelKeyNames[key->key]));
    }

    // A few lines of symbols above a key or a title are decoration. More are a grid with empty cells.
    void discardPossibleRows() {
        constexpr std::size_t maxDecorationCount = 8;
        if (result_.rows.empty() && result_.possibleRows.size() <= maxDecorationCount)
            result_.possibleRows.clear();
    }

    // A remark such as "# -------------" is mostly symbols too. Only the rows below show that it is no row.
    void moveRemarksOutOfGrid() {
        std::vector<TextSpan>& rows = result_.rows;
        if (rows.empty() || !isHashRemark(rows.front())) return;
        const int width = countRowSymbols(rows[rows.size() / 2]).getCellCount();
        const auto firstRow = std::ranges::find_if(rows, [&](TextSpan line) {
            const SymbolCount count = countRowSymbols(line);
            return isHashRemark(line) ? count.others == 0 && count.symbols == width : startsGrid(line);
        });
        for (auto line = rows.begin(); line != firstRow; ++line) {
            result_.textLines.push_back(*line);
            classifyText(*line);
        }
        if (firstRow != rows.begin() && firstRow != rows.end())
            std::erase_if(result_.possibleRows,
                          [&](TextSpan row) { return row.location.line < firstRow->location.line; });
        rows.erase(rows.begin(), firstRow);
    }

    SymbolCount countRowSymbols(TextSpan line) const {
        return countSymbols(splitRemark(line, result_.separator).cells);
    }

    bool startsGrid(TextSpan line) const {
        const SymbolCount count = countRowSymbols(line);
        return count.symbols >= minRowLength && count.symbols > count.others && !isColumnHeader(line);
    }

    bool isSparseRow(TextSpan line) const {
        return hasSingleCharacterCells(line, result_.separator) && !isColumnHeader(line);
    }

    // Where the grid's rows have semicolons, a leading one is an empty cell unless a sentence follows.
    bool isSemicolonComment(TextSpan line) const {
        line.trim(isSpace);
        if (!line.text.starts_with(U';')) return false;
        const SymbolCount count = countRowSymbols(line);
        const TextSpan content = trimPadding(line);
        const bool isRule = !content.empty() && content.front() != U'.' &&
                            content.text.find_first_not_of(content.front()) == std::u32string_view::npos;
        const bool isRow = count.others == 0 && count.symbols >= minRowLength && !isRule;
        if (!hasSemicolonCells_) return !isRow;
        return line.text.starts_with(U"; ") && count.others > count.symbols &&
               !parseKeyLine(line, text_, result_.separator) && !containsEnemyRun(line);
    }

    const NormalizedText& text_;
    LevelLines result_;
    std::optional<OpenList> openList_;
    bool hasSemicolonCells_ = false;
};

} // namespace

LevelLines classifyLevelLines(const NormalizedText& text, const std::vector<TextSpan>& legendValues,
                              std::optional<CellSeparator> separator) {
    return LineClassifier{text, legendValues}.classifyAll(separator);
}

} // namespace tankcity::level
