#include "tankcity/level/code_tokens.hpp"

#include "tankcity/level/level_rows.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

bool isWordCharacter(char32_t character) {
    return !isCellPadding(character) && !std::u32string_view{U"[]{}()"}.contains(character);
}

// "# top row" is a comment, and "# B . ." is a row.
bool startsLineComment(std::u32string_view text) {
    return text.starts_with(U"//") ||
           (text.starts_with(U"# ") && text.size() > 3 && isLetter(text[2]) && isLetter(text[3]));
}

// Returns nullopt, and consumes only the quote, if the string does not end in `line` or is too long for a
// row.
std::optional<TextSpan> popStringLiteral(TextSpan& line) {
    constexpr std::size_t maxStringLength = 1000;
    const char32_t quote = line.popFront(1).front();
    const std::size_t length = line.text.substr(0, maxStringLength).find(quote == U'“' ? U'”' : quote);
    if (length == std::u32string_view::npos) return std::nullopt;
    TextSpan content = line.popFront(length);
    line.popFront(1);
    if (content.text.ends_with(U"\\n")) content.text.remove_suffix(2);
    return content;
}

class CodeLexer {
public:
    std::vector<CodeToken> tokenizeAll(const std::vector<TextSpan>& lines) && {
        for (TextSpan line : lines)
            for (line.popWhile(isSeparator); !line.empty(); line.popWhile(isSeparator)) readToken(line);
        return std::move(tokens_);
    }

private:
    void readToken(TextSpan& line) {
        using enum CodeToken::Type;
        if (isInBlockComment_ || line.text.starts_with(U"/*")) {
            line.popFront(line.text.find(U"*/"));
            isInBlockComment_ = line.popFront(2).empty();
        } else if (startsLineComment(line.text)) {
            line.popFront(line.text.size());
        } else if (isWordCharacter(line.front())) {
            tokens_.push_back({Word, line.popWhile(isWordCharacter)});
        } else if (!isCellPadding(line.front())) {
            const bool isOpening = std::u32string_view{U"[{("}.contains(line.front());
            tokens_.push_back({isOpening ? OpeningBracket : ClosingBracket, line.popFront(1)});
        } else if (const std::optional<TextSpan> content = popStringLiteral(line);
                   content && !content->empty()) {
            tokens_.push_back({String, *content});
        }
    }

    std::vector<CodeToken> tokens_;
    bool isInBlockComment_ = false;
};

} // namespace

std::vector<CodeToken> tokenizeCode(const std::vector<TextSpan>& lines) {
    return CodeLexer{}.tokenizeAll(lines);
}

} // namespace tankcity::level
