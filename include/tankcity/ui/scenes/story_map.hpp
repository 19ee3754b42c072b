#pragma once

#include "tankcity/store/replay_store.hpp"
#include "tankcity/store/score_store.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/session_factory.hpp"

namespace tankcity::ui {

struct StoryMapServices {
    SessionFactory& sessions;
    store::SettingsStore& settings;
    const store::ScoreStore& scores;
    const store::ReplayStore& replays;
};

// The city map, where Story's stages, the tutorial and the paint are selected. `catalog` must have a stage.
ScenePtr createStoryMapScene(SceneIo io, StoryMapServices services, store::StoryCatalog catalog,
                             const OpenStory& request);

} // namespace tankcity::ui
