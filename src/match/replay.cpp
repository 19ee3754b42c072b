#include "tankcity/match/replay.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/core/json_parser.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/match/input_script.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/match/versioned_json.hpp"
#include "tankcity/match/world_diff.hpp"
#include "tankcity/sim/hash.hpp"

namespace tankcity::match {
namespace {

constexpr FileFormat replayFormat{"replay", replayVersion};
constexpr std::size_t maxHeaderBytes = std::size_t{4} << 20U; // a level's name can fill a level file
constexpr std::size_t maxSegmentBytes = std::size_t{64} << 10U;

// Returns the inputs that lead from the previous keyframe to the one at `keyframeIndex`.
std::span<const sim::Inputs> getSegmentInputs(const Replay& replay, std::size_t keyframeIndex) {
    const auto startTick = static_cast<std::size_t>(replay.keyframes[keyframeIndex - 1].tick);
    const auto endTick = static_cast<std::size_t>(replay.keyframes[keyframeIndex].tick);
    return std::span{replay.inputs}.subspan(startTick, endTick - startTick);
}

void storeResult(const sim::World& finalWorld, ReplayHeader& header) {
    header.ticks = finalWorld.tick;
    header.outcome = finalWorld.getOutcome(finalWorld.getTeam(0));
    header.winningTeam = finalWorld.hasOutcome() ? finalWorld.getWinningTeam() : std::nullopt;
    header.scores = {};
    for (const sim::PlayerTank& player : finalWorld.players) header.scores.add(player.getPlayerState().score);
}

GzipLineReader openLines(std::string_view bytes) {
    if (bytes.empty()) throw FormatError{translate("the file is empty")};
    if (!isGzip(bytes)) throw FormatError{translate("this is not a Tank City replay")};
    return {bytes, maxUnpackedReplayBytes};
}

// Versions 1 and 2 store only the outcome for player 1, and have at most two teams.
std::optional<sim::TeamId> deriveWinningTeam(const ReplayHeader& header) {
    if (header.outcome == sim::Outcome::Won) return sim::TeamId::First;
    const bool hasOpponent = sim::gameModeDefinitions[header.setup.matchInfo.mode].isCompetitive();
    return header.outcome == sim::Outcome::Lost && hasOpponent ? std::optional{sim::TeamId::Second}
                                                               : std::nullopt;
}

ReplayHeader readHeader(GzipLineReader& lines) {
    const std::string line = lines.next(maxHeaderBytes).value_or("");
    if (!line.contains("Tank City replay")) throw FormatError{translate("this is not a Tank City replay")};

    nlohmann::json json;
    readSection(translate("the header"), [&] { json = parseJson(line); });
    checkFormatHeader(replayFormat, json);

    ReplayHeader header;
    readSection(translate("the header"), [&] {
        JsonReader{json}.read(header);
        completeSetup(json, header.setup);
        if (!json.contains("winningTeam")) header.winningTeam = deriveWinningTeam(header);
        checkTimestamp(header.timestamp);
        if (header.scores.size() < header.setup.playerStates.size())
            throw FormatError{formatText("/scores has {}, but /standings has {}",
                                         formatEntryCount(header.scores.size()),
                                         header.setup.playerStates.size())};
    });
    return header;
}

// A segment is a keyframe with the inputs that lead to it.
void readSegment(std::string_view line, Replay& replay) {
    const nlohmann::json json = parseJson(line);
    const std::optional<std::string> scriptText = findRawString(json, "inputs");
    if (!scriptText)
        throwFieldError("/inputs", json.contains("inputs") ? "not a string" : "missing", "an input script");
    const std::optional<sim::World> keyframe =
        readWorld(json, "state", replay.keyframes.front(), replay.header.setup.matchInfo.players);
    if (!keyframe) throwFieldError("/state", "missing", "an object");

    const int previousTick = replay.keyframes.back().tick;
    const int tickCount = std::min(keyframeIntervalTicks, replay.header.ticks - previousTick);
    const ScriptInputSource script{*scriptText};
    if (script.getTickCount() != tickCount)
        throw FormatError{formatText("/inputs has {} ticks, expected {}", script.getTickCount(), tickCount)};
    if (keyframe->tick != previousTick + tickCount)
        throwFieldError("/state/tick", formatText("{}", keyframe->tick),
                        formatText("{} (previous tick {} + {} inputs)", previousTick + tickCount,
                                   previousTick, tickCount));

    replay.inputs.append_range(script.toInputLog());
    replay.keyframes.push_back(*keyframe);
    replay.hasMissionState &= json["state"].contains("mission");
}

void checkResult(const Replay& replay) {
    ReplayHeader expected = replay.header;
    storeResult(replay.keyframes.back(), expected);
    if (expected.ticks != replay.header.ticks)
        throw FormatError{translate("the replay was cut short at tick {}, expected {} ticks", expected.ticks,
                                    replay.header.ticks)};

    const auto checkField = [](const char* field, const Json& value, const Json& expectedValue) {
        if (value != expectedValue)
            throwFieldError(field, value.dump(), expectedValue.dump() + " as in the last stored state");
    };
    readSection(translate("the header"), [&] {
        checkField("/outcome", toJson(replay.header.outcome), toJson(expected.outcome));
        checkField("/winningTeam", toJson(replay.header.winningTeam), toJson(expected.winningTeam));
        checkField("/scores", toJson(replay.header.scores), toJson(expected.scores));
    });
}

std::string describeDifference(const sim::World& stored, const sim::World& simulated) {
    const auto [path, storedValue, simulatedValue] = listDifferences(stored, simulated, 1).at(0);
    if (path.ends_with("/-"))
        return formatText("{} has more entries than were stored", path.substr(0, path.size() - 2));
    return formatText("{} was stored as {}, but plays as {}", path, storedValue, simulatedValue);
}

} // namespace

Replay makeReplay(const StageSetup& setup, std::span<const sim::Inputs> inputs, std::uint64_t timestamp) {
    sim::World world = setup.createWorld();
    Replay replay{{.setup = setup, .timestamp = timestamp, .scores = {}}, {}, {world}};
    const std::size_t maxTickCount = std::min<std::size_t>(inputs.size(), maxReplayTicks);
    replay.keyframes.reserve(maxTickCount / keyframeIntervalTicks + 2);
    sim::Events events;
    for (const sim::Inputs& tickInputs : inputs.first(maxTickCount)) {
        if (world.isOver()) break;
        sim::advanceWorld(world, tickInputs, events);
        replay.inputs.push_back(tickInputs);
        if (world.tick % keyframeIntervalTicks == 0) replay.keyframes.push_back(world);
    }
    if (replay.keyframes.back().tick != world.tick) replay.keyframes.push_back(world);
    // A script can make players join without a slot.
    for (MatchInfo& info = replay.header.setup.matchInfo; info.players.size() < world.players.size();)
        info.players.add({.team = world.getTeam(info.players.size())});
    storeResult(world, replay.header);
    return replay;
}

std::string writeReplay(const Replay& replay) {
    GzipWriter output;
    output.append(addFormatHeader(replayFormat, toJson(replay.header)).dump() + '\n');
    for (std::size_t index = 1; index < replay.keyframes.size(); ++index) {
        const Json segment{{"inputs", writeInputScript(getSegmentInputs(replay, index))},
                           {"state", writeWorld(replay.keyframes[index])}};
        output.append(segment.dump() + '\n');
    }
    return output.finish();
}

ReplayHeader readReplayHeader(std::string_view bytes) {
    GzipLineReader lines = openLines(bytes);
    return readHeader(lines);
}

Replay readReplay(std::string_view bytes, const std::stop_token& stopToken) {
    // The checksum is verified first, since corrupt data would otherwise be reported as a parse error.
    openLines(bytes).verifyRest();

    GzipLineReader lines = openLines(bytes);
    Replay replay{readHeader(lines), {}, {}};
    replay.keyframes.push_back(replay.header.setup.createWorld());
    while (const std::optional<std::string> line = lines.next(maxSegmentBytes)) {
        if (stopToken.stop_requested()) throw FormatError{"reading was cancelled"};
        if (replay.keyframes.back().tick == replay.header.ticks)
            throw FormatError{
                translate("the replay goes on past its stated end (/ticks is {})", replay.header.ticks)};
        readSection(translate("stored state {}", replay.keyframes.size()),
                    [&] { readSegment(*line, replay); });
    }
    checkResult(replay);
    return replay;
}

std::optional<std::string> findFirstDifference(const Replay& replay) {
    sim::World world = replay.keyframes.front();
    sim::Events events;
    for (std::size_t index = 1; index < replay.keyframes.size(); ++index) {
        const sim::World& keyframe = replay.keyframes[index];
        for (const sim::Inputs& inputs : getSegmentInputs(replay, index))
            sim::advanceWorld(world, inputs, events);
        // The one field of the mission that changes in a classic stage. No rule depends on it.
        if (!replay.hasMissionState) world.mission.lostTankCount = keyframe.mission.lostTankCount;
        if (sim::computeHash(world) != sim::computeHash(keyframe))
            return formatText("stored state {} (tick {}) differs: {}", index, keyframe.tick,
                              describeDifference(keyframe, world));
    }
    return std::nullopt;
}

} // namespace tankcity::match
