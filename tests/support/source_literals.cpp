#include "support/source_literals.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/text_file.hpp"

#include <algorithm>
#include <filesystem>
#include <set>

namespace tankcity::test {
namespace {

bool isAsciiLetter(char character) {
    return std::isalpha(static_cast<unsigned char>(character)) != 0;
}

bool isIdentifierCharacter(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_';
}

class LiteralScanner {
public:
    LiteralScanner(std::string_view source, std::string_view fileName) : rest_(source), fileName_(fileName) {}

    std::vector<SourceLiteral> scan() && {
        while (!rest_.empty()) scanToken();
        return std::move(literals_);
    }

private:
    std::string_view consume(std::size_t byteCount) {
        const std::string_view text = rest_.substr(0, byteCount);
        rest_.remove_prefix(text.size());
        lineNumber_ += std::ranges::count(text, '\n');
        return text;
    }

    // Consumes a string or character literal, and returns its contents without the backslashes.
    std::string consumeQuoted() {
        const std::string_view quote = consume(1);
        std::string text;
        for (std::string_view next = consume(1); !next.empty() && next != quote; next = consume(1))
            text += next == "\\" ? consume(1) : next;
        return text;
    }

    // A number includes its digit separators.
    std::string_view consumeIdentifierOrNumber() {
        const bool isNumber = std::isdigit(static_cast<unsigned char>(rest_.front())) != 0;
        const auto end = std::ranges::find_if_not(rest_, [=](char character) {
            return isIdentifierCharacter(character) || (isNumber && character == '\'');
        });
        return consume(static_cast<std::size_t>(end - rest_.begin()));
    }

    void scanToken() {
        const char first = rest_.front();
        if (std::isspace(static_cast<unsigned char>(first)) != 0) {
            consume(1);
        } else if (rest_.starts_with("//") || rest_.starts_with("#include")) {
            consume(rest_.find('\n'));
        } else if (rest_.starts_with("/*") || rest_.starts_with("R\"(")) {
            consume(rest_.find(first == '/' ? "*/" : ")\""));
            consume(2);
        } else if (first == '"') {
            addLiteral(consumeQuoted());
            previousToken_ = "\"";
        } else if (first == '\'') {
            consumeQuoted();
            previousToken_ = "'";
        } else {
            const std::string_view token =
                isIdentifierCharacter(first) ? consumeIdentifierOrNumber() : consume(1);
            updateCalls(first);
            previousToken_ = token;
        }
    }

    void updateCalls(char character) {
        if (character == '(' || character == '{') {
            const bool isNamed = isIdentifierCharacter(previousToken_.front()) || previousToken_ == ")" ||
                                 previousToken_ == "]";
            calls_.push_back({std::string{isNamed ? previousToken_ : ""}});
        } else if (!calls_.empty() && (character == ')' || character == '}')) {
            calls_.pop_back();
        } else if (!calls_.empty() && character == ',') {
            ++calls_.back().argumentIndex;
        }
    }

    void addLiteral(const std::string& text) {
        const bool hasContext = !calls_.empty() && calls_.back().name == "IN_CONTEXT";
        if (previousToken_ == "\"") {
            literals_.back().text += text;
        } else if (hasContext && calls_.back().argumentIndex == 1) {
            literals_.back().text += IN_CONTEXT("", "") + text;
        } else {
            literals_.push_back({formatText("{}:{}", fileName_, lineNumber_), text, calls_});
            if (hasContext) literals_.back().calls.pop_back();
        }
    }

    std::string_view rest_;
    std::string_view fileName_;
    std::string_view previousToken_ = ";";
    std::ptrdiff_t lineNumber_ = 1;
    std::vector<EnclosingCall> calls_;
    std::vector<SourceLiteral> literals_;
};

std::vector<SourceLiteral> scanCheckout() {
    const std::filesystem::path root = TANKCITY_CHECKOUT;
    std::set<std::string> fileNames;
    for (const char* directory : {"src", "include"})
        for (const auto& entry : std::filesystem::recursive_directory_iterator{root / directory})
            if (entry.is_regular_file())
                fileNames.insert(entry.path().lexically_relative(root).generic_string());
    std::vector<SourceLiteral> literals;
    for (const std::string& name : fileNames)
        if (!name.contains("/cli/") && !name.contains("/relay/"))
            literals.append_range(scanLiterals(io::readFile(root / name, 1 << 20), name));
    return literals;
}

std::string_view trimToLetters(std::string_view text) {
    while (!text.empty() && !isAsciiLetter(text.front())) text.remove_prefix(1);
    while (!text.empty() && !isAsciiLetter(text.back())) text.remove_suffix(1);
    return text;
}

} // namespace

std::vector<SourceLiteral> scanLiterals(std::string_view source, std::string_view fileName) {
    return LiteralScanner{source, fileName}.scan();
}

const std::vector<SourceLiteral>& getSourceLiterals() {
    static const std::vector<SourceLiteral> literals = scanCheckout();
    return literals;
}

bool isDrawnUntranslated(const SourceLiteral& literal) {
    static const std::set<std::string_view> forwardingCalls{"", "FixedString", "formatText", "string",
                                                            "string_view"};
    const auto call = std::ranges::find_last_if(
        literal.calls, [](const EnclosingCall& each) { return !forwardingCalls.contains(each.name); });
    if (call.empty() || std::ranges::none_of(splitAtPlaceholders(literal.text), containsWord)) return false;
    const std::string& name = call.front().name;
    return name.starts_with("draw") || name.starts_with("show") || name.ends_with("Prompt") ||
           name == "createDialogScene";
}

bool matchesSourceLiteral(std::string_view text) {
    constexpr std::size_t minPhraseSize = 12;
    static const std::set<std::string_view> parts = [] {
        std::set<std::string_view> result;
        for (const SourceLiteral& literal : getSourceLiterals())
            for (const std::string_view part : splitAtPlaceholders(literal.text))
                if (containsWord(part)) result.insert(trimToLetters(part));
        return result;
    }();
    return parts.contains(trimToLetters(text)) || std::ranges::any_of(parts, [&](std::string_view part) {
               return part.size() >= minPhraseSize && text.contains(part) && part.contains(' ');
           });
}

bool containsWord(std::string_view text) {
    return !std::ranges::search_n(text, 3, true, {}, isAsciiLetter).empty();
}

std::vector<std::string_view> splitAtPlaceholders(std::string_view format) {
    std::vector<std::string_view> parts;
    for (std::size_t end = format.find('}', format.find('{')); end != std::string_view::npos;
         end = format.find('}', format.find('{'))) {
        parts.push_back(format.substr(0, format.find('{')));
        format.remove_prefix(end + 1);
    }
    parts.push_back(format);
    return parts;
}

} // namespace tankcity::test
