#include "tankcity/editor/playtest_labels.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/render/keyed_table.hpp"
#include "tankcity/ui/display_text.hpp"

namespace tankcity::ui::editor {
namespace {

struct PlaytestOutcomeLabels {
    match::PlaytestOutcome id{};
    std::string_view name;
    std::string_view competitiveName;
};

constexpr auto playtestOutcomeLabels = render::makeKeyedTable<PlaytestOutcomeLabels>({
    {match::PlaytestOutcome::Won, IN_CONTEXT("outcome of a test run", "won"), markTranslatable("1P won")},
    {match::PlaytestOutcome::BaseDestroyed, markTranslatable("base shot"),
     markTranslatable("1P's base was shot")},
    {match::PlaytestOutcome::OutOfLives, markTranslatable("out of lives"), {}},
    {match::PlaytestOutcome::TimedOut, markTranslatable("no progress"), {}},
    {match::PlaytestOutcome::LostOnTime, {}, markTranslatable("2P won on time")},
    {match::PlaytestOutcome::AllyDestroyed, markTranslatable("ally lost"), {}},
});

} // namespace

std::string_view getOutcomeName(match::PlaytestOutcome outcome, const sim::Level& level) {
    if (outcome == match::PlaytestOutcome::AllyDestroyed && !level.mission.ally) return {};
    const PlaytestOutcomeLabels& labels = playtestOutcomeLabels[outcome];
    return translate(getModeDefinition(level).isCompetitive() ? labels.competitiveName : labels.name);
}

std::string_view getSkillName(bot::SkillLevel skill) {
    const auto& skills = bot::partnerSkills.values;
    return getPartnerSkillName(
        static_cast<bot::PartnerSkill>(std::ranges::find(skills, skill) - skills.begin()));
}

RatingStatus getRatingStatus(const match::PlaytestReport& report) {
    return report.tally.isRatingFinal() ? RatingStatus::Final : RatingStatus::Provisional;
}

std::string formatPlaytestTitle(const match::PlaytestReport& report) {
    if (const std::optional<match::DifficultyRating> rating = report.computeRating())
        return translate("This level's rating: {}", getGradeName(rating->grade));
    return translatePlural("Player 1 won {1} of {0} run", "Player 1 won {1} of {0} runs", report.runs.size(),
                           report.countOutcome(match::PlaytestOutcome::Won));
}

} // namespace tankcity::ui::editor
