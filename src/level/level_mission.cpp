#include "tankcity/level/level_mission.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/legend.hpp"
#include "tankcity/level/level_wave.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <algorithm>

namespace tankcity::level {
namespace {

using sim::Objective;

constexpr std::array missionRuleKeys{LevelKey::Objective, LevelKey::Boss, LevelKey::Lives, LevelKey::Stars,
                                     LevelKey::Challenge};

bool isNameCharacter(char32_t character) {
    return isLetter(character) || character == U'-';
}

// Whether `value` is a name of `Enum` with an optional amount, as "survive 60s" is.
template <class Enum>
bool isNameWithAmount(TextSpan value) {
    if (!parseEnum<Enum>(toLowerCase(value.popWhile(isNameCharacter).text))) return false;
    value.popWhile(isCellPadding);
    if (!value.popWhile(isDigit).empty()) skipSecondsUnit(value);
    return value.empty();
}

template <class Enum>
Enum popEnumName(TextSpan& value, LevelKey key) {
    const TextSpan word = TextSpan{value}.popFront(value.text.find(U' '));
    const std::optional<Enum> parsed = parseEnum<Enum>(toLowerCase(value.popWhile(isNameCharacter).text));
    if (!parsed)
        // TRANSLATORS: a key such as "theme", its quoted value, and the valid values. Keys and values stay
        // English.
        word.throwError(translate("unknown {} {} (use {})", levelKeyNames[key], word.toQuotedString(),
                                  joinText(enumNames<Enum>, ", ")));
    value.popWhile(isCellPadding);
    return *parsed;
}

void requireEndOfValue(TextSpan rest, LevelKey key) {
    rest.popWhile(isCellPadding);
    if (!rest.empty())
        rest.throwError(translate("unexpected {} (write one value, as in '{}: {}')", rest.toQuotedString(),
                                  levelKeyNames[key], getExampleValue(key)));
}

struct StatedObjective {
    Objective objective = Objective::Defend;
    std::optional<int> surviveSeconds;
};

StatedObjective parseObjective(TextSpan value) {
    StatedObjective stated{popEnumName<Objective>(value, LevelKey::Objective), std::nullopt};
    if (stated.objective == Objective::Survive) {
        if (value.empty())
            value.throwError(translate("'survive' needs a number of seconds, as in 'survive 60'"));
        // TRANSLATORS: the subject of "{} must be from {} to {}, not {}"
        stated.surviveSeconds = parseSeconds(value, 1, translate("the seconds to survive"));
    }
    requireEndOfValue(value, LevelKey::Objective);
    return stated;
}

sim::BossKind parseBossKind(TextSpan value) {
    const auto kind = popEnumName<sim::BossKind>(value, LevelKey::Boss);
    requireEndOfValue(value, LevelKey::Boss);
    return kind;
}

int parseLives(TextSpan value) {
    const int lives = value.parseInteger(1, sim::maxStartingLives, "lives");
    requireEndOfValue(value, LevelKey::Lives);
    return lives;
}

int parseStars(TextSpan value) {
    const int stars = value.parseInteger(0, sim::maxStars, "stars");
    requireEndOfValue(value, LevelKey::Stars);
    return stars;
}

sim::Challenge parseChallenge(TextSpan value) {
    sim::Challenge challenge{popEnumName<sim::ChallengeKind>(value, LevelKey::Challenge)};
    if (challenge.kind == sim::ChallengeKind::TimeLimit)
        challenge.amount = parseSeconds(value, 1, translate("the seconds after 'time'"));
    else if (challenge.hasAmount())
        challenge.amount =
            value.parseInteger(1, sim::maxMissionSeconds, translate("the kill count after 'barrels'"));
    requireEndOfValue(value, LevelKey::Challenge);
    return challenge;
}

// Returns the objective that a marker of `kind` implies.
std::optional<Objective> findImpliedObjective(MarkerKind kind) {
    if (kind == MarkerKind::Depot) return Objective::Raid;
    if (kind == MarkerKind::Convoy) return Objective::Escort;
    if (kind == MarkerKind::Outpost) return Objective::Hold;
    return kind == MarkerKind::Boss ? std::optional{Objective::Boss} : std::nullopt;
}

void checkArenaHasNoMission(const LevelLines& lines, const std::vector<Marker>& markers) {

    for (const LevelKey key : missionRuleKeys)
        if (const std::optional<TextSpan> value = lines.findValue(key))
            value->throwError(
                translate("an arena cannot set '{}' (remove it, or leave only one 'E')", levelKeyNames[key]));
    for (const Marker& marker : markers)
        if (isMissionMarker(marker.kind))
            throw ParseError{marker.location,
                             translate("{} cannot be in an arena (remove it, or leave only one 'E')",
                                       describeMarker(marker))};
}

// Returns the first marker that implies an objective. Throws ParseError if another implies a different one.
const Marker* findObjectiveMarker(const std::vector<Marker>& markers) {
    const Marker* first = nullptr;
    for (const Marker& marker : markers) {
        if (!findImpliedObjective(marker.kind)) continue;
        if (first == nullptr) first = &marker;
        if (marker.kind != first->kind)
            throw ParseError{marker.location,
                             translate("{} and {} on line {} set two objectives (remove one of them)",
                                       describeMarker(marker), describeMarker(*first), first->location.line)};
    }
    return first;
}

std::string describeMissingPiece(MarkerKind kind, const std::string& value) {
    if (kind == MarkerKind::Depot)
        return translate(
            "{} needs a depot in the grid (declare a symbol, as in 'legend: D=depot', and place it)", value);
    if (kind == MarkerKind::Boss)
        return translate(
            "{} needs a boss in the grid (declare a symbol, as in 'legend: B=boss', and place it)", value);
    if (kind == MarkerKind::Convoy)
        return translate(
            "{} needs a convoy in the grid (declare a symbol, as in 'legend: Y=convoy', and place it)",
            value);
    if (kind == MarkerKind::Outpost)
        return translate(
            "{} needs an outpost in the grid (declare a symbol, as in 'legend: Q=outpost', and place it)",
            value);
    return translate(
        "{} needs a power-up in the grid (declare a symbol, as in 'legend: S=star', and place it)", value);
}

[[noreturn]] void throwMissingPiece(TextSpan value, MarkerKind kind) {
    value.throwError(describeMissingPiece(kind, value.toQuotedString()));
}

void readObjective(const LevelLines& lines, const Marker* objectiveMarker, sim::MissionConfig& mission) {
    const std::optional<TextSpan> value = lines.findValue(LevelKey::Objective);
    if (!value) return;
    const StatedObjective stated = parseObjective(*value);
    if (objectiveMarker != nullptr && stated.objective != mission.getObjective())
        value->throwError(translate(
            "{} on line {} makes the objective '{}', and a level has only one (remove it, or this line)",
            describeMarker(*objectiveMarker), objectiveMarker->location.line,
            toString(mission.getObjective())));
    if (stated.objective == Objective::Raid && mission.targets.empty())
        throwMissingPiece(*value, MarkerKind::Depot);
    if (stated.objective == Objective::Boss && !mission.boss) throwMissingPiece(*value, MarkerKind::Boss);
    if (stated.objective == Objective::Escort && !mission.ally) throwMissingPiece(*value, MarkerKind::Convoy);
    if (stated.objective == Objective::Hold && !mission.ally) throwMissingPiece(*value, MarkerKind::Outpost);
    mission.surviveSeconds = stated.surviveSeconds;
}

void placePieces(const std::vector<Marker>& markers, sim::Level& level) {
    for (const Marker& marker : markers) {
        if (!isMissionMarker(marker.kind)) continue;
        level.map.fill(getMarkerRect(marker), sim::Terrain::Empty);
        if (marker.kind == MarkerKind::Depot) level.mission.targets.add(marker.cell);
        if (marker.kind == MarkerKind::Boss) level.mission.boss = sim::BossPlacement{.cell = marker.cell};
        if (marker.kind == MarkerKind::Turret) level.mission.turrets.add(marker.cell);
        if (marker.kind == MarkerKind::Convoy) level.mission.ally = {sim::AllyKind::Convoy, marker.cell};
        if (marker.kind == MarkerKind::Outpost) level.mission.ally = {sim::AllyKind::Outpost, marker.cell};
        if (marker.kind == MarkerKind::PowerUp) level.mission.powerUps.add({marker.powerUp, marker.cell});
    }
}

} // namespace

bool isPlausibleMissionValue(LevelKey key, TextSpan value) {
    if (isFreeText(key)) return !value.empty();
    value = value.popFront(value.text.find(U"//"));
    value.trim(isCellPadding);
    if (key == LevelKey::Objective) return isNameWithAmount<Objective>(value);
    if (key == LevelKey::Boss) return isNameWithAmount<sim::BossKind>(value);
    if (key == LevelKey::Challenge) return isNameWithAmount<sim::ChallengeKind>(value);
    return key != LevelKey::Legend && !value.empty() && std::ranges::all_of(value.text, isDigit);
}

void checkMissionValue(LevelKey key, TextSpan value) {
    if (key == LevelKey::Objective) parseObjective(value);
    if (key == LevelKey::Boss) parseBossKind(value);
    if (key == LevelKey::Lives) parseLives(value);
    if (key == LevelKey::Stars) parseStars(value);
    if (key == LevelKey::Challenge) parseChallenge(value);
    if (key == LevelKey::Legend) Legend{}.addEntries(value);
}

std::string_view getExampleValue(LevelKey key) {
    if (key == LevelKey::Objective) return "survive 60";
    if (key == LevelKey::Boss) return toString(sim::BossKind::SiegeTank);
    if (key == LevelKey::Challenge) return "time 90";
    if (key == LevelKey::Legend) return "O=barrel, D=depot";
    return isFreeText(key) ? "Hold the bridge." : "3";
}

void readMission(const LevelLines& lines, const std::vector<Marker>& markers, sim::Level& level) {
    if (level.layout.bases.size() > 1) checkArenaHasNoMission(lines, markers);
    sim::MissionConfig& mission = level.mission;
    placePieces(markers, level);
    readObjective(lines, findObjectiveMarker(markers), mission);
    if (const std::optional<TextSpan> value = lines.findValue(LevelKey::Boss)) {
        const sim::BossKind kind = parseBossKind(*value);
        if (!mission.boss) throwMissingPiece(*value, MarkerKind::Boss);
        mission.boss->kind = kind;
    }
    mission.startingLives = lines.findValue(LevelKey::Lives).transform(parseLives);
    mission.startingStars = lines.findValue(LevelKey::Stars).transform(parseStars);
    if (const std::optional<TextSpan> value = lines.findValue(LevelKey::Challenge)) {
        const sim::Challenge challenge = parseChallenge(*value);
        if (challenge.kind == sim::ChallengeKind::AllPowerUps && mission.powerUps.empty())
            throwMissingPiece(*value, MarkerKind::PowerUp);
        mission.challenge = challenge;
    }
}

std::optional<std::string> findChallengeWarning(const sim::Level& level) {
    if (!level.mission.challenge) return std::nullopt;
    const auto [kind, amount] = *level.mission.challenge;
    if (kind == sim::ChallengeKind::BarrelKills &&
        !std::ranges::contains(level.map.getTiles(), sim::Terrain::Barrel, &sim::Tile::getTerrain))
        return std::string{translate(
            "the challenge needs barrels, but the grid has none (place some, with 'legend: O=barrel')")};
    if (const int surviveSeconds = level.mission.surviveSeconds.value_or(0);
        kind == sim::ChallengeKind::TimeLimit && amount <= surviveSeconds)
        return translatePlural(
            "the challenge allows {} seconds, but the objective is to survive {} (choose another challenge)",
            "the challenge allows {} seconds, but the objective is to survive {} (choose another challenge)",
            amount, surviveSeconds);
    return std::nullopt;
}

std::string writeMission(const sim::MissionConfig& mission) {
    std::string text;
    const auto addLine = [&](LevelKey key, const auto& value) {
        text += formatText("{}: {}\n", levelKeyNames[key], value);
    };
    const std::string_view objectiveName = toString(mission.getObjective());
    if (mission.surviveSeconds)
        addLine(LevelKey::Objective, formatText("{} {}", objectiveName, *mission.surviveSeconds));
    else if (mission.getObjective() != Objective::Defend)
        addLine(LevelKey::Objective, objectiveName);
    if (mission.boss) addLine(LevelKey::Boss, toString(mission.boss->kind));
    if (mission.startingLives) addLine(LevelKey::Lives, *mission.startingLives);
    if (mission.startingStars) addLine(LevelKey::Stars, *mission.startingStars);
    if (const std::optional<sim::Challenge> challenge = mission.challenge)
        addLine(LevelKey::Challenge,
                formatText("{}{}", toString(challenge->kind),
                           challenge->hasAmount() ? formatText(" {}", challenge->amount) : ""));
    return text;
}

} // namespace tankcity::level
