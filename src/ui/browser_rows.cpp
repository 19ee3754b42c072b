#include "tankcity/ui/browser_rows.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/level/search_text.hpp"
#include "tankcity/ui/pack_loader.hpp"

namespace tankcity::ui {
namespace {

std::string makePackSearchText(const store::LevelPack& pack) {
    return level::foldForSearch(formatText("{} {}", pack.name, pack.info->manifest.author));
}

} // namespace

std::vector<BrowserRow> listBrowserRows(const store::LevelCatalog& catalog, const store::LevelPack* openPack,
                                        std::string_view query) {
    using enum BrowserRow::Type;
    std::vector<BrowserRow> rows;
    if (!query.empty()) {
        const level::SearchQuery words{query};
        for (std::size_t index = 0; index < catalog.getPacks().size(); ++index)
            if (words.matches(makePackSearchText(catalog.getPacks()[index]))) rows.push_back({Pack, index});
        for (const std::size_t index : catalog.search(query)) rows.push_back({File, index});
        return rows;
    }
    for (std::size_t index = 0; openPack == nullptr && index < catalog.getPacks().size(); ++index)
        rows.push_back({Pack, index});
    for (std::size_t index = 0; index < catalog.getFiles().size(); ++index)
        if (catalog.findPack(index) == openPack) rows.push_back({File, index});
    return rows;
}

std::vector<std::size_t> listPackFileIndices(const store::LevelCatalog& catalog, std::size_t fileIndex) {
    const store::LevelPack* pack = catalog.findPack(fileIndex);
    if (pack == nullptr) return {fileIndex};
    return {std::from_range, std::views::iota(pack->firstIndex, pack->firstIndex + pack->fileCount)};
}

SceneTransition loadPackSession(SceneIo io, SessionFactory& sessions, const store::LevelCatalog& catalog,
                                std::span<const std::size_t> packFileIndices, std::size_t fileIndex,
                                std::function<SceneTransition(match::GameSession)> onLoaded) {
    std::vector<store::LevelFile> packFiles;
    packFiles.reserve(packFileIndices.size());
    for (const std::size_t index : packFileIndices) packFiles.push_back(catalog.getFiles()[index]);
    const auto createSession = [&sessions, selected = catalog.getFiles()[fileIndex],
                                onLoaded = std::move(onLoaded)](const std::vector<store::LevelFile>& files) {
        std::vector<store::LevelFile> stageFiles;
        int stageNumber = 1;
        for (const store::LevelFile& file : files) {
            if (file.hasSameMode(selected)) stageFiles.push_back(file);
            if (file.level == selected.level) stageNumber = static_cast<int>(stageFiles.size());
        }
        match::GameSession session = sessions.createSession(stageFiles);
        session.goToStage(stageNumber);
        return onLoaded(std::move(session));
    };
    return loadLevelFiles(io, std::move(packFiles), createSession);
}

} // namespace tankcity::ui
