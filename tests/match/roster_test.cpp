#include "support/catch.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/match/stage_orders.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

namespace {

// Returns each slot as its team's number and 'H' for a human, 'B' for a bot, or '+' for a human with help.
std::string formatSlots(const PlayerSlots& players) {
    std::string text;
    for (const PlayerSlot& slot : players) {
        const char humanSymbol = slot.help == Help::On ? '+' : 'H';
        text += (text.empty() ? "" : " ") + std::to_string(toIndex(slot.team) + 1);
        text += slot.isBot() ? 'B' : humanSymbol;
    }
    return text;
}

} // namespace

TEST_CASE("a roster becomes the slots of a mode", "[U1][H8]") {
    using enum GameMode;
    const auto [mode, roster, expected] = GENERATE(table<GameMode, Roster, std::string>({
        {Campaign, Roster{}, "1H"},
        {Campaign, Roster{.humanCount = 2, .partnerCount = 1, .teamSize = 2}, "1H 1H 1B"},
        {Endless, Roster{.humanCount = 3, .partnerCount = 3}, "1H 1H 1H 1B"},
        {Campaign, Roster{.humanCount = 3, .helpedHumanIndex = 2}, "1H 1H 1+"},
        {Campaign, Roster{.partnerCount = 1, .helpedHumanIndex = 1}, "1H 1B"},
        {Duel, Roster{.partnerCount = 2}, "1H 2B"},
        {Duel, Roster{.humanCount = 2, .teamSplit = TeamSplit::Together}, "1H 2H"},
        {Duel, Roster{.teamSize = 2}, "1H 2B 1B 2B"},
        {Duel, Roster{.humanCount = 2, .teamSize = 2}, "1H 2H 1B 2B"},
        {Duel,
         Roster{.humanCount = 2, .teamSize = 2, .teamSplit = TeamSplit::Together, .helpedHumanIndex = 1},
         "1H 2B 1+ 2B"},
        {Duel, Roster{.humanCount = 3}, "1H 2H 1H 2B"},
        {FreeForAll, Roster{}, "1H 2B 3B 4B"},
        {FreeForAll, Roster{.humanCount = 2, .teamSplit = TeamSplit::Together}, "1H 2H 3B 4B"},
        {FreeForAll, Roster{.humanCount = 4}, "1H 2H 3H 4H"},
    }));
    CHECK(formatSlots(createPlayerSlots(mode, roster)) == expected);
}

TEST_CASE("a joining human takes the first bot's slot, or else a new one, until there are four", "[G18]") {
    const GameMode mode = GENERATE(GameMode::Campaign, GameMode::Duel);
    PlayerSlots players = createPlayerSlots(mode, humanWithBot);
    for (const int expectedIndex : {1, 2, 3}) CHECK(addHuman(players, mode) == expectedIndex);
    CHECK_FALSE(addHuman(players, mode));
    CHECK(formatSlots(players) == (mode == GameMode::Duel ? "1H 2H 1H 2H" : "1H 1H 1H 1H"));
}

TEST_CASE("the order key cycles the orders of the bots in the leader's team only", "[orders]") {
    using enum bot::Order;
    PlayerSlots partners = createPlayerSlots(GameMode::Campaign, Roster{.humanCount = 2, .partnerCount = 2});
    CHECK(findOrder(partners, GameMode::Campaign, 2) == Guard);
    CHECK_FALSE(findOrder(partners, GameMode::Campaign, 0));
    for (const bot::Order expected : {Follow, Attack, Guard}) {
        CHECK(cycleOrder(partners, GameMode::Campaign, 1) == expected);
        for (const int index : {2, 3})
            CHECK((partners[index].order == expected && partners[index].leaderIndex == 1));
    }

    PlayerSlots teams = createPlayerSlots(GameMode::Duel, Roster{.humanCount = 2, .teamSize = 2});
    CHECK(cycleOrder(teams, GameMode::Duel, 1) == Guard);
    CHECK(findOrder(teams, GameMode::Duel, 2) == Attack);
    PlayerSlots rivals = createPlayerSlots(GameMode::FreeForAll, oneHuman);
    CHECK_FALSE(cycleOrder(rivals, GameMode::FreeForAll, 0));
}

TEST_CASE("in an expedition's raid each partner but the first attacks until it gets an order", "[orders]") {
    using enum bot::Order;
    const GameMode mode = GENERATE(GameMode::Expedition, GameMode::Campaign);
    const sim::Objective objective = GENERATE(sim::Objective::Raid, sim::Objective::Survive);
    const int humanCount = GENERATE(1, 2, 3);
    const bool isExpeditionRaid = mode == GameMode::Expedition && objective == sim::Objective::Raid;
    PlayerSlots players =
        createPlayerSlots(mode, Roster{.humanCount = humanCount, .partnerCount = 4 - humanCount});
    const auto findStageOrder = [&](int index) {
        return findOrder(applyStageOrders(players, mode, objective), mode, index);
    };
    CHECK_FALSE(findStageOrder(0));
    for (int index = humanCount; index < players.size(); ++index)
        CHECK(findStageOrder(index) == (isExpeditionRaid && index > humanCount ? Attack : Guard));
    cycleOrder(players, mode, 0);
    for (int index = humanCount; index < players.size(); ++index) CHECK(findStageOrder(index) == Follow);
}
