#pragma once

#include "tankcity/match/author_run.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/scene.hpp"

// Finds and shows a level's verified author time.
namespace tankcity::ui {

using AuthorRunPtr = std::shared_ptr<const match::AuthorRun>;

// Verifies the author time of the most recently requested file once, so that a scene can ask on each frame.
class AuthorRunCache {
public:
    // Returns null if `file` has no level, no author time, or one that its proof does not support.
    const AuthorRunPtr& findRun(const store::LevelFile& file);

private:
    sim::LevelPtr level_;
    AuthorRunPtr run_;
};

// Reads the author time from the file of `stage`. Returns null unless it is verified on the stage's level.
AuthorRunPtr loadAuthorRun(const match::Stage& stage);

enum class AuthorComparison : std::uint8_t { None, Faster };

// `record` is that of `roster` and `options`, and counts only if those match the terms of `run`, which may be
// null.
AuthorComparison compareWithAuthor(const store::LevelRecord& record, const match::AuthorRun* run,
                                   const match::Roster& roster, sim::GameOptions options);

// Draws a stopwatch and "author 1:23.45" on one line of text that starts at `topLeft`.
void drawAuthorTime(DrawList& list, Point topLeft, const match::AuthorRun& run, int maxWidth);

// The same in a frame, to place on the edge of a panel.
void drawAuthorTimeTab(DrawList& list, Point topLeft, const match::AuthorRun& run, int maxWidth);

// Returns a replay viewer, to push. It has the skin of the pack of `levelFile`, or without one that of the
// current match.
ScenePtr createAuthorRunScene(SceneIo io, const store::Settings& settings, const match::AuthorRun& run,
                              const std::filesystem::path& levelFile = {});

} // namespace tankcity::ui
