#include "tankcity/store/legend_saving.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/level/content_id.hpp"
#include "tankcity/level/legend_draft.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_editing.hpp"

#include <algorithm>

namespace tankcity::store {
namespace {

bool hasWritePermission(const std::filesystem::path& file) {
    std::error_code error;
    return (std::filesystem::status(file, error).permissions() & std::filesystem::perms::owner_write) !=
           std::filesystem::perms::none;
}

// Whether `legend` in the manifest gives the level that it gives in the file.
bool isValidInManifest(const LegendRequest& request, const level::Legend& legend) {
    level::Legend merged = request.packLegend;
    merged.merge(legend);
    try {
        const std::string stem = request.getFileStem();
        return level::ContentId{level::parseLevel(request.text, stem, merged).level}.getHash() ==
               level::ContentId{level::readLevel(level::insertLegend(request.text, legend), stem)}.getHash();
    } catch (const ParseError&) {
        return false;
    }
}

} // namespace

std::string LegendRequest::getFileStem() const {
    return file.empty() ? std::string{level::pastedLevelName} : formatPath(file.stem());
}

std::vector<LegendDestination> listLegendDestinations(const LegendRequest& request,
                                                      const level::Legend& legend, const GamePaths& paths) {
    const std::optional<std::ptrdiff_t> depth =
        request.file.empty() ? std::nullopt : findDepthInLevels(request.file, paths);
    if (!depth || !isEditableDirectory(request.file.parent_path(), paths)) return {LegendDestination::Copy};
    std::vector destinations{hasWritePermission(request.file) ? LegendDestination::LevelFile
                                                              : LegendDestination::Copy};
    if (*depth > 0 && isValidInManifest(request, legend)) destinations.push_back(LegendDestination::Manifest);
    return destinations;
}

std::filesystem::path saveLegend(const LegendRequest& request, const level::Legend& legend,
                                 LegendDestination destination, const GamePaths& paths) {
    const std::string text = level::insertLegend(request.text, legend);
    if (destination == LegendDestination::Copy)
        return writeNewLevelFile(paths.getUserLevelDirectory(),
                                 level::readLevel(text, request.getFileStem()).name, text);
    if (io::readFile(request.file, level::maxLevelBytes) != request.text)
        throw FileError{
            request.file, {}, translate("the file has changed since it was read (open it again)")};
    if (destination == LegendDestination::LevelFile)
        io::writeFileAtomically(request.file, text);
    else
        editManifest(findPackDirectory(request.file),
                     [&](level::PackManifest& manifest) { manifest.legend.merge(legend); });
    return request.file;
}

} // namespace tankcity::store
