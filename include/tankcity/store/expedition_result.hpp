#pragma once

#include "tankcity/match/expedition/day_number.hpp"
#include "tankcity/match/game_session.hpp"

namespace tankcity::store {

// Unfinished is for a run that is in play, saved or abandoned.
enum class ExpeditionOutcome : std::uint8_t { Unfinished, Lost, Won };

enum class StageMark : std::uint8_t {
    NotPlayed,
    Flawless, // won without the loss of a tank or a hit on the base
    Damaged,  // won with either
    Lost,
};

// How far one run has come.
struct ExpeditionResult {
    match::SessionId sessionId = 0; // ExpeditionState::runId
    match::PlayerConfig playerConfig = match::PlayerConfig::Solo;
    int tier = 1;
    std::optional<match::DayNumber> dailyDate{};
    ExpeditionOutcome outcome = ExpeditionOutcome::Unfinished;
    FixedVector<StageMark, level::expeditionStageCount> marks{}; // of the finished stages
    sim::Loadout loadout{};                                      // of one player
    int ticks = 0;
    int points = 0;
    bool isAssisted = false;

    bool isWon() const { return outcome == ExpeditionOutcome::Won; }
    int countWonStages() const;

    friend bool operator==(const ExpeditionResult&, const ExpeditionResult&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("run", self.sessionId);
        visit("crew", self.playerConfig);
        visit("tier", self.tier, ValueRange{1, level::maxTier});
        visit("date", self.dailyDate, match::dayNumberRange);
        visit("outcome", self.outcome);
        visit("marks", self.marks);
        visit("loadout", self.loadout);
        visit("ticks", self.ticks);
        visit("points", self.points);
        visit("assisted", self.isAssisted);
    }
};

// Both require an expedition, and take the loadout of player `playerIndex`. The first is for a run that is at
// the start of a stage.
ExpeditionResult createExpeditionResult(const match::GameSession& session, int playerIndex = 0);
ExpeditionResult createExpeditionResult(const match::StageCompletion& completion, int playerIndex = 0);

// Returns the translated name of the build: the family or the two that `loadout` has most of, or else the
// chassis.
std::string describeBuild(const sim::Loadout& loadout);

enum class TryKind : std::uint8_t { Counted, Practice };

// Returns two translated lines for the clipboard. The marks are Unicode squares, which the game's fonts lack.
std::string formatResultLines(const ExpeditionResult& result, TryKind tryKind = TryKind::Counted);

} // namespace tankcity::store

template <>
inline constexpr tankcity::NameArray<3> tankcity::enumNames<tankcity::store::ExpeditionOutcome>{
    "unfinished", "lost", "won"};

template <>
inline constexpr tankcity::NameArray<4> tankcity::enumNames<tankcity::store::StageMark>{
    "notPlayed", "flawless", "damaged", "lost"};
