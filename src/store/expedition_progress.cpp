#include "tankcity/store/expedition_progress.hpp"

#include <utility>

namespace tankcity::store {
namespace {

constexpr int maxUnlockingWinCount = sim::chassisCount - 1;

// Returns the first try that is not before `date`.
auto findDailyIterator(auto& dailies, match::DayNumber date) {
    return std::ranges::lower_bound(
        dailies, date, {}, [](const ExpeditionResult& daily) { return daily.dailyDate.value_or(0); });
}

auto findBestIterator(auto& bests, int tier, match::PlayerConfig playerConfig) {
    return std::ranges::find_if(bests, [&](const ExpeditionResult& best) {
        return best.tier == tier && best.playerConfig == playerConfig;
    });
}

void addWinId(std::vector<match::SessionId>& winIds, match::SessionId id) {
    if (std::ssize(winIds) < maxUnlockingWinCount && !std::ranges::contains(winIds, id)) winIds.push_back(id);
}

void updateBest(std::vector<ExpeditionResult>& bests, const ExpeditionResult& result) {
    if (result.outcome == ExpeditionOutcome::Unfinished || result.isAssisted || result.dailyDate) return;
    const auto getRank = [](const ExpeditionResult& run) {
        return std::pair{run.countWonStages(), run.isWon() ? -run.ticks : run.points};
    };
    const auto best = findBestIterator(bests, result.tier, result.playerConfig);
    if (best == bests.end())
        bests.push_back(result);
    else if (getRank(result) > getRank(*best))
        *best = result;
}

// A try that has ended is final, even if a copy of its saved game is played on.
void updateDaily(std::vector<ExpeditionResult>& dailies, const ExpeditionResult& result) {
    const auto daily = findDailyIterator(dailies, result.dailyDate.value_or(0));
    if (daily != dailies.end() && daily->dailyDate == result.dailyDate &&
        daily->sessionId == result.sessionId && daily->outcome == ExpeditionOutcome::Unfinished &&
        daily->marks.size() < result.marks.size())
        *daily = result;
}

// Whether `daily` was recorded by another copy of `session`'s saved game, which has ended the run or won
// `session`'s stage. Online members and the rooms that continue a run each keep a copy.
bool isSuperseded(const match::GameSession& session, const ExpeditionResult& daily) {
    if (daily.outcome == ExpeditionOutcome::Unfinished) return session.getStageNumber() <= daily.marks.size();
    return session.getStageNumber() != daily.marks.size() || session.getStats().ticks != daily.ticks;
}

} // namespace

int ExpeditionProgress::getUnlockedTierCount() const {
    return std::min(highestWonTier + 1, level::maxTier);
}

int ExpeditionProgress::getUnlockedChassisCount() const {
    return std::min(static_cast<int>(winIds.size()), maxUnlockingWinCount) + 1;
}

bool ExpeditionProgress::isUnlocked(sim::Chassis chassis) const {
    return std::to_underlying(chassis) < getUnlockedChassisCount();
}

const ExpeditionResult* ExpeditionProgress::findBest(int tier, match::PlayerConfig playerConfig) const {
    const auto best = findBestIterator(bests, tier, playerConfig);
    return best != bests.end() ? &*best : nullptr;
}

const ExpeditionResult* ExpeditionProgress::findDaily(match::DayNumber date) const {
    const auto daily = findDailyIterator(dailies, date);
    return daily != dailies.end() && daily->dailyDate == date ? &*daily : nullptr;
}

TryKind ExpeditionProgress::getTryKind(const match::GameSession& session) const {
    const std::optional<match::ExpeditionState>& expedition = session.getMatchInfo().expedition;
    if (!expedition) return TryKind::Counted;
    const std::optional<match::DayNumber> date = expedition->config.dailyDate;
    if (!date) return TryKind::Counted;
    const ExpeditionResult* daily = findDaily(*date);
    const bool isCounted = daily != nullptr
                               ? daily->sessionId == expedition->runId && !isSuperseded(session, *daily)
                               : session.getStageNumber() == 1;
    return isCounted ? TryKind::Counted : TryKind::Practice;
}

int ExpeditionProgress::getStreak(match::DayNumber today) const {
    const match::DayNumber lastDate = findDaily(today) != nullptr ? today : match::addDays(today, -1);
    int streak = 0;
    while (findDaily(match::addDays(lastDate, -streak)) != nullptr) ++streak;
    return streak;
}

int ExpeditionProgress::getLongestStreak() const {
    int longestStreak = 0;
    int streak = 0;
    match::DayNumber expectedDate = 0;
    for (const ExpeditionResult& daily : dailies) {
        streak = daily.dailyDate == expectedDate ? streak + 1 : 1;
        longestStreak = std::max(longestStreak, streak);
        expectedDate = match::addDays(daily.dailyDate.value_or(match::dayNumberRange.min), 1);
    }
    return longestStreak;
}

void ExpeditionProgress::claimDaily(const ExpeditionResult& result) {
    if (result.dailyDate && findDaily(*result.dailyDate) == nullptr)
        dailies.insert(findDailyIterator(dailies, *result.dailyDate), result);
}

void ExpeditionProgress::recordResult(const ExpeditionResult& result) {
    updateDaily(dailies, result);
    updateBest(bests, result);
    if (!result.isWon()) return;
    highestWonTier = std::max(highestWonTier, result.tier);
    addWinId(winIds, result.sessionId);
}

void ExpeditionProgress::merge(const ExpeditionProgress& other) {
    highestWonTier = std::max(highestWonTier, other.highestWonTier);
    for (const match::SessionId id : other.winIds) addWinId(winIds, id);
    for (const ExpeditionResult& best : other.bests) updateBest(bests, best);
    for (const ExpeditionResult& daily : other.dailies) {
        claimDaily(daily);
        updateDaily(dailies, daily);
    }
}

} // namespace tankcity::store
