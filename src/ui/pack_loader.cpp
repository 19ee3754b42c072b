#include "tankcity/ui/pack_loader.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/store/pack_scan.hpp"
#include "tankcity/ui/scenes/job.hpp"

namespace tankcity::ui {
namespace {

using LevelFilesReader = std::function<std::vector<store::LevelFile>()>;

SceneTransition runLevelReader(SceneIo io, std::size_t unreadFileCount, LevelFilesReader read,
                               LevelFilesHandler onRead) {
    if (unreadFileCount <= maxSynchronousFileCount) return onRead(read());
    return startJob(
        io, translate("This cannot be played"),
        [read = std::move(read), onRead = std::move(onRead)] { return std::bind_front(onRead, read()); });
}

// It stops counting after the pack that exceeds maxSynchronousFileCount.
std::size_t countFilesToLoad(const std::filesystem::path& path) {
    if (!io::isVirtualDirectory(path)) return 1;
    std::size_t fileCount = 0;
    store::walkPacks(path, [&](const store::PackListing& listing) {
        fileCount += listing.files.size();
        return fileCount <= maxSynchronousFileCount;
    });
    return fileCount;
}

} // namespace

SceneTransition loadLevelFiles(SceneIo io, std::vector<store::LevelFile> files, LevelFilesHandler onRead) {
    const auto readCount = static_cast<std::size_t>(std::ranges::count_if(files, &store::LevelFile::isRead));
    const std::size_t unreadFileCount = files.size() - readCount;
    const auto sharedFiles = std::make_shared<std::vector<store::LevelFile>>(std::move(files));
    const auto read = [sharedFiles] {
        store::readAllFiles(*sharedFiles);
        return std::move(*sharedFiles);
    };
    return runLevelReader(io, unreadFileCount, read, std::move(onRead));
}

SceneTransition loadFirstPack(SceneIo io, const std::filesystem::path& path, LevelFilesHandler onRead) {
    return runLevelReader(
        io, countFilesToLoad(path),
        [path] { return store::readLevelFiles(path, store::ScanDepth::UntilFirstPack); }, std::move(onRead));
}

} // namespace tankcity::ui
