#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/render/keyed_table.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/sim/game_mode.hpp"

// How modes, difficulties and rule sets are presented. All strings are untranslated.
namespace tankcity::ui {

// The name and the description that go with an emblem.
struct EmblemInfo {
    render::ModeIcon id{};
    std::string_view name;
    std::string_view description;
};

inline constexpr auto emblemInfos = render::makeKeyedTable<EmblemInfo>({
    {render::ModeIcon::Campaign, markTranslatable("CLASSIC"),
     markTranslatable("Destroy every enemy before one of them shoots your base.")},
    {render::ModeIcon::Duel, markTranslatable("DUEL"),
     markTranslatable("Destroy your rival's base. First to three rounds wins.")},
    {render::ModeIcon::Endless, markTranslatable("ENDLESS"),
     markTranslatable("New stages that get harder until you fall.")},
    {render::ModeIcon::Today, markTranslatable("TODAY'S RUN"),
     markTranslatable("The same endless run for everyone, all day.")},
    {render::ModeIcon::Easy, markTranslatable("EASY"),
     markTranslatable("More lives, calm enemies, and you cannot hurt your base.")},
    {render::ModeIcon::Normal, markTranslatable("NORMAL"),
     markTranslatable("Three lives, and your own shots can destroy your base.")},
    {render::ModeIcon::Hard, markTranslatable("HARD"),
     markTranslatable("Enemies aim, find their way, and come round your flanks.")},
    {render::ModeIcon::Classic, IN_CONTEXT("rules", "CLASSIC"),
     markTranslatable("Six power-ups, and they are all yours.")},
    {render::ModeIcon::Tank1990, markTranslatable("1990"),
     markTranslatable("A boat and a big gun, but enemies take power-ups too.")},
    {render::ModeIcon::TwoAgainstTwo, markTranslatable("2 AGAINST 2"),
     markTranslatable("Two teams, with a base each. First to three rounds wins.")},
    {render::ModeIcon::FreeForAll, markTranslatable("FREE-FOR-ALL"),
     markTranslatable("Four bases. The last one standing wins the round.")},
    {render::ModeIcon::Story, markTranslatable("STORY"),
     markTranslatable("Relight the city's seven beacons.")},
    {render::ModeIcon::Expedition, markTranslatable("EXPEDITION"),
     markTranslatable("Build your own tank on a run of 15 stages.")},
    {render::ModeIcon::DailyExpedition, markTranslatable("DAILY EXPEDITION"),
     markTranslatable("The same expedition for everyone, with a twist.")},
});

struct GameModeInfo {
    sim::GameMode id{};
    render::ModeIcon emblem{};
    std::string_view stageRowName;   // in the setup scene
    std::string_view playAgainLabel; // in the game over scene
    std::string_view newRecordText;  // in the stage results
};

inline constexpr auto gameModeInfos = render::makeKeyedTable<GameModeInfo>({
    {sim::GameMode::Campaign, render::ModeIcon::Campaign, markTranslatable("Stage"),
     markTranslatable("PLAY THIS STAGE AGAIN"), markTranslatable("A new best for this stage!")},
    {sim::GameMode::Duel, render::ModeIcon::Duel, markTranslatable("Arena"), markTranslatable("REMATCH"), {}},
    {sim::GameMode::Endless, render::ModeIcon::Endless, markTranslatable("Seed"),
     markTranslatable("PLAY THIS SEED AGAIN"), markTranslatable("A new best for this seed!")},
    {sim::GameMode::FreeForAll,
     render::ModeIcon::FreeForAll,
     markTranslatable("Arena"),
     markTranslatable("REMATCH"),
     {}},
    {sim::GameMode::Expedition,
     render::ModeIcon::Expedition,
     markTranslatable("Seed"),
     markTranslatable("NEW RUN"),
     {}},
});
static_assert(gameModeInfos.size() == sim::gameModeDefinitions.size(), "each game mode needs a row");

constexpr render::ModeIcon getMatchEmblem(sim::GameMode mode, int playerCount) {
    return mode == sim::GameMode::Duel && playerCount > 2 ? render::ModeIcon::TwoAgainstTwo
                                                          : gameModeInfos[mode].emblem;
}

} // namespace tankcity::ui
