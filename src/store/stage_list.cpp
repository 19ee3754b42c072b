#include "tankcity/store/stage_list.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/core/json_parser.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/stored_file.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/match/versioned_json.hpp"
#include "tankcity/store/stage_files.hpp"

#include <ranges>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

constexpr match::FileFormat stageListFormat{"stage list", 3, 10'000};
constexpr std::size_t maxStageLineBytes = std::size_t{4} << 20U; // a level's name can fill a level file
constexpr std::size_t maxUnpackedStageListBytes = std::size_t{2} << 30U;

std::optional<StageList> tryLoadStageList(const fs::path& file, sim::GameMode mode) {
    try {
        return io::readStoredFile(file, maxStageListBytes,
                                  [mode](std::string_view bytes) { return readStageList(bytes, mode); });
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

RemainingStage readRemainingStage(const nlohmann::json& json, sim::GameMode mode,
                                  std::string_view stageName) {
    RemainingStage stage;
    sim::Level level;
    match::readSection(stageName, [&] {
        const match::JsonReader reader{json};
        reader("key", stage.levelId);
        reader("level", level);
        match::checkLevel(level);
        if (level.getMode() != mode)
            match::throwFieldError("/level", formatText("a {} level", toString(level.getMode())),
                                   formatText("a {} level", toString(mode)));
    });
    stage.level = std::make_shared<const sim::Level>(std::move(level));
    return stage;
}

StageList readStageList(std::string_view bytes, sim::GameMode mode) {
    GzipLineReader lines{bytes, maxUnpackedStageListBytes};
    StageList list;
    const nlohmann::json header =
        match::parseVersionedJson(stageListFormat, lines.next(maxStageLineBytes).value_or(""));
    match::JsonReader{header}("firstStage", list.firstStageNumber, {1, match::maxStageCount});
    while (const std::optional<std::string> line = lines.next(maxStageLineBytes)) {
        if (list.stages.size() == maxListedStageCount)
            throw FormatError{formatText("the stage list has more than {} stages", maxListedStageCount)};
        list.stages.push_back(
            readRemainingStage(parseJson(*line, stageListFormat.maxValueCount), mode,
                               translate("stage {}", list.firstStageNumber + std::ssize(list.stages))));
    }
    return list;
}

void saveStageList(const fs::path& file, const match::StageSequence& stages, int firstStageNumber,
                   const GamePaths& paths) {
    GzipWriter output;
    output.append(match::addFormatHeader(stageListFormat, {{"firstStage", firstStageNumber}}).dump() + '\n');
    for (const match::Stage& stage : stages.getStages() | std::views::drop(firstStageNumber - 1)) {
        const match::Json line{{"key", paths.makeLevelId(stage.sourcePath)},
                               {"level", match::toJson(*stage.level)}};
        output.append(line.dump() + '\n');
    }
    io::writeStoredFile(file, output.finish(), maxStageListBytes);
}

std::vector<match::Stage> loadRemainingStages(const SaveGame& saveGame, const fs::path& stageListFile,
                                              const GamePaths& paths) {
    const int stageNumber = saveGame.setup.matchInfo.stageNumber;
    std::vector<match::Stage> stages(static_cast<std::size_t>(stageNumber));
    const auto appendStages = [&](const auto& remainingStages) {
        for (const RemainingStage& stage : remainingStages)
            stages.push_back({stage.level, paths.resolveLevelId(stage.levelId)});
    };
    if (!saveGame.remainingStages.empty()) {
        appendStages(saveGame.remainingStages);
    } else if (const auto list = tryLoadStageList(stageListFile, sim::GameMode::Campaign);
               list && list->firstStageNumber <= stageNumber + 1) {
        appendStages(list->stages | std::views::drop(stageNumber + 1 - list->firstStageNumber));
    } else {
        const fs::path savedFile = paths.resolveLevelId(saveGame.levelId);
        const std::vector<match::Stage> siblings = readCampaignStages(findPackDirectory(savedFile));
        if (const auto found = std::ranges::find(siblings, savedFile, &match::Stage::sourcePath);
            found != siblings.end())
            stages.insert(stages.end(), std::next(found), siblings.end());
    }
    return stages;
}

std::vector<match::Stage> loadRotation(sim::GameMode mode, const fs::path& stageListFile,
                                       const GamePaths& paths) {
    const StageList list = tryLoadStageList(stageListFile, mode).value_or(StageList{});
    std::vector<match::Stage> arenas;
    arenas.reserve(list.stages.size());
    for (const RemainingStage& stage : list.stages)
        arenas.push_back({stage.level, paths.resolveLevelId(stage.levelId)});
    return arenas;
}

} // namespace tankcity::store
