#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The achievements (docs/achievements.md). Each is a row of achievement_table.cpp.
namespace tankcity::match {

struct StagePlay;

enum class AchievementCategory : std::uint8_t { Classic, Story, Together, Explorer, Builds, Expedition };
inline constexpr int achievementCategoryCount = static_cast<int>(AchievementCategory::Expedition) + 1;
inline constexpr int achievementsPerCategory = 10;
inline constexpr int achievementCount = achievementCategoryCount * achievementsPerCategory;

// Those that are earned outside play.
enum class Achievement : std::uint8_t { SaveLevel, ExportPack, OpenReplay };

// The stages that can earn an achievement.
enum class LevelScope : std::uint8_t { BuiltIn, Any };

enum class ProgressKind : std::uint8_t {
    BestStage,    // the highest measure of any one stage
    DistinctKeys, // how many different measures above 0 there have been
};

struct AchievementInfo {
    std::string_view name;  // in achievements.json; never change one
    std::string_view title; // both are marked for translate()
    std::string_view description;
    int (*measure)(const StagePlay& play) = nullptr; // null if it is earned outside play
    int goal = 1;                                    // the progress that earns it
    ProgressKind progressKind = ProgressKind::BestStage;
    LevelScope levelScope = LevelScope::BuiltIn;
};

// By category, which is also the order of the frames of the icon sprite.
std::span<const AchievementInfo, achievementCount> listAchievements();

const AchievementInfo& getAchievementInfo(Achievement achievement);

// `achievement` must be an element of listAchievements().
inline int getAchievementIndex(const AchievementInfo& achievement) {
    return static_cast<int>(&achievement - listAchievements().data());
}

} // namespace tankcity::match
