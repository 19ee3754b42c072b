#include "tankcity/store/level_file.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/sim/level_warnings.hpp"
#include "tankcity/store/pack_scan.hpp"

#include <future>
#include <thread>

namespace tankcity::store {
namespace {

namespace fs = std::filesystem;

std::string describeWarning(const sim::LevelWarning& warning, const sim::SpawnLayout& layout) {
    if (warning.kind == sim::LevelWarning::Kind::PlayerSealedIn) {
        int playerIndex = 0;
        while (layout.findSpawnPoint(playerIndex) != warning.at) ++playerIndex;
        return translate("player {} is sealed in (open a way out through the steel or water)",
                         playerIndex + 1);
    }
    if (warning.kind == sim::LevelWarning::Kind::EntryInArena)
        return translate("no enemy comes to an arena (remove the entry at row {}, column {}, or a base)",
                         warning.at.row + 1, warning.at.column + 1);
    if (warning.kind == sim::LevelWarning::Kind::ConvoyWithoutRoute)
        return translate(
            "the convoy at row {}, column {} has no route to the base (open a way two cells wide)",
            warning.at.row + 1, warning.at.column + 1);
    if (warning.kind == sim::LevelWarning::Kind::TargetOutOfReach)
        return translate("no shot can reach the target at row {}, column {} (open a way to it)",
                         warning.at.row + 1, warning.at.column + 1);
    if (warning.kind == sim::LevelWarning::Kind::BaseOutOfReach)
        return translate("no shot can reach the base at row {}, column {} (open a way to it)",
                         warning.at.row + 1, warning.at.column + 1);
    return translate("no shot can reach the entry at row {}, column {} (open a way to it)",
                     warning.at.row + 1, warning.at.column + 1);
}

level::ParsedLevel parseLevelContent(const fs::path& file, const std::string& bytes, const Pack& pack) {
    return io::parseFileContent(file, bytes, [&](std::string_view text) {
        return level::parseLevel(text, formatPath(file.stem()), pack.manifest.legend);
    });
}

void parseInto(LevelFile& file) {
    if (!file.pack) file.pack = std::make_shared<const Pack>(readPack(findPackDirectory(file.getPath())));
    std::optional<std::string> bytes;
    try {
        bytes = io::readVirtualFile(file.getPath(), level::maxLevelBytes);
        level::ParsedLevel parsed = parseLevelContent(file.getPath(), *bytes, *file.pack);
        file.level = std::make_shared<const sim::Level>(std::move(parsed.level));
        file.warnings = std::move(parsed.warnings);
        file.authorTime = std::move(parsed.authorTime);
    } catch (const FileError& error) {
        file.error = error;
        const bool isTooLarge =
            file.metadata.size > level::maxLevelBytes && file.metadata.size != io::unknownFileSize;
        if (file.role == FileRole::LevelOrNote && (bytes ? !level::resemblesLevel(*bytes) : isTooLarge))
            file.role = FileRole::Note;
        return;
    }
    for (const sim::LevelWarning& warning : sim::findWarnings(*file.level))
        file.warnings.push_back(describeWarning(warning, file.level->layout));
}

} // namespace

std::string formatWarnings(const fs::path& file, const std::vector<std::string>& warnings) {
    std::string lines;
    for (const std::string& warning : warnings)
        lines += formatText("{}: warning: {}\n", formatPath(file), warning);
    return lines;
}

level::ParsedLevel parseLevelFile(const fs::path& file) {
    return parseLevelContent(file, io::readVirtualFile(file, level::maxLevelBytes),
                             readPack(findPackDirectory(file)));
}

sim::LevelPtr loadLevel(const fs::path& file) {
    return std::make_shared<const sim::Level>(parseLevelFile(file).level);
}

void LevelFile::read() {
    if (isRead()) return;
    metadata = io::readVirtualMetadata(getPath());
    const bool hasSize = metadata.size != io::unknownFileSize;
    if (!hasSize && io::isVirtualDirectory(getPath()))
        error = FileError{getPath(), {}, io::describeSkippedDirectory(getPath())};
    else if (!hasSize && io::isSpecialFile(getPath())) // reading a FIFO or a device could block for ever
        error = FileError{getPath(), {}, translate("this is not an ordinary file")};
    else
        parseInto(*this);
}

std::string LevelFile::formatDiagnostics() const {
    return (error ? formatText("{}\n", error->what()) : "") + formatWarnings(getPath(), warnings);
}

void readAllFiles(std::span<LevelFile> files) {
    constexpr std::size_t minFilesPerThread = 100;
    constexpr std::size_t maxThreadCount = 4; // an archive unpacks one file at a time
    const std::size_t threadCount = std::min(
        {files.size() / minFilesPerThread, maxThreadCount, std::size_t{std::thread::hardware_concurrency()}});
    std::atomic<std::size_t> nextIndex = 0;
    const auto readRemainingFiles = [&] {
        for (std::size_t index = nextIndex++; index < files.size(); index = nextIndex++) files[index].read();
    };
    std::vector<std::future<void>> workers;
    while (workers.size() + 1 < threadCount)
        workers.push_back(std::async(std::launch::async, readRemainingFiles));
    readRemainingFiles();
    for (std::future<void>& worker : workers) worker.get();
}

LevelFile createManifestErrorEntry(const PackPtr& pack) {
    return {.metadata = {pack->getManifestPath()}, .error = pack->manifestError, .pack = pack};
}

std::string formatDiagnostics(const std::vector<LevelFile>& files) {
    std::string lines;
    for (const Pack* previousPack = nullptr; const LevelFile& file : files) {
        if (file.pack && std::exchange(previousPack, file.pack.get()) != file.pack.get())
            lines += formatWarnings(file.pack->getManifestPath(), file.pack->warnings);
        lines += file.formatDiagnostics();
    }
    return lines;
}

bool IoBudget::isSpent() const {
    constexpr std::uintmax_t maxBytesPerFrame = 300'000;
    return spentBytes_ >= maxBytesPerFrame;
}

void IoBudget::spendOn(const LevelFile& file) {
    constexpr std::uintmax_t openCostBytes = 3'000; // the cost of a file apart from its size
    spentBytes_ += openCostBytes + std::min<std::uintmax_t>(file.metadata.size, level::maxLevelBytes);
}

std::vector<LevelFile> readLevelFiles(const fs::path& path, ScanDepth depth) {
    std::vector<LevelFile> files;
    if (!io::isVirtualDirectory(path)) {
        parseInto(files.emplace_back(LevelFile{io::readVirtualMetadata(path)}));
        return files;
    }
    walkPacks(path, [&](PackListing listing) {
        if (listing.pack->manifestError) files.push_back(createManifestErrorEntry(listing.pack));
        readListedFiles(listing);
        const bool hasLevel =
            std::ranges::any_of(listing.files, [](const LevelFile& file) { return file.level != nullptr; });
        std::ranges::move(listing.files, std::back_inserter(files));
        return depth == ScanDepth::All || !hasLevel;
    });
    if (files.empty())
        files.push_back({{path},
                         nullptr,
                         FileError{path,
                                   {},
                                   io::isArchive(path) ? translate("this zip has no levels")
                                                       : translate("this folder has no levels")}});
    return files;
}

std::vector<LevelFile> selectFirstPack(std::vector<LevelFile> files) {
    std::erase_if(files, [](const LevelFile& file) { return !file.level; });
    if (files.empty()) return files;
    std::erase_if(files, [first = files.front()](const LevelFile& file) {
        return file.pack != first.pack || !file.hasSameMode(first);
    });
    return files;
}

} // namespace tankcity::store
