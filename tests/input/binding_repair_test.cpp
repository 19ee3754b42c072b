#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/platform/keyboard.hpp"
#include "tankcity/store/settings.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::input;
using namespace tankcity::test;

namespace {

std::vector<std::string> repairKeys(store::Settings& settings) {
    return repairBindings(settings.players, store::Settings{}.players, platform::getKeyLabels());
}

// Player 1's up key is I in that file.
std::string readVersion1Settings() {
    return io::readFile(std::filesystem::path{TANKCITY_CHECKOUT} / "tests/stored/1/settings.json", 1 << 20);
}

} // namespace

TEST_CASE("the default bindings need no repair") {
    store::Settings settings;
    CHECK(repairKeys(settings).empty());
    CHECK(settings == store::Settings{});
}

TEST_CASE("settings of version 1 keep the keys that are defaults of player 3 and of the order key") {
    const auto read = store::readSettings(
        replaceAll(replaceAll(readVersion1Settings(), R"("space")", R"("q")"), R"("return")", R"("h")"));
    CHECK(read.errors.empty());
    store::Settings settings = read.value;
    CHECK(repairKeys(settings).empty());

    PlayerSettingsList expected = store::Settings{}.players;
    std::swap(expected[0].keys[PlayerAction::Up] = "", expected[2].keys[PlayerAction::Up]);
    std::swap(expected[0].keys[PlayerAction::Fire] = "", expected[0].keys[PlayerAction::Order]);
    std::swap(expected[1].keys[PlayerAction::Fire] = "", expected[2].keys[PlayerAction::Fire]);
    CHECK(settings.players == expected);
    CHECK(store::readSettings(store::writeSettings(settings)).value == settings);
}

TEST_CASE("settings of version 1 that fire with gamepad Y keep it, and get a free order button") {
    const auto read =
        store::readSettings(replaceAll(readVersion1Settings(), R"("fire": "a")", R"("fire": "y")"));
    CHECK(read.errors.empty());
    CHECK(read.value.buttons[PlayerAction::Fire] == GamepadButton::Y);
    const GamepadButton orderButton = read.value.buttons[PlayerAction::Order];
    CHECK(std::ranges::count(read.value.buttons.inputs, orderButton) == 1);
    CHECK_FALSE(isReserved(orderButton));
}

TEST_CASE("an invalid key is reset if its action is required, and otherwise unbound") {
    const std::string key = GENERATE("escape", "no such key", "w");
    store::Settings settings;
    settings.players[1].keys[PlayerAction::Left] = settings.players[3].keys[PlayerAction::Left] = key;
    CHECK(repairKeys(settings) == std::vector{key, key});
    CHECK(settings.players[1].keys[PlayerAction::Left] == "left");
    CHECK(settings.players[3].keys[PlayerAction::Left].empty());
}

TEST_CASE("repaired bindings are unique and usable, and every required action has one", "[property]") {
    std::vector<std::string> candidates{"escape", "no such key", "z"};
    for (const PlayerSettings& player : store::Settings{}.players)
        candidates.append_range(player.keys.inputs);
    const KeyLabels labels = platform::getKeyLabels();
    Random random{1};
    for (int iteration = 0; iteration < 100; ++iteration) {
        PlayerSettingsList players;
        for (PlayerSettings& player : players.values)
            for (std::string& key : player.keys.inputs.values)
                key =
                    candidates[static_cast<std::size_t>(random.nextInt(static_cast<int>(candidates.size())))];
        repairBindings(players, store::Settings{}.players, labels);
        std::set<std::string> usedKeys;
        for (int layoutIndex = 0; layoutIndex < keyboardLayoutCount; ++layoutIndex) {
            for (const PlayerAction action : allPlayerActions) {
                const std::string& key = players[layoutIndex].keys[action];
                if (key.empty() && isOptionalBinding(layoutIndex, action)) continue;
                CAPTURE(iteration, key);
                REQUIRE((labels.contains(key) && !isReservedKey(key) && usedKeys.insert(key).second));
            }
        }
    }
}
