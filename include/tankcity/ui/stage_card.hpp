#pragma once

#include "tankcity/store/progress.hpp"
#include "tankcity/store/story_stage_id.hpp"
#include "tankcity/ui/author_time_view.hpp"
#include "tankcity/ui/scene_frame.hpp"

// The parts of a stage's intro, for local and online games.
namespace tankcity::ui {

inline constexpr int wipeTicks = 16;

// Draws the shutters, which are open at a `progressTicks` of 0 and closed at wipeTicks.
void drawWipe(SceneFrame& frame, int progressTicks);

// Draws the panel that names the session's current stage, and the stage's briefing if it has one.
void drawStageCard(DrawList& list, const match::GameSession& session, const store::LevelRecord& record,
                   std::optional<store::StoryStageId> storyStageId, const AuthorRunPtr& authorRun);

MusicTrack getOpeningTrack(const match::GameSession& session);

} // namespace tankcity::ui
