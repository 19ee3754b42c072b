#pragma once

#include "tankcity/core/geometry.hpp"
#include "tankcity/core/text_scanner.hpp"

#include <cstdint>
#include <optional>
#include <vector>

namespace tankcity::level {

// A Basic entry gives a primary name to one ASCII character, and changes no standard symbol but a digit.
// A legend with any other entry needs the slower reader, parseDeclaredSource().
enum class LegendSyntax : std::uint8_t { Basic, Extended };

inline constexpr std::size_t maxSymbolLength = 8;

// Returns `symbol` as a legend spells it, such as "0" or "space".
std::string formatLegendSymbol(std::u32string_view symbol);

// The symbols that a file declares with its `legend` key, and the canonical symbol (grid_symbols.hpp) of
// each.
class Legend {
public:
    bool empty() const { return entries_.empty() && !fieldSize_; }

    // Both return nullopt if `symbol` is not declared.
    std::optional<char32_t> findCanonicalSymbol(std::u32string_view symbol) const;
    std::optional<char32_t> findCanonicalSymbol(char32_t symbol) const {
        return findCanonicalSymbol({&symbol, 1});
    }

    // Returns the symbol that the file uses for `canonicalSymbol`, or nullopt if it has none.
    std::optional<std::u32string> findWrittenSymbol(char32_t canonicalSymbol) const;

    // As findWrittenSymbol, but declares the standard symbol, or else an unused one, if there is none.
    std::u32string findOrDeclareSymbol(char32_t canonicalSymbol);

    // Adds an entry for `symbol`, or replaces its entry.
    void declareSymbol(std::u32string_view symbol, char32_t canonicalSymbol);

    // Whether any declared symbol is a number.
    bool declaresNumber() const;

    bool changesStandardSymbol() const;

    // The entry "size=40x30", in cells. It stands for the `size` key of each level that it fits.
    std::optional<Size> getFieldSize() const { return fieldSize_; }
    void setFieldSize(std::optional<Size> size) { fieldSize_ = size; }

    // Adds entries such as "O=barrel, D=depot", and returns the syntax that they need. Throws ParseError.
    LegendSyntax addEntries(TextSpan list);

    // Adds the entries of `other` for the symbols that are not yet declared.
    void merge(const Legend& other);

    // Returns the entries as addEntries reads them.
    std::string toString() const;

    friend bool operator==(const Legend&, const Legend&) = default;

private:
    struct Entry {
        std::u32string symbol;
        char32_t canonicalSymbol;

        friend bool operator==(const Entry&, const Entry&) = default;
    };

    LegendSyntax addEntry(TextSpan& list);

    std::vector<Entry> entries_;
    std::optional<Size> fieldSize_;
};

} // namespace tankcity::level
