#include "tankcity/store/story_stage_id.hpp"

#include "tankcity/core/utf8.hpp"

namespace tankcity::store {

std::optional<StoryStageId> parseStoryStageId(const std::filesystem::path& file) {
    const std::string name = pathToUtf8(file.filename());
    if (name.size() < 4 || name[1] != '-' || name[3] != '-') return std::nullopt;
    const StoryStageId id{name[0] - '0', name[2] - '0'};
    if (id.chapter < 1 || id.chapter > storyChapterCount || id.stage < 1 || id.stage > secretStageNumber)
        return std::nullopt;
    return id;
}

std::optional<StoryStageId> findStoryStageId(std::string_view levelId) {
    const std::filesystem::path file{levelId};
    return file.parent_path() == "game:story" ? parseStoryStageId(file) : std::nullopt;
}

std::optional<StoryStageId> findStoryStageId(const match::GameSession& session, const GamePaths& paths) {
    if (session.getMode() != sim::GameMode::Campaign || session.getStageCount() != 1) return std::nullopt;
    return findStoryStageId(paths.makeLevelId(session.getStage().sourcePath));
}

} // namespace tankcity::store
