#include "notation.hpp"

#include "tankcity/core/format.hpp"

namespace tankcity::bake {
namespace {

int parsePitch(std::string_view token) {
    constexpr std::string_view scale = "C D EF G A B";
    const bool hasAccidental = token.size() == 3 && (token[1] == '#' || token[1] == 'b');
    if ((token.size() != 2 && !hasAccidental) || scale.find(token[0]) == std::string_view::npos)
        throw std::runtime_error(formatText("'{}' is neither a note nor a known pattern", token));
    const int octave = parseNumber(token.substr(token.size() - 1), 0, 8);
    const int natural = 12 * (octave + 1) + static_cast<int>(scale.find(token[0]));
    if (!hasAccidental) return natural;
    return token[1] == '#' ? natural + 1 : natural - 1;
}

Note parseNote(std::string_view token) {
    Note note;
    if (const auto volume = splitSuffix(token, '@')) note.volume = parseNumber(*volume, 0.0, 2.0);
    if (const auto steps = splitSuffix(token, ':')) note.steps = parseNumber(*steps, 1, 999);
    while (const auto offset = splitSuffix(token, '+'))
        note.arpeggio.insert(note.arpeggio.begin() + 1, parseNumber(*offset, 0, 24));
    if (token != "-") note.pitch = parsePitch(token);
    return note;
}

void transpose(Phrase& phrase, int firstPitch) {
    std::optional<int> shift;
    for (Note& note : phrase) {
        if (!note.pitch) continue;
        if (!shift) shift = firstPitch - *note.pitch;
        *note.pitch += *shift;
    }
}

} // namespace

std::optional<std::string_view> splitSuffix(std::string_view& token, char delimiter) {
    const auto at = token.rfind(delimiter);
    if (at == std::string_view::npos) return std::nullopt;
    const auto suffix = token.substr(at + 1);
    token = token.substr(0, at);
    return suffix;
}

void appendToken(Phrase& phrase, std::string_view token, const Patterns& patterns) {
    const int repeats = parseNumber(splitSuffix(token, '*').value_or("1"), 1, 999);
    const auto firstPitch = splitSuffix(token, '/');
    const auto pattern = patterns.find(token);
    Phrase part = pattern != patterns.end() ? pattern->second : Phrase{parseNote(token)};
    if (firstPitch) transpose(part, parsePitch(*firstPitch));
    for (int i = 0; i < repeats; ++i) phrase.insert(phrase.end(), part.begin(), part.end());
}

} // namespace tankcity::bake
