#include "tankcity/level/manifest_lines.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

constexpr std::u32string_view manifestSeparators = U",;\t";

bool isManifestPadding(char32_t character) {
    return isSpace(character) || manifestSeparators.contains(character);
}

std::optional<ManifestKey> findManifestKey(TextSpan label) {
    const std::string name = toLowerCase(label.text);
    if (name == "name") return ManifestKey::Title;
    if (name == "authors") return ManifestKey::Author;
    if (name == "levels") return ManifestKey::Order;
    const auto* found = std::ranges::find(manifestKeyNames, name);
    if (found == manifestKeyNames.end()) return std::nullopt;
    return static_cast<ManifestKey>(found - manifestKeyNames.begin());
}

// Whether `text` is in quotes, and each quote inside it is doubled.
bool isQuotedValue(std::u32string_view text) {
    if (text.size() < 2 || text.front() != U'"' || text.back() != U'"') return false;
    text = text.substr(1, text.size() - 2);
    for (std::size_t index = text.find(U'"'); index != std::u32string_view::npos;
         index = text.find(U'"', index + 2))
        if (!text.substr(index).starts_with(U"\"\"")) return false;
    return true;
}

struct LabelledLine {
    TextSpan label;
    TextSpan value;
    bool isAssignment; // the delimiter is ':' or '=', and not that of a spreadsheet's cell
};

// Parses a line that starts with a word and a delimiter.
std::optional<LabelledLine> parseLabelledLine(TextSpan line) {
    const bool isWholeCell = isQuotedValue(line.text);
    if (line.text.starts_with(U"- ") || line.text.starts_with(U"* ")) line.popFront(2);
    const bool hasQuote = line.skipOneOf(U"\"");
    const TextSpan label =
        line.popWhile([](char32_t character) { return isLetter(character) || character == U'-'; });
    const bool isQuoteOpen = hasQuote && !line.skipOneOf(U"\"");
    const bool hasTab = line.popWhile(isSpace).text.contains(U'\t');
    const bool isAssignment = line.skipOneOf(U":=");
    if (label.empty() || (!isAssignment && (isQuoteOpen || (!hasTab && !line.skipOneOf(U",;")))))
        return std::nullopt;
    if (isQuoteOpen && isWholeCell)
        line.text.remove_suffix(1);
    else if (isQuoteOpen)
        line.skipOneOf(U"\"");
    line.trim(isManifestPadding);
    return LabelledLine{label, line, isAssignment};
}

class ManifestClassifier {
public:
    explicit ManifestClassifier(const NormalizedText& text) : text_(text) {}

    ManifestLines classify() {
        for (const TextSpan rawLine : splitRawLines(text_.getNormalized())) {
            TextSpan line = rawLine;
            line.trim(isSpace);
            if (isComment(line.text)) continue;
            line.trim(isManifestPadding);
            if (!line.empty())
                addLine(line);
            else if (openKey_ == ManifestKey::Description)
                openKey_.reset();
        }
        return std::move(lines_);
    }

private:
    bool isLegendEntry(std::u32string_view line) const {
        const std::size_t delimiterIndex = line.find_first_of(U":=");
        return openKey_ == ManifestKey::Legend &&
               (delimiterIndex < 3 || (delimiterIndex < 7 && line[delimiterIndex] == U'='));
    }

    bool isComment(std::u32string_view line) const {
        return line.starts_with(U"//") || line.starts_with(U"```") || line.starts_with(U"sep=") ||
               line.starts_with(U"; ") || (line.starts_with(U'#') && !isLegendEntry(line));
    }

    // Whether `line` goes on with the open description, though it may start with a key's word.
    bool continuesDescription(TextSpan line, const std::optional<LabelledLine>& labelled) const {
        return openKey_ == ManifestKey::Description &&
               (line.location.column > keyColumn_ ||
                (labelled && !labelled->isAssignment && isKeyAssignment_));
    }

    // An indented line can continue a list even if it looks like an unknown key.
    void addLine(TextSpan line) {
        const std::optional<LabelledLine> labelled = parseLabelledLine(line);
        const bool isIndented = openKey_ && line.location.column > keyColumn_;
        const bool isFileName =
            openKey_ == ManifestKey::Order && isIndented && isQuotedValue(text_.toOriginal(line).text);
        if (labelled && !isFileName && !continuesDescription(line, labelled)) {
            if (const std::optional<ManifestKey> key = findManifestKey(labelled->label)) {
                keyColumn_ = line.location.column;
                return addKey(*key, *labelled);
            }
            if (labelled->isAssignment && !isIndented && !isLegendEntry(line.text)) {
                openKey_.reset();
                return warn(line,
                            translate("the key {} is unknown (use {})", labelled->label.toQuotedString(),
                                      joinText(manifestKeyNames, ", ")));
            }
        }
        if (openKey_)
            lines_.values[*openKey_].push_back(line);
        else
            warn(line, translate("it has no key (write 'key: value', or start a comment with //)"));
    }

    void addKey(ManifestKey key, const LabelledLine& line) {
        std::vector<TextSpan>& values = lines_.values[key];
        const bool isList = key == ManifestKey::Order || key == ManifestKey::Legend;
        if (!values.empty() && !isList)
            line.label.throwError(translate("'{}' is already set on line {} (remove one)",
                                            manifestKeyNames[key], values.front().location.line));
        values.push_back(line.value);
        isKeyAssignment_ = line.isAssignment;
        openKey_ = isList || key == ManifestKey::Description ? std::optional{key} : std::nullopt;
    }

    void warn(TextSpan line, std::string_view cause) {
        constexpr std::size_t maxWarningCount = 10;
        if (lines_.warnings.size() < maxWarningCount)
            lines_.warnings.push_back(translate("line {} is skipped: {}", line.location.line, cause));
    }

    const NormalizedText& text_;
    ManifestLines lines_;
    std::optional<ManifestKey> openKey_; // whose value the next line can continue
    int keyColumn_ = 1;                  // of the last key
    bool isKeyAssignment_ = false;
};

} // namespace

ManifestLines classifyManifestLines(const NormalizedText& text) {
    return ManifestClassifier{text}.classify();
}

std::string readManifestValue(TextSpan value, const NormalizedText& text) {
    const std::u32string_view original = text.toOriginal(value).text;
    if (!isQuotedValue(original)) return sanitizeText(original);
    std::u32string unquoted;
    for (std::size_t index = 1; index + 1 < original.size(); index += original[index] == U'"' ? 2U : 1U)
        unquoted += original[index];
    return sanitizeText(unquoted);
}

std::vector<TextSpan> splitManifestList(TextSpan value, const NormalizedText& text) {
    std::vector<TextSpan> items;
    while (!value.empty() && !value.text.starts_with(U"//")) {
        const auto isItemEnd = [&](std::size_t index) {
            return manifestSeparators.contains(value.text[index]) ||
                   value.text.substr(index).starts_with(U" //");
        };
        std::size_t length = 0;
        for (bool isQuoted = false; length < value.text.size() && (isQuoted || !isItemEnd(length)); ++length)
            isQuoted ^= text.toOriginal(value).text[length] == U'"';
        TextSpan item = value.popFront(length);
        value.popFront(1);
        item.trim(isSpace);
        if (!item.empty()) items.push_back(item);
    }
    return items;
}

std::string quoteManifestValue(std::string_view value) {
    std::string quoted = "\"";
    for (const char character : value) quoted.append(character == '"' ? 2 : 1, character);
    return quoted + '"';
}

} // namespace tankcity::level
