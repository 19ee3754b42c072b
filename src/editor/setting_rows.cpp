#include "tankcity/editor/setting_rows.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/ui/display_text.hpp"

#include <algorithm>
#include <cstdlib>

namespace tankcity::ui::editor {
namespace {

template <class Id>
struct SettingChoice {
    Id id;
    std::string_view label; // untranslated
};

constexpr auto modeChoices = makeEnumArray<int, SettingChoice<sim::GameMode>>({
    {sim::GameMode::Campaign, markTranslatable("defence")},
    {sim::GameMode::Duel, markTranslatable("duel")},
    {sim::GameMode::FreeForAll, markTranslatable("free-for-all")},
});

constexpr auto ruleSetChoices = makeEnumArray<int, SettingChoice<sim::RuleSet>>({
    {sim::RuleSet::Classic, markTranslatable("classic")},
    {sim::RuleSet::Tank1990, markTranslatable("1990")},
});
static_assert(ruleSetChoices.values.size() == enumNames<sim::RuleSet>.size(), "each rule set needs a row");

int findChoiceIndex(const auto& choices, auto id) {
    return static_cast<int>(std::ranges::find(choices, id, [](const auto& choice) { return choice.id; }) -
                            choices.begin());
}

// `LimitIndex` is an index of sim::Wave::atOnce.
template <int LimitIndex>
constexpr NumberSetting enemyLimitSetting{
    {1, sim::maxEnemiesAtOnce},
    [](const sim::Level& level) { return level.wave.atOnce[LimitIndex]; },
    [](sim::Level& level, int value) { level.wave.atOnce[LimitIndex] = value; }};

constexpr ValueRange mapSizeRange{sim::minFieldCells, sim::maxFieldCells};

FixedString formatLabel(std::string_view label) {
    return FixedString{"{}", translate(label)};
}

// An optional number of the mission. The value `Min` - 1 represents its absence.
template <std::optional<int> sim::MissionConfig::* Member, int Min, int Max>
constexpr NumberSetting startingValueSetting{
    {Min - 1, Max},
    [](const sim::Level& level) { return (level.mission.*Member).value_or(Min - 1); },
    [](sim::Level& level, int value) {
        level.mission.*Member = value < Min ? std::nullopt : std::optional{value};
    },
    [](const sim::Level& /*level*/, int value) {
        return value < Min ? translateFixed("as usual") : FixedString{"{}", value};
    },
    nullptr,
    nullptr,
    [](const sim::Level& /*level*/) { return NumberFormat::OptionalInteger; }};

constexpr NumberSetting surviveSetting{
    {0, sim::maxMissionSeconds},
    [](const sim::Level& level) { return level.mission.surviveSeconds.value_or(0); },
    [](sim::Level& level, int value) {
        level.mission.surviveSeconds = value > 0 ? std::optional{value} : std::nullopt;
    },
    [](const sim::Level& /*level*/, int value) {
        return value > 0 ? render::formatSeconds(value) : translateFixed(IN_CONTEXT("level setting", "off"));
    },
    [](const sim::Level& /*level*/) { return secondsStep; },
    nullptr,
    [](const sim::Level& /*level*/) { return NumberFormat::Seconds; }};

struct ChallengeChoice {
    std::optional<sim::ChallengeKind> id;
    std::string_view label; // untranslated
    int defaultAmount = 0;
};

constexpr auto challengeChoices = makeEnumArray<int, ChallengeChoice>({
    {std::nullopt, IN_CONTEXT("level setting", "none")},
    {sim::ChallengeKind::TimeLimit, markTranslatable("time limit"), 90},
    {sim::ChallengeKind::BarrelKills, markTranslatable("barrel kills"), 5},
    {sim::ChallengeKind::IntactWall, markTranslatable("intact wall")},
    {sim::ChallengeKind::AllPowerUps, markTranslatable("all power-ups")}, // last, since it needs a power-up
});
static_assert(challengeChoices.values.size() == enumNames<sim::ChallengeKind>.size() + 1,
              "each challenge kind needs a row");

std::optional<sim::ChallengeKind> getChallengeKind(const sim::Level& level) {
    return level.mission.challenge.transform([](sim::Challenge challenge) { return challenge.kind; });
}

constexpr NumberSetting challengeSetting{
    {0, challengeChoices.size() - 1},
    [](const sim::Level& level) { return findChoiceIndex(challengeChoices, getChallengeKind(level)); },
    [](sim::Level& level, int value) {
        const ChallengeChoice& choice = challengeChoices[value];
        if (choice.id == getChallengeKind(level)) return; // keeps the amount
        level.mission.challenge = choice.id.transform(
            [&](sim::ChallengeKind kind) { return sim::Challenge{kind, choice.defaultAmount}; });
    },
    [](const sim::Level& /*level*/, int value) { return formatLabel(challengeChoices[value].label); },
    nullptr,
    [](const sim::Level& level) {
        return challengeChoices.size() - (level.mission.powerUps.empty() ? 2 : 1);
    }};

bool hasTimeLimit(const sim::Level& level) {
    return getChallengeKind(level) == sim::ChallengeKind::TimeLimit;
}

constexpr NumberSetting challengeAmountSetting{
    {1, sim::maxMissionSeconds},
    [](const sim::Level& level) { return level.mission.challenge.value_or(sim::Challenge{}).amount; },
    [](sim::Level& level, int value) {
        if (level.mission.challenge) level.mission.challenge->amount = value;
    },
    [](const sim::Level& level, int value) {
        if (value == 0) return FixedString{"-"};
        return hasTimeLimit(level) ? render::formatSeconds(value) : FixedString{"{}", value};
    },
    [](const sim::Level& level) { return hasTimeLimit(level) ? secondsStep : 1; },
    nullptr,
    [](const sim::Level& level) {
        return hasTimeLimit(level) ? NumberFormat::Seconds : NumberFormat::Integer;
    }};

std::string_view getEnemiesDisabledReason(const sim::Level& level) {
    return getModeDefinition(level).hasEnemies ? "" : translate("An arena has no enemies.");
}

std::string_view getMissionDisabledReason(const sim::Level& level) {
    return getModeDefinition(level).hasEnemies ? "" : translate("An arena has no mission.");
}

std::string_view getSurviveDisabledReason(const sim::Level& level) {
    if (level.mission.boss) return translate("A level has one objective: erase the boss first.");
    if (level.mission.ally)
        return level.mission.ally->kind == sim::AllyKind::Convoy
                   ? translate("A level has one objective: erase the convoy first.")
                   : translate("A level has one objective: erase the outpost first.");
    if (!level.mission.targets.empty())
        return translate("A level has one objective: erase the depots first.");
    return getMissionDisabledReason(level);
}

std::string_view getAmountDisabledReason(const sim::Level& level) {
    const bool hasAmount = level.mission.challenge && level.mission.challenge->hasAmount();
    return hasAmount ? "" : translate("Only a time limit and barrel kills have an amount.");
}

constexpr auto settingRows = std::to_array<SettingRow>({
    {SettingPage::Level, markTranslatable("Name"),
     markTranslatable("It is shown in lists, and names a new level's file."),
     TextSetting{.member = &sim::Level::name, .placeholderValue = defaultLevelName, .isRequired = true}},
    {SettingPage::Level, markTranslatable("Author"),
     markTranslatable("It is shown under the name, and new levels start with it."),
     TextSetting{&sim::Level::author}},
    {SettingPage::Level, markTranslatable("Width"), markTranslatable("In cells: a tank is two wide."),
     NumberSetting{mapSizeRange, [](const sim::Level& level) { return level.map.getColumnCount(); },
                   [](sim::Level& level, int value) { resizeLevel(level, value, level.map.getRowCount()); }}},
    {SettingPage::Level, markTranslatable("Height"),
     markTranslatable("Rows come and go at the top, or in an arena's middle."),
     NumberSetting{
         mapSizeRange, [](const sim::Level& level) { return level.map.getRowCount(); },
         [](sim::Level& level, int value) { resizeLevel(level, level.map.getColumnCount(), value); }}},
    {SettingPage::Level, markTranslatable("Theme"),
     markTranslatable("The look of the ground, the brick and the trees."),
     NumberSetting{{0, enumNames<sim::Theme>.size() - 1},
                   [](const sim::Level& level) { return static_cast<int>(level.theme); },
                   [](sim::Level& level, int value) { level.theme = static_cast<sim::Theme>(value); },
                   [](const sim::Level& level, int /*value*/) {
                       return FixedString{"{}", getThemeName(level.theme)};
                   }}},
    {SettingPage::Level, markTranslatable("Game"),
     markTranslatable("A duel has two bases, and a free-for-all has four."),
     NumberSetting{
         {0, modeChoices.size() - 1},
         [](const sim::Level& level) { return findChoiceIndex(modeChoices, level.getMode()); },
         [](sim::Level& level, int value) { convertToMode(level, modeChoices[value].id); },
         [](const sim::Level& /*level*/, int value) { return formatLabel(modeChoices[value].label); }}},
    {SettingPage::Level, markTranslatable("3P and 4P"),
     markTranslatable("They start near the others, unless you mark their starts."),
     NumberSetting{{0, 1},
                   [](const sim::Level& level) {
                       return level.layout.extraSpawnPoints == sim::ExtraSpawnPoints{} ? 0 : 1;
                   },
                   [](sim::Level& level, int value) {
                       if (value == 1)
                           markExtraSpawnPoints(level);
                       else
                           unmarkExtraSpawnPoints(level);
                   },
                   [](const sim::Level& /*level*/, int value) {
                       return value == 1 ? translateFixed("marked")
                                         : translateFixed(IN_CONTEXT("level setting", "automatic"));
                   }}},
    {SettingPage::Level, markTranslatable("Rules"),
     markTranslatable("1990 adds the boat and the gun, and enemies take power-ups."),
     NumberSetting{
         {0, ruleSetChoices.size() - 1},
         [](const sim::Level& level) { return findChoiceIndex(ruleSetChoices, level.ruleSet); },
         [](sim::Level& level, int value) { level.ruleSet = ruleSetChoices[value].id; },
         [](const sim::Level& /*level*/, int value) { return formatLabel(ruleSetChoices[value].label); }}},
    {SettingPage::Level, markTranslatable("Author's time"),
     markTranslatable("Play in the editor and win, alone and unaided, to set it."), SettingLink::AuthorTime,
     getMissionDisabledReason},

    {SettingPage::Mission, markTranslatable("Description"),
     markTranslatable("A line of briefing, shown before the level starts."),
     TextSetting{.member = &sim::Level::description, .maxLength = 72}},
    {SettingPage::Mission, markTranslatable("Survive"),
     markTranslatable("The enemies keep coming, and lasting this long wins."), surviveSetting,
     getSurviveDisabledReason},
    {SettingPage::Mission, markTranslatable("Lives"),
     markTranslatable("Each player starts this level with so many lives."),
     startingValueSetting<&sim::MissionConfig::startingLives, 1, sim::maxStartingLives>,
     getMissionDisabledReason},
    {SettingPage::Mission, markTranslatable("Stars"),
     markTranslatable("Each player starts this level with so many stars."),
     startingValueSetting<&sim::MissionConfig::startingStars, 0, sim::maxStars>, getMissionDisabledReason},
    {SettingPage::Mission, markTranslatable("Challenge"),
     markTranslatable("It earns the third medal. Placed power-ups add a choice."), challengeSetting,
     getMissionDisabledReason},
    {SettingPage::Mission, markTranslatable("Amount"),
     markTranslatable("The challenge's time limit, or its number of kills."), challengeAmountSetting,
     getAmountDisabledReason},

    {SettingPage::Enemies, markTranslatable("Pace"),
     markTranslatable("How quickly enemies arrive and turn on the base: 1 to 35."),
     NumberSetting{{1, sim::maxPace},
                   [](const sim::Level& level) { return level.wave.pace; },
                   [](sim::Level& level, int value) { level.wave.pace = value; }},
     getEnemiesDisabledReason},
    {SettingPage::Enemies, markTranslatable("At once, 1P"),
     markTranslatable("Enemies on the field at once, with one player."), enemyLimitSetting<0>,
     getEnemiesDisabledReason},
    {SettingPage::Enemies, markTranslatable("At once, 2P"),
     markTranslatable("Enemies on the field at once, with two players."), enemyLimitSetting<1>,
     getEnemiesDisabledReason},
    {SettingPage::Enemies, markTranslatable("Schedule..."),
     markTranslatable("The entry and the start time of each run of enemies."), SettingLink::WaveSchedule,
     getEnemiesDisabledReason},
    {SettingPage::Enemies, markTranslatable("Enemies..."),
     markTranslatable("Who comes, in what order, and who carries a power-up."), SettingLink::EnemyList,
     getEnemiesDisabledReason},
});

} // namespace

std::optional<NumberSpec> NumberSetting::findSpec(const sim::Level& level) const {
    if (formatValue != nullptr && getFormat == nullptr) return std::nullopt;
    return NumberSpec{getFormat != nullptr ? getFormat(level) : NumberFormat::Integer, getRange(level),
                      getValue(level)};
}

std::span<const SettingRow> getSettingRows() {
    return settingRows;
}

int stepValue(int value, int step, ValueRange range) {
    const int stride = std::abs(step);
    const int remainder = (value % stride + stride) % stride;
    const int next = step < 0 && remainder != 0 ? value - remainder : value - remainder + step;
    return std::clamp(next, range.min, range.max);
}

} // namespace tankcity::ui::editor
