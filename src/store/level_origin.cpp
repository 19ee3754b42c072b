#include "tankcity/store/level_origin.hpp"

#include "tankcity/store/level_file.hpp"
#include "tankcity/store/story_stage_id.hpp"

namespace tankcity::store {

match::LevelOrigin findLevelOrigin(const match::StageSetup& setup, const GamePaths& paths) {
    using enum match::LevelOrigin;
    const sim::GameModeDefinition& mode = sim::gameModeDefinitions[setup.matchInfo.mode];
    if (mode.generatesStages()) return Generated;
    const auto isPlayedLevel = [hash = level::ContentId{setup.level}.getHash()](const LevelFile& file) {
        return file.level && level::ContentId{*file.level}.getHash() == hash;
    };
    if (mode.isCompetitive())
        return std::ranges::any_of(readLevelFiles(paths.getArenaDirectory()), isPlayedLevel) ? Arena : Custom;

    const std::vector<LevelFile> campaign = selectFirstPack(readLevelFiles(paths.getCampaignDirectory()));
    if (std::ranges::any_of(campaign, isPlayedLevel))
        return isPlayedLevel(campaign.back()) ? ClassicFinale : Classic;
    for (const LevelFile& file : readLevelFiles(paths.getStoryDirectory()))
        if (const std::optional<StoryStageId> id = parseStoryStageId(file.getPath());
            id && isPlayedLevel(file))
            return id->isSecret() ? StorySecret : Story;
    return Custom;
}

} // namespace tankcity::store
