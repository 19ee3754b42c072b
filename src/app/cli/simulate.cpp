#include "tankcity/app/cli/commands.hpp"
#include "tankcity/app/cli/state_json.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/match/input_script.hpp"
#include "tankcity/store/replay_file.hpp"

namespace tankcity::app {
namespace {

// The script controls every player, so an arena gets as many as it needs, and never a bot.
match::StageSetup createScriptedSetup(const sim::Level& level, const SimOptions& options) {
    const sim::GameMode mode = level.getMode();
    const int playerCount = std::max(options.playerCount, sim::gameModeDefinitions[mode].minPlayers);
    match::PlayerSlots players;
    while (players.size() < playerCount) players.add({.team = getDefaultTeam(mode, players.size())});
    return match::createInitialSetup(level, {mode, players, options.gameOptions, options.seed});
}

match::ScriptInputSource loadInputScript(const std::filesystem::path& file, int playerCount) {
    match::ScriptInputSource script = io::parseFile(
        file, match::maxScriptBytes, [](std::string_view bytes) { return match::ScriptInputSource{bytes}; });
    for (int index = playerCount; index < sim::maxPlayers; ++index)
        if (script.requiresPlayer(index))
            printError("{0}: warning: player {1}'s keys need --players {1}\n", formatPath(file), index + 1);
    return script;
}

} // namespace

ExitCode runSimCommand(const SimOptions& options) {
    const match::StageSetup setup = createScriptedSetup(*store::loadLevel(options.levelFile), options);
    sim::World world = setup.createWorld();
    match::ScriptInputSource script;
    if (options.scriptFile) script = loadInputScript(*options.scriptFile, world.players.size());

    sim::Events events;
    std::vector<sim::Inputs> inputLog;
    while (world.tick < options.maxTicks && !world.hasOutcome()) {
        const sim::Inputs inputs = script.getInputs(world.tick, world);
        sim::advanceWorld(world, inputs, events);
        if (options.replayFile) inputLog.push_back(inputs);
        if (options.isTraceEnabled) printOutput("{}\n", formatStateJson(world));
    }
    if (options.replayFile)
        store::saveReplay(*options.replayFile, match::makeReplay(setup, inputLog, io::getUnixTime()));
    if (!options.isTraceEnabled) printOutput("{}\n", formatStateJson(world));
    return ExitCode::Success;
}

} // namespace tankcity::app
