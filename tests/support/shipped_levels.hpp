#pragma once

#include "tankcity/store/level_file.hpp"

namespace tankcity::test {

inline std::vector<store::LevelFile> loadShippedPack(std::string_view name) {
    return store::readLevelFiles(std::filesystem::path{TANKCITY_CHECKOUT} / "levels" / name);
}

inline sim::Level loadCampaignStage(std::size_t number) {
    return *loadShippedPack("campaign").at(number - 1).level;
}

} // namespace tankcity::test
