#include "tankcity/app/cli/commands.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/directory_scan.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/match/author_run.hpp"
#include "tankcity/match/expedition/route.hpp"
#include "tankcity/platform/png_writer.hpp"
#include "tankcity/platform/skin_codec.hpp"
#include "tankcity/platform/system_paths.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/store/pack_export.hpp"
#include "tankcity/ui/skin_directory.hpp"

namespace tankcity::app {
namespace {

// Returns a warning if `authorTime` is present and does not verify, and then removes it.
std::optional<std::string> removeUnprovedTime(const sim::Level& level,
                                              std::optional<level::AuthorTime>& authorTime) {
    if (!authorTime) return std::nullopt;
    const std::expected run = match::verifyAuthorTime(level, *authorTime);
    if (run) return std::nullopt;
    authorTime.reset();
    return run.error();
}

ui::LoadedSkin loadAndDiagnoseSkin(const std::filesystem::path& packDirectory) {
    ui::LoadedSkin skin = ui::loadSkin(platform::getSkinCodec(), packDirectory);
    writeError(store::formatWarnings(ui::findSkinDirectory(packDirectory), skin.listProblems()));
    return skin;
}

void diagnoseSkins(const std::vector<store::LevelFile>& files) {
    for (store::PackPtr previousPack; const store::LevelFile& file : files)
        if (file.pack && std::exchange(previousPack, file.pack) != file.pack)
            loadAndDiagnoseSkin(file.pack->directory);
}

void diagnoseLevels(std::vector<store::LevelFile>& files) {
    for (store::LevelFile& file : files)
        if (const auto warning = file.level ? removeUnprovedTime(*file.level, file.authorTime) : std::nullopt)
            file.warnings.push_back(*warning);
    writeError(store::formatDiagnostics(files));
}

level::ParsedLevel parseAndDiagnoseLevel(const std::filesystem::path& file) {
    level::ParsedLevel parsed = store::parseLevelFile(file);
    if (const auto warning = removeUnprovedTime(parsed.level, parsed.authorTime))
        parsed.warnings.push_back(*warning);
    writeError(store::formatWarnings(file, parsed.warnings));
    return parsed;
}

std::ptrdiff_t countInvalidFiles(const std::vector<store::LevelFile>& files) {
    return std::ranges::count_if(files, [](const store::LevelFile& file) { return !file.level; });
}

sim::Level generateRequestedLevel(const GenerateOptions& options) {
    if (!options.isExpedition) return level::generateStage(options.seed, options.stageNumber);
    match::ExpeditionState expedition = match::createExpeditionState({.tier = options.tier}, options.seed);
    while (expedition.route.size() < options.stageNumber) expedition.route.add({});
    expedition.getCurrentStep().road = options.road;
    return *match::generateCurrentLevel(expedition);
}

} // namespace

std::vector<store::LevelFile> readAndDiagnoseLevels(const std::vector<std::string>& paths) {
    std::vector<store::LevelFile> files;
    for (const std::string& path : paths)
        std::ranges::move(store::readLevelFiles(pathFromUtf8(path)), std::back_inserter(files));
    diagnoseLevels(files);
    return files;
}

ExitCode runCheckCommand(const std::vector<std::string>& paths) {
    const std::vector<store::LevelFile> files = readAndDiagnoseLevels(paths);
    diagnoseSkins(files);
    const auto errorCount = countInvalidFiles(files);
    const auto warningCount =
        std::ranges::count_if(files, [](const store::LevelFile& file) { return !file.warnings.empty(); });
    printOutput("{} checked: {} fine, {} doubtful, {} bad\n", files.size(),
                std::ssize(files) - errorCount - warningCount, warningCount, errorCount);
    return errorCount == 0 ? ExitCode::Success : ExitCode::InvalidInput;
}

ExitCode runConvertCommand(const std::filesystem::path& file) {
    const level::ParsedLevel parsed = parseAndDiagnoseLevel(file);
    if (const int partialCellCount = level::countPartBricks(parsed.level.map); partialCellCount > 0) {
        printError("{}: warning: part-bricked cells are rounded up to whole bricks, since native text cannot "
                   "spell them ({} in all)\n",
                   formatPath(file), partialCellCount);
    }
    writeOutput(level::writeNativeLevel(parsed.level, parsed.authorTime));
    return ExitCode::Success;
}

ExitCode runPackCommand(const PackOptions& options) {
    if (!io::isVirtualDirectory(options.directory))
        throw FileError{options.directory,
                        {},
                        io::pathExists(options.directory) && !io::isArchive(options.directory)
                            ? "this is not a folder (for one level, use 'tankcity share')"
                            : io::describeSkippedDirectory(options.directory)};
    store::PackFiles files = store::listPackFiles(options.directory);
    diagnoseLevels(files.levels);
    diagnoseSkins(files.levels);
    if (const auto errorCount = countInvalidFiles(files.levels); errorCount > 0) {
        printError("{} is not written: {} of {} files are bad\n", formatPath(options.outputFile), errorCount,
                   files.levels.size());
        return ExitCode::InvalidInput;
    }
    const store::PackArchive archive = store::buildPackArchive(options.directory, files);
    for (const std::filesystem::path& file : archive.omittedFiles)
        if (io::makeAbsolutePath(file) != io::makeAbsolutePath(options.outputFile))
            writeError(
                store::formatWarnings(file, {"left out, since it is no level, note or skin, or is a link"}));
    store::writePackArchive(archive, options.outputFile);
    printOutput("{}: {} level{}, {} bytes\n", formatPath(options.outputFile), archive.levelCount,
                archive.levelCount == 1 ? "" : "s", archive.bytes.size());
    return ExitCode::Success;
}

ExitCode runShareCommand(const ShareOptions& options) {
    const level::ParsedLevel parsed = parseAndDiagnoseLevel(options.levelFile);
    printOutput("{}\n", level::encodeShareCode(parsed.level,
                                               options.omitsAuthorTime ? std::nullopt : parsed.authorTime));
    return ExitCode::Success;
}

ExitCode runGenerateCommand(const GenerateOptions& options) {
    writeOutput(level::writeNativeLevel(generateRequestedLevel(options)));
    return ExitCode::Success;
}

ExitCode runPreviewCommand(const PreviewOptions& options) {
    const sim::LevelPtr level = store::loadLevel(options.levelFile);
    io::checkOverwriteAllowed(options.outputFile, "this file is not a PNG picture",
                              [&] { return platform::isPng(io::readMagicBytes(options.outputFile)); });
    render::DrawList list;
    render::drawLevelPreview(list, *level);
    const std::filesystem::path assetDirectory = platform::findResourcePaths().assetDirectory;
    const ui::LoadedSkin skin = loadAndDiagnoseSkin(store::findPackDirectory(options.levelFile));
    io::writeFileAtomically(options.outputFile, platform::encodePng(list, getSize(level->map.getBounds()),
                                                                    assetDirectory, skin.listSprites()));
    return ExitCode::Success;
}

} // namespace tankcity::app
