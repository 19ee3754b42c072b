#include "tankcity/level/generator/stage_generator.hpp"

#include "endless_wave.hpp"
#include "tankcity/level/generator/map_generators.hpp"
#include "tankcity/level/generator/prefabs.hpp"
#include "tankcity/sim/pathfinding.hpp"

namespace tankcity::level {
namespace {

using namespace generator;
using sim::Theme;

// A name is an adjective, a space and a noun, in at most 20 characters.
using Words = std::array<std::string_view, 10>;

struct Style {
    void (*generate)(MapBuilder&, GeneratorRandom&);
    Theme theme;
    Words adjectives;
    Words nouns;
};

constexpr std::array styles = std::to_array<Style>({
    {generateTown,
     Theme::Town,
     {"Market", "Lantern", "Tanners", "Chapel", "Cobble", "Candle", "Guild", "Bakers", "Fountain", "Curfew"},
     {"Square", "Street", "Quarter", "Row", "Cross", "Lanes", "Ward", "Parade", "Close", "Corner"}},
    {generateRiver,
     Theme::River,
     {"Heron", "Otter", "Willow", "Misty", "Millers", "Reedy", "Salmon", "Pike", "Alder", "Ferry"},
     {"Ford", "Bridges", "Crossing", "Reach", "Bend", "Banks", "Narrows", "Water", "Weir", "Meadows"}},
    {generateCastle,
     Theme::Fortress,
     {"Raven", "Dragon", "Black", "Storm", "Griffin", "Grim", "Kings", "Thunder", "Falcon", "Traitors"},
     {"Keep", "Towers", "Gate", "Castle", "Bastion", "Hold", "Ramparts", "Spires", "Moat", "Watch"}},
    {generateWoods,
     Theme::Forest,
     {"Badger", "Tangled", "Hunters", "Mossy", "Wolf", "Shadow", "Hermits", "Bramble", "Foxglove", "Silent"},
     {"Wood", "Glade", "Hollow", "Thicket", "Grove", "Chase", "Dell", "Trails", "Pines", "Clearing"}},
    {generateWorks,
     Theme::Foundry,
     {"Copper", "Rusty", "Iron", "Cinder", "Steam", "Rivet", "Brass", "Smoky", "Piston", "Furnace"},
     {"Works", "Mill", "Forge", "Yard", "Line", "Plant", "Depot", "Engine", "Belt", "Foundry"}},
    {generateFrozenLake,
     Theme::Winter,
     {"Frozen", "Crystal", "Polar", "Silver", "Bitter", "Glacier", "Winter", "Frost", "Northern", "Pale"},
     {"Star", "Lake", "Tarn", "Mirror", "Crown", "Bloom", "Compass", "Jewel", "Rink", "Mere"}},
    {generateHalls,
     Theme::Fortress,
     {"Marble", "Echoing", "Royal", "Hidden", "Crimson", "Dukes", "Empty", "Haunted", "Gilded", "Velvet"},
     {"Halls", "Palace", "Vaults", "Court", "Chambers", "Manor", "Abbey", "Gallery", "Cloister", "Rooms"}},
    {generateMaze,
     Theme::Forest,
     {"Yew", "Privet", "Queens", "Twisting", "Thorn", "Holly", "Secret", "Ivy", "Laurel", "Fools"},
     {"Maze", "Garden", "Hedges", "Walks", "Labyrinth", "Knot", "Puzzle", "Arbour", "Paths", "Riddle"}},
    {generateBeast,
     Theme::Desert,
     {"Sand", "Buried", "Golden", "Dune", "Ancient", "Sun", "Amber", "Sleeping", "Dust", "Jade"},
     {"Idol", "Beast", "Colossus", "Totem", "Guardian", "Giant", "Demon", "Titan", "Chimera", "Relic"}},
});
constexpr int styleCount = static_cast<int>(styles.size());

// A game cycles through all the styles, in an order that `gameSeed` shuffles.
const Style& selectStyle(Seed gameSeed, int stageNumber) {
    GeneratorRandom random{gameSeed};
    EnumArray<int, const Style*, styleCount> order{};
    for (int index = 0; index < styleCount; ++index) {
        order[index] = &styles[static_cast<std::size_t>(index)];
        std::swap(order[index], order[random.nextInt(index + 1)]);
    }
    return *order[(stageNumber - 1) % styleCount];
}

// Whether each half of the map has its own path from its enemy spawn point to its player spawn point.
// The top lane connects the halves, so then every spawn point is reachable.
bool hasPathOnBothSides(sim::TileMap map, const sim::SpawnLayout& layout) {
    map.fill({(centerColumn - 1) * cellSize, 0, blockSize, map.getBounds().height}, Terrain::Steel);
    sim::ReachabilityMap reachability{map};
    for (const Cell spawnPoint : layout.playerSpawnPoints) reachability.addReachableFrom(spawnPoint);
    return reachability.contains(layout.enemySpawnPoints[0]) &&
           reachability.contains(layout.enemySpawnPoints[layout.enemySpawnPoints.size() - 1]);
}

sim::TileMap generateMap(const Style& style, GeneratorRandom& random) {
    constexpr int maxAttempts = 8;
    for (int attempt = 0; attempt < maxAttempts; ++attempt) {
        MapBuilder builder;
        style.generate(builder, random);
        placeBaseDefenses(builder, random);
        if (hasPathOnBothSides(builder.getMap(), sim::createClassicLayout(builder.getMap())))
            return builder.getMap();
    }
    MapBuilder town; // its streets are always open
    generateTown(town, random);
    placeBaseDefenses(town, random);
    return town.getMap();
}

std::string generateName(const Style& style, GeneratorRandom& random) {
    const std::string adjective{random.pickFrom(style.adjectives)};
    return adjective + ' ' + std::string{random.pickFrom(style.nouns)};
}

} // namespace

sim::Level generateStage(Seed seed, int stageNumber) {
    assert(stageNumber >= 1);
    const Seed gameSeed = Random::mixBits(seed);
    const Style& style = selectStyle(gameSeed, stageNumber);
    GeneratorRandom random{Random::mixBits(gameSeed + static_cast<Seed>(stageNumber))};

    sim::Level level;
    level.name = generateName(style, random);
    level.theme = style.theme;
    level.map = generateMap(style, random);
    level.layout = sim::createClassicLayout(level.map);
    sim::applyLayout(level.layout, level.map);
    level.wave = generateEndlessWave(stageNumber, random);
    return level;
}

} // namespace tankcity::level
