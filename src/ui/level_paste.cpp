#include "tankcity/ui/level_paste.hpp"

#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/chat_text.hpp"
#include "tankcity/level/exact_text.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/match/author_run.hpp"
#include "tankcity/store/file_naming.hpp"
#include "tankcity/store/pack_editing.hpp"

namespace tankcity::ui {
namespace {

// Returns `authorTime` if its proof wins `level`.
std::optional<level::AuthorTime> selectVerifiedTime(const sim::Level& level,
                                                    const std::optional<level::AuthorTime>& authorTime) {
    return authorTime && match::verifyAuthorTime(level, *authorTime) ? authorTime : std::nullopt;
}

// Whether `stored` has all that `pasted` has.
bool includesLevel(const level::ParsedLevel& stored, const level::ParsedLevel& pasted) {
    return stored.level == pasted.level && (!pasted.authorTime || stored.authorTime == pasted.authorTime);
}

// Returns the files that had the level when they were read, and those of `directory` that are named after it.
std::vector<std::filesystem::path> listDuplicateCandidates(const sim::Level& level,
                                                           const std::filesystem::path& directory,
                                                           std::span<const store::LevelFile> knownFiles) {
    std::vector<std::filesystem::path> candidates;
    for (const store::LevelFile& file : knownFiles)
        if (file.level && *file.level == level) candidates.push_back(file.getPath());
    if (!io::isVirtualDirectory(directory)) return candidates;
    const std::string stem = store::makeFileStem(level.name);
    for (io::DirectoryEntry& entry : io::listVirtualDirectory(directory))
        if (entry.type == io::DirectoryEntry::Type::File && pathToUtf8(entry.path.stem()).starts_with(stem))
            candidates.push_back(std::move(entry.path));
    return candidates;
}

bool isStoredIn(const level::ParsedLevel& pasted, const std::filesystem::path& path) {
    store::LevelFile file{{path}};
    file.read();
    return file.level && includesLevel({*file.level, {}, file.authorTime}, pasted);
}

// Throws FileError.
PastedLevel findOrAddLevel(const level::ParsedLevel& pasted, const std::filesystem::path& directory,
                           std::span<const store::LevelFile> knownFiles) {
    for (std::filesystem::path& path : listDuplicateCandidates(pasted.level, directory, knownFiles))
        if (isStoredIn(pasted, path)) return {std::move(path), false};
    return {store::addLevel(directory, pasted.level.name,
                            level::writeExactLevel(pasted.level, pasted.authorTime))};
}

} // namespace

std::expected<level::ParsedLevel, std::string> readPastedText(std::string_view text,
                                                              std::string_view defaultName) {
    const auto fail = [](std::string_view reason) { return std::unexpected{std::string{reason}}; };
    if (text.find_first_not_of(whitespaceBytes) == std::string_view::npos)
        return fail(translate("The clipboard holds no text."));
    if (text.size() > level::maxLevelBytes)
        return fail(translate("The text is too large (the limit is 1 MiB)."));
    try {
        if (std::optional<level::ParsedLevel> parsed = level::parsePastedLevel(text, defaultName))
            return std::move(*parsed);
    } catch (const ParseError& error) {
        return fail(translate("Line {} of the clipboard: {}", error.getLocation().line, error.what()));
    }
    return fail(
        translate("The clipboard holds neither a level's text nor a code that starts with TankCity1."));
}

std::optional<PastedLevel> pasteLevel(std::string_view text, const std::filesystem::path& directory,
                                      std::span<const store::LevelFile> knownFiles, Toast& toast) {
    std::expected<level::ParsedLevel, std::string> pasted = readPastedText(text, pastedLevelName);
    if (!pasted) {
        toast.showError(translate("There is no level to paste"), std::move(pasted.error()));
        return std::nullopt;
    }
    pasted->authorTime = selectVerifiedTime(pasted->level, pasted->authorTime);
    try {
        PastedLevel result = findOrAddLevel(*pasted, directory, knownFiles);
        toast.show(Toast::Type::Info,
                   result.isNew ? translate("Level added") : translate("You have this level"),
                   std::string{level::translateLevelName(pasted->level)});
        return result;
    } catch (const FileError& error) {
        toast.showError(translate("The level was not added"), error.getShortMessage());
        return std::nullopt;
    }
}

void copyShareCode(const store::LevelFile& file, input::Clipboard& clipboard, Toast& toast) {
    const std::string shortCode = level::encodeShareCode(*file.level);
    std::string code = level::encodeShareCode(*file.level, selectVerifiedTime(*file.level, file.authorTime));
    std::string message = translatePlural("{} character.", "{} characters.", code.size());
    if (code != shortCode && code.size() <= level::maxChatMessageLength) {
        message = translatePlural("{} character, with the author's time.",
                                  "{} characters, with the author's time.", code.size());
    } else if (code != shortCode && clipboard.readText() != code) {
        message = translatePlural("{} character, which is too long for some chats. Copy again to leave out "
                                  "the author's time, for {}.",
                                  "{} characters, which is too long for some chats. Copy again to leave out "
                                  "the author's time, for {}.",
                                  code.size(), shortCode.size());
    } else if (code != shortCode) {
        code = shortCode;
        message = translatePlural("{} character, without the author's time.",
                                  "{} characters, without the author's time.", code.size());
    }
    if (const auto result = clipboard.writeText(code))
        toast.show(Toast::Type::Report, translate("Level code copied"), std::move(message));
    else
        toast.showError(translate("The level was not copied"), result.error());
}

} // namespace tankcity::ui
