#include "tankcity/store/replay_file.hpp"

#include "tankcity/core/gzip.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

constexpr int maxShortReplayTicks = 4 * 60 * sim::ticksPerSecond;

match::Replay loadCancellableReplay(const std::stop_token& stopToken, const fs::path& file) {
    return io::parseFile(file, match::maxReplayBytes,
                         [&](std::string_view bytes) { return match::readReplay(bytes, stopToken); });
}

} // namespace

bool isReplayFile(const fs::path& file) {
    if (!io::isRegularFile(file)) return false;
    return file.extension() == replayExtension || isGzip(io::readMagicBytes(file));
}

match::ReplayHeader loadReplayHeader(const fs::path& file) {
    return io::parseFile(file, match::maxReplayBytes, match::readReplayHeader);
}

std::optional<match::ReplayHeader> tryLoadReplayHeader(const fs::path& file) {
    try {
        return loadReplayHeader(file);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

match::Replay loadReplay(const fs::path& file) {
    return loadCancellableReplay({}, file);
}

void checkReplayOverwriteAllowed(const fs::path& file) {
    io::checkOverwriteAllowed(file, translate("this file is not a replay that this release reads"),
                              [&] { return tryLoadReplayHeader(file).has_value(); });
}

void saveReplay(const fs::path& file, const match::Replay& replay) {
    checkReplayOverwriteAllowed(file);
    io::writeFileAtomically(file, match::writeReplay(replay));
}

ReplayLoader::ReplayLoader(const fs::path& file) {
    // Without a valid header, loadReplay() finds the cause: it verifies the checksum first.
    if (const auto header = tryLoadReplayHeader(file); !header || header->ticks <= maxShortReplayTicks) {
        shortReplay_ = loadReplay(file);
        return;
    }
    std::packaged_task task{loadCancellableReplay};
    longReplay_ = task.get_future();
    thread_ = std::jthread{std::move(task), file};
}

std::optional<match::Replay> ReplayLoader::pollReplay() {
    if (longReplay_.valid() && longReplay_.wait_for(std::chrono::seconds{0}) == std::future_status::ready)
        return longReplay_.get();
    return std::exchange(shortReplay_, std::nullopt);
}

} // namespace tankcity::store
