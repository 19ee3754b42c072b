#pragma once

#include "tankcity/io/task_queue.hpp"
#include "tankcity/ui/scene.hpp"

#include <functional>

namespace tankcity::ui {

struct SaveWait {
    std::function<bool()> isPending;
    std::function<std::optional<io::TaskFailure>()> findFailure;
    std::function<SceneTransition()> onDone; // the writes have succeeded, or the player has abandoned them
};

// A modal scene that waits for background writes, and asks what to do if one fails. If the player then goes
// back, it is popped without calling `onDone`.
ScenePtr createSaveWaitScene(SceneIo io, io::BackgroundTaskQueue& taskQueue, SaveWait wait);

} // namespace tankcity::ui
