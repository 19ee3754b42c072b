#include "tankcity/level/level_wave.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::level {
namespace {

// Reads a list that may continue over several lines.
struct ListCursor {
    explicit ListCursor(std::span<const TextSpan> lines) : rest(lines.front()), laterLines(lines.subspan(1)) {
        skipPadding();
    }

    // Leaves `rest` empty only at the end of the list.
    void skipPadding() {
        for (rest.popWhile(isCellPadding); rest.empty() && !laterLines.empty();
             rest.popWhile(isCellPadding)) {
            rest = laterLines.front();
            laterLines = laterLines.subspan(1);
        }
    }

    TextSpan rest; // of the current line
    std::span<const TextSpan> laterLines;
};

int parseSingleInteger(TextSpan value, int maxValue, std::string_view key) {
    const int number = value.parseInteger(1, maxValue, key);
    if (!value.empty())
        value.throwError(translate("unexpected {} ({} is one whole number)", value.toQuotedString(), key));
    return number;
}

// Parses one limit for any player count, or one for a single player and one for several.
sim::EnemyLimits parseEnemyLimits(ListCursor list) {
    const int singlePlayerLimit = list.rest.parseInteger(1, sim::maxEnemiesAtOnce, "at-once");
    list.skipPadding();
    return {{singlePlayerLimit, list.rest.empty()
                                    ? singlePlayerLimit
                                    : parseSingleInteger(list.rest, sim::maxEnemiesAtOnce, "at-once")}};
}

sim::EnemyKind parseEnemyKind(TextSpan& list) {
    const TextSpan word = list.popWhile(isLetter);
    if (const std::optional<sim::EnemyKind> kind = findEnemyKind(word)) return *kind;
    if (parseEnum<sim::EnemyKind>(toLowerCase(word.text)) || toLowerCase(word.text).starts_with("boss"))
        word.throwError(
            translate("{} cannot arrive in a wave (place it in the grid, with 'legend: D=depot, B=boss')",
                      word.toQuotedString()));
    const auto names = sim::waveEnemyKinds | std::views::transform(toString<sim::EnemyKind>);
    const std::string otherNames = joinText(names | std::views::take(names.size() - 1), ", ");
    word.throwError(word.empty()
                        ? translate("an enemy kind is missing (use {} or {}, as in '12 basic, 4 fast')",
                                    otherNames, names.back())
                        : translate("unknown enemy kind {} (use {} or {}, as in '12 basic, 4 fast')",
                                    word.toQuotedString(), otherNames, names.back()));
}

std::uint8_t parseEntryIndex(TextSpan& list, int entryCount) {
    const TextSpan digits = TextSpan{list}.popWhile(isDigit);
    // TRANSLATORS: the subject of "{} must be from {} to {}, not {}"
    const int number = list.parseInteger(1, sim::maxEntries, translate("the entry after 'from'"));
    if (number > entryCount)
        digits.throwError(translate(
            "there is no entry {}: the level has {} (each '*' is one, numbered from 1 in reading order)",
            number, entryCount));
    return static_cast<std::uint8_t>(number - 1);
}

// Parses "from ENTRY" and "at SECONDS", each optional and in either order, and the padding after them.
void parseRunClauses(ListCursor& cursor, int entryCount, sim::Arrival& arrival) {
    std::vector<std::string> parsedKeywords;
    for (cursor.skipPadding();; cursor.skipPadding()) {
        const TextSpan word = TextSpan{cursor.rest}.popWhile(isLetter);
        const std::string keyword = toLowerCase(word.text);
        if (keyword != "from" && keyword != "at") return;
        if (std::ranges::contains(parsedKeywords, keyword))
            word.throwError(translate("this run already has '{}' (keep one, or start another run)", keyword));
        parsedKeywords.push_back(keyword);
        cursor.rest.popFront(word.text.size());
        cursor.skipPadding();
        if (keyword == "from")
            arrival.entryIndex = parseEntryIndex(cursor.rest, entryCount);
        else
            arrival.startSecond =
                static_cast<std::uint16_t>(parseSeconds(cursor.rest, 0, translate("the seconds after 'at'")));
    }
}

// Returns the part of a run after its count. It does not depend on the cargo.
std::string formatRunSuffix(sim::Arrival arrival) {
    std::string text{toString(arrival.kind)};
    if (arrival.entryIndex) text += formatText(" from {}", *arrival.entryIndex + 1);
    if (arrival.startSecond > 0) text += formatText(" at {}s", arrival.startSecond);
    return text;
}

void markCarriers(ListCursor cursor, sim::Arrivals& arrivals) {
    TextSpan& list = cursor.rest;
    if (toLowerCase(list.text) == "none") return;
    do {
        if (list.empty() || isLetter(list.front()))
            list.throwError(translate("write the carriers as numbers, as in '4, 11, 18', or as 'none'"));
        // TRANSLATORS: the subject of "{} must be from {} to {}, not {}"
        const int number =
            list.parseInteger(1, arrivals.size(), translate("a carrier's place among the enemies"));
        arrivals[number - 1].cargo = sim::Cargo::PowerUp;
        cursor.skipPadding();
    } while (!list.empty());
}

} // namespace

std::optional<sim::EnemyKind> findEnemyKind(TextSpan word) {
    const std::string name = toLowerCase(word.text);
    const std::optional<sim::EnemyKind> kind =
        name == "armor" ? sim::EnemyKind::Armour : parseEnum<sim::EnemyKind>(name);
    return kind && sim::enemyTraits[*kind].isFixture() ? std::nullopt : kind;
}

bool startsWithRunClause(TextSpan text) {
    const std::string keyword = toLowerCase(text.popWhile(isLetter).text);
    text.popWhile(isCellPadding);
    return (keyword == "from" || keyword == "at") && !text.popWhile(isDigit).empty();
}

void skipSecondsUnit(TextSpan& text) {
    constexpr auto unitNames = std::to_array<std::string_view>({"s", "sec", "secs", "second", "seconds"});
    TextSpan rest = text;
    rest.popWhile(isCellPadding);
    if (std::ranges::contains(unitNames, toLowerCase(rest.popWhile(isLetter).text))) text = rest;
}

int parseSeconds(TextSpan& text, int minSeconds, std::string_view description) {
    const int seconds = text.parseInteger(minSeconds, sim::maxMissionSeconds, description);
    skipSecondsUnit(text);
    if (!text.empty() && !isCellPadding(text.front()))
        text.throwError(
            translate("unexpected {} (write a time in whole seconds, as in '90s')", text.toQuotedString()));
    return seconds;
}

void addEnemies(std::span<const TextSpan> listLines, int entryCount, sim::Arrivals& arrivals) {
    ListCursor cursor{listLines};
    TextSpan& list = cursor.rest;
    do {
        const TextSpan run = list;
        if (list.empty() || isLetter(list.front()))
            run.throwError(translate("write each run as a count and a kind, as in '12 basic, 4 fast'"));
        const int count = list.parseInteger(0, sim::maxArrivals, translate("a count of enemies"));
        cursor.skipPadding();
        list.skipOneOf(U"*xX×");
        cursor.skipPadding();
        sim::Arrival arrival{parseEnemyKind(list)};
        parseRunClauses(cursor, entryCount, arrival);
        if (arrivals.size() + count > sim::maxArrivals)
            run.throwError(translate("too many enemies: this makes {} (use at most {})",
                                     arrivals.size() + count, sim::maxArrivals));
        for (int i = 0; i < count; ++i) arrivals.add(arrival);
    } while (!list.empty());
}

void readWave(const LevelLines& lines, int entryCount, sim::Wave& wave) {
    if (const std::optional<TextSpan> pace = lines.findValue(LevelKey::Pace))
        wave.pace = parseSingleInteger(*pace, sim::maxPace, "pace");
    if (const std::vector<TextSpan>& atOnce = lines.values[LevelKey::AtOnce]; !atOnce.empty())
        wave.atOnce = parseEnemyLimits(ListCursor{atOnce});

    if (const std::vector<TextSpan>& enemies = lines.values[LevelKey::Enemies]; !enemies.empty()) {
        addEnemies(enemies, entryCount, wave.arrivals);
        if (wave.arrivals.empty())
            enemies.front().throwError(translate("a level needs at least 1 enemy (raise a count)"));
    } else {
        wave.arrivals = sim::createDefaultArrivals(wave.pace);
    }

    if (const std::vector<TextSpan>& carriers = lines.values[LevelKey::Carriers]; !carriers.empty())
        markCarriers(ListCursor{carriers}, wave.arrivals);
    else
        sim::markDefaultCarriers(wave.arrivals);
}

std::string writeWave(const sim::Wave& wave) {
    std::vector<std::string> runs;
    std::vector<std::string> carriers;
    for (int index = 0, runStart = 0; index < wave.arrivals.size(); ++index) {
        const sim::Arrival arrival = wave.arrivals[index];
        if (arrival.cargo == sim::Cargo::PowerUp) carriers.push_back(std::to_string(index + 1));
        const std::string suffix = formatRunSuffix(arrival);
        if (index + 1 < wave.arrivals.size() && formatRunSuffix(wave.arrivals[index + 1]) == suffix) continue;
        runs.push_back(formatText("{} {}", index + 1 - runStart, suffix));
        runStart = index + 1;
    }
    if (carriers.empty()) carriers.emplace_back("none");
    const auto atOnce = std::span{wave.atOnce.values}.first(wave.atOnce[0] == wave.atOnce[1] ? 1 : 2);
    return formatText("pace: {}\nenemies: {}\ncarriers: {}\nat-once: {}\n", wave.pace, joinText(runs, ", "),
                      joinText(carriers, ", "), joinText(atOnce, ", "));
}

} // namespace tankcity::level
