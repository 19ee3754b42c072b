#pragma once

#include "tankcity/editor/author_time_history.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/store/editor_autosave.hpp"
#include "tankcity/store/game_paths.hpp"

#include <deque>
#include <filesystem>

namespace tankcity::ui::editor {

enum class SaveOutcome : std::uint8_t {
    Saved,
    SavedAsCopy,         // the original, which the editor does not write, is unchanged
    SavedInStandardForm, // as a new file, because the form of the unchanged original cannot hold the level
};

struct NewLevelOptions {
    std::filesystem::path directory{}; // of the pack to save in; empty for the user's levels
    std::string author{};
};

// The answer to whether the player's wins may set the author time.
enum class AuthorTimeConsent : std::uint8_t { Unknown, Granted, Denied };

// A level in the editor: its history, and the file that it is saved in.
class LevelDocument {
public:
    // A new level that has no file.
    LevelDocument() : LevelDocument(createBlankLevel()) {}
    explicit LevelDocument(const NewLevelOptions& options);
    explicit LevelDocument(sim::Level level, const std::filesystem::path& directory = {});

    // A pasted level, which is unsaved.
    LevelDocument(const level::ParsedLevel& parsed, const std::filesystem::path& directory);

    // A user's native file is saved in place, and a missing file is created on saving. The level of any
    // other file is saved to a new one. `file` is a virtual path. `newLevelAuthor` applies only if it is
    // missing. Throws FileError.
    LevelDocument(const std::filesystem::path& file, const store::GamePaths& paths,
                  const std::string& newLevelAuthor = {});

    // An unsaved level. Its partial brick cells become full ones.
    explicit LevelDocument(const store::EditorAutosave& autosave);

    AuthorTimeConsent authorTimeConsent = AuthorTimeConsent::Unknown;

    const sim::Level& getLevel() const { return history_[historyIndex_]; }

    // Adds an undo step, unless `level` equals the current one. Partial brick cells become full ones, as they
    // would on saving, and a challenge to collect power-ups is removed if there are none.
    void applyChange(sim::Level level);

    // Each returns whether there was anything to undo or redo.
    bool undo();
    bool redo();

    // Returns the fastest time that verifies on getLevel(). Adding or removing a time is no undo step.
    const std::optional<level::AuthorTime>& getAuthorTime() const {
        return authorTimes_.findBest(getLevel());
    }
    void addAuthorTime(level::AuthorTime authorTime);
    void removeAuthorTime();

    // Changes whenever createAutosave() would differ in more than its level.
    int getMetadataRevision() const { return metadataRevision_; }

    // False if the level or its author time has changed, or if checkSavedCopy() found its file deleted or
    // overwritten.
    bool isSaved() const {
        return savedLevel_ == getLevel() && isSavedCopyIntact_ && savedAuthorTime_ == getAuthorTime();
    }

    // Rereads the file that the level was last read from or written to.
    void checkSavedCopy();
    bool isSavedCopyIntact() const { return isSavedCopyIntact_; }

    // The number of partial brick cells that became full ones when the level was parsed.
    int getRoundedBrickCount() const { return roundedBrickCount_; }

    store::EditorAutosave createAutosave() const;

    // Absent until a new level is first saved.
    std::optional<std::filesystem::path> getFile() const {
        return sourceFile_ ? std::optional{sourceFile_->file} : std::nullopt;
    }

    // The pack that a new file is saved in. Both are empty for the user's levels.
    const std::filesystem::path& getDirectory() const { return directory_; }
    const std::string& getPackTitle() const { return packTitle_; }

    // As getDirectory(), but until the level is saved it may be a read-only pack that it came from.
    const std::filesystem::path& getSkinPackDirectory() const { return skinPackDirectory_; }

    // Whether saving in place would replace another program's changes.
    bool hasChangedOnDisk() const;

    // These throw FileError, and then change nothing. A new file gets an unused name, and is its pack's last.
    SaveOutcome save(const store::GamePaths& paths);
    SaveOutcome saveAsNew(const store::GamePaths& paths) { return saveInto(directory_, paths); }

    // Writes a new file in `directory`, or in the user's levels if that is empty.
    SaveOutcome saveInto(const std::filesystem::path& directory, const store::GamePaths& paths);

private:
    void readFile(const std::filesystem::path& file, const level::Legend& packLegend);
    void setDirectory(const std::filesystem::path& directory);
    void markSaved(const std::filesystem::path& file, const std::string& text);

    std::deque<sim::Level> history_;
    std::size_t historyIndex_ = 0;
    std::optional<sim::Level> savedLevel_;
    AuthorTimeHistory authorTimes_;
    std::optional<level::AuthorTime> savedAuthorTime_;
    std::filesystem::path directory_;
    std::filesystem::path skinPackDirectory_;
    std::string packTitle_;
    std::optional<store::SourceFile> sourceFile_;
    std::optional<store::SourceFile>
        savedCopy_; // the file that holds savedLevel_, even if it is read-only here
    bool isSavedCopyIntact_ = true;
    int roundedBrickCount_ = 0;
    int metadataRevision_ = 0;
};

} // namespace tankcity::ui::editor
