#pragma once

#include "tankcity/level/author_time.hpp"
#include "tankcity/sim/level.hpp"

#include <filesystem>
#include <vector>

namespace tankcity::store {

inline constexpr std::size_t maxAutosaveBytes = std::size_t{16} << 20U;

// The file that the editor saves to, and its content when it was last read or written.
struct SourceFile {
    std::filesystem::path file;
    std::optional<std::string> text; // absent if the file did not exist
};

// The editor's unsaved work, for recovery after a crash: a file in drafts/ (docs/saved-files.md).
struct EditorAutosave {
    std::uint64_t timestamp = 0; // seconds since 1970, UTC
    sim::Level level;
    std::optional<SourceFile> sourceFile; // absent for a level that has no file yet
    std::filesystem::path directory{};    // the pack that a new file is saved in; empty for the user's levels
    std::vector<level::AuthorTime> authorTimes{}; // not verified

    static void visitFields(auto& self, auto& visit) {
        visit("date", self.timestamp);
        visit("level", self.level);
    }
};

// Throws FormatError.
EditorAutosave readEditorAutosave(std::string_view bytes);
std::string writeEditorAutosave(const EditorAutosave& autosave);

} // namespace tankcity::store
