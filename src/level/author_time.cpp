#include "tankcity/level/author_time.hpp"

#include "tankcity/core/base62.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/sim/world.hpp"

namespace tankcity::level {
namespace {

constexpr int hundredthsPerSecond = 100;

static_assert(maxAuthorTicks == 20 * 60 * sim::ticksPerSecond);

[[noreturn]] void throwInvalidAuthorTime(TextSpan value) {
    value.throwError(
        translate("author-time is not a time and its proof (the editor writes it when you win the level)"));
}

} // namespace

AuthorTime parseAuthorTime(TextSpan value) {
    const auto parsePart = [&](int maxValue, std::u32string_view separators) {
        const int number = value.parseInteger(0, maxValue, translate("each number of author-time"));
        if (!value.skipOneOf(separators)) throwInvalidAuthorTime(value);
        return number;
    };
    value.trim(isSpace);
    const int minutes = parsePart(maxAuthorTicks / sim::ticksPerSecond / 60, U":");
    const int seconds = minutes * 60 + parsePart(59, U".");
    const int hundredths = seconds * hundredthsPerSecond + parsePart(hundredthsPerSecond - 1, U" \t");
    value.trim(isSpace);

    // Rounding up inverts formatRunTime(), since a tick is longer than a hundredth of a second.
    const int tickCount = (hundredths * sim::ticksPerSecond + hundredthsPerSecond - 1) / hundredthsPerSecond;
    std::optional<std::string> proof = decodeBase62(encodeUtf8(value.text));
    if (!proof || proof->empty() || tickCount < 1 || tickCount > maxAuthorTicks)
        throwInvalidAuthorTime(value);
    return {tickCount, std::move(*proof)};
}

std::string formatAuthorTime(const AuthorTime& authorTime) {
    return formatText("{} {}", formatRunTime(authorTime.tickCount).toView(), encodeBase62(authorTime.proof));
}

FixedString formatRunTime(int tickCount) {
    const int seconds = tickCount / sim::ticksPerSecond;
    return FixedString{"{}:{:02}.{:02}", seconds / 60, seconds % 60,
                       tickCount % sim::ticksPerSecond * hundredthsPerSecond / sim::ticksPerSecond};
}

} // namespace tankcity::level
