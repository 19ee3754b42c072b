#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

TEST_CASE("settings read back, and an invalid value resets only itself") {
    Settings settings{.language = Language::Ukrainian,
                      .window = WindowSize{800, 1000},
                      .scaling = ScalingMode::Integer,
                      .musicVolume = 30,
                      .speed = 70};
    settings.players[1].keys[input::PlayerAction::Fire] = "left shift";
    settings.buttons[input::PlayerAction::Fire] = input::GamepadButton::RightTrigger;
    settings.online = {
        .name = "Zoë", .playerCount = 2, .isInternet = true, .relay = "a.org", .publicAddress = "b.org:1"};
    const std::string text = writeSettings(settings);
    CHECK(readSettings(text).value == settings);
    CHECK(readSettings("\xEF\xBB\xBF// mine\n" +
                       replaceAll(replaceAll(text, "\n", "\r\n"), "left shift", "Left Shift"))
              .value == settings);

    for (const char* invalidValue : {"7", "\"fast\"", "null", "[]", "-70"}) {
        const io::PartialParseResult<Settings> read =
            readSettings(replaceAll(text, "\"speed\": 70", std::string{"\"speed\": "} + invalidValue));
        settings.speed = 100;
        CHECK(read.value == settings);
        const std::string description = replaceAll(invalidValue, "[]", "an array of 0 entries");
        CHECK(read.errors ==
              std::vector{"/speed is " + description + ", expected an integer from 50 to 100"});
    }
}

TEST_CASE("gamepad buttons that conflict or are reserved are reset to their defaults") {
    Settings settings;
    settings.buttons[input::PlayerAction::Fire] =
        GENERATE(input::GamepadButton::Start, input::GamepadButton::B);
    const io::PartialParseResult<Settings> read = readSettings(writeSettings(settings));
    CHECK(read.value == Settings{});
    CHECK(read.errors.size() == 1);
}

TEST_CASE("a change to one part of a setting leaves its other parts as they are stored") {
    Settings stored;
    stored.players[1].turbo = true;
    Settings before;
    before.gameOptions.difficulty = sim::Difficulty::Easy; // for this launch alone
    Settings after = before;
    after.gameOptions.ruleSet = sim::RuleSet::Tank1990;
    after.players[0].device = input::InputDevice::Pad1;
    after.window = WindowSize{800, 648};

    const Settings merged = mergeSettings(stored, before, after);
    CHECK(merged.gameOptions == sim::GameOptions{sim::RuleSet::Tank1990, sim::Difficulty::Normal});
    CHECK((merged.players[0].device == input::InputDevice::Pad1 && merged.players[1].turbo));
    CHECK(merged.window == after.window);
}
