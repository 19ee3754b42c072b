#include "tankcity/editor/level_document.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_editing.hpp"

namespace tankcity::ui::editor {
namespace {

namespace fs = std::filesystem;

// Changes what a level file cannot represent: partial brick cells, and a challenge to collect power-ups in a
// level that has none.
sim::Level normalizeLevel(sim::Level level) {
    if (level.mission.powerUps.empty() &&
        level.mission.challenge == sim::Challenge{sim::ChallengeKind::AllPowerUps})
        level.mission.challenge.reset();
    forEachCellUnder(level.map.getBounds(),
                     [&](Cell cell) { level.map[cell] = sim::Tile{level.map[cell].getTerrain()}; });
    return level;
}

// Whether the file is a regular one with the expected text. Reading a pipe could block.
bool hasExpectedText(const store::SourceFile& expected) {
    if (!io::isVirtualFile(expected.file)) return false;
    try {
        return io::readVirtualFile(expected.file, level::maxLevelBytes) == expected.text;
    } catch (const FileError&) {
        return false;
    }
}

// Follows a symbolic link, since saving does.
bool isEditableFile(const fs::path& file, const store::GamePaths& paths) {
    std::error_code ignoredError;
    return !io::findArchive(file) &&
           store::isEditableDirectory(fs::weakly_canonical(file, ignoredError).parent_path(), paths);
}

// Without a manifest, a directory is a pack only if the level list shows it as one.
bool isListedPack(const store::Pack& pack, const store::GamePaths& paths) {
    const auto isBelow = [&](const fs::path& root) {
        const fs::path relative = pack.directory.lexically_relative(io::makeAbsolutePath(root));
        return !root.empty() && !relative.empty() && relative != "." && *relative.begin() != "..";
    };
    return pack.hasManifestFile || isBelow(paths.getUserLevelDirectory()) || isBelow(paths.gameLevels);
}

store::Pack readPackOfFile(const fs::path& file) {
    return store::readPack(store::findPackDirectory(io::makeAbsolutePath(file)));
}

void checkLevelTextSize(const fs::path& path, const std::string& text) {
    if (text.size() > level::maxLevelBytes)
        throw FileError{path, {}, translate("the file would be too large to read (the limit is 1 MiB)")};
}

sim::Level createBlankLevelBy(const std::string& author) {
    sim::Level level = createBlankLevel();
    level.author = trimWhitespace(sanitizeText(author));
    return level;
}

} // namespace

LevelDocument::LevelDocument(const NewLevelOptions& options)
    : LevelDocument(createBlankLevelBy(options.author), options.directory) {}

LevelDocument::LevelDocument(sim::Level level, const fs::path& directory)
    : history_{std::move(level)}, savedLevel_(getLevel()) {
    setDirectory(directory);
}

LevelDocument::LevelDocument(const level::ParsedLevel& parsed, const fs::path& directory)
    : LevelDocument(store::EditorAutosave{0, parsed.level, std::nullopt, directory}) {
    if (parsed.authorTime) authorTimes_.add(*parsed.authorTime);
}

LevelDocument::LevelDocument(const fs::path& file, const store::GamePaths& paths,
                             const std::string& newLevelAuthor)
    : LevelDocument(createBlankLevelBy(newLevelAuthor)) {
    std::error_code ignoredError;
    sourceFile_ = {fs::absolute(file, ignoredError), std::nullopt};
    const store::Pack pack = readPackOfFile(file);
    if (io::pathExists(file) || io::findArchive(file)) {
        readFile(file, pack.manifest.legend);
        if (!isEditableFile(file, paths)) sourceFile_.reset();
    } else if (const std::string stem = trimWhitespace(formatPath(file.stem())); !stem.empty()) {
        history_.front().name = stem;
    }
    if (isListedPack(pack, paths) && store::isEditableDirectory(pack.directory, paths))
        setDirectory(pack.directory);
    skinPackDirectory_ = pack.directory;
    savedLevel_ = getLevel();
    savedAuthorTime_ = getAuthorTime();
}

LevelDocument::LevelDocument(const store::EditorAutosave& autosave)
    : history_{normalizeLevel(autosave.level)}, authorTimes_(autosave.authorTimes),
      sourceFile_(autosave.sourceFile), roundedBrickCount_(level::countPartBricks(autosave.level.map)) {
    setDirectory(autosave.directory);
}

void LevelDocument::readFile(const fs::path& file, const level::Legend& packLegend) {
    io::parseFileContent(
        file, io::readVirtualFile(file, level::maxLevelBytes), [&](const std::string& bytes) {
            const level::ParsedLevel parsed = level::parseLevel(bytes, formatPath(file.stem()), packLegend);
            roundedBrickCount_ = level::countPartBricks(parsed.level.map);
            history_.front() = normalizeLevel(parsed.level);
            if (parsed.authorTime) authorTimes_.add(*parsed.authorTime);
            if (sourceFile_) sourceFile_->text = bytes;
            savedCopy_ = sourceFile_;
            if (!level::isNativeLevel(bytes)) sourceFile_.reset();
        });
}

void LevelDocument::setDirectory(const fs::path& directory) {
    packTitle_ = directory.empty() ? std::string{} : store::readPack(directory).getTitle();
    directory_ = directory.empty() ? fs::path{} : io::makeAbsolutePath(directory);
    skinPackDirectory_ = directory_;
}

void LevelDocument::addAuthorTime(level::AuthorTime authorTime) {
    authorTimes_.add(std::move(authorTime));
    ++metadataRevision_;
}

void LevelDocument::removeAuthorTime() {
    authorTimes_ = {};
    authorTimeConsent = AuthorTimeConsent::Unknown;
    ++metadataRevision_;
}

void LevelDocument::applyChange(sim::Level level) {
    level = normalizeLevel(std::move(level));
    if (level == history_[historyIndex_]) return;
    history_.resize(++historyIndex_);
    history_.push_back(std::move(level));
}

bool LevelDocument::undo() {
    if (historyIndex_ == 0) return false;
    --historyIndex_;
    return true;
}

bool LevelDocument::redo() {
    if (historyIndex_ + 1 == history_.size()) return false;
    ++historyIndex_;
    return true;
}

store::EditorAutosave LevelDocument::createAutosave() const {
    return {io::getUnixTime(), getLevel(), sourceFile_, directory_, authorTimes_.getEntries()};
}

void LevelDocument::checkSavedCopy() {
    isSavedCopyIntact_ = !savedCopy_ || hasExpectedText(*savedCopy_);
}

bool LevelDocument::hasChangedOnDisk() const {
    return sourceFile_ && io::pathExists(sourceFile_->file) && !hasExpectedText(*sourceFile_);
}

SaveOutcome LevelDocument::save(const store::GamePaths& paths) {
    if (!sourceFile_) {
        const SaveOutcome outcome = savedCopy_ ? SaveOutcome::SavedAsCopy : SaveOutcome::Saved;
        saveAsNew(paths);
        return outcome;
    }
    const store::SourceFile source = *sourceFile_;
    const std::optional<std::string> text =
        source.text ? level::rewriteNativeLevel(*source.text, getLevel(), formatPath(source.file.stem()),
                                                getAuthorTime(), readPackOfFile(source.file).manifest.legend)
                    : level::writeNativeLevel(getLevel(), getAuthorTime());
    if (!text) {
        saveAsNew(paths);
        return SaveOutcome::SavedInStandardForm;
    }
    checkLevelTextSize(source.file, *text);
    io::writeFileAtomically(source.file, *text);
    markSaved(source.file, *text);
    return SaveOutcome::Saved;
}

SaveOutcome LevelDocument::saveInto(const fs::path& directory, const store::GamePaths& paths) {
    const std::string text = level::writeNativeLevel(getLevel(), getAuthorTime());
    const bool isPack = !directory.empty() && store::isEditableDirectory(directory, paths);
    const fs::path target = isPack ? directory : paths.getUserLevelDirectory();
    checkLevelTextSize(target, text);
    markSaved(isPack ? store::addLevel(target, getLevel().name, text)
                     : store::writeNewLevelFile(target, getLevel().name, text),
              text);
    setDirectory(isPack ? target : fs::path{});
    return SaveOutcome::Saved;
}

void LevelDocument::markSaved(const fs::path& file, const std::string& text) {
    sourceFile_ = {file, text};
    savedCopy_ = sourceFile_;
    isSavedCopyIntact_ = true;
    savedLevel_ = getLevel();
    savedAuthorTime_ = getAuthorTime();
    ++metadataRevision_;
}

} // namespace tankcity::ui::editor
