#include "support/catch.hpp"
#include "tankcity/match/match_config.hpp"

using namespace tankcity;
using namespace tankcity::match;

TEST_CASE("each player config is the category of one player count, with or without a bot") {
    using enum PlayerConfig;
    const auto [humanCount, partnerCount, expected] =
        GENERATE(table<int, int, PlayerConfig>({{1, 0, Solo},
                                                {2, 0, Pair},
                                                {1, 1, WithBot},
                                                {3, 0, Trio},
                                                {1, 2, TrioWithBot},
                                                {2, 1, TrioWithBot},
                                                {4, 0, Quartet},
                                                {3, 1, QuartetWithBot}}));
    CHECK(toPlayerConfig(createPlayerSlots(sim::GameMode::Campaign, Roster{humanCount, partnerCount})) ==
          expected);
    CHECK(createPlayerSlots(sim::GameMode::Endless, Roster{.partnerCount = 1})[1] ==
          PlayerSlot{ControllerType::Bot, sim::TeamId::First});
}

TEST_CASE("a single player in a duel gets a bot on the opposing team") {
    const PlayerSlots players = createPlayerSlots(sim::GameMode::Duel, Roster{});
    REQUIRE(players.size() == 2);
    CHECK(players[1] == PlayerSlot{ControllerType::Bot, sim::TeamId::Second});
    CHECK((hasHuman(players, sim::TeamId::First) && !hasHuman(players, sim::TeamId::Second)));
}

TEST_CASE("Hard becomes Normal only in an arena without bots", "[U10]") {
    const auto resolveHard = [](sim::GameMode mode, int humanCount) {
        return createMatchConfig(mode, {.humanCount = humanCount}, {.difficulty = sim::Difficulty::Hard}, 1)
            .options.difficulty;
    };
    CHECK(resolveHard(sim::GameMode::Duel, 2) == sim::Difficulty::Normal);
    CHECK(resolveHard(sim::GameMode::Duel, 1) == sim::Difficulty::Hard);
    CHECK(resolveHard(sim::GameMode::FreeForAll, 4) == sim::Difficulty::Normal);
    CHECK(resolveHard(sim::GameMode::FreeForAll, 3) == sim::Difficulty::Hard);
    CHECK(resolveHard(sim::GameMode::Campaign, 2) == sim::Difficulty::Hard);
}
