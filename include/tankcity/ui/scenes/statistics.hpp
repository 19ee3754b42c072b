#pragma once

#include "tankcity/store/statistics.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

ScenePtr createStatisticsScene(SceneIo io, store::Statistics statistics);

} // namespace tankcity::ui
