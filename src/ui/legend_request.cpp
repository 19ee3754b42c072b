#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/chat_text.hpp"
#include "tankcity/level/legend_draft.hpp"
#include "tankcity/ui/scenes/legend.hpp"

namespace tankcity::ui {
namespace {

std::optional<level::LegendDraft> findDraftOfInvalidLevel(std::string_view text,
                                                          const level::Legend& packLegend) {
    if (text.size() > level::maxLevelBytes) return std::nullopt;
    try {
        level::parseLevel(text, "", packLegend);
        return std::nullopt;
    } catch (const ParseError&) {
        return level::createLegendDraft(text, packLegend);
    }
}

} // namespace

std::optional<LegendRequest> findLegendRequest(const store::LevelFile& file) {
    if (!file.error || !io::isVirtualFile(file.getPath())) return std::nullopt;
    try {
        LegendRequest request{io::readVirtualFile(file.getPath(), level::maxLevelBytes), file.getPath(),
                              store::readPack(store::findPackDirectory(file.getPath())).manifest.legend};
        if (!findDraftOfInvalidLevel(request.text, request.packLegend)) return std::nullopt;
        return request;
    } catch (const FileError&) {
        return std::nullopt; // file.error already says why it cannot be read
    }
}

std::optional<LegendRequest> findPastedLegendRequest(std::string_view text) {
    const std::optional<level::LegendDraft> draft = findDraftOfInvalidLevel(text, {});
    if (!draft) return std::nullopt;
    // The chat around the grid is left out if that keeps the grid whole.
    const std::string withoutChat = level::removeChat(text).value_or("");
    const std::optional<level::LegendDraft> stripped = findDraftOfInvalidLevel(withoutChat, {});
    return LegendRequest{stripped && stripped->symbolIndices == draft->symbolIndices ? withoutChat
                                                                                     : std::string{text}};
}

} // namespace tankcity::ui
