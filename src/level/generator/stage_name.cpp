#include "tankcity/level/generator/stage_name.hpp"

#include "tankcity/core/translation.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <span>

namespace tankcity::level {
namespace {

// Every word that the generators use. tests/level/level_names_test.cpp fails if one is missing.
constexpr auto stageNameModifiers = std::to_array<std::string_view>({
    // TRANSLATORS: a generated stage name is a random modifier and a random noun: "Thunder Castle". Give each
    // modifier a form that suits every noun, whatever its gender and number: a genitive ("of thunder"), or
    // the first part of a compound.
    IN_CONTEXT("stage modifier", "Alder"),
    IN_CONTEXT("stage modifier", "Amber"),
    IN_CONTEXT("stage modifier", "Ancient"),
    IN_CONTEXT("stage modifier", "Badger"),
    IN_CONTEXT("stage modifier", "Bakers"),
    // TRANSLATORS: bitterly cold
    IN_CONTEXT("stage modifier", "Bitter"),
    IN_CONTEXT("stage modifier", "Black"),
    IN_CONTEXT("stage modifier", "Bramble"),
    IN_CONTEXT("stage modifier", "Brass"),
    IN_CONTEXT("stage modifier", "Buried"),
    IN_CONTEXT("stage modifier", "Candle"),
    IN_CONTEXT("stage modifier", "Chapel"),
    IN_CONTEXT("stage modifier", "Cinder"),
    IN_CONTEXT("stage modifier", "Cobble"),
    IN_CONTEXT("stage modifier", "Coopers"),
    IN_CONTEXT("stage modifier", "Copper"),
    IN_CONTEXT("stage modifier", "Crimson"),
    IN_CONTEXT("stage modifier", "Crystal"),
    IN_CONTEXT("stage modifier", "Curfew"),
    IN_CONTEXT("stage modifier", "Dragon"),
    IN_CONTEXT("stage modifier", "Dukes"),
    IN_CONTEXT("stage modifier", "Dune"),
    IN_CONTEXT("stage modifier", "Dust"),
    IN_CONTEXT("stage modifier", "Dusty"),
    IN_CONTEXT("stage modifier", "Echoing"),
    IN_CONTEXT("stage modifier", "Empty"),
    IN_CONTEXT("stage modifier", "Falcon"),
    IN_CONTEXT("stage modifier", "Ferry"),
    IN_CONTEXT("stage modifier", "Fools"),
    IN_CONTEXT("stage modifier", "Fountain"),
    IN_CONTEXT("stage modifier", "Foxglove"),
    IN_CONTEXT("stage modifier", "Frost"),
    IN_CONTEXT("stage modifier", "Frozen"),
    IN_CONTEXT("stage modifier", "Furnace"),
    IN_CONTEXT("stage modifier", "Gilded"),
    IN_CONTEXT("stage modifier", "Glacier"),
    IN_CONTEXT("stage modifier", "Golden"),
    IN_CONTEXT("stage modifier", "Griffin"),
    IN_CONTEXT("stage modifier", "Grim"),
    IN_CONTEXT("stage modifier", "Guild"),
    IN_CONTEXT("stage modifier", "Haunted"),
    IN_CONTEXT("stage modifier", "Hermits"),
    IN_CONTEXT("stage modifier", "Heron"),
    IN_CONTEXT("stage modifier", "Hidden"),
    IN_CONTEXT("stage modifier", "Holly"),
    IN_CONTEXT("stage modifier", "Hunters"),
    IN_CONTEXT("stage modifier", "Iron"),
    IN_CONTEXT("stage modifier", "Ivy"),
    IN_CONTEXT("stage modifier", "Jade"),
    IN_CONTEXT("stage modifier", "Kings"),
    IN_CONTEXT("stage modifier", "Lantern"),
    IN_CONTEXT("stage modifier", "Laurel"),
    IN_CONTEXT("stage modifier", "Marble"),
    IN_CONTEXT("stage modifier", "Market"),
    IN_CONTEXT("stage modifier", "Millers"),
    IN_CONTEXT("stage modifier", "Misty"),
    IN_CONTEXT("stage modifier", "Mossy"),
    IN_CONTEXT("stage modifier", "Northern"),
    IN_CONTEXT("stage modifier", "Otter"),
    IN_CONTEXT("stage modifier", "Pale"),
    // TRANSLATORS: the fish
    IN_CONTEXT("stage modifier", "Pike"),
    IN_CONTEXT("stage modifier", "Piston"),
    IN_CONTEXT("stage modifier", "Polar"),
    IN_CONTEXT("stage modifier", "Privet"),
    IN_CONTEXT("stage modifier", "Queens"),
    IN_CONTEXT("stage modifier", "Raven"),
    IN_CONTEXT("stage modifier", "Reedy"),
    IN_CONTEXT("stage modifier", "Rivet"),
    IN_CONTEXT("stage modifier", "Royal"),
    IN_CONTEXT("stage modifier", "Rusty"),
    IN_CONTEXT("stage modifier", "Salmon"),
    IN_CONTEXT("stage modifier", "Sand"),
    IN_CONTEXT("stage modifier", "Scorched"),
    IN_CONTEXT("stage modifier", "Secret"),
    IN_CONTEXT("stage modifier", "Shadow"),
    IN_CONTEXT("stage modifier", "Silent"),
    IN_CONTEXT("stage modifier", "Silver"),
    IN_CONTEXT("stage modifier", "Sleeping"),
    IN_CONTEXT("stage modifier", "Smoky"),
    IN_CONTEXT("stage modifier", "Steam"),
    IN_CONTEXT("stage modifier", "Storm"),
    IN_CONTEXT("stage modifier", "Sun"),
    IN_CONTEXT("stage modifier", "Tangled"),
    // TRANSLATORS: of the tanners; likewise Bakers, Kings and the other plurals
    IN_CONTEXT("stage modifier", "Tanners"),
    IN_CONTEXT("stage modifier", "Thorn"),
    IN_CONTEXT("stage modifier", "Thunder"),
    IN_CONTEXT("stage modifier", "Traitors"),
    IN_CONTEXT("stage modifier", "Twisting"),
    IN_CONTEXT("stage modifier", "Velvet"),
    IN_CONTEXT("stage modifier", "Willow"),
    IN_CONTEXT("stage modifier", "Winter"),
    IN_CONTEXT("stage modifier", "Wolf"),
    IN_CONTEXT("stage modifier", "Yew"),
});

constexpr auto stageNameNouns = std::to_array<std::string_view>({
    IN_CONTEXT("stage noun", "Abbey"),
    IN_CONTEXT("stage noun", "Alleys"),
    IN_CONTEXT("stage noun", "Arbour"),
    IN_CONTEXT("stage noun", "Avenue"),
    // TRANSLATORS: of a river
    IN_CONTEXT("stage noun", "Banks"),
    IN_CONTEXT("stage noun", "Barracks"),
    IN_CONTEXT("stage noun", "Bastion"),
    IN_CONTEXT("stage noun", "Bazaar"),
    IN_CONTEXT("stage noun", "Beast"),
    // TRANSLATORS: a conveyor
    IN_CONTEXT("stage noun", "Belt"),
    IN_CONTEXT("stage noun", "Bend"),
    IN_CONTEXT("stage noun", "Bloom"),
    IN_CONTEXT("stage noun", "Boulevard"),
    IN_CONTEXT("stage noun", "Brewery"),
    IN_CONTEXT("stage noun", "Bridges"),
    IN_CONTEXT("stage noun", "Brook"),
    IN_CONTEXT("stage noun", "Canyon"),
    IN_CONTEXT("stage noun", "Carousel"),
    IN_CONTEXT("stage noun", "Castle"),
    IN_CONTEXT("stage noun", "Chambers"),
    // TRANSLATORS: a hunting ground
    IN_CONTEXT("stage noun", "Chase"),
    IN_CONTEXT("stage noun", "Chimera"),
    // TRANSLATORS: a round square
    IN_CONTEXT("stage noun", "Circus"),
    IN_CONTEXT("stage noun", "Citadel"),
    IN_CONTEXT("stage noun", "Clearing"),
    IN_CONTEXT("stage noun", "Cloister"),
    // TRANSLATORS: a cul-de-sac
    IN_CONTEXT("stage noun", "Close"),
    IN_CONTEXT("stage noun", "Colossus"),
    IN_CONTEXT("stage noun", "Compass"),
    IN_CONTEXT("stage noun", "Corner"),
    // TRANSLATORS: a courtyard
    IN_CONTEXT("stage noun", "Court"),
    IN_CONTEXT("stage noun", "Crevasse"),
    // TRANSLATORS: a crossroads
    IN_CONTEXT("stage noun", "Cross"),
    IN_CONTEXT("stage noun", "Crossing"),
    IN_CONTEXT("stage noun", "Crown"),
    IN_CONTEXT("stage noun", "Dell"),
    IN_CONTEXT("stage noun", "Delta"),
    IN_CONTEXT("stage noun", "Demon"),
    IN_CONTEXT("stage noun", "Den"),
    IN_CONTEXT("stage noun", "Depot"),
    IN_CONTEXT("stage noun", "Dunes"),
    IN_CONTEXT("stage noun", "Dungeon"),
    IN_CONTEXT("stage noun", "Engine"),
    IN_CONTEXT("stage noun", "Firebreak"),
    IN_CONTEXT("stage noun", "Floes"),
    IN_CONTEXT("stage noun", "Ford"),
    IN_CONTEXT("stage noun", "Forge"),
    IN_CONTEXT("stage noun", "Foundry"),
    IN_CONTEXT("stage noun", "Furnace"),
    IN_CONTEXT("stage noun", "Gallery"),
    IN_CONTEXT("stage noun", "Garden"),
    IN_CONTEXT("stage noun", "Gate"),
    IN_CONTEXT("stage noun", "Gatehouse"),
    IN_CONTEXT("stage noun", "Gears"),
    IN_CONTEXT("stage noun", "Giant"),
    IN_CONTEXT("stage noun", "Glade"),
    IN_CONTEXT("stage noun", "Glades"),
    IN_CONTEXT("stage noun", "Grove"),
    IN_CONTEXT("stage noun", "Guardian"),
    IN_CONTEXT("stage noun", "Halls"),
    IN_CONTEXT("stage noun", "Hamlet"),
    IN_CONTEXT("stage noun", "Harbour"),
    IN_CONTEXT("stage noun", "Hedges"),
    // TRANSLATORS: a stronghold
    IN_CONTEXT("stage noun", "Hold"),
    // TRANSLATORS: a small valley
    IN_CONTEXT("stage noun", "Hollow"),
    IN_CONTEXT("stage noun", "Hourglass"),
    IN_CONTEXT("stage noun", "Idol"),
    IN_CONTEXT("stage noun", "Island"),
    IN_CONTEXT("stage noun", "Jewel"),
    // TRANSLATORS: a castle's main tower
    IN_CONTEXT("stage noun", "Keep"),
    IN_CONTEXT("stage noun", "Kilns"),
    IN_CONTEXT("stage noun", "Knot"),
    IN_CONTEXT("stage noun", "Labyrinth"),
    IN_CONTEXT("stage noun", "Lagoon"),
    IN_CONTEXT("stage noun", "Lake"),
    IN_CONTEXT("stage noun", "Lanes"),
    // TRANSLATORS: a production line
    IN_CONTEXT("stage noun", "Line"),
    // TRANSLATORS: of a canal
    IN_CONTEXT("stage noun", "Locks"),
    IN_CONTEXT("stage noun", "Lodge"),
    IN_CONTEXT("stage noun", "Manor"),
    IN_CONTEXT("stage noun", "Maze"),
    IN_CONTEXT("stage noun", "Meadows"),
    IN_CONTEXT("stage noun", "Meander"),
    // TRANSLATORS: a lake
    IN_CONTEXT("stage noun", "Mere"),
    IN_CONTEXT("stage noun", "Mill"),
    IN_CONTEXT("stage noun", "Mirror"),
    IN_CONTEXT("stage noun", "Moat"),
    IN_CONTEXT("stage noun", "Narrows"),
    IN_CONTEXT("stage noun", "Oasis"),
    IN_CONTEXT("stage noun", "Orchard"),
    IN_CONTEXT("stage noun", "Palace"),
    // TRANSLATORS: a broad street
    IN_CONTEXT("stage noun", "Parade"),
    IN_CONTEXT("stage noun", "Paths"),
    IN_CONTEXT("stage noun", "Pines"),
    // TRANSLATORS: a factory
    IN_CONTEXT("stage noun", "Plant"),
    IN_CONTEXT("stage noun", "Plantation"),
    IN_CONTEXT("stage noun", "Pond"),
    // TRANSLATORS: of a factory
    IN_CONTEXT("stage noun", "Presses"),
    IN_CONTEXT("stage noun", "Puzzle"),
    IN_CONTEXT("stage noun", "Pyramid"),
    // TRANSLATORS: a town's district
    IN_CONTEXT("stage noun", "Quarter"),
    IN_CONTEXT("stage noun", "Quay"),
    // TRANSLATORS: a mill's channel
    IN_CONTEXT("stage noun", "Race"),
    IN_CONTEXT("stage noun", "Ramparts"),
    // TRANSLATORS: a stretch of river
    IN_CONTEXT("stage noun", "Reach"),
    IN_CONTEXT("stage noun", "Relic"),
    IN_CONTEXT("stage noun", "Riddle"),
    // TRANSLATORS: of trees
    IN_CONTEXT("stage noun", "Ring"),
    IN_CONTEXT("stage noun", "Rink"),
    IN_CONTEXT("stage noun", "Rooms"),
    // TRANSLATORS: a street
    IN_CONTEXT("stage noun", "Row"),
    IN_CONTEXT("stage noun", "Sawmill"),
    IN_CONTEXT("stage noun", "Sidings"),
    IN_CONTEXT("stage noun", "Slopes"),
    IN_CONTEXT("stage noun", "Sluices"),
    IN_CONTEXT("stage noun", "Snowman"),
    // TRANSLATORS: a strait
    IN_CONTEXT("stage noun", "Sound"),
    IN_CONTEXT("stage noun", "Spires"),
    IN_CONTEXT("stage noun", "Square"),
    IN_CONTEXT("stage noun", "Star"),
    IN_CONTEXT("stage noun", "Street"),
    IN_CONTEXT("stage noun", "Stronghold"),
    IN_CONTEXT("stage noun", "Stumps"),
    IN_CONTEXT("stage noun", "Tarn"),
    IN_CONTEXT("stage noun", "Temple"),
    IN_CONTEXT("stage noun", "Thicket"),
    IN_CONTEXT("stage noun", "Titan"),
    IN_CONTEXT("stage noun", "Tomb"),
    IN_CONTEXT("stage noun", "Totem"),
    IN_CONTEXT("stage noun", "Towers"),
    IN_CONTEXT("stage noun", "Trails"),
    IN_CONTEXT("stage noun", "Trenches"),
    IN_CONTEXT("stage noun", "Vault"),
    IN_CONTEXT("stage noun", "Vaults"),
    // TRANSLATORS: garden paths
    IN_CONTEXT("stage noun", "Walks"),
    // TRANSLATORS: a town's district
    IN_CONTEXT("stage noun", "Ward"),
    // TRANSLATORS: a watchtower
    IN_CONTEXT("stage noun", "Watch"),
    IN_CONTEXT("stage noun", "Water"),
    IN_CONTEXT("stage noun", "Weir"),
    IN_CONTEXT("stage noun", "Wharf"),
    IN_CONTEXT("stage noun", "Wood"),
    // TRANSLATORS: a factory
    IN_CONTEXT("stage noun", "Works"),
    IN_CONTEXT("stage noun", "Yard"),
});

std::optional<std::string_view> translateNameWord(std::span<const std::string_view> messages,
                                                  std::string_view word) {
    const auto found = std::ranges::find(
        messages, word, [](std::string_view message) { return message.substr(message.find('\4') + 1); });
    return found != messages.end() ? std::optional{translate(*found)} : std::nullopt;
}

} // namespace

FixedString translateGeneratedName(std::string_view name) {
    if (const std::size_t spaceIndex = name.find(' '); spaceIndex != std::string_view::npos) {
        const auto modifier = translateNameWord(stageNameModifiers, name.substr(0, spaceIndex));
        const auto noun = translateNameWord(stageNameNouns, name.substr(spaceIndex + 1));
        // TRANSLATORS: joins a "stage modifier" {0} and a "stage noun" {1}. Write "{1} {0}" if your modifiers
        // are genitives, and "{0}{1}" or "{0}-{1}" for compounds.
        if (modifier && noun)
            return translateFixed(IN_CONTEXT("generated stage name", "{0} {1}"), *modifier, *noun);
    }
    return FixedString{"{}", name};
}

} // namespace tankcity::level
