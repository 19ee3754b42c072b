#pragma once

#include "tankcity/level/generator/expedition_generator.hpp"
#include "tankcity/match/autoplay.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/store/settings.hpp"

#include <filesystem>
#include <optional>

// The subcommands. Each throws std::runtime_error for invalid input.
namespace tankcity::app {

enum class ExitCode : std::uint8_t { Success = 0, InvalidInput = 1, UsageError = 2 };

// Reads levels and directories of them, and prints their errors and warnings.
std::vector<store::LevelFile> readAndDiagnoseLevels(const std::vector<std::string>& paths);

struct PlayOptions {
    std::optional<std::filesystem::path> path;
    std::optional<int> stage;
    std::optional<int> players;
    bool partner = false;
    bool endless = false;
    bool expedition = false;
    int tier = 1; // of an expedition
    std::optional<sim::RuleSet> ruleSet;
    std::optional<sim::Difficulty> difficulty;
    std::optional<Seed> seed;
    std::optional<store::WindowSize> window;
    bool fullScreen = false;
    std::optional<Language> language;
    bool offerInstall = false; // if `path` is a zip
};

ExitCode runPlayCommand(const PlayOptions& options);
ExitCode runEditCommand(const PlayOptions& options); // it takes only the path and the window's options

struct SimOptions {
    std::filesystem::path levelFile;
    std::optional<std::filesystem::path> scriptFile;
    std::optional<std::filesystem::path> replayFile;
    int maxTicks = 36'000;
    int playerCount = 1;
    Seed seed = 1;
    sim::GameOptions gameOptions;
    bool isTraceEnabled = false;
};

ExitCode runSimCommand(const SimOptions& options);

struct AutoplayOptions {
    std::vector<std::string> paths;
    match::AutoplayConfig config;
    bool isJson = false;
    bool isExpedition = false; // instead of `paths`
    int tier = 1;
    Seed firstSeed = 1;
};

ExitCode runAutoplayCommand(const AutoplayOptions& options);

ExitCode runVerifyCommand(const std::filesystem::path& file);

ExitCode runCheckCommand(const std::vector<std::string>& paths);
ExitCode runConvertCommand(const std::filesystem::path& file);

struct PackOptions {
    std::filesystem::path directory;
    std::filesystem::path outputFile;
};

ExitCode runPackCommand(const PackOptions& options);

struct ShareOptions {
    std::filesystem::path levelFile;
    bool omitsAuthorTime = false;
};

ExitCode runShareCommand(const ShareOptions& options);

struct GenerateOptions {
    Seed seed = 0;
    int stageNumber = 1;
    bool isExpedition = false;
    int tier = 1;
    level::Road road = level::Road::Safe;
};

ExitCode runGenerateCommand(const GenerateOptions& options);

struct PreviewOptions {
    std::filesystem::path levelFile;
    std::filesystem::path outputFile;
};

ExitCode runPreviewCommand(const PreviewOptions& options);

} // namespace tankcity::app
