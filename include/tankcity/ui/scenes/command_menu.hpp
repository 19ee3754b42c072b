#pragma once

#include "tankcity/ui/command_list.hpp"

namespace tankcity::ui {

struct CommandGroup {
    std::string heading;           // translated, or a user's text
    std::vector<Command> commands; // 1 to 10
};

// A modal menu with a column for each of one or two `groups`. It closes when a command runs.
ScenePtr createCommandMenuScene(SceneIo io, std::vector<CommandGroup> groups);

} // namespace tankcity::ui
