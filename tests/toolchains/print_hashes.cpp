// Prints a hash that covers every tick of each replay that is named, and of games on generated stages.
// Usage: print_hashes BOT_TICKS [REPLAY...], where BOT_TICKS is the maximum length of a bot's game.

#include "tankcity/bot/bot.hpp"
#include "tankcity/bot/bot_match.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/sim/hash.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/store/replay_file.hpp"

using namespace tankcity;

namespace {

std::uint64_t combineHash(std::uint64_t hash, const sim::World& world) {
    return Random::mixBits(hash) + sim::computeHash(world);
}

void printBotGameHash(const sim::Level& level, const bot::BotMatchConfig& config, Seed seed, int botTicks) {
    std::uint64_t hash = 0;
    bot::runBotMatch(
        level, config, seed,
        [&](const sim::World& world, const sim::Inputs& /*inputs*/, const sim::Events& /*events*/) {
            hash = combineHash(hash, world);
            return world.tick < botTicks;
        });
    printOutput("{:016x} bot on {}\n", hash, level.name);
}

// From its inputs alone. Then the bot plays the same level, which covers arenas.
void printReplayHashes(const char* file, int botTicks) {
    const match::Replay replay = store::loadReplay(file);
    sim::World world = replay.keyframes.front();
    std::uint64_t hash = 0;
    for (sim::Events events; const sim::Inputs& inputs : replay.inputs) {
        advanceWorld(world, inputs, events);
        hash = combineHash(hash, world);
    }
    printOutput("{:016x} {}\n", hash, file);
    for (const int playerCount : {1, sim::maxPlayers})
        printBotGameHash(replay.header.setup.level,
                         {.playerCount = playerCount, .options = replay.header.setup.matchInfo.options}, 1,
                         botTicks);
}

void printGeneratorHashes(Seed seed, int botTicks) {
    std::uint64_t hash = 0;
    for (int stageNumber = 1; stageNumber <= 40; ++stageNumber) {
        const sim::Level level = level::generateStage(seed, stageNumber);
        hash = combineHash(hash,
                           {level, sim::createInitialPlayerStates(stageNumber % sim::maxPlayers + 1), seed}) +
               std::hash<std::string>{}(level.name);
    }
    printOutput("{:016x} generator seed {}\n", hash, seed);

    bot::BotMatchConfig config;
    config.playerCount = static_cast<int>(seed % sim::maxPlayers) + 1;
    config.skill = static_cast<bot::SkillLevel>(seed % 5);
    printBotGameHash(level::generateStage(seed, 12), config, seed, botTicks);
}

// Random input, with help, from the players of `world` and from each who joins.
std::uint64_t hashRandomPlay(sim::World world, Seed seed) {
    Random random{seed};
    sim::Inputs inputs{};
    std::uint64_t hash = 0;
    for (sim::Events events; world.tick < 1500 && !world.isOver();) {
        if (world.tick % 20 == 0) {
            for (sim::Input& input : inputs.values) {
                input = {rotateClockwise(Direction::Up, random.nextInt(4)), sim::Trigger::Held};
                if (random.rollOneIn(2)) input.help = sim::Help::On;
                if (random.rollOneIn(10)) input.trigger = sim::Trigger::Join;
            }
        }
        advanceWorld(world, inputs, events);
        hash = combineHash(hash, world);
    }
    return hash;
}

// Starts with the fewest players that `level` allows.
void printJoinHash(const sim::Level& level, Seed seed) {
    const int playerCount = sim::gameModeDefinitions[level.getMode()].minPlayers;
    printOutput("{:016x} joins and help on {}\n",
                hashRandomPlay({level, sim::createInitialPlayerStates(playerCount), seed}, seed), level.name);
}

// Player 1 has a random third of the upgrades, and the stage a random third of the hazards.
sim::World createExpeditionWorld(Seed seed, int stageNumber) {
    Random random{Random::mixBits(seed) + static_cast<Seed>(stageNumber)};
    sim::PlayerState playerState{.loadout =
                                     sim::createLoadout(static_cast<sim::Chassis>(seed % sim::chassisCount))};
    for (const sim::Upgrade upgrade : sim::allUpgrades)
        if (random.rollOneIn(3)) playerState.loadout.add(upgrade);
    level::ExpeditionStageConfig config{seed, stageNumber, static_cast<level::Road>(seed % 2),
                                        1 + random.nextInt(level::maxTier)};
    for (int index = 0; index < sim::hazardCount; ++index)
        if (random.rollOneIn(3)) config.hazards.add(static_cast<sim::Hazard>(index));
    return {level::generateExpeditionStage(config),
            {playerState},
            seed,
            {.expedition = {.hazards = config.hazards}},
            sim::GameMode::Expedition,
            sim::createDefaultTeams(sim::GameMode::Expedition, 1)};
}

// Covers every stage of a run's generator, and random input and the bot on one of them.
void printExpeditionHashes(Seed seed, int botTicks) {
    std::uint64_t hash = 0;
    for (int stageNumber = 1; stageNumber <= level::expeditionStageCount; ++stageNumber)
        hash = combineHash(hash, createExpeditionWorld(seed, stageNumber)) +
               std::hash<std::string>{}(level::generateExpeditionStage({seed, stageNumber}).name);
    printOutput("{:016x} expedition generator seed {}\n", hash, seed);

    const int stageNumber = level::expeditionStageCount - 2 * static_cast<int>(seed); // two have a boss
    sim::World world = createExpeditionWorld(seed, stageNumber);
    printOutput("{:016x} joins and help on expedition stage {}\n", hashRandomPlay(world, seed), stageNumber);
    bot::Bot controller{bot::createBotConfig(world, 0, seed, bot::TeammateType::Bot)};
    for (sim::Events events; world.tick < botTicks && !world.isOver();) {
        advanceWorld(world, {{controller.computeInput(world)}}, events);
        hash = combineHash(hash, world);
    }
    printOutput("{:016x} bot on expedition stage {}\n", hash, stageNumber);
}

// Replaces the layout of a generated stage with that of an arena, whose players 3 and 4 are placed
// automatically.
void printArenaHashes(int baseCount, Seed seed, int botTicks) {
    sim::Level level = level::generateStage(seed, 3);
    level.map.fill(level.layout.bases[0].getBlockRect(), sim::Terrain::Empty);
    level.layout = {{Cell{0, 24}, Cell{24, 0}, Cell{0, 0}, Cell{24, 24}}, {Cell{4, 20}, Cell{20, 4}}, {}};
    while (level.layout.bases.size() > baseCount) level.layout.bases.removeLast();
    applyLayout(level.layout, level.map);
    printJoinHash(level, seed);
    printBotGameHash(level, {.playerCount = sim::maxPlayers}, seed, botTicks);
}

} // namespace

int main(int argc, char** argv) try {
    const std::span arguments{argv, static_cast<std::size_t>(argc)};
    if (argc < 2) throw std::invalid_argument{"usage: print_hashes BOT_TICKS [REPLAY...]"};
    const int botTicks = std::stoi(arguments[1]);
    for (const char* file : arguments.subspan(2)) printReplayHashes(file, botTicks);
    for (Seed seed = 0; seed < 10; ++seed) {
        printGeneratorHashes(seed, botTicks);
        printJoinHash(level::generateStage(seed, 12), seed);
    }
    for (const int baseCount : {2, sim::maxTeams}) printArenaHashes(baseCount, 1, botTicks);
    for (Seed seed = 0; seed < 6; ++seed) printExpeditionHashes(seed, botTicks);
} catch (const std::exception& error) {
    writeError(error.what());
    return 1;
}
