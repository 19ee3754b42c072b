#pragma once

#include "tankcity/store/expedition_result.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/match_controller.hpp"

namespace tankcity::ui {

// A briefing stays long enough to read on a first attempt only.
enum class AttemptKind : std::uint8_t { First, Retry };

struct StageIntro {
    match::GameSession session;
    store::LevelRecord record;
    std::optional<store::StoryStageId> storyStageId{};
    AttemptKind attemptKind = AttemptKind::First;
    store::EnemyKinds newEnemies{}; // introduced on a second card
    store::TryKind tryKind = store::TryKind::Counted;
};

// A wipe that closes over the previous scene, names the stage, and opens on the play scene (G5).
ScenePtr createStageIntroScene(SceneIo io, MatchController& match, StageIntro intro);

} // namespace tankcity::ui
