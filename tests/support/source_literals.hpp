#pragma once

#include <string>
#include <string_view>
#include <vector>

// The string literals of the game's sources, each with the calls that enclose it.
namespace tankcity::test {

// A pair of parentheses or braces.
struct EnclosingCall {
    std::string name; // the identifier before it; empty for a group or an initializer list
    int argumentIndex = 0;
};

struct SourceLiteral {
    std::string location;             // FILE:LINE
    std::string text;                 // as IN_CONTEXT() expands it, if it has a context
    std::vector<EnclosingCall> calls; // outermost first
};

std::vector<SourceLiteral> scanLiterals(std::string_view source, std::string_view fileName);

// Those of src/ and include/, without the subcommands and the relay, whose output is English.
const std::vector<SourceLiteral>& getSourceLiterals();

// Whether it has a word, and is an argument of a function that draws text or stores it for drawing.
bool isDrawnUntranslated(const SourceLiteral& literal);

// Whether `text` is a literal of the sources, apart from its numbers, or contains a long one.
bool matchesSourceLiteral(std::string_view text);

// Whether `text` has three consecutive ASCII letters.
bool containsWord(std::string_view text);

// Returns the parts of `format` around its placeholders.
std::vector<std::string_view> splitAtPlaceholders(std::string_view format);

} // namespace tankcity::test
