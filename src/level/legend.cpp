#include "tankcity/level/legend.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/level/level_grid.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::level {
namespace {

struct NamedSymbol {
    std::string_view name;
    char32_t symbol;
};

// The characters that separate a legend's entries.
constexpr auto paddingSymbolNames = std::to_array<NamedSymbol>(
    {{"space", U' '}, {"comma", U','}, {"semicolon", U';'}, {"quote", U'"'}, {"apostrophe", U'\''}});

constexpr auto legendSynonyms = std::to_array<NamedSymbol>(
    {{"empty", U'.'},  {"floor", U'.'},  {"road", U'.'},    {"blank", U'.'},   {"none", U'.'},
     {"wall", U'#'},   {"bricks", U'#'}, {"metal", U'@'},   {"iron", U'@'},    {"concrete", U'@'},
     {"grass", U'%'},  {"tree", U'%'},   {"trees", U'%'},   {"bush", U'%'},    {"jungle", U'%'},
     {"river", U'~'},  {"sea", U'~'},    {"eagle", U'E'},   {"flag", U'E'},    {"home", U'E'},
     {"enemy", U'*'},  {"player", U'1'}, {"player1", U'1'}, {"player2", U'2'}, {"player3", U'3'},
     {"player4", U'4'}});

std::optional<char32_t> findNamedSymbol(std::span<const NamedSymbol> table, TextSpan word) {
    const auto found = std::ranges::find(table, toLowerCase(word.text), &NamedSymbol::name);
    return found == table.end() ? std::nullopt : std::optional{found->symbol};
}

std::optional<char32_t> findPrimaryName(TextSpan word) {
    const std::span definitions = listSymbolDefinitions();
    const auto found = std::ranges::find(definitions, toLowerCase(word.text), &SymbolDefinition::name);
    return found == definitions.end() ? std::nullopt : std::optional{found->canonicalSymbol};
}

bool isLegendNameCharacter(char32_t character) {
    return isLetter(character) || isDigit(character) || character == U'-';
}

[[noreturn]] void throwMalformedEntry(TextSpan entry) {
    entry.throwError(
        translate("write each legend entry as one symbol, '=' and a name, as in 'O=barrel, D=depot'"));
}

// Consumes a symbol and its delimiter. The result is empty for "' '=ground", whose quotes are padding.
TextSpan popLegendSymbol(TextSpan& list) {
    const TextSpan entry = list;
    if (entry.text.starts_with(U"//"))
        entry.throwError(translate("a comment takes a whole line (move it to its own)"));
    if (list.empty()) throwMalformedEntry(entry);
    const bool startsWithDelimiter = list.skipOneOf(U"=:");
    if (!startsWithDelimiter)
        list.popWhile([](char32_t next) { return !isCellPadding(next) && next != U'=' && next != U':'; });
    std::size_t length = entry.text.size() - list.text.size();
    list.popWhile(isCellPadding);
    if (!list.skipOneOf(U"=:")) {
        if (!startsWithDelimiter) throwMalformedEntry(entry);
        length = 0;
    }
    list.popWhile(isCellPadding);
    return TextSpan{entry}.popFront(length);
}

std::u32string decodeLegendSymbol(TextSpan symbol) {
    if (symbol.empty()) return U" ";
    if (const std::optional<char32_t> named = findNamedSymbol(paddingSymbolNames, symbol)) return {*named};
    if (symbol.text.size() > maxSymbolLength || !std::ranges::all_of(symbol.text, isPrintableSymbol))
        symbol.throwError(translatePlural("{1} cannot be a symbol (use at most {0} printable character)",
                                          "{1} cannot be a symbol (use at most {0} printable characters)",
                                          maxSymbolLength, symbol.toQuotedString()));
    return std::u32string{symbol.text};
}

char32_t parseLegendName(TextSpan word, TextSpan symbol) {
    if (const std::optional<char32_t> found =
            findPrimaryName(word).or_else([&] { return findNamedSymbol(legendSynonyms, word); }))
        return *found;
    if (findPrimaryName(symbol) || findNamedSymbol(legendSynonyms, symbol)) throwMalformedEntry(symbol);
    const std::string names =
        joinText(listSymbolDefinitions() | std::views::transform(&SymbolDefinition::name), ", ");
    word.throwError(word.empty()
                        ? translate("a name is missing in the legend (use {})", names)
                        : translate("unknown name {} in the legend (use {})", word.toQuotedString(), names));
}

bool isBasicEntry(TextSpan symbol, TextSpan name) {
    const std::optional<char32_t> canonicalSymbol = findPrimaryName(name);
    if (symbol.text.size() != 1 || !canonicalSymbol || findHalfBlock(*canonicalSymbol)) return false;
    const char32_t character = symbol.front();
    if (character > U'~' || std::u32string_view{U":=/`"}.contains(character)) return false;
    return !isGridSymbol(character) || (character == U'e' ? U'E' : character) == canonicalSymbol ||
           (isDigit(character) && !isPieceSymbol(*canonicalSymbol));
}

} // namespace

std::string formatLegendSymbol(std::u32string_view symbol) {
    for (const NamedSymbol& named : paddingSymbolNames)
        if (symbol == std::u32string_view{&named.symbol, 1}) return std::string{named.name};
    return sanitizeText(symbol);
}

std::optional<char32_t> Legend::findCanonicalSymbol(std::u32string_view symbol) const {
    const auto found = std::ranges::find(entries_, symbol, &Entry::symbol);
    return found == entries_.end() ? std::nullopt : std::optional{found->canonicalSymbol};
}

std::optional<std::u32string> Legend::findWrittenSymbol(char32_t canonicalSymbol) const {
    const auto found = std::ranges::find(entries_, canonicalSymbol, &Entry::canonicalSymbol);
    if (found != entries_.end()) return found->symbol;
    if (isPieceSymbol(canonicalSymbol) || findCanonicalSymbol(canonicalSymbol) ||
        (isDigit(canonicalSymbol) && declaresNumber()))
        return std::nullopt;
    return std::u32string{canonicalSymbol};
}

std::u32string Legend::findOrDeclareSymbol(char32_t canonicalSymbol) {
    if (std::optional<std::u32string> symbol = findWrittenSymbol(canonicalSymbol)) return std::move(*symbol);
    std::u32string candidates = U"FIJKLMNPQRWXYZOBDSGHCVTAUabcdfghijklmnopqrstuvwxyz";
    if (isPieceSymbol(canonicalSymbol))
        candidates.insert(0, 1, static_cast<char32_t>(getSymbolDefinition(canonicalSymbol).standardSymbol));
    if (declaresNumber()) candidates.insert(0, U"56789");
    const auto unused =
        std::ranges::find_if(candidates, [&](char32_t symbol) { return !findCanonicalSymbol(symbol); });
    if (unused == candidates.end())
        throw ParseError{{}, translate("the legend declares every letter (remove one)")};
    entries_.push_back({{*unused}, canonicalSymbol});
    return {*unused};
}

void Legend::declareSymbol(std::u32string_view symbol, char32_t canonicalSymbol) {
    if (const auto found = std::ranges::find(entries_, symbol, &Entry::symbol); found != entries_.end())
        found->canonicalSymbol = canonicalSymbol;
    else
        entries_.push_back({std::u32string{symbol}, canonicalSymbol});
}

bool Legend::declaresNumber() const {
    return std::ranges::any_of(entries_,
                               [](const Entry& entry) { return std::ranges::all_of(entry.symbol, isDigit); });
}

bool Legend::changesStandardSymbol() const {
    return std::ranges::any_of(entries_, [](const Entry& entry) {
        return entry.symbol.size() == 1 && isGridSymbol(entry.symbol.front()) &&
               entry.symbol.front() != entry.canonicalSymbol;
    });
}

LegendSyntax Legend::addEntries(TextSpan list) {
    LegendSyntax syntax = LegendSyntax::Basic;
    list.popWhile(isCellPadding);
    do {
        syntax = std::max(syntax, addEntry(list));
        list.popWhile(isCellPadding);
    } while (!list.empty());
    return syntax;
}

LegendSyntax Legend::addEntry(TextSpan& list) {
    constexpr std::size_t maxEntryCount = 256;
    const TextSpan written = popLegendSymbol(list);
    const TextSpan name = list.popWhile(isLegendNameCharacter);
    if (toLowerCase(written.text) == levelKeyNames[LevelKey::Size]) {
        fieldSize_ = parseFieldSize(name);
        return LegendSyntax::Extended;
    }
    const std::u32string symbol = decodeLegendSymbol(written);
    const char32_t canonicalSymbol = parseLegendName(name, written);
    if (const std::optional<char32_t> declared = findCanonicalSymbol(symbol);
        declared && declared != canonicalSymbol)
        written.throwError(translate("'{}' already stands for '{}' (choose another symbol)",
                                     formatLegendSymbol(symbol), getSymbolDefinition(*declared).name));
    declareSymbol(symbol, canonicalSymbol);
    if (entries_.size() > maxEntryCount)
        written.throwError(translatePlural("the legend has more than {} symbol (remove some)",
                                           "the legend has more than {} symbols (remove some)",
                                           maxEntryCount));
    return isBasicEntry(written, name) ? LegendSyntax::Basic : LegendSyntax::Extended;
}

void Legend::merge(const Legend& other) {
    for (const Entry& entry : other.entries_)
        if (!findCanonicalSymbol(entry.symbol)) entries_.push_back(entry);
    if (!fieldSize_) fieldSize_ = other.fieldSize_;
}

std::string Legend::toString() const {
    std::vector<std::string> parts;
    parts.reserve(entries_.size() + 1);
    for (const Entry& entry : entries_)
        parts.push_back(formatText("{}={}", formatLegendSymbol(entry.symbol),
                                   getSymbolDefinition(entry.canonicalSymbol).name));
    if (fieldSize_) parts.push_back(formatText("size={}x{}", fieldSize_->width, fieldSize_->height));
    return joinText(parts, ", ");
}

} // namespace tankcity::level
