#pragma once

#include "tankcity/store/arena_scanner.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/app_request.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/seed_field.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui {

struct SetupOffer {
    match::GameSession session;
    std::optional<BrowserLocation> origin{};
    Seed dailySeed = 0;
    bool isStory = false; // the city map has selected the stage

    // For versus: the arenas of all modes that have been found, and the search for more.
    std::vector<store::LevelFile> arenas{};
    std::optional<store::ArenaScanner> arenaScanner{};
};

enum class SetupRow : std::uint8_t {
    Match,
    Run,
    Humans,
    Partners,
    PartnerSkill,
    Teams,
    Help,
    Stage,
    Difficulty,
    Rules
};

using SetupRows = FixedVector<SetupRow, 8>;

// The choices before a game, as rows of values, and the session that they give (G6).
class MatchSetup {
public:
    MatchSetup(SetupOffer offer, SessionFactory& sessions, store::SettingsStore& settings);

    const match::GameSession& getSession() const { return offer_.session; }
    const match::MatchInfo& getInfo() const { return getSession().getMatchInfo(); }
    const std::optional<BrowserLocation>& getOrigin() const { return offer_.origin; }
    const match::Roster& getRoster() const { return sessions_.getRoster(); }
    bot::PartnerSkill getPartnerSkill() const { return settings_.getSettings().partnerSkill; }
    render::ModeIcon getEmblem() const;

    bool isEndless() const { return getInfo().mode == sim::GameMode::Endless; }
    bool isSeedEditable() const { return isEndless() && !isDaily_; }
    bool isScanning() const { return offer_.arenaScanner && !offer_.arenaScanner->isFinished(); }
    auto& getSeedField(this auto& self) { return self.seedField_; }

    // Adds the next batch of arenas, and applies the seed field. Returns whether the seed has changed.
    bool update();

    // The rows that apply to the current choices.
    SetupRows listRows() const;

    // `delta` is -1 or 1.
    bool canChange(SetupRow row, int delta) const;
    void change(SetupRow row, int delta);

    void setHumanCount(int count);
    void selectStage(int stageNumber);

private:
    // The kinds of match that SetupRow::Match offers, in order.
    enum class MatchKind : std::uint8_t { Duel, TwoAgainstTwo, FreeForAll };

    MatchKind getMatchKind() const;
    std::optional<MatchKind> findAdjacentMatchKind(int delta) const;
    void selectMatchKind(MatchKind kind);
    void loadArenas(sim::GameMode mode);
    void changeStage(int delta);
    void changeRoster(SetupRow row, int delta);
    sim::Difficulty getAdjacentDifficulty(int delta) const;
    void restartSession(match::ArenaOrder arenaOrder);

    SetupOffer offer_;
    SessionFactory& sessions_;
    store::SettingsStore& settings_;
    SeedField seedField_;
    bool isDaily_ = false;
};

} // namespace tankcity::ui
