#include "tankcity/app/achievement_recording.hpp"

#include "tankcity/io/timestamp.hpp"
#include "tankcity/store/daily_seed.hpp"
#include "tankcity/store/level_origin.hpp"
#include "tankcity/ui/author_result.hpp"

namespace tankcity::app {
namespace {

// A run can pass midnight, and an online host can be in another time zone.
bool isRecentDailySeed(std::optional<Seed> seed) {
    const match::DayNumber today = store::getLocalDate(io::getUnixTime());
    return std::ranges::any_of(std::array{-1, 0, 1}, [&](int dayCount) {
        return seed == static_cast<Seed>(match::addDays(today, dayCount));
    });
}

} // namespace

void recordAchievements(store::UserStores& stores, const ui::StageReport& report,
                        const match::Participation& participation) {
    stores.achievements.recordStage({.completion = report.completion,
                                     .setup = report.setup,
                                     .summary = report.summary,
                                     .participation = participation,
                                     .origin = findLevelOrigin(report.setup, stores.paths),
                                     .isTodaysRun = isRecentDailySeed(report.setup.matchInfo.endlessSeed),
                                     .hasBeatenAuthor = hasBeatenAuthor(report)});
}

} // namespace tankcity::app
