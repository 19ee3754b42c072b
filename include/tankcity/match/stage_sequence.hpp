#pragma once

#include "tankcity/level/content_id.hpp"
#include "tankcity/sim/level.hpp"

#include <filesystem>
#include <future>
#include <span>
#include <vector>

namespace tankcity::match {

struct Stage {
    sim::LevelPtr level;
    std::filesystem::path sourcePath{}; // opaque to this module; empty for a level that has no file
};

// The stages of a game. Copies share them, so copying costs the same for any number of stages.
class StageSequence {
public:
    explicit StageSequence(std::vector<Stage> stages = {});

    // For stages that another thread is still loading.
    explicit StageSequence(std::future<std::vector<Stage>> stages) : stages_(std::move(stages)) {}

    // Blocks until they are loaded. In a resumed game, the entries up to the saved stage are empty.
    const std::vector<Stage>& getStages() const { return stages_.get(); }

private:
    std::shared_future<std::vector<Stage>> stages_;
};

level::ContentId computeContentId(std::span<const Stage> stages);

} // namespace tankcity::match
