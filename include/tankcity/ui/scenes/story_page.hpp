#pragma once

#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/story_info.hpp"

#include <vector>

namespace tankcity::ui {

// Shows each of `pages`, which must not be empty: a picture, with lines that appear letter by letter. It ends
// by making `nextRequest`.
ScenePtr createStoryPageScene(SceneIo io, std::vector<StoryPage> pages, AppRequest nextRequest);

} // namespace tankcity::ui
