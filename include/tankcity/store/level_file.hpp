#pragma once

#include "tankcity/io/directory_scan.hpp"
#include "tankcity/io/file_metadata.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/sim/level.hpp"
#include "tankcity/store/pack.hpp"

#include <memory>
#include <span>

namespace tankcity::store {

// Both take a virtual path, apply the legend of its pack, and throw FileError.
level::ParsedLevel parseLevelFile(const std::filesystem::path& file);
sim::LevelPtr loadLevel(const std::filesystem::path& file);

// Returns a line for each warning, in a compiler's format.
std::string formatWarnings(const std::filesystem::path& file, const std::vector<std::string>& warnings);

enum class FileRole : std::uint8_t {
    Level,       // if it is invalid, it is reported
    LevelOrNote, // in a pack that does not list it; reading it decides
    Note,
};

// A file as it was last read: it has a level or an error. Until it is read, it has only its path.
struct LevelFile {
    io::FileMetadata metadata;
    sim::LevelPtr level{};
    std::optional<FileError> error{};
    std::vector<std::string> warnings{};
    std::optional<level::AuthorTime> authorTime{}; // not yet verified
    PackPtr pack{};                                // if null, read() reads it
    FileRole role = FileRole::Level;

    const std::filesystem::path& getPath() const { return metadata.path; }
    bool isRead() const { return level || error; }
    void read();

    // False if either has no level.
    bool hasSameMode(const LevelFile& other) const {
        return level && other.level && level->getMode() == other.level->getMode();
    }

    // Returns a line for the error or for each warning, in a compiler's format.
    std::string formatDiagnostics() const;
};

// Reads each of `files`, on several threads if there are many.
void readAllFiles(std::span<LevelFile> files);

// `pack` must have a manifestError.
LevelFile createManifestErrorEntry(const PackPtr& pack);

// Returns formatDiagnostics() of each file, after the warnings of its pack's manifest.
std::string formatDiagnostics(const std::vector<LevelFile>& files);

// Limits the reading of many files to about one frame. It counts bytes and not time, so that a scene behaves
// the same on every machine.
class IoBudget {
public:
    bool isSpent() const;
    void spendOn(const LevelFile& file);

private:
    std::uintmax_t spentBytes_ = 0;
};

enum class ScanDepth : std::uint8_t { All, UntilFirstPack };

// Reads a file, or the levels in a directory or an archive and in its subdirectories. An invalid manifest, or
// the lack of any level, gives an entry with an error.
std::vector<LevelFile> readLevelFiles(const std::filesystem::path& path, ScanDepth depth = ScanDepth::All);

// Returns the files of one game: the valid ones with the pack and the mode of the first valid one.
std::vector<LevelFile> selectFirstPack(std::vector<LevelFile> files);

} // namespace tankcity::store
