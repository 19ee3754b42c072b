#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/ui/toast.hpp"

// Ctrl+V and Ctrl+C in the level list (docs/sharing.md).
namespace tankcity::ui {

using level::pastedLevelName;

struct PastedLevel {
    std::filesystem::path file;
    bool isNew = true; // false if `file` already had this level
};

// Parses `text`, which is the clipboard's. The error is translated.
std::expected<level::ParsedLevel, std::string> readPastedText(std::string_view text,
                                                              std::string_view defaultName);

// Adds the level in `text`, a share code or a level of any format with any chat around it, to `directory`.
// If one of `knownFiles` or a file of `directory` has the same level, returns that file instead. Shows a
// toast in each case, and returns nullopt on failure.
std::optional<PastedLevel> pasteLevel(std::string_view text, const std::filesystem::path& directory,
                                      std::span<const store::LevelFile> knownFiles, Toast& toast);

// Copies the share code of `file`, which must have a level, and shows a toast with its length. If the author
// time makes the code too long for a chat message, successive calls alternate between the codes with and
// without it.
void copyShareCode(const store::LevelFile& file, input::Clipboard& clipboard, Toast& toast);

} // namespace tankcity::ui
