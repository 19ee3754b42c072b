#include "tankcity/store/save_game.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/match/input_script.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/match/versioned_json.hpp"
#include "tankcity/store/stage_list.hpp"

namespace tankcity::store {
namespace {

// Up to version 2 it held every level of its pack, hence the large value count.
constexpr match::FileFormat saveGameFormat{"saved game", 3, 5'000'000};

// Versions 1 and 2 have the later stages in the saved game itself.
std::vector<RemainingStage> readInlineStages(const nlohmann::json& json, const match::StageSetup& setup) {
    const int expectedCount = setup.matchInfo.stageCount - setup.matchInfo.stageNumber;
    if (!json.is_array()) match::throwFieldError("/laterStages", match::formatJsonValue(json), "an array");
    if (std::ssize(json) != expectedCount)
        throw FormatError{formatText("/laterStages has {}, expected {}",
                                     match::formatEntryCount(std::ssize(json)), expectedCount)};

    std::vector<RemainingStage> stages;
    stages.reserve(json.size());
    for (const nlohmann::json& stage : json)
        stages.push_back(
            readRemainingStage(stage, setup.level.getMode(), formatText("/laterStages/{}", stages.size())));
    return stages;
}

std::vector<sim::Inputs> readInputLog(std::string_view scriptText) {
    const match::ScriptInputSource script{scriptText};
    if (script.getTickCount() > match::maxReplayTicks)
        throw FormatError{formatText("/inputs has {} ticks, expected at most {}", script.getTickCount(),
                                     match::maxReplayTicks)};
    return script.toInputLog();
}

} // namespace

SaveGame readSaveGame(std::string_view bytes) {
    const nlohmann::json json = match::parseVersionedJson(saveGameFormat, bytes);
    SaveGame saveGame;
    match::JsonReader{json}.read(saveGame);
    match::completeSetup(json, saveGame.setup);
    match::checkTimestamp(saveGame.timestamp);
    match::checkStageNumber(saveGame.setup.matchInfo, match::maxStageCount);
    if (json.contains("laterStages"))
        saveGame.remainingStages = readInlineStages(json["laterStages"], saveGame.setup);

    const sim::World initialWorld = saveGame.setup.createWorld();
    match::StageProgress& progress = saveGame.stageProgress;
    progress.world = match::readWorld(json, "state", initialWorld, saveGame.setup.matchInfo.players);
    if (const auto& expedition = saveGame.setup.matchInfo.expedition;
        expedition && expedition->isChoicePending && progress.world)
        match::throwFieldError("/billing/expedition/isChoicePending", "true", "false in a file with /state");
    progress.rewindWorld =
        match::readWorld(json, "rewindState", initialWorld, saveGame.setup.matchInfo.players);
    progress.inputLog = readInputLog(match::findRawString(json, "inputs").value_or(""));
    return saveGame;
}

std::string writeSaveGame(const SaveGame& saveGame) {
    const match::StageProgress& progress = saveGame.stageProgress;
    match::Json json = match::addFormatHeader(saveGameFormat, match::toJson(saveGame));
    if (progress.world) json["state"] = match::writeWorld(*progress.world);
    if (progress.rewindWorld) json["rewindState"] = match::writeWorld(*progress.rewindWorld);
    json["inputs"] = match::writeInputScript(progress.inputLog);
    return json.dump() + '\n';
}

match::SessionState createSessionState(const SaveGame& saveGame) {
    const match::StageSetup& setup = saveGame.setup;
    return {.matchInfo = setup.matchInfo,
            .seed = setup.seed,
            .playerStates = setup.playerStates,
            .stats = saveGame.stats,
            .stage = {std::make_shared<const sim::Level>(setup.level)},
            .contentId = saveGame.contentId};
}

} // namespace tankcity::store
