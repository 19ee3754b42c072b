#include "tankcity/level/exact_text.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"

namespace tankcity::level {
namespace {

// The file's name gives the default of an empty name.
bool readsBackExactly(std::string_view text, const sim::Level& level) {
    try {
        return text.size() <= maxLevelBytes && !level.name.empty() && readLevel(text, "") == level;
    } catch (const ParseError&) {
        return false;
    }
}

} // namespace

std::string writeExactLevel(const sim::Level& level, const std::optional<AuthorTime>& authorTime) {
    std::string text = writeNativeLevel(level, authorTime);
    if (readsBackExactly(text, level)) return text;
    return formatText("// Stored as a share code, since a level's text cannot represent it exactly.\n{}\n",
                      encodeShareCode(level, authorTime));
}

} // namespace tankcity::level
