#include "tankcity/store/stage_files.hpp"

#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/pack_scan.hpp"

namespace tankcity::store {

namespace fs = std::filesystem;

std::vector<match::Stage> toStages(const std::vector<LevelFile>& files) {
    std::vector<match::Stage> stages;
    stages.reserve(files.size());
    for (const LevelFile& file : files) stages.push_back({file.level, file.getPath()});
    return stages;
}

std::vector<match::Stage> readCampaignStages(const fs::path& directory) {
    std::vector<match::Stage> stages;
    for (LevelFile& file : listPack(directory).files) {
        file.read();
        if (file.level && file.level->getMode() == sim::GameMode::Campaign)
            stages.push_back({file.level, file.getPath()});
    }
    return stages;
}

std::optional<level::ContentId> readContentId(const fs::path& path) {
    if (!io::isVirtualDirectory(path)) {
        LevelFile file{{path}};
        file.read();
        return file.level ? std::optional{level::ContentId{*file.level}} : std::nullopt;
    }
    const std::vector<match::Stage> stages = readCampaignStages(path);
    return stages.empty() ? std::nullopt : std::optional{match::computeContentId(stages)};
}

} // namespace tankcity::store
