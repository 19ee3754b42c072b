#include "support/world_fixture.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/match/input_script.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

TEST_CASE("a script holds each line's keys for its ticks, and then none") {
    ScriptInputSource script{"# warm up\r\n2 UF L\r\n0 R\n\n 1\tf  -\n1 - dF"};
    const Inputs first{{Input{Up, Trigger::Held}, Input{Left, Trigger::Released}}};
    const World world{createLevel(""), createInitialPlayerStates(2), 1};
    CHECK(script.getInputs(0, world) == first);
    CHECK(script.getInputs(1, world) == first);
    CHECK(script.getInputs(2, world) == Inputs{{Input{std::nullopt, Trigger::Held}, Input{}}});
    CHECK(script.getInputs(3, world) == Inputs{{Input{}, Input{Down, Trigger::Held}}});
    CHECK(script.getInputs(4, world) == Inputs{});
}

TEST_CASE("an error in a script has its location") {
    const auto [line, column] = GENERATE(table<std::string, int>({{"U", 1},
                                                                  {"-3 U", 1},
                                                                  {"3", 2},
                                                                  {"3U", 2},
                                                                  {"3 UD", 3},
                                                                  {"3 FF", 3},
                                                                  {"3 U X", 5},
                                                                  {"3 U D L R U", 11},
                                                                  {"99999999999 U", 1}}));
    try {
        const ScriptInputSource script{"1 -\n" + line};
        FAIL(line << " was accepted");
    } catch (const ParseError& error) {
        CHECK(error.getLocation() == SourceLocation{2, column});
    }
}

TEST_CASE("a script may have fences, full-width characters, and invalid UTF-8 in a comment") {
    const ScriptInputSource script{"```\n# it\x92s fast\n１　ＵＦ\n```"};
    CHECK(script.toInputLog() == std::vector{Inputs{{Input{Up, Trigger::Held}}}});
    CHECK_THROWS_WITH(ScriptInputSource{"1\xA0U"}, Catch::StartsWith("this is not UTF-8 text"));
}

TEST_CASE("a script has up to four columns, and keys to join and for help", "[G18][H8]") {
    const ScriptInputSource script{"1 - UH\n1 - - J\n2 - - L F"};
    Input helped{Up, Trigger::Released};
    helped.help = Help::On;
    const std::vector<Inputs> inputLog = script.toInputLog();
    CHECK(inputLog.at(0)[1] == helped);
    CHECK(inputLog.at(1)[2].trigger == Trigger::Join);
    CHECK(inputLog.at(3)[3].trigger == Trigger::Held);
    for (const int playerIndex : {0, 1, 2, 3})
        CHECK(script.requiresPlayer(playerIndex) == (playerIndex % 2 == 1));
}
