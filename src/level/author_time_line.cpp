#include "tankcity/level/author_time_line.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/level_keys.hpp"

namespace tankcity::level {
namespace {

constexpr std::string_view authorTimeKey = levelKeyNames[LevelKey::AuthorTime];

} // namespace

std::vector<TextSpan> extractAuthorTimeValues(NormalizedText& text, const std::vector<TextSpan>& lines) {
    std::vector<TextSpan> values;
    for (const TextSpan line : lines) {
        if (const std::optional<TextSpan> value = findKeyValue(line, authorTimeKey)) {
            values.push_back(text.toOriginal(*value));
            text.commentOut(line);
        }
    }
    return values;
}

void readAuthorTime(const std::vector<TextSpan>& values, ParsedLevel& parsed) {
    const auto addWarning = [&](TextSpan value, std::string_view cause) {
        parsed.warnings.push_back(translate("line {} is ignored: {}", value.location.line, cause));
    };
    if (values.empty()) return;
    try {
        parsed.authorTime = parseAuthorTime(values.front());
    } catch (const ParseError& error) {
        addWarning(values.front(), error.what());
    }
    if (values.size() > 1) addWarning(values[1], translate("'{}' is already set (keep one)", authorTimeKey));
}

std::string formatAuthorTimeLine(const AuthorTime& authorTime) {
    return formatText("{}: {}", authorTimeKey, formatAuthorTime(authorTime));
}

} // namespace tankcity::level
